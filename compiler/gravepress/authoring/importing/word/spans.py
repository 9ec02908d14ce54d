"""Writes Word's runs of styled text as Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple
from urllib.parse import quote

from gravepress.authoring.importing.manuscript import escape, tidy

_STARS = {"b": "**", "i": "*"}
# Marks must not reach over a bullet or a line's end, since the paragraph may be cut there.
_BREAK = re.compile(r"([•\n])")
_NOTE_MARK = re.compile(r"\[\^\d+\]$")
_TILDE = re.compile(r"(\\.|~~)|~")
WEB_ADDRESS = re.compile("https?:|mailto:", re.IGNORECASE)


class Span(NamedTuple):
    """`styles` are HTML tags' names, or `s` for struck out. `is_markdown` if the text needs no escaping."""

    text: str
    styles: tuple[str, ...] = ()
    is_markdown: bool = False
    address: str = ""
    is_hidden: bool = False
    is_keepers: bool = False


def as_markdown(spans: Iterable[Span]) -> str:
    pieces: list[tuple[str, tuple[str, ...]]] = []
    # Word cuts a run wherever it was once edited, even inside a word.
    for (styles, is_markdown), run in groupby(_with_links(spans), lambda span: (span.styles, span.is_markdown)):
        text = "".join(span.text for span in run)
        parts = [text] if is_markdown else _BREAK.split(escape(text))
        pieces += [(part, () if _BREAK.fullmatch(part) else styles) for part in parts if part]
    if any("s" in styles for _, styles in pieces):
        # Even one of the writer's would run into the marks of struck text.
        pieces = [(_TILDE.sub(lambda found: found[1] or "\\~", text), styles) for text, styles in pieces]
    written: list[str] = []
    for (text, styles), (after, next_styles) in pairwise([*pieces, (" ", ())]):
        before = written[-1][-1] if written else " "
        if text.startswith(("[", "\\[")) and before == "!":
            written[-1] = f"{written[-1][:-1]}\\!"
        # After a note's mark, these would make a link or the note itself.
        if before == "]" and _NOTE_MARK.search(written[-1][-12:]) and not styles:
            text = "\\" * (text[0] == "(" or (text[0] == ":" and not "".join(written[-3:-1]).strip())) + text
        written.append(_styled(text, styles, before, "*" if next_styles and not after[0].isspace() else after[0]))
    return re.sub(r"[ \t]+", " ", "".join(written)).strip()


def _with_links(spans: Iterable[Span]) -> Iterator[Span]:
    for address, group in groupby(spans, lambda span: span.address):
        if not WEB_ADDRESS.match(address):
            yield from group
            continue
        linked = [span._replace(address="") for span in group]
        words = " ".join(as_markdown(linked).split())
        if not words or "•" in words:
            yield from linked
            continue
        lead, trail = (" " * edge.isspace() for edge in (linked[0].text[:1], linked[-1].text[-1:]))
        # Markdown would read “&copy;” in an address as one character.
        target = re.sub(r"&(?=#?\w{1,32};)", "&amp;", quote(tidy(address), safe=":/?#@=&+,;%!$'"))
        words = "\\" * words.startswith("^") + words
        yield from (Span(lead), Span(f"[{words}]({target})", is_markdown=True), Span(trail))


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
