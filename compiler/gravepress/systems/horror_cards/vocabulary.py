"""The game's words, as a source in another language has them. English is understood in every source.

A message whose context starts with `read:` is never printed. It lists, with commas, the words that mean one thing.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from gravepress.system import Language, Message, Names, message

# By the English under which the rules, the data and saved games know them.
_KEYWORDS = {
    str(keyword): (keyword, others)
    for keyword, others in (
        (message("Physique", context="keyword"), None),
        (message("Dexterity", context="keyword"), message("Dexterity", context="read:keyword")),
        (message("Check", context="keyword"), message("Check", context="read:keyword")),
        (message("Shock", context="keyword"), message("Shock", context="read:keyword")),
        (message("Insanity", context="keyword"), message("Insanity", context="read:keyword")),
        (message("Ballistic", context="keyword"), message("Ballistic", context="read:keyword")),
        (message("Blunt", context="keyword"), message("Blunt", context="read:keyword")),
        (message("Burn", context="keyword"), message("Burn", context="read:keyword")),
        (message("Cut", context="keyword"), message("Cut", context="read:keyword")),
        (message("Head", context="keyword"), message("Head", context="read:keyword")),
        (message("Torso", context="keyword"), message("Torso", context="read:keyword")),
        (message("Discretionary", context="keyword"), message("Discretionary", context="read:keyword")),
        (message("Stress", context="keyword"), None),
        (message("Wound", context="keyword"), None),
        (message("Wounds", context="keyword"), None),
    )
}
_ENDINGS = message("s", context="read:endings that a word may take")


def printed(word: str) -> str:
    """One of the game's own keywords is translated, and a writer's is not."""
    return _KEYWORDS[word][0] if word in _KEYWORDS else word


@dataclass(frozen=True, eq=False)
class Glossary:
    """Each English word that a reader of phrases knows, with the message that lists the words for it."""

    entries: dict[str, Message]


@dataclass(frozen=True)
class Vocabulary:
    language: Language

    def words(self, *lists: Message | None) -> list[str]:
        """What the source's language has for them, if anything."""
        wordings = (wording for each in lists if each and each.key for wording in self.language.wordings(each.key))
        return [word.strip() for wording in wordings for word in wording.split(",") if word.strip()]

    def forms(self, *lists: Message | None) -> list[str]:
        """The words, and then each with each ending, such as a plural's."""
        words = self.words(*lists)
        return [word + ending for ending in ("", *self.words(_ENDINGS)) for word in words]

    def printed_as(self, keyword: str) -> list[str]:
        return self.words(_KEYWORDS[keyword][0]) if keyword in _KEYWORDS else []

    def usual_names(self, keyword: str) -> list[str]:
        """As it is printed, and whatever else a writer is likely to call it."""
        return self.words(*_KEYWORDS.get(keyword, ()))

    def aliases(self, keywords: Iterable[str]) -> Iterator[tuple[str, str]]:
        """The usual names and their plurals, each with its keyword."""
        return ((alias, keyword) for keyword in keywords for alias in self.forms(*_KEYWORDS.get(keyword, ())))

    def names(self, keywords: tuple[str, ...]) -> Names[str]:
        usual = [(name, keyword) for keyword in keywords for name in self.usual_names(keyword)]
        return Names([*((keyword, keyword) for keyword in keywords), *usual])

    def says(self, text: str, phrases: Message) -> bool:
        forms = [_plain(each) for each in self.forms(phrases)]
        return bool(forms and _any_of(forms).search(_plain(text)))

    def in_english(self, text: str, glossary: Glossary) -> str:
        """Word for word. It is left as it is if none of its words is in the glossary."""
        meanings = _meanings(self, glossary)
        english, changes = _any_of(meanings).subn(lambda at: meanings[at[0]], _plain(text)) if meanings else ("", 0)
        return english if changes else text


@lru_cache(maxsize=32)
def _meanings(vocabulary: Vocabulary, glossary: Glossary) -> dict[str, str]:
    """A word that is listed comes before another's plural that is spelt the same."""
    found = (vocabulary.forms, vocabulary.words)
    return {
        _plain(word): english for find in found for english, each in glossary.entries.items() for word in find(each)
    }


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=len, reverse=True)
    return re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text.casefold()).replace("’", "'").split())
