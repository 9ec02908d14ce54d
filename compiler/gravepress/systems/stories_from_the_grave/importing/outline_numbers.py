"""Numbers and letters that only put a document's headings and entries in order, as in “II. Act One” or “a) Ida”."""

import re

from gravepress.systems.stories_from_the_grave.importing.labels import Sureness, possible_labels
from gravepress.systems.stories_from_the_grave.importing.wording import HEADING

_NUMERAL = r"(?:\d{1,3}(?:\.\d{1,3}){0,3}|[A-Za-z]|[IVX]{2,6}|[ivx]{2,6})"
_BEFORE_LABEL = re.compile(rf"(?:(?i:part|chapter|section) )?\(?{_NUMERAL}\\?[.):]?(?: [-–—])? +")
_BEFORE_ENTRY = re.compile(rf"\(?({_NUMERAL})(?:\\?[.)]|(?<=\d)) +(?=\S)")
_FIRST = re.compile(r"[AaIi]|0?1|[\d.]+\.1")


def label_unnumbered(block: str) -> str:
    """A heading without its number, if the rest of it is a label."""
    mark = HEADING.match(block)
    if not mark or not (number := _BEFORE_LABEL.match(block, mark.end())):
        return block
    rest = mark[0] + block[number.end() :]
    label = next(possible_labels(rest, 0), None)
    return rest if label and label.start == 0 and label.sureness >= Sureness.OPENS_LINE else block


def entries_unnumbered(blocks: list[str]) -> list[str]:
    """Lettered paragraphs as a list's items, and headings without their numbers. “A. Crane” alone is a name."""
    marks = [HEADING.match(block) for block in blocks]
    numbers = [_BEFORE_ENTRY.match(block, mark.end() if mark else 0) for block, mark in zip(blocks, marks, strict=True)]
    # A plain number is a list's already, or starts a sentence.
    numbers = [
        None if number and not mark and re.fullmatch(r"\d+[.)]? +", number[0]) else number
        for number, mark in zip(numbers, marks, strict=True)
    ]
    found = [number for number in numbers if number]
    initials = [ord(number[1]) for number in found if re.fullmatch(r"[A-Z]\. +", number[0])]
    are_names = len(initials) == len(found) and (len(found) < 2 or initials != [*range(65, 65 + len(found))])
    # “0.5 for each sack” has an amount.
    if are_names or not _FIRST.fullmatch(found[0][1]):
        return blocks
    return [
        f"{mark[0] if mark else '- '}{block[number.end() :]}" if number else block
        for block, mark, number in zip(blocks, marks, numbers, strict=True)
    ]
