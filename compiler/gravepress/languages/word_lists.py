"""Words that Gravepress looks for in a source. A catalogue gives them as text, and can only add to them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from gravepress.core.messages import READ, Key
from gravepress.languages.language import Language

NOTHING = "(?!)"
HOW_TO_LIST = "Not printed: list as many as you like, with commas between. Case and accents do not matter."

_COMMA = re.compile("[,;|\n，、；،]")
_GAP = re.compile(r"[\s_-]+")
# Latin letters with accents, and Greek.
_ACCENTED = (range(0xC0, 0x250), range(0x370, 0x400), range(0x1E00, 0x2000))
_TYPED_IN_FULL = str.maketrans(
    {"ä": "(?:ae?)", "ö": "(?:oe?)", "ü": "(?:ue?)", "ß": "(?:ß|ss)", "œ": "(?:œ|oe)"}
    | {"Ä": "(?:Ae?)", "Ö": "(?:Oe?)", "Ü": "(?:Ue?)", "Œ": "(?:Œ|Oe)"}
)


@dataclass(frozen=True)
class WordList:
    """Its entry has the context `read:<name>`. `english` only shows a translator what is wanted, as does the `note`.

    Write all three as literals, so that the entry is found when a catalogue is made.
    """

    name: str
    english: str
    note: str = ""

    @property
    def key(self) -> Key:
        return Key(self.english, READ + self.name)

    def words(self, language: Language) -> list[str]:
        """Those of every catalogue of the language, and not the English."""
        return list(dict.fromkeys(word for text in language.wordings(self.key) for word in phrases_in(text)))

    def pattern(self, language: Language) -> str:
        """A regular expression for any of them, to be matched in any case against text that is `unaccented`."""
        return any_of(self.words(language))


def phrases_in(text: str) -> list[str]:
    return [phrase.strip() for phrase in _COMMA.split(text) if phrase.strip()]


def any_of(phrases: Iterable[str]) -> str:
    """The longest first, so that “for” does not hide “for each”. One that is only marks would be found everywhere."""
    wanted = sorted((each for each in dict.fromkeys(phrases) if any(map(str.isalnum, each))), key=len, reverse=True)
    return f"(?:{'|'.join(map(literally, wanted))})" if wanted else NOTHING


def literally(phrase: str) -> str:
    """Its words may be joined by a space, a hyphen or nothing."""
    words = filter(None, _GAP.split(unicodedata.normalize("NFC", phrase)))
    return loosely(r"[\s_-]{0,3}".join(map(re.escape, words)))


def loosely(pattern: str) -> str:
    """A regular expression that is written with accents, made fit for text that is `unaccented`."""
    return unaccented(pattern.translate(_TYPED_IN_FULL))


def unaccented(text: str) -> str:
    """With plain apostrophes and spaces too. No character moves, so a match's span holds for the text as typed."""
    return str(text) if text.isascii() else text.translate(_plain_letters())


@cache
def _plain_letters() -> dict[int, str]:
    letters = {code: unicodedata.normalize("NFD", chr(code))[0] for block in _ACCENTED for code in block}
    return letters | dict.fromkeys(map(ord, "’‘ʼ"), "'") | dict.fromkeys(map(ord, "\u00a0\u202f\u2009"), " ")
