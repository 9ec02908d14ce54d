"""What a heading means, in English and in the source's language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import NamedTuple

from gravepress.core.messages import Key, message
from gravepress.core.names import fold
from gravepress.core.places import Text
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.word_lists import NOTHING, WordList, any_of, literally, phrases_in, unaccented

HANDOUT_STYLES = ("letter", "newspaper", "telegram", "ticket", "diary", "note")
# Where a name goes, in a catalogue's heading.
WHO = "*"

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
NUMBER_IN_WORDS = (
    rf"(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -]?(?:{_UNITS}))?"
    rf"|(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|{_UNITS}"
)
_TO_NINE = _UNITS.split("|")
_TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_IN_WORDS = ["zero", *_TO_NINE, *_TEENS, *(f"{ten}-{unit}".strip("-") for ten in _TENS for unit in ("", *_TO_NINE))]
_VALUES = {word.replace("-", ""): value for value, word in enumerate(_IN_WORDS)}

_LONGEST = 500
_NUMBER = rf"(?:\s+(?P<number>\d{{1,3}}[a-z]?|{NUMBER_IN_WORDS}|zero|[ivx]{{1,7}}))?"
_SUBTITLE = r"(?:\s*[:：.,–—-]+\s*(?P<subtitle>.*)|\s*\((?P<aside>.*)\))?"
_NUMBER_SIGN = r"(?:#|n\.?[°ºo]\.?|nr\.?)?"
_ORDINAL = r"(?:\.?[ªº°ao]|\.|e|er|i?[eè]?re|i?eme)"
_AFTER_HANDOUT = r"\s*(?:\((?P<style>[^()]*)\))?\s*(?:[:：.–—-]+\s*(?P<title>.*))?"
_BARE_HANDOUT = r"\s*\((?P<bare_style>[^()]*)\)\s*(?P<bare_title>.+)"
_HANDOUT = re.compile(
    rf"(?:player\s+)?hand[\s-]?out(?:\s*#?(?P<number>\d+|\b[a-z]\b))?{_AFTER_HANDOUT}|handout{_BARE_HANDOUT}",
    re.IGNORECASE,
)

_NUMBERS = WordList(
    "numbers",
    "one/first, two/second, three/third, four/fourth, five/fifth",
    "For headings such as “Scene Two”. Start at one, keep the order, and put a / between the words for one number.",
)
_HANDOUT_WORDS = WordList(
    "heading",
    "Handout",
    "What the heading of a handout starts with. Players are given all that is under it, so list no doubtful word.",
)
_LIKE_HANDOUT = WordList(
    "like a handout",
    "Document, Player aid",
    "Other words that may head a handout. They make none, and a writer who uses one is told to write “Handout”.",
)
_HANDOUTS_WORDS = WordList("heading", "Handouts", "A heading that only stands over the handouts.")


@dataclass(frozen=True)
class SectionKind:
    """A section that a game knows.

    `pattern` is a regular expression for its heading, in any case; a subtitle may follow. It may capture `who`, as in
    “Intro from <who>”. `{number}` in it stands for an optional “ 2”, “ Two” or “ II”, which is added to the title.
    Sections are expected in rising `order`; None goes anywhere. One with `branches` may come more than once.

    In another language it is headed by the translation of its `title`, or by one of its `other_headings`. If the
    English may instead end with a `mark` in brackets, a catalogue can translate that too.
    """

    key: str
    title: str
    pattern: str
    _: KW_ONLY
    required: bool = False
    order: int | None = None
    branches: bool = False
    for_players: bool = False
    mark: str = ""

    def match(self, heading: str) -> re.Match[str] | None:
        pattern = self.pattern.replace("{number}", _NUMBER)
        return re.fullmatch(f"(?:{pattern}){_SUBTITLE}", heading[:_LONGEST], re.IGNORECASE)

    @property
    def is_numbered(self) -> bool:
        return "{number}" in self.pattern

    @property
    def other_headings(self) -> WordList:
        note = "Other ways to head this section. Its own translation is always understood."
        note += " Leave out its number." if self.is_numbered else ""
        note += f" Write {WHO} for a name, as in “{self.title} from {WHO}”." if "<who>" in self.pattern else ""
        note += " Players read it, so list no doubtful word." if self.for_players else ""
        return WordList("heading", self.title, note)

    @property
    def marks(self) -> WordList:
        return WordList("mark", self.mark, f"In brackets at the end of a heading, it makes that a {self.title}.")


SCENE = SectionKind("scene", "Scene", "scene{number}", branches=True)


def style_names(style: str) -> WordList:
    return WordList("handout style", style, f"Names for this style, as in the heading “Handout ({style}): The Will”.")


class SectionHeading(NamedTuple):
    """`number` is as English would have it, and `lead` is what was typed before the subtitle, if not in English."""

    kind: SectionKind
    number: str = ""
    who: str = ""
    subtitle: str = ""
    lead: str = ""

    @property
    def title(self) -> str:
        return f"{self.kind.title} {self.number}".strip()

    @property
    def identity(self) -> tuple[str, str]:
        """Two sections of a story cannot have the same."""
        return fold(self.title), fold(self.subtitle) if self.kind.branches else ""

    @property
    def figure(self) -> str:
        """Its number, with “Two” as “2”."""
        return str(_VALUES.get(fold(self.number), self.number))

    def printed(self, language: Language) -> str:
        """No catalogue can make a number's word agree with a title, so outside English it is a figure."""
        title, number = language.label(self.kind.title), self.number if language.base == "en" else self.figure
        if not number or (language.base != "en" and not language.pattern(Key(self.kind.title))):
            return self.title if number else title
        return language.say(message("%(title)s %(number)s", context="Scene 2", title=title, number=number))


class HandoutHeading(NamedTuple):
    number: str
    style: Text | None
    title: Text | None
    is_english: bool


class _Form(NamedTuple):
    kind: SectionKind
    pattern: str


@dataclass(frozen=True)
class Headings:
    """A kind of source's headings, in a language. An English one always has its English meaning."""

    kinds: tuple[SectionKind, ...] = ()
    forms: tuple[_Form, ...] = ()
    marks: tuple[_Form, ...] = ()
    numbers: tuple[str, ...] = ()
    handout_word: str = NOTHING
    handouts_word: str = NOTHING
    # The names for each of HANDOUT_STYLES.
    styles: tuple[tuple[str, ...], ...] = ()
    like_handout: str = NOTHING

    @property
    def in_english(self) -> Headings:
        return Headings(self.kinds)

    def section(self, heading: str) -> SectionHeading | None:
        english = self._english(heading)
        if not (self.forms or self.marks):
            return english
        typed = unicodedata.normalize("NFC", " ".join(heading[:_LONGEST].split()))
        marked = None if english and english.kind.for_players else self._marked(typed)
        is_news = marked and marked._replace(lead="") != english
        return marked if is_news else english or self._translated(typed)

    def kind_of(self, heading: str) -> SectionKind | None:
        found = self.section(heading)
        return found.kind if found else None

    def english_names(self, link: str) -> Iterator[str]:
        """What the section or the handout that a link names may be called, the likeliest first."""
        found = self.section(link)
        if found and found.lead:
            in_words = _IN_WORDS[int(found.number)] if found.number.isdecimal() and int(found.number) < 100 else ""
            for number in (found.number, found.figure, in_words) if found.number else ("",):
                yield f"{found.kind.title} {number or found.number}: {found.subtitle}"
        elif found and not (found.who or found.subtitle):
            yield from (found.title, f"{found.kind.title} {found.figure}")
        elif (handout := self._translated_handout(link)) and (name := handout["title"] or handout["number"]):
            yield link[handout.start("title") :] if handout["title"] else f"Handout {name}"

    def handout(self, heading: Text) -> HandoutHeading | None:
        match = english = _HANDOUT.fullmatch(heading[:_LONGEST])
        if not english:
            heading = Text(unicodedata.normalize("NFC", heading), heading.place)
            match = self._translated_handout(heading)
        if not match:
            return None
        style, title = ("bare_style", "bare_title") if match["bare_title"] else ("style", "title")
        return HandoutHeading(
            match["number"] or "",
            heading.part(*match.span(style)) if match[style] else None,
            heading.part(match.start(title)) if match[title] else None,
            bool(english),
        )

    def handout_respelt(self, heading: str) -> tuple[str, str] | None:
        """For a heading that may be meant as a handout's: how it starts, and the English that is sure to make one."""
        typed = unicodedata.normalize("NFC", heading)
        match = self._translated_handout(typed) or _handout_headed(self.like_handout, typed)
        if not (match and (match["number"] or match["title"] or match["bare_title"])):
            return None
        start = typed[: match.end("number" if match["number"] else "word")]
        return start, f"Handout {match['number'] or ''}".strip()

    def style(self, typed: str) -> str | None:
        if fold(typed) in HANDOUT_STYLES:
            return fold(typed)
        named = zip(HANDOUT_STYLES, self.styles, strict=False)
        return next((style for style, names in named if _is(any_of(names), typed.strip())), None)

    def stands_over_handouts(self, heading: str) -> bool:
        return fold(heading) in ("handouts", "props") or _is(self.handouts_word, heading.rstrip(": "))

    def _english(self, heading: str) -> SectionHeading | None:
        for kind in self.kinds:
            if match := kind.match(heading):
                number, who = (match.groupdict().get(name) or "" for name in ("number", "who"))
                return SectionHeading(kind, number, who.strip(), (match["subtitle"] or match["aside"] or "").strip())
        return None

    def _translated(self, heading: str) -> SectionHeading | None:
        plain = unaccented(heading)
        for kind, pattern in self.forms:
            if match := re.fullmatch(pattern, plain, re.IGNORECASE):
                parts = {name: heading[slice(*match.span(name))] for name, text in match.groupdict().items() if text}
                last = next((name for name in ("subtitle", "aside") if match[name] is not None), None)
                lead = heading[: match.start(last)].rstrip(" (:：.,–—-") if last else heading
                number = parts.get("number") or self._in_english(parts.get("word", ""))
                return SectionHeading(kind, number, parts.get("who", "").strip(), parts.get(last or "", ""), lead)
        return None

    def _marked(self, heading: str) -> SectionHeading | None:
        for kind, pattern in self.marks:
            if mark := re.search(rf"(?<=.)[(\[] ?{pattern} ?[)\]]$", unaccented(heading), re.IGNORECASE):
                rest = heading[: mark.start()].strip()
                inner = self._english(rest) or self._translated(rest)
                if inner and inner.kind.is_numbered:
                    return inner._replace(kind=kind, lead=rest)
                return SectionHeading(kind, subtitle=rest, lead=rest)
        return None

    def _in_english(self, word: str) -> str:
        values = (value for value, pattern in enumerate(self.numbers, 1) if word and _is(pattern, word))
        return next((_IN_WORDS[value].title() for value in values), "")

    def _translated_handout(self, heading: str) -> re.Match[str] | None:
        return _handout_headed(self.handout_word, heading)


def _handout_headed(word: str, heading: str) -> re.Match[str] | None:
    if word == NOTHING:
        return None
    number = rf"(?:\s*{_NUMBER_SIGN}\s*(?P<number>\d+|\b[a-z]\b))?"
    pattern = f"(?P<word>{word})(?:{number}{_AFTER_HANDOUT}|{_BARE_HANDOUT})"
    return re.fullmatch(pattern, unaccented(heading[:_LONGEST]), re.IGNORECASE)


@lru_cache(maxsize=64)
def headings_of(kinds: tuple[SectionKind, ...], language: Language = ENGLISH) -> Headings:
    if not language.layers:
        return Headings(kinds)
    numbers = _number_words(language)
    # Words that a catalogue gives to two sections head the keeper's.
    safest_first = sorted(kinds, key=lambda kind: kind.for_players)
    marks = [(kind, kind.marks.words(language)) for kind in kinds if kind.mark and not kind.for_players]
    return Headings(
        kinds,
        tuple(_Form(kind, each) for kind in safest_first for each in _patterns(kind, language, numbers)),
        tuple(_Form(kind, any_of([*words, kind.mark])) for kind, words in marks if words),
        numbers,
        any_of(_names(_HANDOUT_WORDS, language)),
        any_of(_names(_HANDOUTS_WORDS, language)),
        tuple(tuple(style_names(style).words(language)) for style in HANDOUT_STYLES),
        _LIKE_HANDOUT.pattern(language),
    )


def _names(others: WordList, language: Language) -> list[str]:
    """What is printed can always be typed."""
    return [*(each.replace("%%", "%") for each in language.wordings(Key(others.english))), *others.words(language)]


def _number_words(language: Language) -> tuple[str, ...]:
    lists = [phrases_in(each)[: len(_IN_WORDS) - 1] for each in language.wordings(_NUMBERS.key)]
    by_value = ("/".join(each[index] for each in lists if each[index:]) for index in range(max(map(len, [[], *lists]))))
    return tuple(any_of(words.split("/")) for words in by_value)


def _patterns(kind: SectionKind, language: Language, numbers: tuple[str, ...]) -> Iterator[str]:
    names = _names(kind.other_headings, language)
    # “Open-cast Pit” is no part for the players, and nor is its like in another language.
    end = (r"(?!-\w)" if kind.for_players else "") + _SUBTITLE
    title, word = any_of(each for each in names if WHO not in each), "|".join(numbers) or NOTHING
    if title != NOTHING and kind.is_numbered:
        figure = rf"\d{{1,3}}[a-z]?|[ivx]{{1,7}}|{NUMBER_IN_WORDS}"
        yield rf"{title}(?: (?:(?P<word>{word})|{_NUMBER_SIGN} ?(?P<number>{figure})))?{end}"
        yield rf"(?:(?P<word>{word})|(?P<number>\d{{1,3}}){_ORDINAL}) {title}{end}"
    elif title != NOTHING:
        yield title + end
    for before, _, after in (each.partition(WHO) for each in names if WHO in each and "<who>" in kind.pattern):
        if any(map(str.isalpha, before + after)):
            spaces = " " * before.endswith(" "), " " * after.startswith(" ")
            yield f"{literally(before)}{spaces[0]}(?P<who>[^:]+){spaces[1]}{literally(after)}{end}"


def _is(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, unaccented(unicodedata.normalize("NFC", text[:_LONGEST])), re.IGNORECASE))
