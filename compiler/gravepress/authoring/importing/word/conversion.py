"""Has mammoth convert the document, once it is in the few forms that mammoth reads well."""

import re
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import mammoth.docx

from gravepress.authoring.importing.archive import pack
from gravepress.authoring.importing.word.drawings import DRAWINGS, take_apart
from gravepress.authoring.importing.word.markup import (
    ADDRESS,
    KEEPERS,
    LABEL,
    child,
    children,
    is_hidden,
    new,
    new_run,
    rewrite,
    serialise,
    value,
    whole_number,
)
from gravepress.authoring.importing.word.package import Package, Relationship

# mammoth passes on a run's highlight, so that carries what else must be known: these, and a label's level.
HIDDEN_HIGHLIGHT = "hidden"
KEEPERS_HIGHLIGHT = "keeper"
LABEL_HIGHLIGHT = "label "

# All that mammoth is to read of these. The rest is settled already, and would only take time.
_PROPERTIES = {
    "w:pPr": ("w:pStyle",),
    "w:rPr": ("w:rStyle", "w:b", "w:i", "w:u", "w:strike", "w:vertAlign"),
    "w:tcPr": ("w:gridSpan",),
}
_WORDLESS = re.compile(
    r"w:(?:\w+(?:Start|End)|fldChar|fldData|instrText|delInstrText|tblPrEx|proofErr|separator|continuationSeparator|pgNum)"
)
_NO_LOSS = re.compile(r"\w+ style with ID |Image of type |unexpected non-")
INSERTED_DOCUMENT = "(TODO another document was inserted here)"


def convert(package: Package, stories: dict[str, Element]) -> tuple[Any, list[str]]:
    """mammoth's tree, and the names of what it left out. The stories are changed."""
    numbering = set(package.names("numbering"))
    parts = {name: data for name, data in package.parts.items() if name not in numbering}
    for name, root in stories.items():
        rewrite(root, partial(_plain, relationships=package.relationships(name)))
        rewrite(root, _marked)
        parts[name] = serialise(root)
    result = mammoth.docx.read(pack(parts), external_file_access=False)
    warnings = (each.message for each in result.messages if not _NO_LOSS.match(each.message))
    names = (re.sub(r".* ignored: (?:\{[^}]*\}|\w+:)?", "", warning) for warning in warnings)
    return result.value, list(dict.fromkeys(names))


def _plain(element: Element, relationships: dict[str, Relationship]) -> list[Element] | None:
    tag = element.tag
    if tag in DRAWINGS:
        return take_apart(element, relationships)
    if tag in _PROPERTIES:
        element[:] = [each for each in element if each.tag in _PROPERTIES[tag]]
    elif tag == "w:gridSpan":
        element.set("w:val", str(whole_number(value(element), 1)))
    elif tag == "w:tr" and (skipped := value(element, "w:trPr", "w:gridBefore")) and whole_number(skipped) > 0:
        element.insert(0, new("w:tc", new("w:tcPr", new("w:gridSpan", val=skipped))))
    elif tag == "w:hyperlink":
        # Its runs have the address.
        return list(element)
    elif tag == "w:altChunk":
        return [new("w:p", new_run(INSERTED_DOCUMENT, is_hidden(element)))]
    return [] if _WORDLESS.fullmatch(tag) else None


def _marked(element: Element) -> list[Element] | None:
    if element.tag != "w:r":
        return None
    level, address = element.get(LABEL), element.get(ADDRESS)
    shown = LABEL_HIGHLIGHT + level if level else KEEPERS_HIGHLIGHT * (KEEPERS in element.attrib)
    if highlight := HIDDEN_HIGHLIGHT if is_hidden(element) else shown:
        if child(element, "w:rPr") is None:
            element.insert(0, new("w:rPr"))
        next(children(element, "w:rPr")).append(new("w:highlight", val=highlight))
    element.attrib.clear()
    # As an anchor, mammoth leaves it as it is.
    return [new("w:hyperlink", element, anchor=address)] if address else None
