"""A writer's mistake is data: a Problem while stages run, a Diagnostic once it has a severity."""

import re
from dataclasses import dataclass, field
from typing import Literal

from gravepress.core.places import Place

Severity = Literal["error", "warning", "info"]

# Control characters, and those that reorder text, could rewrite what a terminal shows.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# How Python holds the bytes of a name or an argument that are not UTF-8.
_STRAY_BYTE = re.compile("[\ud800-\udfff]")


class UsageError(Exception):
    """The call or the environment is wrong, rather than a source. The message says what to do."""


@dataclass(frozen=True)
class Edit:
    place: Place
    text: str


@dataclass(frozen=True)
class Problem:
    """For a name that is not known, `choices` are those that would do. An editor offers them."""

    place: Place
    message: str
    help: str
    fix: tuple[Edit, ...] = ()
    choices: tuple[str, ...] = field(default=(), kw_only=True, repr=False, compare=False)


class FatalProblem(Problem):
    """An error, whatever its rule's severity is."""


class ReadError(Exception):
    """A problem that leaves nothing to read on from. Whoever asked for the reading logs it."""

    def __init__(self, rule: str, place: Place, message: str, help: str) -> None:
        super().__init__(message)
        self.rule = rule
        self.problem = Problem(place, message, help)


@dataclass
class Log:
    """The problems found in one file, each under its rule's name."""

    entries: list[tuple[str, Problem]] = field(default_factory=list)

    def add(self, rule: str, problem: Problem) -> None:
        self.entries.append((rule, problem))

    def report(self, rule: str, place: Place, message: str, help: str, fix: tuple[Edit, ...] = ()) -> None:
        self.add(rule, Problem(place, message, help, fix))


@dataclass(frozen=True)
class Diagnostic:
    """One problem in one file. `line` and `column` count from 1, and point at the value to change.

    `end_line` and `end_column` are just past it.
    """

    rule: str
    severity: Severity
    file: str
    line: int
    column: int
    message: str
    help: str
    end_line: int = field(default=0, compare=False)
    end_column: int = field(default=0, compare=False)


def is_utf8(name: str) -> bool:
    return not _STRAY_BYTE.search(name)


def as_utf8(name: str) -> str:
    return _STRAY_BYTE.sub("\N{REPLACEMENT CHARACTER}", name)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", as_utf8(text))


def quoted(text: str) -> str:
    """A writer's words as a message shows them: on one line, and cut short if they run on."""
    line = " ".join(text[:400].split())
    return f"“{line}”" if len(line) <= 60 else f"“{line[:59]}…”"


def listed(items: list[str] | tuple[str, ...], last: str = "or", most: int = 14) -> str:
    shown = [*items[:most], "others"] if len(items) > most else list(items)
    return shown[0] if len(shown) == 1 else f"{', '.join(shown[:-1])} {last} {shown[-1]}" if shown else "none"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
