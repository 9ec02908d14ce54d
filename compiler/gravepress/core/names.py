"""Matching keys and names as writers type them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")

ARTICLES = ("the", "a", "an")

_INVISIBLE_OR_APOSTROPHE = re.compile("['’‘ʼ`´\u00ad\u200b\u2060]")
_ELISION = re.compile(r"\b([ldLD]|[Qq]u|[Jj]usqu)['’](?=\w)")
_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_ACCENT = re.compile("[\u0300-\u036f]")
_LIGATURES = str.maketrans({"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae"})
_WINDOWS_DEVICE = re.compile("con|prn|aux|nul|(?:com|lpt)[0-9¹²³]")
# Suggestions are a courtesy, and must not make a file of many unknown names slow.
_MOST_CANDIDATES = 200
_LONGEST_COMPARED = 80


def _runs(text: str) -> list[str]:
    """Runs of letters and digits. Marks count, since many scripts write their vowels with them."""
    gaps = {ord(character): " " for character in set(text) if unicodedata.category(character)[0] not in "LNM"}
    return text.translate(gaps).split()


def _read(name: str) -> tuple[tuple[str, ...], str]:
    runs = _runs(unicodedata.normalize("NFKC", _INVISIBLE_OR_APOSTROPHE.sub("", name)).casefold())
    return tuple(runs), "".join(runs) or name.strip()


_remembered = lru_cache(maxsize=4096)(_read)


def words(name: str) -> tuple[str, ...]:
    """Only short names are remembered, and as plain copies, since a Text would keep its whole source alive."""
    return (_remembered(str(name)) if len(name) <= _LONGEST_COMPARED else _read(name))[0]


def fold(name: str) -> str:
    """What is left of a name without its case, spaces, punctuation and Unicode form."""
    return (_remembered(str(name)) if len(name) <= _LONGEST_COMPARED else _read(name))[1]


def plain(name: str) -> str:
    """As it is typed on a keyboard without accents or œ."""
    if name.isascii():
        return name
    return _ACCENT.sub("", unicodedata.normalize("NFD", name)).translate(_LIGATURES)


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


def without_elision(text: str) -> str:
    """“L’Ogre” as two words."""
    return _ELISION.sub(r"\1 ", text)


def near_misses(typed: str, names: Iterable[str]) -> list[str]:
    """The names that `typed` could be a misspelling of, best first."""
    wrong, scores = fold(typed)[:_LONGEST_COMPARED], {}
    for name in islice(names, _MOST_CANDIDATES):
        parts = without_article(words(name))
        spellings = {fold(name), "".join(parts), *(parts[:4] if " " in name else ())}
        if score := max(likeness(spelling[:_LONGEST_COMPARED], wrong, at_least=0.75) for spelling in spellings):
            scores[name] = score
    return sorted(scores, key=lambda name: -scores[name])


def likeness(one: str, other: str, at_least: float) -> float:
    """From 0 to 1, the part of their letters that two spellings share; but 0 if that is less than `at_least`."""
    half = (len(one) + len(other)) / 2
    # Most pairs end here, so that a project without mistakes seldom loads RapidFuzz.
    if not half or min(sum(map(one.__contains__, other)), sum(map(other.__contains__, one))) / half < at_least:
        return 0
    score = 1 if one == other else shared_letters(one, other) / half
    return score if score >= at_least else 0


def shared_letters(one: str, other: str) -> int:
    """Those of the longest run that both have, and so on to either side of it. Scattered letters count for less."""
    from rapidfuzz.distance import SmithWaterman

    # No run is worth a wrong or a missing letter.
    run = SmithWaterman.alignment(other, one, weights=(1, -len(one), -len(one)))
    if not (run and run.score):
        return 0
    before = shared_letters(one[: run.dest_start], other[: run.src_start])
    return before + int(run.score) + shared_letters(one[run.dest_end :], other[run.src_end :])


class Names(Generic[T]):
    """Things that can be found by name, in full or shortened to whole words."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._names: dict[str, tuple[str, T]] = {}
        self._by_word: dict[str, list[tuple[str, T]]] = defaultdict(list)
        self._elided: list[tuple[str, T]] = []
        for name, thing in entries:
            if name and fold(name) not in self._names:
                self._names[fold(name)] = name, thing
                if _ELISION.search(name):
                    self._elided.append((name, thing))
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
        if not fits:
            elided = reversed(self._elided[:_MOST_CANDIDATES])
            fits = {id(each[1]): each for each in elided if _in_order(wanted, words(without_elision(each[0])))}
        return list(reversed(fits.values()))

    def fitting_plainly(self, typed: str) -> list[tuple[str, T]]:
        """As `fitting`, whatever the accents. “Rose” may be someone other than Rosé, so this is for a last resort."""
        fits = self._plain.fitting(plain(typed))
        return list({id(thing): (name, thing) for _, alike in fits for name, thing in alike}.values())

    @cached_property
    def _plain(self) -> "Names[list[tuple[str, T]]]":
        alike = defaultdict(list)
        for name, thing in self._names.values():
            alike[fold(plain(name))].append((name, thing))
        return Names((plain(entries[0][0]), entries) for entries in alike.values())

    def find(self, typed: str) -> T | None:
        fits = self.fitting(typed)
        return fits[0][1] if len(fits) == 1 else None


def _in_order(wanted: tuple[str, ...], name: tuple[str, ...]) -> bool:
    remaining = iter(name)
    return all(word in remaining for word in wanted)
