"""Sets out Word's numbered and bulleted paragraphs in Markdown, so that each prints with its own number."""

import re
from typing import NamedTuple

from gravepress.authoring.importing.manuscript import escape, split_bullets

_NUMBER = re.compile(r"(0|[1-9][0-9]{0,8})[.)]?")


class _Item(NamedTuple):
    """`level` is Word's. `marker` is such as `- ` or `3. `, after its indent."""

    level: int
    indent: int
    marker: str


class Blocks:
    """Paragraphs of Markdown, and the list items that the next one could be under."""

    def __init__(self) -> None:
        self.written: list[str] = []
        self._open: list[_Item] = []

    def add(self, *blocks: str) -> None:
        self.written += blocks
        self._open = []

    def add_paragraph(self, text: str) -> None:
        self.add(*_cut(text, ""))

    def add_item(self, level: int, label: str, text: str) -> None:
        before = None
        while self._open and self._open[-1].level >= level:
            before = self._open.pop()
        parent = self._open[-1] if self._open else None
        indent = parent.indent + max(len(parent.marker), 4) if parent else 0
        number = _NUMBER.fullmatch(label) if text[:1] not in ("", "•") else None
        if number:
            # A number that repeats would count up, and the other mark starts a new list.
            mark = before.marker[-2] if before and before.marker != "- " else "."
            is_repeat = before is not None and before.marker[:-2] == number[1]
            marker = f"{number[1]}{'.)'[mark == '.'] if is_repeat else mark} "
        else:
            # Markdown counts only in digits, so any other label is part of the text.
            marker, text = "- ", text if label == "•" else f"{escape(label)} {text}"
            if label != "•" and not parent:
                self.add_paragraph(text)
                return
        blocks = _cut(text, " " * indent + marker)
        if parent and not before and number and number[1] != "1":
            # Only a blank line lets a list start from another number right under its parent's text.
            self.written[-1] += f"\n\n{blocks.pop(0)}"
        self.written += blocks
        if "•" in text:
            self._open = []
        elif text:
            self._open.append(_Item(level, indent, marker))


def _cut(text: str, marker: str) -> list[str]:
    return [block.replace("\n", "<br>\n") for block in split_bullets(text, marker)]
