"""What a source may write in its own language, as well as in English. For an English source there is nothing here."""

import re
from collections.abc import Iterable
from functools import cached_property

from gravepress.system import Language, Text, Value, fold, message, with_english_dice
from gravepress.systems.when_darkness_falls import vocabulary
from gravepress.systems.when_darkness_falls.plurals import local_singulars, singulars

# Each is translated as any number of words, with commas between.
WITH = message("with, armed with", context="read:before a weapon")
AND = message("and, plus, led by", context="read:between monsters")
OR = message("or", context="read:between monsters")
EACH = message("each, both, all, the others", context="read:before with")
OF = message("of", context="read:before an owner")
NO = message("no, without", context="read:before a monster")
NONE = message("none, nobody, nothing", context="read:no guards, or no effect")
_A = message("a, an", context="read:before a monster")
_THE = message("the", context="read:before a monster")
_WEAPONS = message("axe, club, knife, pistol, shield, sword", context="read:weapons")
_CREATURES = message("cultist, ghoul, priest, wolf, zombie", context="read:creatures")
# These are in order, and a number's other forms follow it with slashes.
_NUMBERS = message("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve", context="read:numbers")

_NOTHING = "(?!)"
_SHORTEST_IN_A_COMPOUND = 4


class LocalWords:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.is_english = language.base == "en"
        self.capitalises_nouns = language.base == "de"
        # A pattern for a word that is joined to the next, as in l’Esprit.
        self.elision = r"(?i:[cdjlnst]|qu)['’]" if language.base == "fr" else _NOTHING

    def translations(self, text: str) -> list[str]:
        """Of a message, or of a built-in source's words. The one that is printed comes first."""
        said = getattr(text, "message", None)
        if not (said and said.key):
            return []
        return [each for each in reversed(self._language.wordings(said.key)) if fold(each) != fold(text)]

    def printed(self, text: str) -> str:
        return "".join(self._language.say(text))

    def dice(self, typed: Text) -> Text:
        """With `2W6` as `2d6`."""
        return with_english_dice(typed, self._language)

    def with_dice(self, value: Value) -> Value:
        """Leaves it as if its dice were typed in English."""
        if value.text:
            value.data = self.dice(value.text)
        return value

    def words(self, *entries: str) -> list[str]:
        listed = (each for entry in entries for each in self.translations(entry))
        return [" ".join(word.split()) for each in listed for word in each.split(",") if word.strip()]

    def pattern(self, *entries: str) -> str:
        """For any of their words."""
        return _any_of(self.words(*entries))

    def before(self, *entries: str) -> str:
        """As `pattern`, with the space that follows the word, unless it is elided."""
        return rf"{self.pattern(*entries)}(?: |(?<=['’]))"

    @cached_property
    def numbers(self) -> dict[str, str]:
        """The figure for each word."""
        in_order = (enumerate(each.lower().split(","), 1) for each in self.translations(_NUMBERS))
        found = {form.strip(): str(number) for each in in_order for number, word in each for form in word.split("/")}
        return {word: figure for word, figure in found.items() if word}

    @property
    def number(self) -> str:
        return _any_of(self.numbers)

    @property
    def indefinite(self) -> str:
        return self.pattern(_A)

    @property
    def definite(self) -> str:
        return self.before(_THE)

    @cached_property
    def counted(self) -> re.Pattern[str]:
        """A name, after an article or a number."""
        first = rf"{self.before(_A)}|(?P<the>{self.definite})|(?P<count>{self.number}) "
        return re.compile(rf"(?:{first})(?P<name>\S.*)", re.IGNORECASE)

    def singulars(self, name: str) -> list[str]:
        return [*singulars(name), *local_singulars(name, self._language.base)]

    def is_weapon(self, words: str) -> bool:
        return vocabulary.is_weapon(words) or bool(self._nouns(words, self._weapons))

    def is_creature(self, words: str) -> bool:
        return vocabulary.is_creature(words) or bool(self._nouns(words, self._creatures))

    def is_plural_creature(self, words: str) -> bool:
        if nouns := self._nouns(words, self._creatures):
            return not self._is_among(nouns[0], self._creatures)
        return vocabulary.is_plural_creature(words)

    @cached_property
    def _weapons(self) -> set[str]:
        return set(map(fold, self.words(_WEAPONS)))

    @cached_property
    def _creatures(self) -> set[str]:
        return set(map(fold, self.words(_CREATURES)))

    @cached_property
    def _of(self) -> re.Pattern[str]:
        return re.compile(f" {self.before(OF)}", re.IGNORECASE)

    def _nouns(self, words: str, known: set[str]) -> list[str]:
        """An adjective may stand on either side, so any word may name the thing, unless it names its owner."""
        head = re.split("[ '’]", self._of.split(words)[0]) if known else []
        return [word for word in head if any(self._is_among(each, known) for each in self.singulars(word))]

    def _is_among(self, word: str, known: set[str]) -> bool:
        """A German compound is named by its end: a Sumpfhexe is a Hexe."""
        endings = (each for each in known if len(each) >= _SHORTEST_IN_A_COMPOUND) if self.capitalises_nouns else ()
        return fold(word) in known or fold(word).endswith(tuple(endings))


ENGLISH = LocalWords(Language())


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    escaped = (re.sub("['’]", "['’]", re.escape(word)) for word in longest_first)
    return f"(?:{'|'.join(escaped) or _NOTHING})"
