"""Removes `<!-- -->`, `%% %%` and `[//]: # ( )`.

A comment may start in one paragraph and end in another, which no block or inline rule can express, so this scan comes
before them. It steps over code and escapes, as they would.
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator

from gravepress.core.places import Excerpt

ROLL_FENCES = ("intention", "roll", "check")

# Word turns the two hyphens into a dash. That opens no comment, but its writer believes that it does.
OPENER = re.compile("<!--|%%|<![-–—]")

_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_CLOSERS = {"<!--": "-->", "%%": "%%"}
_LANDMARK = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})[ \t]*(?P<info>\w*)|\\.|(?P<ticks>`+)|(?P<opener><!--|%%)"
    r"|(?P<definition>\[(?P<label>[^\[\]\n]{1,99})\]:[ \t]*(?:#|<>)[ \t]*)",
    re.MULTILINE,
)
_ANY_COMMENT = re.compile(r"<!--|%%|\]:[ \t]*(?:#|<>)")
_INDENTED_LINE = re.compile(r"^[ \t>]*?(?: {4}|\t).*", re.MULTILINE)
_HTML_MARK = re.compile("<!--|-->")
_REMARK_CLOSERS = {"(": ")", '"': '"', "'": "'", "“": "”", "‘": "’"}
_COMMENT_LABEL = re.compile(r"[\W_]+|comments?|todo", re.IGNORECASE)
_LONGEST_REMARK = 5000
# Code in the middle of a line is short, and a longer search would make a page of lone backticks slow.
_LONGEST_CODE_SPAN = 500


def may_be_code(text: str) -> set[int]:
    """Where each indented line that has a comment's mark starts."""
    lines = _INDENTED_LINE.finditer(text) if _ANY_COMMENT.search(text) else ()
    return {line.start() for line in lines if _ANY_COMMENT.search(line[0])}


def strip_comments(source: Excerpt, code: Collection[int] = ()) -> Excerpt:
    """No comment opens on a line whose start is among the offsets in `code`."""
    text = source.text
    if not _ANY_COMMENT.search(text):
        return source
    kept, anchors, length, done = [], [], 0, 0
    for start, end in [*_comments(source, code), (len(text), len(text))]:
        anchors.append((length, done))
        kept.append(text[done:start])
        length, done = length + max(start - done, 0), end
    return Excerpt("".join(kept), source.place(), anchors)


def how_to_close(opener: str) -> str:
    return f"end it with {_CLOSERS[opener]}" if opener in _CLOSERS else "write it between <!-- and -->, with hyphens"


def _comments(source: Excerpt, code: Collection[int]) -> Iterator[tuple[int, int]]:
    from markdown_it.common.utils import normalizeReference  # Slow to load.

    from gravepress.parse.markdown.definitions import labels_in_use

    text, position, roll_end = source.text, 0, 0
    in_use = labels_in_use(text) if "]:" in text else set()
    next_closer = dict.fromkeys(_CLOSERS, 0)
    while mark := _LANDMARK.search(text, position):
        position = mark.end()
        if mark["fence"] and position > roll_end:
            closing = re.compile(rf"^[ \t>]*{mark['fence']}+[ \t]*$", re.MULTILINE).search(text, position)
            end = closing.end() if closing else len(text)
            position, roll_end = (position, end) if mark["info"].lower() in ROLL_FENCES else (end, roll_end)
        elif mark["ticks"]:
            position = code_span_end(mark)
        elif code and source.line_starts[bisect_right(source.line_starts, mark.start()) - 1] in code:
            continue
        elif mark["definition"]:
            if normalizeReference(mark["label"]) not in in_use and (remark_end := _remark_end(text, mark)):
                start, position = _with_its_space(text, mark.start(), remark_end)
                yield start, position
        elif opener := mark["opener"]:
            if 0 <= next_closer[opener] < position:
                next_closer[opener] = text.find(_CLOSERS[opener], position)
            if (closer := next_closer[opener]) >= 0 and not borrows_closer(text, position, closer, opener):
                end = _outer_end(text, position, closer) if opener == "<!--" else closer + len(_CLOSERS[opener])
                start, position = _with_its_space(text, mark.start(), end)
                yield start, position


def code_span_end(ticks: re.Match[str]) -> int:
    """Just past the same backticks later on the line; or, if there are none, past these."""
    line = ticks.string[ticks.end() : ticks.end() + _LONGEST_CODE_SPAN].partition("\n")[0]
    return ticks.end() + next((run.end() for run in re.finditer("`+", line) if run[0] == ticks[0]), 0)


def _outer_end(text: str, start: int, closer: int) -> int:
    """A writer may comment out a passage that has comments in it. If the marks do not pair up, HTML's rule holds."""
    depth = 1
    marks = _HTML_MARK.finditer(text, start, closer + _LONGEST_REMARK) if text.find("<!--", start, closer) >= 0 else ()
    for mark in marks:
        depth += 1 if mark[0] == "<!--" else -1
        if depth == 0:
            return mark.end()
    return closer + len("-->")


def _remark_end(text: str, mark: re.Match[str]) -> int | None:
    """Of a comment in the form of a link definition. Markdown is stricter than writers about its brackets."""
    rest = text[mark.end() : mark.end() + _LONGEST_REMARK]
    starts_line = not text[max(mark.start() - 100, 0) : mark.start()].rpartition("\n")[2].strip(" \t>")
    closer = _REMARK_CLOSERS.get(rest[:1])
    if closer is None:
        line = rest.partition("\n")[0]
        is_remark = starts_line and line and _COMMENT_LABEL.fullmatch(mark["label"]) and len(line) < _LONGEST_REMARK
        return mark.end() + len(line) if is_remark else None
    paragraph = re.split(r"\n[ \t>]*\n", rest, maxsplit=1)[0]
    # In a folded YAML text, its line has been joined to those around it, and so it ends at the first closer.
    end = re.search(rf"{re.escape(closer)}(?=[ \t]*$)", paragraph[1:], re.MULTILINE) if starts_line else None
    first = paragraph.find(closer, 1)
    if end is None and first > 0 and rest[0] not in paragraph[1:first] and closer in ')"”':
        return mark.end() + first + 1
    return mark.end() + 1 + end.end() if end else None


def borrows_closer(text: str, start: int, closer: int, opener: str) -> bool:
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
    quoted_from = text.rfind("\n", max(before - 100, 0), before) + 1
    if ends_line and before - quoted_from <= 100 and not text[quoted_from:before].strip(" \t>"):
        return quoted_from, min(after + 1, len(text))
    if ends_line:
        return before, after
    return start, after if starts_line or before < start else end
