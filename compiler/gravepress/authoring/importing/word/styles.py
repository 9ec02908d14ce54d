"""What a style says, itself or through those that it is based on."""

import re
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.markdown.boxes import says_keeper
from gravepress.authoring.importing.word.markup import child, children, is_true, value

Settings = dict[str, str]

HEADING_STYLE = re.compile(r"title|heading ?([1-9])", re.IGNORECASE)
STYLED = {
    "w:r": ("character", "w:rPr", "w:rStyle"),
    "w:p": ("paragraph", "w:pPr", "w:pStyle"),
    "w:tbl": ("table", "w:tblPr", "w:tblStyle"),
}


class Styles:
    """Only the few settings that matter here are kept, by names such as `vanish`, or `firstRow` for a table's."""

    def __init__(self, root: Element | None) -> None:
        self.hidden_by_default = is_true(value(root, "w:docDefaults", "w:rPrDefault", "w:rPr", "w:vanish"))
        self.usual_look = appearance(child(root, "w:docDefaults", "w:rPrDefault", "w:rPr"))
        self._styles: dict[str, Element] = {}
        self._defaults: dict[str, str] = {}
        self._settings: dict[str, Settings] = {}
        for style in children(root, "w:style"):
            self._styles.setdefault(style.get("w:styleId", ""), style)
            if is_true(style.get("w:default")):
                self._defaults[style.get("w:type", "paragraph")] = style.get("w:styleId", "")

    def named(self, kind: str, name: str | None) -> Settings:
        """`kind` is `paragraph`, `character`, `table` or `numbering`. Each has a style for what names none."""
        name = name if name in self._styles else self._defaults.get(kind)
        chain: dict[str, Element] = {}
        while name in self._styles and name not in self._settings and name not in chain:
            chain[name] = self._styles[name]
            name = value(chain[name], "w:basedOn")
        settings = self._settings.get(name or "", {})
        for name, style in reversed(chain.items()):
            settings = self._settings[name] = settings | _own_settings(name, style)
        return settings

    def of(self, element: Element) -> Settings:
        """The style of a run, a paragraph or a table."""
        kind, *path = STYLED[element.tag]
        return self.named(kind, value(element, *path))

    def of_paragraph(self, paragraph: Element) -> Settings:
        """With what is set on the paragraph itself."""
        return self.of(paragraph) | _paragraph_settings(child(paragraph, "w:pPr"))


# The parts of a table that its style may set apart. A later one overrules an earlier one.
TABLE_PARTS = (
    *("wholeTable", "band1Horz", "band2Horz", "band1Vert", "band2Vert"),
    *("firstCol", "lastCol", "firstRow", "lastRow", "nwCell", "neCell", "swCell", "seCell"),
)


def _own_settings(name: str, style: Element) -> Settings:
    shown_name, vanish = (value(style, "w:name") or name)[:255], value(style, "w:rPr", "w:vanish")
    settings = {
        "name": shown_name,
        "vanish": vanish,
        # Of a style that hides its text, whatever is shown again is meant to be seen.
        "keeper": "" if says_keeper(shown_name) and not is_true(vanish) else None,
        **appearance(child(style, "w:rPr"), child(style, "w:tblPr")),
        **appearance(None, child(style, "w:tcPr")),
        **{size: value(style, "w:tblPr", size) for size in ("w:tblStyleRowBandSize", "w:tblStyleColBandSize")},
    }
    for part in children(style, "w:tblStylePr"):
        if (kind := part.get("w:type", "")) in TABLE_PARTS:
            look = appearance(child(part, "w:rPr"), child(part, "w:tcPr"))
            settings[kind] = value(part, "w:rPr", "w:vanish")
            settings |= {f"{kind} {key}": text for key, text in look.items()}
    paragraph = _paragraph_settings(child(style, "w:pPr"))
    numbered = {"numberedStyle": name} if "numId" in paragraph else {}
    return {key: text for key, text in settings.items() if text is not None} | paragraph | numbered


def _paragraph_settings(properties: Element | None) -> Settings:
    frame = child(properties, "w:framePr")
    settings = {
        "numId": value(properties, "w:numPr", "w:numId"),
        "ilvl": value(properties, "w:numPr", "w:ilvl"),
        "dropCap": None if frame is None else frame.get("w:dropCap"),
        "fill": _fill(properties),
    }
    return {key: text for key, text in settings.items() if text is not None}


def appearance(of_run: Element | None, of_block: Element | None = None) -> Settings:
    """The size and the colours that the properties of a run, and of a table or a cell, set."""
    settings = {
        "ink": value(of_run, "w:color"),
        "size": value(of_run, "w:sz"),
        "highlight": value(of_run, "w:highlight"),
        "shading": _fill(of_run),
        "fill": _fill(of_block),
    }
    return {key: text for key, text in settings.items() if text is not None}


def _fill(properties: Element | None) -> str | None:
    """Empty for a pattern."""
    shading = child(properties, "w:shd")
    if shading is None:
        return None
    pattern, fill = shading.get("w:val", "clear"), shading.get("w:fill", "auto")
    if pattern == "solid":
        return shading.get("w:color", "auto").replace("auto", "black")
    return "" if pattern not in ("clear", "nil") else None if pattern == "nil" or fill == "auto" else fill
