"""Our own words, on their way to a page.

A Message is its English to all code, so no behaviour can depend on a translation. Only an edition translates it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import ceil
from typing import Any, Literal, NamedTuple

VALUE = re.compile(r"%(?:\((\w+)\)s|%)")
LIST = "list"
KIND = "kind of source"
# How the context starts, for words that Gravepress looks for in a source.
READ = "read:"


class Key(NamedTuple):
    """What a catalogue calls a message. The `context` tells apart two that are the same in English."""

    english: str
    context: str = ""


class Message(str):
    """With no `key`, it only joins its `values`, and `pattern` says how."""

    key: Key | None
    pattern: str
    number: int | None
    values: Mapping[str, object]

    @classmethod
    def of(cls, key: Key | None, pattern: str, values: Mapping[str, object], number: int | None = None) -> Message:
        made = cls(filled(pattern, values))
        made.key, made.pattern, made.values, made.number = key, pattern, values, number
        return made

    @property
    def message(self) -> Message:
        return self


class Translation(str):
    """It keeps its English, from which anchors and saved games take their names."""

    english: str

    @classmethod
    def of(cls, text: str, english: str) -> Translation:
        made = cls(text)
        made.english = english
        return made


def english(value: Any) -> Any:
    """A text, or all those in a list or a map, as they were before they were translated."""
    if isinstance(value, dict):
        return {key: english(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(english, value))
    return value.english if isinstance(value, Translation) else value


def filled(pattern: str, values: Mapping[str, object], show: Callable[[object], str] = str) -> str:
    """Unlike `%`, it leaves a lone percent sign alone, which a translator is sure to type."""
    if "%" not in pattern:
        return pattern
    return VALUE.sub(lambda at: show(values[at[1]]) if at[1] in values else at[0] if at[1] else "%", pattern)


def plural(noun: str) -> str:
    """In English, for the name of a kind of source."""
    return f"{noun[:-1]}ies" if re.search("[^aeou]y$", noun) else f"{noun}s"


def for_plural(number: float | Fraction) -> int:
    """Half a die is one, and one and a half are several."""
    return ceil(max(number, -number))


def message(text: str, /, *, context: str = "", **values: object) -> Message:
    """Words to be printed in the source's language: `message("For %(name)s only", name=name)`."""
    return Message.of(Key(text, context), text, values)


def counted_message(one: str, many: str, number: int | Fraction, /, **values: object) -> Message:
    """`counted_message("%(num)s die", "%(num)s dice", 3)`. A language may have more forms than these two."""
    whole = for_plural(number)
    return Message.of(Key(one), one if whole == 1 else many, {"num": number} | values, whole)


def joined(separator: str, parts: Iterable[object]) -> Message:
    """As `str.join`, but the parts can still be translated."""
    values = {str(number): part for number, part in enumerate(parts)}
    return Message.of(None, separator.replace("%", "%%").join(f"%({name})s" for name in values), values)


def message_list(items: Iterable[object], last: Literal["and", "or"] = "and") -> Message:
    """“A, B and C”."""
    parts = list(items)
    if len(parts) < 2:
        return joined("", parts)
    others = joined(", ", parts[:-1])
    if last == "or":
        return message("%(others)s or %(last)s", context="list", others=others, last=parts[-1])
    return message("%(others)s and %(last)s", context="list", others=others, last=parts[-1])
