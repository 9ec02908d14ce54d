"""Prose as a tree of elements."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from gravepress.core.places import Excerpt, Place, Text

KEEPER_BOX = "keeper"
READ_ALOUD_BOX = "read-aloud"
VERSE_BOX = "verse"


class Tag(StrEnum):
    PARAGRAPH = auto()  # defines_address, if it has the form of a link definition
    HEADING = auto()  # level
    QUOTE = auto()
    BOX = auto()  # type, options, folded; runs_on, if no blank line follows; the first child is its TITLE
    TITLE = auto()
    LIST = auto()  # start, if it is numbered; tight
    ITEM = auto()  # number, as typed, in a list that does not simply count up; ticked, if it has a box
    TABLE = auto()  # the first ROW is its heading
    ROW = auto()
    CELL = auto()  # align
    CODE_BLOCK = auto()  # info, if it is fenced
    ROLL = auto()  # source: the YAML, as an Excerpt
    MAP = auto()  # source, as for a roll; once it is read, its map, players (only ever for them), confined
    RULE = auto()
    PAGE_BREAK = auto()
    COLUMN_BREAK = auto()
    FOOTNOTE = auto()  # label
    TEXT = auto()
    CODE = auto()
    LINE_BREAK = auto()
    EMPHASIS = auto()
    STRONG = auto()
    STRUCK = auto()
    UNDERLINE = auto()
    SUBSCRIPT = auto()
    SUPERSCRIPT = auto()
    LINK = auto()  # href
    # name; the text is what is shown. It `embeds` if it has a `!`, and may then be alone on its line. Once it is known
    # to name a page, it has an `embed`.
    REFERENCE = auto()
    # path, by_name, size; the text describes it. It may have a caption and a credit, as Prose, and be alone on its
    # line. It has_options (placing, share) if its braces were understood, and otherwise slips, as Problems.
    IMAGE = auto()
    FOOTNOTE_MARK = auto()  # label
    RAW_HTML = auto()
    OPEN_COMMENT = auto()
    STRAY_BOX_MARK = auto()


LINES = frozenset({Tag.PARAGRAPH, Tag.HEADING, Tag.TITLE, Tag.CELL})


@dataclass(frozen=True, eq=False, slots=True)
class Element:
    """One of the LINES has its Markdown as it was `typed`."""

    tag: Tag
    place: Place
    children: tuple[Element, ...] = ()
    text: str = ""
    attrs: Mapping[str, Any] = field(default_factory=dict)
    typed: Excerpt | None = None

    @property
    def is_keepers(self) -> bool:
        return self.tag is Tag.BOX and self.attrs["type"] == KEEPER_BOX

    @property
    def image_name(self) -> str:
        """An IMAGE's path, in `[[ ]]` if it was written so."""
        return f"[[{self.attrs['path']}]]" if self.attrs["by_name"] else str(self.attrs["path"])

    @property
    def plain_text(self) -> str:
        if self.tag is Tag.LINE_BREAK:
            return " "
        return self.text + "".join(child.plain_text for child in self.children)


@dataclass(frozen=True, eq=False)
class Prose:
    """Markdown from a source: a section's body, or the value of one key."""

    blocks: tuple[Element, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def walk(self, keepers: bool = True) -> Iterator[Element]:
        """Every element in reading order; without `keepers`, none from a keeper's box."""
        return walk(self.blocks, keepers)

    def lines(self, keepers: bool = True) -> Iterator[Text]:
        """The words of each paragraph, heading and cell, without their formatting."""
        for element in self.walk(keepers):
            if element.tag in LINES or element.tag is Tag.CODE_BLOCK:
                yield Text(element.plain_text, element.place)

    @property
    def plain_text(self) -> str:
        return " ".join(line for line in self.lines() if line)


def walk(elements: Iterable[Element], keepers: bool = True) -> Iterator[Element]:
    pending = list(elements)[::-1]
    while pending:
        element = pending.pop()
        if keepers or not element.is_keepers:
            yield element
            pending += element.children[::-1]
