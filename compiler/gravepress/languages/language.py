"""One language, as a project's catalogues and ours together give it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gravepress.core.messages import LIST, Key, Message, Translation, filled

CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,4}")
# Gettext's rules look at no more of a number than its last two digits, and whether it has others.
PLURALS_LISTED = 200
_SPANISH_CONJUNCTIONS = {
    " y ": (" e ", re.compile("h?[ií](?![aeo])", re.I)),
    " o ": (" u ", re.compile("h?[oó]", re.I)),
}


class Entry(NamedTuple):
    """A message's translation. `plurals` has, for each number, which of its `forms` that number takes."""

    forms: tuple[str, ...]
    plurals: bytes = b""

    def form(self, number: int | None) -> str:
        if number is None or not self.plurals:
            return self.forms[0]
        return self.forms[self.plurals[number if number < PLURALS_LISTED else 100 + number % 100]]


@dataclass(frozen=True)
class Language:
    """`layers` are the catalogues that `entries` were merged from, the project's last. `digest` stands for them all."""

    code: str = "en"
    digest: str = ""
    layers: tuple[Mapping[Key, Entry], ...] = field(default=(), compare=False, repr=False)
    entries: Mapping[Key, Entry] = field(default_factory=dict, compare=False, repr=False)

    @property
    def base(self) -> str:
        """`fr`, for `fr-CA`."""
        return base_of(self.code)

    def pattern(self, key: Key, number: int | None = None) -> str | None:
        """The translation, with its values still to be filled in."""
        entry = self.entries.get(key)
        return entry.form(number) if entry else None

    def wordings(self, key: Key) -> list[str]:
        """What each catalogue has for a message. A project's wording is read as well as ours, and not instead."""
        return list(dict.fromkeys(layer[key].forms[0] for layer in self.layers if key in layer))

    def label(self, text: str, context: str = "") -> str:
        """For a fixed label that is held as plain text, such as an edition's. It has no values."""
        found = self.pattern(Key(text, context))
        return Translation.of(filled(found, {}), "".join(text)) if found else text

    def say(self, value: object) -> str:
        """A message in this language. Anything else is only made text."""
        said: Message | None = getattr(value, "message", None) if self.entries else None
        if said is None:
            return value if isinstance(value, Translation) else str(value)
        pattern = (said.key and self.pattern(said.key, said.number)) or said.pattern
        if said.key and said.key.context == LIST:
            pattern = self.before(pattern, self.say(said.values["last"]))
        return Translation.of(filled(pattern, said.values, self.say), str(said))

    def before(self, list_pattern: str, last: str) -> str:
        """Spanish says “Ana e Inés” and “siete u ocho”."""
        for usual, (other, sound) in _SPANISH_CONJUNCTIONS.items() if self.base == "es" else ():
            if sound.match(last):
                return list_pattern.replace(usual, other)
        return list_pattern

    def decimal(self, number: float) -> str:
        """To one place."""
        text = f"{number:.1f}"
        if self.base == "en":
            return text
        from babel import Locale, UnknownLocaleError  # Slow to load.
        from babel.numbers import get_decimal_symbol

        for code in (self.code, self.base):
            try:
                return text.replace(".", get_decimal_symbol(Locale.parse(code, sep="-")))
            except (UnknownLocaleError, ValueError):
                continue
        return text


ENGLISH = Language()


def base_of(code: str) -> str:
    return re.split("[-_]", code.lower())[0]


def codes_for(code: str) -> list[str]:
    """The catalogues that serve `pt-BR`, the nearest last: `pt`, and `pt-br`."""
    parts = re.split("[-_]", code.lower())
    return ["-".join(parts[: count + 1]) for count in range(len(parts))]
