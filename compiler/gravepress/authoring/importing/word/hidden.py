"""Marks all that Word does not show, whether it is hidden by itself, by a style, or with what holds it."""

import re
from collections.abc import Iterator
from typing import Literal
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import HIDDEN, child, children, is_true, local_name, value, whole_number
from gravepress.authoring.importing.word.styles import TABLE_PARTS, Settings, Styles

_INVISIBLE = re.compile(r"visibility\s{0,9}:\s{0,9}hidden", re.IGNORECASE)
# The bits of an older `w:tblLook`. Newer files spell them out.
_LOOK = {
    "firstRow": 0x20,
    "lastRow": 0x40,
    "firstColumn": 0x80,
    "lastColumn": 0x100,
    "noHBand": 0x200,
    "noVBand": 0x400,
}
_CORNERS = {
    "nwCell": {"firstRow", "firstCol"},
    "neCell": {"firstRow", "lastCol"},
    "swCell": {"lastRow", "firstCol"},
    "seCell": {"lastRow", "lastCol"},
}


class HiddenText:
    def __init__(self, styles: Styles, is_from_word: bool) -> None:
        self._styles = styles
        self._is_from_word = is_from_word

    def mark(self, element: Element, by_table: str | None = None, by_paragraph: str | None = None) -> None:
        """The last two are what the styles of the table and the paragraph say of `w:vanish`, if anything."""
        tag = element.tag
        if tag == "w:p":
            by_paragraph = self._styles.of(element).get("vanish")
        elif tag == "w:txbxContent":
            by_table = None
        is_run = tag in ("w:r", "m:r")
        if self._hides(child(element, "w:rPr"), by_table, by_paragraph) if is_run else _is_out_of_sight(element):
            hide(element)
        elif tag == "w:tbl":
            self._mark_table(element)
        else:
            for each in element:
                if each.tag not in ("w:t", "w:rPr", "w:pPr"):
                    self.mark(each, by_table, by_paragraph)
        if tag in ("w:p", "w:fldSimple") and self._hides(child(element, "w:pPr", "w:rPr"), by_table, by_paragraph):
            # Not the runs in it, but the number or the text that is worked out for it.
            element.set(HIDDEN, "")

    def _hides(self, properties: Element | None, by_table: str | None, by_paragraph: str | None) -> bool:
        if (direct := value(properties, "w:vanish")) is not None:
            return is_true(direct)
        by_character = self._styles.named("character", value(properties, "w:rStyle")).get("vanish")
        said = [is_true(each) for each in (by_table, by_paragraph, by_character) if each is not None]
        if self._styles.hidden_by_default:
            return any(said) or not said
        # In Word, one hidden style on top of another shows the text again. In other programs it stays hidden.
        return sum(said) % 2 == 1 if self._is_from_word else any(said)

    def _mark_table(self, table: Element) -> None:
        style = self._styles.of(table)
        for cell, parts in cells_with_parts(table, style):
            self.mark(cell, [style.get("vanish"), *(style[part] for part in parts if part in style)][-1])
        rows = list(children(table, "w:tr"))
        for row in rows:
            if is_true(value(row, "w:trPr", "w:hidden")):
                hide(row)
        for stray in (each for parent in (table, *rows) for each in parent if each.tag not in ("w:tr", "w:tc")):
            self.mark(stray, style.get("vanish"))


def cells_with_parts(table: Element, style: Settings) -> Iterator[tuple[Element, list[str]]]:
    """Each cell, and the parts of the table's style that it takes. A later one overrules an earlier one."""
    look = _look(child(table, "w:tblPr", "w:tblLook"))
    rows = list(children(table, "w:tr"))
    for top, row in enumerate(rows):
        cells = list(children(row, "w:tc"))
        for left, cell in enumerate(cells):
            parts = {"wholeTable", *_parts_of("Row", top, len(rows), look, style)}
            parts.update(_parts_of("Col", left, len(cells), look, style))
            parts.update([corner for corner, sides in _CORNERS.items() if sides <= parts])
            yield cell, [part for part in TABLE_PARTS if part in parts]


def hide(element: Element) -> None:
    for each in element.iter():
        each.set(HIDDEN, "")


def _is_out_of_sight(element: Element) -> bool:
    if element.tag == "w:tc":
        # The cell above covers it.
        return value(element, "w:tcPr", "w:vMerge") in ("", "continue")
    if element.tag.startswith("w:"):
        return False
    if element.tag.startswith("v:"):
        return bool(_INVISIBLE.search(element.get("style", "")))
    # A shape that is switched off in the Selection Pane.
    properties = (each for part in element for each in (part if local_name(part).startswith("nv") else (part,)))
    return any(is_true(each.get("hidden")) for each in properties if local_name(each) in ("docPr", "cNvPr"))


def _look(look: Element | None) -> set[str]:
    """Which of its style's parts a table takes."""
    if look is None:
        return {"firstRow", "firstCol"}
    code = look.get("w:val", "")
    bits = int(code, 16) if re.fullmatch("[0-9A-Fa-f]{1,4}", code) else 0
    chosen = (name for name, bit in _LOOK.items() if is_true(look.get(f"w:{name}", str(bits & bit))))
    return {name.replace("Column", "Col") for name in chosen}


def _parts_of(line: Literal["Row", "Col"], index: int, count: int, look: set[str], style: Settings) -> Iterator[str]:
    first, last = f"first{line}", f"last{line}"
    direction, unbanded = ("Horz", "noHBand") if line == "Row" else ("Vert", "noVBand")
    if index == 0 and first in look:
        yield first
    elif unbanded not in look:
        band = (index - (first in look)) // max(whole_number(style.get(f"w:tblStyle{line}BandSize")), 1)
        yield f"band{band % 2 + 1}{direction}"
    if index == count - 1 and last in look:
        yield last
