"""How a name may look in a sentence: after its article, in the plural, or with the ending of a case."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gravepress.core.names import without_article, without_elision, words
from gravepress.languages.language import Language

_WORD = re.compile(r"[^\W_]+(?:['’](?!s\b)[^\W_]+)*")
_ADJECTIVE_ENDING = re.compile(r"(?<=\w{3})e[rs]?$")
_JOINING_WORDS = ("de", "du", "des", "del", "à", "au", "aux")


@dataclass(frozen=True)
class Grammar:
    """English's is empty, since English is understood in every source. `definite` articles may follow a preposition."""

    definite: tuple[str, ...] = ()
    indefinite: tuple[str, ...] = ()
    plural_endings: tuple[str, ...] = ()
    elides: bool = False
    has_cases: bool = False

    @property
    def word(self) -> re.Pattern[str]:
        """“d’Odile” is two."""
        return re.compile(r"[^\W_]+") if self.elides else _WORD

    def words(self, text: str) -> tuple[str, ...]:
        return words(without_elision(text) if self.elides else text)

    def bare(self, name: str) -> tuple[str, ...]:
        """Its words, but for an article."""
        parts = self.words(name)
        has_article = len(parts) > 1 and parts[0] in (*self.definite, *self.indefinite)
        return parts[1:] if has_article else without_article(parts)

    def spellings(self, name: str) -> Iterator[str]:
        """Without spaces: “Die Nasse Braut” is also “der Nassen Braut”, and “Odile” is “Odiles”."""
        *first, last = self.bare(name) or [""]
        yield "".join([*first, last])
        for adjective in ("e", "en", "em", "er", "es") if self.has_cases else ():
            start = "".join(_ADJECTIVE_ENDING.sub(adjective, each) for each in first)
            yield from (start + last + end for end in (("", "s", "es", "n", "en") if len(last) > 3 else ("", "s")))

    def plurals(self, name: str) -> list[str]:
        """Guesses: of the last word in German, and otherwise of each word up to a “de”."""
        parts = self.bare(name)
        count = next((index for index, each in enumerate(parts) if index and each in _JOINING_WORDS), len(parts))
        changed = range(len(parts) - 1, len(parts)) if self.has_cases else range(count)
        return [
            " ".join(each + ending * (index in changed) for index, each in enumerate(parts))
            for ending in self.plural_endings
        ]


_GRAMMARS = {
    "fr": Grammar(("le", "la", "l", "les", "du", "des", "au", "aux"), ("un", "une"), ("s", "x"), elides=True),
    "de": Grammar(
        ("der", "die", "das", "den", "dem", "des", "vom", "zum", "zur", "im", "am", "beim"),
        ("ein", "eine"),
        ("e", "er", "n", "en"),
        has_cases=True,
    ),
    "es": Grammar(("el", "la", "los", "las", "del", "al"), ("un", "una"), ("s", "es")),
}


def grammar_of(language: Language) -> Grammar:
    return _GRAMMARS.get(language.base, Grammar())
