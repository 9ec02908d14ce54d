"""Counts a document's lists as Word does, and types each paragraph's number or bullet at its start."""

import re
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.archive import TooLargeError
from gravepress.authoring.importing.word.markup import (
    LABEL,
    child,
    children,
    is_hidden,
    is_true,
    new_run,
    value,
    whole_number,
)
from gravepress.authoring.importing.word.numerals import numeral
from gravepress.authoring.importing.word.revisions import keep_one_version
from gravepress.authoring.importing.word.styles import Styles
from gravepress.core import limits

_LEVELS = range(9)
_PLACE = re.compile("%([1-9])")
_WORDS = re.compile(r"[^\W_]{2}")
_BARE_NUMBER = re.compile(r"%[1-9][.)]?")
_CONTENT = ("w:drawing", "w:pict", "w:object", "w:footnoteReference", "w:endnoteReference")


@dataclass(frozen=True)
class _Level:
    """`text` is such as `Room %1:`. It starts again after an item of one of the first `restarted_by` levels."""

    start: int
    form: str
    text: str
    restarted_by: int
    style: str | None
    all_digits: bool
    hidden: bool


@dataclass(frozen=True)
class _List:
    """Lists with one `definition` count on from each other, but for the levels in `restarts` when first used."""

    definition: str
    levels: dict[int, _Level]
    restarts: set[int]


class Numbering:
    def __init__(self, root: Element | None, styles: Styles, is_from_word: bool) -> None:
        self._styles = styles
        self._usual_start = 0 if is_from_word else 1
        self._letters = 0
        if root is not None:
            keep_one_version(root)
        definitions = {each.get("w:abstractNumId", ""): each for each in children(root, "w:abstractNum")}
        lists = {each.get("w:numId", ""): each for each in children(root, "w:num")}
        uses = {name: value(each, "w:abstractNumId") or "" for name, each in lists.items()}
        # One that has a list style leaves its levels to that style's own list.
        linked = {
            name: uses.get(styles.named("numbering", style).get("numId", ""), name)
            for name, each in definitions.items()
            if (style := value(each, "w:numStyleLink"))
        }
        levels = {name: self._levels(each) for name, each in definitions.items()}
        self._lists = {}
        for name, each in lists.items():
            definition = linked.get(uses[name], uses[name])
            self._lists[name] = self._list(each, definition, levels.get(definition, {}))
        self._lists.pop("0", None)

    def _levels(self, parent: Element) -> dict[int, _Level]:
        levels = {}
        for each in children(parent, "w:lvl"):
            index = whole_number(each.get("w:ilvl", parent.get("w:ilvl")))
            form, text = child(each, "w:numFmt"), value(each, "w:lvlText")
            style = self._styles.named("character", value(each, "w:rPr", "w:rStyle"))
            vanish = value(each, "w:rPr", "w:vanish")
            levels[index] = _Level(
                start=whole_number(value(each, "w:start"), self._usual_start),
                form="decimal" if form is None else form.get("w:format", form.get("w:val", ""))[:40],
                text=f"%{index + 1}." if text is None else text,
                restarted_by=whole_number(value(each, "w:lvlRestart"), index),
                style=value(each, "w:pStyle"),
                all_digits=is_true(value(each, "w:isLgl")),
                hidden=is_true(style.get("vanish") if vanish is None else vanish),
            )
        return {index: levels[index] for index in _LEVELS if index in levels}

    def _list(self, element: Element, definition: str, levels: dict[int, _Level]) -> _List:
        levels, restarts = dict(levels), set()
        for override in children(element, "w:lvlOverride"):
            index, start = whole_number(override.get("w:ilvl")), value(override, "w:startOverride")
            levels |= self._levels(override)
            if start is not None and index in levels:
                levels[index] = replace(levels[index], start=whole_number(start))
                restarts.add(index)
        return _List(definition, levels, restarts)

    def label(self, root: Element) -> None:
        """Text boxes count apart from the text around them."""
        boxed = {paragraph for box in root.iter("w:txbxContent") for paragraph in box.iter("w:p")}
        in_cells = {paragraph for cell in root.iter("w:tc") for paragraph in children(cell, "w:p")}
        counts: dict[tuple[bool, str], dict[int, int]] = {}
        begun: set[tuple[str, int]] = set()
        for paragraph in list(root.iter("w:p")):
            if not (found := self._place(paragraph)):
                continue
            name, index = found
            chosen = self._lists[name]
            numbers = counts.setdefault((paragraph in boxed, chosen.definition), {})
            if index in chosen.restarts and found not in begun:
                numbers.pop(index, None)
            begun.add(found)
            _count(numbers, chosen.levels, index)
            self._type(paragraph, chosen.levels, numbers, index, paragraph in in_cells)

    def _place(self, paragraph: Element) -> tuple[str, int] | None:
        settings = self._styles.of_paragraph(paragraph)
        name = settings.get("numId", "")
        if name not in self._lists:
            return None
        levels = self._lists[name].levels
        tied = (index for index, level in levels.items() if level.style == settings.get("numberedStyle", ""))
        index = next(tied, whole_number(settings.get("ilvl")))
        index = whole_number(value(paragraph, "w:pPr", "w:numPr", "w:ilvl"), index)
        return (name, index) if index in levels else None

    def _type(
        self, paragraph: Element, levels: dict[int, _Level], numbers: dict[int, int], index: int, is_in_cell: bool
    ) -> None:
        level = levels[index]
        self._letters += len(level.text) + 30 * level.text.count("%")
        if self._letters > 10 * limits.SOURCE_BYTES:
            raise TooLargeError
        text, runs = _label(levels, numbers, index), [run for run in paragraph.iter("w:r") if _has_content(run)]
        # In a table, a number alone is the cell's text. Elsewhere it is an item that was never written.
        if not text or not (runs or (text != "•" and (is_in_cell or not _BARE_NUMBER.fullmatch(level.text)))):
            return
        hidden = all(map(is_hidden, runs)) if runs else is_hidden(paragraph)
        run = new_run(f"{text} ", hidden or level.hidden or (is_hidden(paragraph) and bool(_WORDS.search(level.text))))
        run.set(LABEL, str(index))
        paragraph.insert(0, run)


def _count(numbers: dict[int, int], levels: dict[int, _Level], index: int) -> None:
    for other, level in levels.items():
        if other < index:
            numbers.setdefault(other, level.start)
        elif other == index:
            numbers[index] = numbers.get(index, level.start - 1) + 1
        elif index < level.restarted_by:
            numbers.pop(other, None)


def _label(levels: dict[int, _Level], numbers: dict[int, int], index: int) -> str:
    level = levels[index]
    if level.form == "bullet" and not _WORDS.search(level.text):
        # A blank one carries on the item above. U+F020 is a symbol font's space.
        return "•" if level.text.replace("\uf020", "").strip() else ""

    def number(place: re.Match[str]) -> str:
        other = int(place[1]) - 1
        form = levels[other].form if other in levels else "none"
        return numeral(numbers.get(other, 0), "decimal" if level.all_digits and form != "decimalZero" else form)

    return " ".join(_PLACE.sub(number, level.text).split())


def _has_content(run: Element) -> bool:
    return any(each.tag in _CONTENT or (each.tag == "w:t" and (each.text or "").strip()) for each in run)
