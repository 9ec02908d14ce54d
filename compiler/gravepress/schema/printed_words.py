"""Fixed values and dice that a writer typed as the source's language prints them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from gravepress.core.messages import READ
from gravepress.core.names import fold, plain
from gravepress.core.places import Text
from gravepress.languages.language import Language
from gravepress.languages.word_lists import WordList, phrases_in
from gravepress.schema.values import Value

_DIE = WordList("die", "d", "The letter for a die, as in “2d6”.")
_LONGEST_NAME = 60


def english_for(typed: str, choices: Iterable[str], language: Language) -> str | None:
    """The one of the `choices` that the language has these words for."""
    meanings = _meanings(language).get(fold(plain(typed)), ()) if language.layers else ()
    meant = [choice for choice in choices if fold(choice) in meanings]
    return meant[0] if len(meant) == 1 else None


@lru_cache(maxsize=16)
def _meanings(language: Language) -> Mapping[str, set[str]]:
    found = defaultdict(set)
    for key in (each for each in language.entries if len(each.english) < _LONGEST_NAME):
        for wording in language.wordings(key):
            for words in phrases_in(wording) if key.context.startswith(READ) else [wording]:
                found[fold(plain(words))].add(fold(key.english))
    return found


def with_english_dice(typed: Text, language: Language) -> Text:
    """`2d6`, for `2W6`. Among other words, a bare `W2` is dice only where it counts something, and not in “Raum W2”."""
    letters = "".join(each for each in _DIE.words(language) if len(each) == 1 and each.isalpha())
    if not letters:
        return typed
    counts = r"(?=.\d+(?: ?[-+] ?\d+)? \w)"
    dice = rf"(\b\d+|^\W?(?:\d+ )?|\b{counts}|(?:\bx|×) ?|\()[{letters}](?=\d+\b|%)"
    english = Text(re.sub(dice, r"\1d", typed, flags=re.IGNORECASE), typed.place)
    return typed if english == typed else english


def accept_printed(root: Value, language_of: Callable[[Value], Language]) -> None:
    """Puts the English in place of each value that its schema would refuse only for its language."""
    for value in root.walk():
        if value.text and not _is_allowed(value.text, value):
            language = language_of(root)
            meant = english_for(value.text, value.schema.get("enum", ()), language)
            if _is_allowed(meant := meant or with_english_dice(value.text, language), value):
                value.data = Text(meant, value.text.place)


def _is_allowed(text: str, value: Value) -> bool:
    return text in value.schema.get("enum", [text]) and bool(re.search(value.schema.get("pattern", ""), text))
