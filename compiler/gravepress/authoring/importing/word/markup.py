"""Word's XML as a tree whose names have their usual prefixes, as in `w:p`, whatever the file calls them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

from defusedxml.ElementTree import fromstring

# Attributes of our own: on whatever Word does not show, and on a run that is part of a link or is a list's label.
HIDDEN, ADDRESS, LABEL = "hidden-text", "link-address", "list-label"
# And on what is for the keeper, or is in a table of contents.
KEEPERS, CONTENTS = "keepers-text", "in-contents"

_SCHEMAS = "http://schemas.openxmlformats.org"
_NAMESPACES = {
    "w": f"{_SCHEMAS}/wordprocessingml/2006/main",
    "r": f"{_SCHEMAS}/officeDocument/2006/relationships",
    "m": f"{_SCHEMAS}/officeDocument/2006/math",
    "a": f"{_SCHEMAS}/drawingml/2006/main",
    "c": f"{_SCHEMAS}/drawingml/2006/chart",
    "dgm": f"{_SCHEMAS}/drawingml/2006/diagram",
    "pic": f"{_SCHEMAS}/drawingml/2006/picture",
    "wp": f"{_SCHEMAS}/drawingml/2006/wordprocessingDrawing",
    "mc": f"{_SCHEMAS}/markup-compatibility/2006",
    "cx": "http://schemas.microsoft.com/office/drawing/2014/chartex",
    "o": "urn:schemas-microsoft-com:office:office",
    "v": "urn:schemas-microsoft-com:vml",
}
_PREFIXES = {
    spelling: prefix
    for prefix, uri in _NAMESPACES.items()
    # The second is for “Strict Open XML”.
    for spelling in (uri, uri.replace(_SCHEMAS, "http://purl.oclc.org/ooxml").replace("/2006/", "/"))
}
# Far past any real document. It bounds both recursion and the walks of one element inside another.
_DEEPEST = 120
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def parse(data: bytes) -> Element:
    root: Element = fromstring(data)
    layer = [root]
    for _ in range(_DEEPEST):
        for element in layer:
            element.tag = _short(element.tag)
            element.attrib = {_short(name): text for name, text in element.items()}
        layer = [each for element in layer for each in element]
    if layer:
        raise ValueError("nested too deeply")
    return root


def serialise(root: Element) -> bytes:
    root.attrib |= {f"xmlns:{prefix}": uri for prefix, uri in _NAMESPACES.items()}
    return tostring(root, encoding="unicode").encode()


@lru_cache(maxsize=4096)
def _short(name: str) -> str:
    uri, _, local = name[1:].partition("}")
    return f"{_PREFIXES[uri]}:{local}" if uri in _PREFIXES else name


def local_name(element: Element) -> str:
    return element.tag.rpartition("}" if element.tag[0] == "{" else ":")[2]


def children(element: Element | None, tag: str) -> Iterator[Element]:
    return (each for each in (() if element is None else element) if each.tag == tag)


def child(element: Element | None, *path: str) -> Element | None:
    for tag in path:
        for each in () if element is None else element:
            if each.tag == tag:
                element = each
                break
        else:
            return None
    return element


def value(element: Element | None, *path: str) -> str | None:
    found = child(element, *path)
    return None if found is None else found.get("w:val", found.get("m:val", ""))


def is_true(text: str | None) -> bool:
    """A property that is there is on, unless it says otherwise."""
    return text is not None and text.strip().lower() not in ("0", "false", "off")


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and _NUMBER.fullmatch(text) else default


def is_hidden(element: Element) -> bool:
    return element.get(HIDDEN) is not None


def own_runs(element: Element) -> Iterator[Element]:
    """Not those of a text box in it."""
    for each in element:
        if each.tag == "w:r":
            yield each
        if each.tag != "w:p" and len(each):
            yield from own_runs(each)


def text_of(runs: Iterable[Element]) -> str:
    parts = (each for run in runs for each in run)
    return "".join((each.text or "") if each.tag == "w:t" else " " * (each.tag in ("w:tab", "w:br")) for each in parts)


def new(tag: str, *content: Element, **attributes: str) -> Element:
    element = Element(tag, {f"w:{name}": text for name, text in attributes.items()})
    element.extend(content)
    return element


def new_text(text: str) -> Element:
    element = Element("w:t")
    element.text = text
    return element


def new_run(text: str, hidden: bool = False) -> Element:
    run = Element("w:r", {HIDDEN: ""} if hidden else {})
    SubElement(run, "w:t").text = text
    return run


def rewrite(parent: Element, replacement: Callable[[Element], list[Element] | None]) -> None:
    """Puts each element's `replacement`, if it has one, in its place. Inner elements go first."""
    content: list[Element] = []
    for element in parent:
        if len(element):
            rewrite(element, replacement)
        found = replacement(element)
        content += (element,) if found is None else found
    parent[:] = content
