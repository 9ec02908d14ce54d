"""The boxes that are open at a point of the document. Where their marks do not pair up, the keeper's box wins."""

import re
from collections import Counter
from dataclasses import dataclass, field

from gravepress.authoring.importing.markdown import tables
from gravepress.authoring.importing.markdown.boxes import HEADING, Role, boxed, is_keepers_label, says_keeper
from gravepress.authoring.importing.markdown.inline import Inline, stands_apart
from gravepress.authoring.importing.markdown.paragraphs import Paragraphs

FURNITURE = "Page numbers, footers and tables of contents"
# A box that its lines' margin ends, and that no mark inside it can close; and one that a heading ends.
# Neither can be the name of an HTML tag.
MARGIN, SECTION = "(margin)", "(section)"
DEEPEST = 20
_LONGEST_FOOTER = 60
_SENTENCE = re.compile(r"[.!?]$| (?:is|are|was|were|did|has) ")
_MARKUP = re.compile(r"\[\[p\d+\||\[\[|\]\]|\*+|(?<!\S)(?:#+|-)(?!\S)|</?[biu]>|<br>")


@dataclass
class _Open:
    """`kind` pairs it with its closing mark. `layout` counts the marks inside it that make no box, by kind."""

    kind: str
    role: Role
    text: Paragraphs
    line: int = 0
    level: int = 0
    is_span: bool = False
    layout: Counter[str] = field(default_factory=Counter)


class Containers:
    def __init__(self, inline: Inline, lines: int) -> None:
        self._inline, self._conversion, self._lines = inline, inline.conversion, lines
        self._stack = [_Open(MARGIN, Role.LAYOUT, Paragraphs(inline, is_boxed=False))]
        self._footers: set[str] = set()

    @property
    def text(self) -> Paragraphs:
        return self._stack[-1].text

    @property
    def is_in_table(self) -> bool:
        return self._stack[-1].kind == "table"

    @property
    def is_keepers(self) -> bool:
        return any(each.role in (Role.KEEPER, Role.UNKNOWN) for each in self._stack)

    def is_in(self, *kinds: str) -> bool:
        return any(each.kind == kind or each.layout[kind] for each in self._stack for kind in kinds)

    def open(self, kind: str, role: Role, is_span: bool = False, level: int | None = None) -> None:
        if not is_span:
            self.text.end()
        if role is Role.LAYOUT and kind not in (MARGIN, "table"):
            self._stack[-1].layout[kind] += 1
            return
        if len(self._stack) > DEEPEST:
            raise self._conversion.refusal(
                f"more than {DEEPEST} boxes or quotes are inside each other here. "
                f"Close the one on line {self._stack[1].line}, and others that lack their end"
            )
        level = self.text.level if level is None else level
        self._stack.append(_Open(kind, role, Paragraphs(self._inline, True), self._conversion.line, level, is_span))

    def close(self, kind: str, is_span: bool = False) -> bool:
        """False if nothing of the kind is open."""
        for depth, each in reversed(list(enumerate(self._stack))):
            if each.layout[kind]:
                each.layout[kind] -= 1
                if not is_span and each is self._stack[-1]:
                    self.text.end()
                return True
            if each.kind == kind:
                while len(self._stack) > depth:
                    self._pop(is_closed=len(self._stack) == depth + 1)
                return True
            if kind != MARGIN and (each.kind == MARGIN or (each.role is Role.KEEPER and each.kind != SECTION)):
                break
        return False

    def heading(self, level: int) -> None:
        while self._stack[-1].kind == SECTION and level <= self._stack[-1].level:
            self._pop(is_closed=True)

    def finish(self) -> list[str]:
        while len(self._stack) > 1:
            self._pop(is_closed=False)
        self.text.end()
        return self.text.blocks

    def _pop(self, is_closed: bool) -> None:
        done = self._stack.pop()
        if is_closed and done.is_span and done.text.is_one_line and self._stays_in_line(done):
            return
        done.text.end()
        blocks, after = (done.text.blocks, []) if is_closed or done.kind == SECTION else self._to_section_end(done)
        if done.kind == "table":
            boxes = [block for block in blocks if block.startswith(">")]
            blocks = tables.from_html(" ".join(block for block in blocks if not block.startswith(">"))) + boxes
        for block in [*self._written(done, blocks, is_closed), *after]:
            self.text.add_block(block)

    def _stays_in_line(self, span: _Open) -> bool:
        words = "".join(span.text.partial)
        before = "".join(self.text.partial[-3:])[-5:]
        if span.role is Role.KEEPER and is_keepers_label(words):
            # It speaks of the words around it.
            self.text.write(f"{words} {{.keeper}}")
            return True
        if span.role is Role.FURNITURE or (words.strip() and stands_apart(span.role, before, words)):
            return False
        self.text.write(words)
        return True

    def _to_section_end(self, unclosed: _Open) -> tuple[list[str], list[str]]:
        self._conversion.doubt("A box is never closed, so it takes the rest of its section", line=unclosed.line)
        blocks = unclosed.text.blocks
        ends = (at for at, block in enumerate(blocks) if at and 0 < _level(block) <= unclosed.level)
        end = next(ends, len(blocks))
        return blocks[:end], blocks[end:]

    def _written(self, done: _Open, blocks: list[str], is_closed: bool) -> list[str]:
        role = done.role
        if role is Role.FURNITURE:
            return self._furniture(blocks) if is_closed else [boxed(Role.KEEPER, blocks)]
        headings = sum(map(bool, map(_level, blocks)))
        is_whole_document = 2 * (self._conversion.line - done.line) > self._lines and headings > 3
        if role is Role.LAYOUT or (role is Role.UNKNOWN and is_whole_document):
            return blocks
        if role is Role.UNKNOWN and blocks:
            self._conversion.doubt("These boxes are of no known kind, so they were made the keeper's", line=done.line)
        return [boxed(role, blocks)] if blocks or role is Role.KEEPER else []

    def _furniture(self, blocks: list[str]) -> list[str]:
        """A footer stays if it says that its page is the keeper's, or is prose, as a cover's blurb is."""
        typed = self._conversion.restore(" ".join(blocks))
        words = " ".join(_MARKUP.sub(" ", typed).split())
        is_contents = "[[p" in typed or typed.count("#p") + typed.count("[[") > 1
        is_prose = len(words) > _LONGEST_FOOTER or (words.count(" ") > 2 and _SENTENCE.search(words))
        if is_contents or not (says_keeper(words) or (is_prose and words not in self._footers)):
            self._conversion.drop(FURNITURE, words)
            return []
        self._footers.add(words)
        is_about_page = says_keeper(words) and not re.search(r"(?i)\b(?:from here|below|next|after|past)\b", words)
        if is_about_page and self.text.add_to_top_of_page(boxed(Role.KEEPER, blocks)):
            return []
        return [boxed(Role.KEEPER, blocks)]


def _level(block: str) -> int:
    heading = HEADING.match(block)
    return len(heading[1]) if heading else 0
