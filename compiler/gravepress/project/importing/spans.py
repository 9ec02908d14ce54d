"""Writes Word's runs of styled text as Markdown."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from gravepress.project.importing.manuscript import escape

_STARS = {"b": "**", "i": "*"}
# Marks must not reach over a bullet or a line's end, since the paragraph may be cut there.
_BREAK = re.compile(r"([•\n])")


class Span(NamedTuple):
    """`styles` are HTML tags' names, or `s` for struck out. `is_markdown` if the text needs no escaping."""

    text: str
    styles: tuple[str, ...] = ()
    is_markdown: bool = False


def as_markdown(spans: Iterable[Span]) -> str:
    pieces: list[tuple[str, tuple[str, ...]]] = []
    # Word cuts a run wherever it was once edited, even inside a word.
    for (styles, is_markdown), run in groupby(spans, lambda span: (span.styles, span.is_markdown)):
        text = "".join(span.text for span in run)
        parts = [text] if is_markdown else _BREAK.split(escape(text))
        pieces += [(part, () if _BREAK.fullmatch(part) else styles) for part in parts if part]
    written: list[str] = []
    for index, (text, styles) in enumerate(pieces):
        after, next_styles = pieces[index + 1] if index + 1 < len(pieces) else (" ", ())
        before = written[-1][-1] if written else " "
        if text.startswith(("[", "\\[")) and before == "!":
            written[-1] = f"{written[-1][:-1]}\\!"
        written.append(_styled(text, styles, before, "*" if next_styles and not after[0].isspace() else after[0]))
    return re.sub(r"[ \t]+", " ", "".join(written)).strip()


def _styled(text: str, styles: tuple[str, ...], before: str, after: str) -> str:
    core = text.strip()
    if not core or not styles:
        return text
    lead, trail = text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]
    for tag in (tag for tag in styles if tag not in _STARS):
        core = f"~~{core}~~" if tag == "s" else f"<{tag}>{core}</{tag}>"
    # Stars work only at the edge of a word, and not against other stars.
    stars_work = not any(side.isalnum() or side == "*" for side in (lead[-1:] or before, trail[:1] or after))
    for tag in (tag for tag in styles if tag in _STARS):
        core = f"{_STARS[tag]}{core}{_STARS[tag]}" if stars_work else f"<{tag}>{core}</{tag}>"
    return lead + core + trail
