"""Finds the passages of a Word file whose words are not all in what was written of it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gravepress.authoring.importing.manuscript import tidy
from gravepress.authoring.importing.word.markup import is_hidden, local_name

_WORD = re.compile(r"[^\W_]+")
# An escaped character and a line's end part two words. Styles, links, notes' marks and pictures do not.
_MARKUP = re.compile(
    r"(\\.|<br>)|</?(?:[biu]|su[bp])>|\*|~~|\[\^\d+\]|!\[[^\[\]]*\]\([^()]*\)|\]\([^()]*\)|\["
    r"|\(TODO (?:a picture|a chart|another document) was [^()]*\)"
)
_VALUES = ("c:v", "cx:v")


class Passage(NamedTuple):
    text: str
    is_hidden: bool


def passages(root: Element) -> Iterator[Passage]:
    """Each paragraph's shown text, and its hidden text. It knows no element that holds text, and so misses none."""
    found: list[list[Passage]] = [[]]
    _collect(root, found[0], found, False)
    for pieces in found:
        shown = "".join(text for text, hidden in pieces if not hidden)
        unshown = "".join(text if hidden else " " for text, hidden in pieces if text)
        for text, hidden in ((shown, False), (unshown, True)):
            if text.strip():
                yield Passage(" ".join(text.split()), hidden)


def _collect(element: Element, pieces: list[Passage], found: list[list[Passage]], hidden: bool) -> None:
    name = local_name(element)
    hidden = hidden or (is_hidden(element) and element.tag != "w:p")
    if name in ("p", "textpath") or element.tag in _VALUES:
        pieces = []
        found.append(pieces)
    if name in ("t", "textpath") or element.tag in _VALUES:
        pieces.append(Passage(tidy(element.get("string") or element.text or ""), hidden))
    elif name in ("br", "tab"):
        pieces.append(Passage(" ", hidden))
    for each in element if name != "pPr" else ():
        _collect(each, pieces, found, hidden)


def missing(expected: list[Passage], markdown: Iterable[str]) -> list[Passage]:
    """As few whole passages as hold every word that was written less often than the file has it."""
    text = _MARKUP.sub(lambda mark: " " * bool(mark[1]), "\n".join(markdown))
    written = _WORD.findall(text)
    words = [_WORD.findall(passage.text) for passage in expected]
    lacking = Counter(word for each in words for word in each) - Counter(written)
    if not lacking:
        return []
    lacking_pairs = Counter(pair for each in words for pair in pairwise(each)) - Counter(pairwise(written))
    lines = Counter(tuple(_WORD.findall(line)) for line in re.split(r"[\n|]", text))
    lacking_lines = Counter(map(tuple, words)) - lines

    def doubt(index: int) -> tuple[bool, float, float]:
        # Many passages have a “the”. The one that lost it has also lost the pairs that it was in.
        each = words[index]
        share = sum(word in lacking for word in each) / len(each)
        pairs = sum(pair in lacking_pairs for pair in pairwise(each)) / (len(each) - 1) if each[1:] else share
        return tuple(each) in lacking_lines, pairs, share

    chosen = []
    for index in sorted((index for index, each in enumerate(words) if each), key=doubt, reverse=True):
        if any(lacking[word] > 0 for word in words[index]):
            lacking.subtract(words[index])
            chosen.append(index)
    return [expected[index] for index in sorted(chosen)]
