"""Matching keys and names as writers type them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby, islice
from typing import Generic, TypeVar

T = TypeVar("T")

ARTICLES = ("the", "a", "an")

_INVISIBLE_OR_APOSTROPHE = dict.fromkeys(map(ord, "'’‘ʼ`´\u00ad\u200b\u2060"))
_ASCII_RUN = re.compile("[A-Za-z0-9]+")
_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_WINDOWS_DEVICE = re.compile("con|prn|aux|nul|(?:com|lpt)[0-9¹²³]")
# Suggestions are a courtesy, and must not make a file of many unknown names slow.
_MOST_CANDIDATES = 200
_LONGEST_COMPARED = 80


def _runs(text: str) -> list[str]:
    """Runs of letters and digits. Marks count, since many scripts write their vowels with them."""
    if text.isascii():
        return _ASCII_RUN.findall(text)
    grouped = groupby(text, lambda character: unicodedata.category(character)[0] in "LNM")
    return ["".join(run) for is_word, run in grouped if is_word]


def _words(name: str) -> tuple[str, ...]:
    return tuple(_runs(unicodedata.normalize("NFKC", name.translate(_INVISIBLE_OR_APOSTROPHE)).casefold()))


_remembered_words = lru_cache(maxsize=4096)(_words)


def words(name: str) -> tuple[str, ...]:
    """Only short names are remembered, and as plain copies, since a Text would keep its whole source alive."""
    return _remembered_words(str(name)) if len(name) <= _LONGEST_COMPARED else _words(name)


def fold(name: str) -> str:
    """What is left of a name without its case, spaces, punctuation and Unicode form."""
    return "".join(words(name)) or name.strip()


def slugify(name: str) -> str:
    return "-".join(_runs(unicodedata.normalize("NFC", name.lower())))


def unreserved(slug: str) -> str:
    """A slug that a file or folder may have on Windows too, where `con` and `aux.html` are devices."""
    return f"the-{slug}" if _WINDOWS_DEVICE.fullmatch(slug) else slug


def unlinked(name: str) -> str:
    """`Odile`, from `[[Odile]]` or `[[Odile|the nurse]]`."""
    link = _LINK.fullmatch(name.strip())
    return link[1].strip() if link else name


def is_writers_own(key: str) -> bool:
    return key.lower().startswith(("x-", "x_"))


def without_article(name: tuple[str, ...]) -> tuple[str, ...]:
    return name[1:] if len(name) > 1 and name[0] in ARTICLES else name


def near_misses(typed: str, names: Iterable[str]) -> list[str]:
    """The names that `typed` could be a misspelling of, best first."""
    matcher = SequenceMatcher(b=fold(typed)[:_LONGEST_COMPARED], autojunk=False)
    scores: dict[str, float] = {}
    for name in islice(names, _MOST_CANDIDATES):
        parts = without_article(words(name))
        for spelling in (fold(name), "".join(parts), *(parts[:4] if " " in name else ())):
            matcher.set_seq1(spelling[:_LONGEST_COMPARED])
            if matcher.real_quick_ratio() >= 0.75 and matcher.quick_ratio() >= 0.75 and matcher.ratio() >= 0.75:
                scores[name] = max(scores.get(name, 0), matcher.ratio())
    return sorted(scores, key=lambda name: -scores[name])


class Names(Generic[T]):
    """Things that can be found by name, in full or shortened to whole words."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._names: dict[str, tuple[str, T]] = {}
        self._by_word: dict[str, list[tuple[str, T]]] = defaultdict(list)
        for name, thing in entries:
            if name and fold(name) not in self._names:
                self._names[fold(name)] = name, thing
                for word in set(words(name)):
                    self._by_word[word].append((name, thing))

    @property
    def names(self) -> list[str]:
        return [name for name, _ in islice(self._names.values(), _MOST_CANDIDATES)]

    def exact(self, typed: str) -> T | None:
        entry = self._names.get(fold(unlinked(typed)))
        return entry[1] if entry else None

    def fitting(self, typed: str) -> list[tuple[str, T]]:
        """Every thing that `typed` could mean, with its name: one if all is well."""
        typed = unlinked(typed)
        wanted = without_article(words(typed))
        if entry := self._names.get(fold(typed)) or self._names.get("".join(wanted)):
            return [entry]
        if not wanted or wanted[0] in ARTICLES:
            return []
        candidates = min((self._by_word.get(word, []) for word in wanted), key=len)[:_MOST_CANDIDATES]
        fits = {id(thing): (name, thing) for name, thing in reversed(candidates) if _in_order(wanted, words(name))}
        return list(reversed(fits.values()))

    def find(self, typed: str) -> T | None:
        fits = self.fitting(typed)
        return fits[0][1] if len(fits) == 1 else None


def _in_order(wanted: tuple[str, ...], name: tuple[str, ...]) -> bool:
    remaining = iter(name)
    return all(word in remaining for word in wanted)
