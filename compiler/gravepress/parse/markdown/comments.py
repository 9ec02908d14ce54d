"""Removes `<!-- -->` and `%% %%`.

A comment may start in one paragraph and end in another, which no block or inline rule can express, so this scan comes
before them. It steps over code and escapes, as they would.
"""

import re
from collections.abc import Iterator

from gravepress.core.places import Excerpt

ROLL_FENCES = ("intention", "roll", "check")

# Word turns the two hyphens into a dash. That opens no comment, but its writer believes that it does.
OPENER = re.compile("<!--|%%|<![-–—]")

_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_CLOSERS = {"<!--": "-->", "%%": "%%"}
_LANDMARK = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})[ \t]*(?P<info>\w*)|\\.|(?P<ticks>`+)|(?P<opener><!--|%%)",
    re.MULTILINE,
)
# Code in the middle of a line is short, and a longer search would make a page of lone backticks slow.
_LONGEST_CODE_SPAN = 500


def strip_comments(source: Excerpt) -> Excerpt:
    text = source.text
    if "<!--" not in text and "%%" not in text:
        return source
    kept, anchors, length, done = [], [], 0, 0
    for start, end in [*_comments(text), (len(text), len(text))]:
        anchors.append((length, done))
        kept.append(text[done:start])
        length, done = length + max(start - done, 0), end
    return Excerpt("".join(kept), source.place(), anchors)


def how_to_close(opener: str) -> str:
    return f"end it with {_CLOSERS[opener]}" if opener in _CLOSERS else "write it between <!-- and -->, with hyphens"


def _comments(text: str) -> Iterator[tuple[int, int]]:
    position, roll_end = 0, 0
    next_closer = dict.fromkeys(_CLOSERS, 0)
    while mark := _LANDMARK.search(text, position):
        position = mark.end()
        if mark["fence"] and position > roll_end:
            closing = re.compile(rf"^[ \t>]*{mark['fence']}+[ \t]*$", re.MULTILINE).search(text, position)
            end = closing.end() if closing else len(text)
            position, roll_end = (position, end) if mark["info"].lower() in ROLL_FENCES else (end, roll_end)
        elif mark["ticks"]:
            line = text[position : position + _LONGEST_CODE_SPAN].partition("\n")[0]
            runs = (run.end() for run in re.finditer("`+", line) if run[0] == mark["ticks"])
            position += next(runs, 0)
        elif opener := mark["opener"]:
            if 0 <= next_closer[opener] < position:
                next_closer[opener] = text.find(_CLOSERS[opener], position)
            if (closer := next_closer[opener]) >= 0 and not _borrows_closer(text, position, closer, opener):
                start, position = _with_its_space(text, mark.start(), closer + len(_CLOSERS[opener]))
                yield start, position


def _borrows_closer(text: str, start: int, closer: int, opener: str) -> bool:
    """Whether the closer belongs to a comment in a later section, so that all the story between would vanish."""
    later = text.find(opener, start, closer)
    return later >= 0 and bool(_HEADING.search(text, start, later))


def _with_its_space(text: str, start: int, end: int) -> tuple[int, int]:
    """A comment takes its own line with it, or else one space, so that it leaves no trace in the text."""
    before, after = start, end
    while before and text[before - 1] in " \t":
        before -= 1
    while after < len(text) and text[after] in " \t":
        after += 1
    starts_line, ends_line = text[before - 1 : before] in ("", "\n"), text[after : after + 1] in ("", "\n")
    if starts_line and ends_line:
        return before, min(after + 1, len(text))
    if ends_line:
        return before, after
    return start, after if starts_line or before < start else end
