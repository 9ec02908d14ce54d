"""Finds the pages of a story on which its characters, places and the like are named."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gravepress.core.alphabets import Alphabet
from gravepress.engine.index_terms import Term
from gravepress.pdf.jobs import PageWords

# One word of these names is no mention: “key” is not “The Brass Key”.
_NAMED_IN_FULL = ("clue", "handout", "location", "monster", "place")
_SHORTEST_PART = 3


class _Spelling(NamedTuple):
    """Its words in lower case. If its last has a `capital`, the page must have that too."""

    words: tuple[str, ...]
    capital: bool
    term: Term


def mentions(terms: Sequence[Term], pages: Sequence[PageWords], alphabet: Alphabet) -> dict[Term, set[int]]:
    """Pages count from 0. A link is a mention, whatever its words."""
    texts = [_words(page.text) for page in pages]
    common = {word for text in texts for word in text if word.islower()}
    by_first_word = defaultdict(list)
    for spelling in _spellings(terms, common, alphabet):
        by_first_word[spelling.words[0]].append(spelling)
    by_anchor = {each.anchor: each for each in terms}
    found: dict[Term, set[int]] = {each: set() for each in terms}
    for number, (page, text) in enumerate(zip(pages, texts, strict=True)):
        for term in (*_named(text, by_first_word), *filter(None, map(by_anchor.get, page.links))):
            found[term].add(number)
    return found


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFC", re.sub("[-\u00ad]", "", text)))


def _named(text: list[str], by_first_word: dict[str, list[_Spelling]]) -> Iterator[Term]:
    """The longest name wins, so that “Marsh Lane” is no mention of Odile Marsh."""
    lowered, start = [word.casefold() for word in text], 0
    while start < len(text):
        fitting = [
            each
            for each in by_first_word.get(lowered[start], ())
            if tuple(lowered[start : start + len(each.words)]) == each.words
            and not (each.capital and text[start + len(each.words) - 1].islower())
        ]
        longest = max((len(each.words) for each in fitting), default=1)
        yield from (each.term for each in fitting if len(each.words) == longest)
        start += longest


def _spellings(terms: Sequence[Term], common: set[str], alphabet: Alphabet) -> Iterator[_Spelling]:
    uses = Counter(word for each in terms for word in {word.casefold() for word in _words(" ".join(each.names))})
    for term, name in ((each, name) for each in terms for name in each.names):
        whole, bare = _words(name), _words(alphabet.split_article(name)[1])
        # Alone, an everyday word may only be starting a sentence.
        kept = whole if len(bare) == 1 and bare[0].lower() in common else bare
        if kept:
            yield _Spelling(tuple(map(str.casefold, kept)), len(bare) == 1 and not bare[0].islower(), term)
        for part in bare if len(bare) > 1 and term.kind not in _NAMED_IN_FULL else ():
            is_distinctive = part[0].isupper() and part.lower() not in common and uses[part.casefold()] == 1
            if is_distinctive and len(part) >= _SHORTEST_PART:
                yield _Spelling((part.casefold(),), True, term)
