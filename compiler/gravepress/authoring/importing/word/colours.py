"""Hides the text that Word draws and nobody can read: it has the colour of what is behind it, or is a speck."""

import re
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.hidden import cells_with_parts, hide
from gravepress.authoring.importing.word.markup import child, children, local_name, whole_number
from gravepress.authoring.importing.word.styles import HEADING_STYLE, Settings, Styles, appearance

_NAMED = {
    **dict.fromkeys(("black", "tx1", "dk1"), "000000"),
    **dict.fromkeys(("white", "bg1", "lt1"), "FFFFFF"),
    "red": "FF0000",
    "green": "00FF00",
    "blue": "0000FF",
    "cyan": "00FFFF",
    "magenta": "FF00FF",
    "yellow": "FFFF00",
    "darkRed": "800000",
    "darkGreen": "008000",
    "darkBlue": "000080",
    "darkCyan": "008080",
    "darkMagenta": "800080",
    "darkYellow": "808000",
    "darkGray": "808080",
    "lightGray": "C0C0C0",
}
# Out of 255, in each of red, green and blue. It takes in the greys next to white and black in Word's palette.
_ALIKE = 32
# In half points.
_SPECK = 4


def hide_unreadable(root: Element, styles: Styles) -> None:
    page = child(root, "w:background")
    paper = "white" if page is None else "" if len(page) else page.get("w:color", "auto").replace("auto", "white")
    if _alike((styles.usual_look | styles.named("paragraph", None)).get("ink", ""), paper):
        # Nobody writes a whole document unseen, so a picture must be behind it.
        paper = ""
    _walk(root, styles.usual_look | {"page": paper}, styles)


def _walk(element: Element, look: Settings, styles: Styles) -> None:
    """An empty colour is one that cannot be known, such as a picture's."""
    if element.tag == "w:tbl":
        style = styles.of(element)
        for cell, parts in cells_with_parts(element, style):
            own = look | style | appearance(None, child(element, "w:tblPr"))
            for part in parts:
                own |= {key: style[f"{part} {key}"] for key in ("ink", "fill") if f"{part} {key}" in style}
            _walk(cell, own | appearance(None, child(cell, "w:tcPr")), styles)
        return
    if element.tag == "w:p":
        style = styles.of_paragraph(element)
        # A white heading stands on a banner or a cover.
        look = look | style | ({"page": ""} if HEADING_STYLE.fullmatch(style.get("name", "")) else {})
    elif element.tag == "w:r" and any((each.text or "").strip() for each in children(element, "w:t")):
        if _is_unreadable(look | styles.of(element) | appearance(child(element, "w:rPr"))):
            hide(element)
    elif local_name(element) == "wsp" or (element.tag.startswith("v:") and element.tag != "v:textbox"):
        look = styles.usual_look | {"page": _shape_fill(element)}
    for each in element:
        if len(each) and each.tag not in ("w:rPr", "w:pPr"):
            _walk(each, look, styles)


def _is_unreadable(look: Settings) -> bool:
    ink, bar = look.get("ink", "auto"), look.get("highlight", "none")
    behind = look.get("shading") if bar == "none" else bar
    if behind is None:
        # Automatic text turns white in a dark paragraph or cell.
        behind = look.get("fill", look["page"])
    elif ink == "auto":
        ink = "black"
    return _alike(ink, behind) or 0 < whole_number(look.get("size")) <= _SPECK


def _shape_fill(shape: Element) -> str:
    fills = (child(each, "a:solidFill") for each in shape if local_name(each) == "spPr")
    colour = next((fill[0] for fill in fills if fill is not None and len(fill)), None)
    if colour is None:
        return shape.get("fillcolor", "").partition(" ")[0].lstrip("#") * (shape.get("filled") not in ("f", "false"))
    # What is inside a colour makes it lighter, darker or clear.
    return "" if len(colour) else colour.get("val", "")


def _alike(*colours: str) -> bool:
    codes = [_NAMED.get(colour, colour) for colour in colours]
    if not all(re.fullmatch("[0-9A-Fa-f]{6}", code) for code in codes):
        return False
    return all(abs(one - other) <= _ALIKE for one, other in zip(*map(bytes.fromhex, codes), strict=True))
