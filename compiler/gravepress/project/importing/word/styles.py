"""What a style says, itself or through those that it is based on."""

from xml.etree.ElementTree import Element

from gravepress.project.importing.word.markup import child, children, is_true, value

Settings = dict[str, str]


class Styles:
    """Only the few settings that matter here are kept, by names such as `vanish`, or `firstRow` for a table's."""

    def __init__(self, root: Element | None) -> None:
        self.hidden_by_default = is_true(value(root, "w:docDefaults", "w:rPrDefault", "w:rPr", "w:vanish"))
        self._styles: dict[str, Element] = {}
        self._defaults: dict[str, str] = {}
        self._settings: dict[str, Settings] = {}
        for style in children(root, "w:style"):
            self._styles.setdefault(style.get("w:styleId", ""), style)
            if is_true(style.get("w:default")):
                self._defaults[style.get("w:type", "paragraph")] = style.get("w:styleId", "")

    def of(self, kind: str, name: str | None) -> Settings:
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

    def of_paragraph(self, paragraph: Element) -> Settings:
        """With what is set on the paragraph itself."""
        properties = child(paragraph, "w:pPr")
        return self.of("paragraph", value(properties, "w:pStyle")) | _paragraph_settings(properties)


# The parts of a table that its style may set apart. A later one overrules an earlier one.
TABLE_PARTS = (
    *("wholeTable", "band1Horz", "band2Horz", "band1Vert", "band2Vert"),
    *("firstCol", "lastCol", "firstRow", "lastRow", "nwCell", "neCell", "swCell", "seCell"),
)


def _own_settings(name: str, style: Element) -> Settings:
    settings = {
        "vanish": value(style, "w:rPr", "w:vanish"),
        **{size: value(style, "w:tblPr", size) for size in ("w:tblStyleRowBandSize", "w:tblStyleColBandSize")},
        **{
            part.get("w:type", ""): value(part, "w:rPr", "w:vanish")
            for part in children(style, "w:tblStylePr")
            if part.get("w:type") in TABLE_PARTS
        },
    }
    paragraph = _paragraph_settings(child(style, "w:pPr"))
    numbered = {"numberedStyle": name} if "numId" in paragraph else {}
    return {key: text for key, text in settings.items() if text is not None} | paragraph | numbered


def _paragraph_settings(properties: Element | None) -> Settings:
    frame = child(properties, "w:framePr")
    settings = {
        "numId": value(properties, "w:numPr", "w:numId"),
        "ilvl": value(properties, "w:numPr", "w:ilvl"),
        "dropCap": None if frame is None else frame.get("w:dropCap"),
    }
    return {key: text for key, text in settings.items() if text is not None}
