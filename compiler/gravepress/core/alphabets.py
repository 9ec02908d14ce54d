"""The order of an index, in a language."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

# Letters that a language sorts as their own, in order, by the letter that they follow. All else is in Unicode's order.
_NORDIC, _SWEDISH = {"z": ("æä", "øö", "å")}, {"z": ("å", "äæ", "öø")}
_OWN_LETTERS: dict[str, Mapping[str, tuple[str, ...]]] = {
    "cs": {"c": ("č",), "r": ("ř",), "s": ("š",), "z": ("ž",)},
    "da": _NORDIC,
    "es": {"n": ("ñ",)},
    "fi": _SWEDISH,
    "nb": _NORDIC,
    "nn": _NORDIC,
    "no": _NORDIC,
    "pl": {"a": ("ą",), "c": ("ć",), "e": ("ę",), "l": ("ł",), "n": ("ń",), "o": ("ó",), "s": ("ś",), "z": ("ź", "ż")},
    "sv": _SWEDISH,
}
_ARTICLES = {
    "de": "(?:der|die|das|eine?) ",
    "en": "(?:the|an?) ",
    "es": "(?:el|las?|los|una?) ",
    "fr": "(?:les?|la|une?) |l['’]",
}


class Alphabet:
    def __init__(self, lang: str) -> None:
        language = re.split("[-_]", lang.lower())[0]
        self._article = re.compile(rf"({_ARTICLES.get(language, '(?!)')})(?=\S)", re.IGNORECASE)
        self._own = {
            letter: (after, place, letters[0])
            for after, following in _OWN_LETTERS.get(language, {}).items()
            for place, letters in enumerate(following, 1)
            for letter in letters
        }

    def split_article(self, name: str) -> tuple[str, str]:
        found = self._article.match(name)
        return (found[1].strip(), name[found.end() :]) if found else ("", name)

    def key(self, name: str) -> tuple[object, ...]:
        """Word by word, with numbers by their value. Accents and case only break ties."""
        parts = re.findall(r"[0-9]{1,9}|[^\W_0-9]+", re.sub("['’]", "", unicodedata.normalize("NFC", name).lower()))
        letters = [
            (0, int(part), ()) if part.isascii() and part.isdigit() else (1, 0, self._ranks(part)) for part in parts
        ]
        return letters, _collator().sort_key(name)

    def initial(self, name: str) -> str:
        """The letter that it is listed under, or none."""
        first = next(filter(str.isalnum, unicodedata.normalize("NFC", name).lower()), "")
        if first in self._own:
            return self._own[first][2].upper()
        latin = (each for each in "abcdefghijklmnopqrstuvwxyz" if _weights(each) == _weights(first)[:1])
        return next(latin, unicodedata.normalize("NFD", first)[:1]).upper() if first.isalpha() else ""

    def _ranks(self, word: str) -> tuple[tuple[int, int], ...]:
        placed = (self._own.get(letter, (letter, 0))[:2] for letter in word)
        return tuple((weight, place) for letter, place in placed for weight in _weights(letter))


@cache
def _weights(letter: str) -> tuple[int, ...]:
    key = _collator().sort_key(letter)
    return tuple(key[: key.index(0)])


@cache
def _collator() -> Any:
    # Imported here, since only a book with an index need wait for its table.
    from pyuca import Collator

    return Collator()
