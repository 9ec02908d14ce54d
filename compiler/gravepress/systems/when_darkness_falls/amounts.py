"""Numbers as the game uses them: with a floor, or left to the dice."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gravepress.system import RATING_LIMIT, SIGN, Log, Text, Value, quoted, whole_number
from gravepress.systems.when_darkness_falls.local_words import LocalWords
from gravepress.systems.when_darkness_falls.plurals import singulars

_DICE = re.compile(rf"(\d*) ?d(\d+)(?: ?({SIGN} ?\d+))?", re.IGNORECASE)
_MOVE_AND_RUN = re.compile(r"""([^/"”″]+)["”″]?(?: ?/([^/"”″]+)["”″]?)?""")
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IN_WORDS = {word: str(number) for number, word in enumerate(_WORDS, 1)} | {"a pair of": "2", "a dozen": "12"}
_FIGURE = rf"\d{{0,9}}d\d{{1,9}}(?: ?{SIGN} ?\d{{1,9}})?|\d{{1,9}}"
_PLAIN_COUNT = rf"(?:{_FIGURE}|{'|'.join(_IN_WORDS)})"
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty")
_IN_MORE_WORDS = {
    "half a dozen": "6",
    "a half dozen": "6",
    "a half-dozen": "6",
    "one dozen": "12",
    "two dozen": "24",
    "three dozen": "36",
    "a couple of": "2",
    "a brace of": "2",
    "a trio of": "3",
    "a score of": "20",
    "a single": "1",
    "a lone": "1",
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
    **{word: str(number) for number, word in enumerate(_TEENS, 13)},
    **_IN_WORDS,
}
_BOUND = rf"(?:\d{{1,9}}|{'|'.join((*_TEENS, *_WORDS))})"
RANGE = rf"(?:{_BOUND}(?: ?[-–—] ?| to | or )|between {_BOUND} and |up to ){_BOUND}"
_RANGE = re.compile(RANGE, re.IGNORECASE)
COUNT = rf"(?:{RANGE}|{_FIGURE}|{'|'.join(_IN_MORE_WORDS)})"
# A name may start with a word for a number, as a Two Headed Ogre does, or end in a figure, as Subject 9 does.
NUMBER_WITHIN = re.compile(rf"\A\d\S* \w| {COUNT} \w", re.IGNORECASE)
_FIRST = r"(?:(?P<count>{})(?: ?[x×] | ?×| )|(?:an?|the) )(?P<name>\S.*)"
_LAST = r"(?P<name>.*?\S)(?: x| ?×) ?(?P<count>{})"
_PLAIN_FORMS = (re.compile(_FIRST.format(_PLAIN_COUNT), re.I), re.compile(_LAST.format(_FIGURE), re.I))
_ALL_FORMS = (re.compile(_FIRST.format(COUNT), re.I), re.compile(_LAST.format(f"{RANGE}|{_FIGURE}"), re.I))


def split_count(
    typed: Text, is_known: Callable[[str], object], local: LocalWords, any_form: bool = False
) -> tuple[Value, Text]:
    """The number and the name in `2 Minotaurs`, `d3 Ghouls` or `Minotaur x2`. The number may be absent.

    With `any_form`, it may also be such as `2-4` or `half a dozen`.
    """
    first, last = _ALL_FORMS if any_form else _PLAIN_FORMS
    found = (first.fullmatch(typed) or last.fullmatch(typed)) if len(typed) < 200 else None
    if found:
        name, count = typed.part(*found.span("name")), (found["count"] or "").lower()
        if not count:
            return Value(typed, typed.place), name
        # A Two Headed Ogre is one monster.
        if count not in _IN_WORDS or is_known(name) or name.endswith("]]") or singulars(name)[1:]:
            place = typed.part(*found.span("count")).place
            return Value(typed, place, Text(_IN_MORE_WORDS.get(count, count), place)), name
    elif found := local.counted.fullmatch(typed):
        name = typed.part(*found.span("name"))
        if figure := local.numbers.get((found["count"] or "").lower()):
            place = typed.part(*found.span("count")).place
            return Value(typed, place, Text(figure, place)), name
        # La Llorona keeps her article.
        if not found["the"] or is_known(name):
            return Value(typed, typed.place), name
    return Value(typed, typed.place), typed


def at_least(floor: int, value: Value, what: str, log: Log) -> int | None:
    if value.number is not None and value.number < floor:
        log.report("invalid-value", value.place, f"{what} cannot be {value.number}", f"write {floor} or more")
        value.reject()
    return value.number


def read_move(entry: Value, log: Log) -> None:
    """Leaves `move: 5/10`, as the rules print it, as if it were `move: 5` and `run: 10`."""
    move = entry["move"]
    if not (move.text and isinstance(entry.data, dict)):
        return
    typed = _MOVE_AND_RUN.fullmatch(move.text[:100])
    parts = [move.text.part(*typed.span(group)) for group in (1, 2) if typed[group]] if typed else []
    numbers = [number for number in map(whole_number, parts) if number is not None]
    if not numbers or len(numbers) < len(parts):
        help = "write a number of inches, or the move and the run as 5/10"
        log.report("invalid-value", move.place, f"“move” cannot be {quoted(move.text)}", help)
    elif max(map(abs, numbers)) > RATING_LIMIT:
        log.report("limit", move.place, "this move is too large", f"keep each number within {RATING_LIMIT}")
    elif numbers[1:] and entry["run"].number not in (None, numbers[1]):
        message = f"this gives a run of {numbers[1]}, but “run” is {entry['run'].number}"
        log.report("invalid-value", move.place, message, "give the run only once")
    else:
        move.data = numbers[0]
        if numbers[1:] and entry["run"].absent:
            entry.data["run"] = Value(Text("run", move.key.place), parts[1].place, numbers[1])
        return
    move.reject()


@dataclass(frozen=True)
class Amount:
    """A number or a roll of dice, such as `1d6+2`, with the least and the most that it can come to.

    One that is open, such as `2+`, is taken at its least.
    """

    written: str
    least: int
    most: int

    @classmethod
    def exactly(cls, number: int) -> Amount:
        return cls(str(number), number, number)

    @classmethod
    def between(cls, least: int, most: int, is_open: bool = False) -> Amount:
        return cls(f"{least}{'' if least == most else f'–{most}'}{'+' * is_open}", least, most)

    @classmethod
    def total(cls, amounts: Iterable[Amount]) -> Amount:
        parts = list(amounts)
        is_open = any(part.is_open for part in parts)
        return cls.between(sum(part.least for part in parts), sum(part.most for part in parts), is_open)

    @property
    def is_open(self) -> bool:
        return self.written.endswith("+")

    @property
    def is_rolled(self) -> bool:
        return "d" in self.written

    @classmethod
    def of_range(cls, typed: str) -> Amount | None:
        words = re.findall(r"\w+", typed.lower()) if _RANGE.fullmatch(typed) else []
        bounds = [int(each) for each in (_IN_MORE_WORDS.get(word, word) for word in words) if each.isdecimal()]
        if not bounds:
            return None
        least, most = bounds[0] if bounds[1:] else 1, bounds[-1]
        return cls.between(least, most) if least <= most and 0 < most <= RATING_LIMIT else None

    @classmethod
    def read(cls, value: Value, floor: int, what: str, log: Log) -> Amount | None:
        if not value.given:
            return None
        typed = str(value.data)
        dice = _DICE.fullmatch(typed)
        parts = [dice[1] or "1", dice[2], dice[3] or "0"] if dice else [typed]
        numbers = [number for number in map(whole_number, parts) if number is not None]
        if any(abs(number) > RATING_LIMIT for number in numbers):
            log.report("limit", value.place, f"{what} is too large", f"keep each number within {RATING_LIMIT}")
        elif dice and all(numbers[:2]):
            count, sides, added = numbers
            written = f"{count}d{sides}{added:+}" if added else f"{count}d{sides}"
            return cls(written, max(count + added, 0), max(count * sides + added, 0))
        elif not dice and numbers and numbers[0] >= floor:
            return cls.exactly(numbers[0])
        else:
            help = f"write a number from {floor}, or dice such as 1d6+2"
            log.report("invalid-value", value.place, f"{what} cannot be {quoted(typed)}", help)
        value.reject()
        return None

    @classmethod
    def in_words(cls, typed: Text) -> Amount | None:
        """For words that need not be a count at all, so nothing is reported."""
        figure = Text(_IN_MORE_WORDS.get(typed.lower(), typed), typed.place)
        return cls.of_range(typed) or cls.read(Value(typed, typed.place, figure), 1, "", Log())

    def less(self, number: int) -> Amount:
        """Dice stay dice, so that they can still be rolled."""
        least, most = max(self.least - number, 0), max(self.most - number, 0)
        dice = _DICE.fullmatch(self.written)
        if not dice:
            return Amount.between(least, most, self.is_open)
        added = int(dice[3] or 0) - number
        return Amount(f"{dice[1]}d{dice[2]}{f'{added:+}' if added else ''}", least, most)

    def times(self, factor: int) -> Amount:
        return Amount.between(self.least * factor, self.most * factor, self.is_open)
