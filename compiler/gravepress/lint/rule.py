"""A rule is a short function. Its docstring gives a reason and two examples, for `explain`, the manual and a test."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypeVar

from gravepress.core.problems import Problem, Severity
from gravepress.model.source import Source

Subject = TypeVar("Subject")

_EXAMPLE_HEADING = re.compile(r"^(Bad|Good), (.+):$", re.MULTILINE)


class MildProblem(Problem):
    """A warning at most, whatever its rule's severity is."""


@dataclass(frozen=True)
class Example:
    """`where` says how to try it: “in the front matter”, “in the story”, “as the whole file”…"""

    where: str
    text: str


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    reason: str
    bad: Example | None
    good: Example | None
    subject: type | tuple[type, ...]
    function: Callable[[Any], Iterable[Problem]]

    def check(self, source: Source) -> Iterable[Problem]:
        subject = next((each for each in (source, source.content) if isinstance(each, self.subject)), None)
        return () if subject is None else self.function(subject)


def rule(
    severity: Severity = "error", on: type | tuple[type, ...] = Source
) -> Callable[[Callable[[Subject], Iterable[Problem]]], Rule]:
    """Make a rule of a function, named after it. It is given each Source, or each Content of the type `on`."""
    return lambda function: _make(function, severity, on)


def found_while_reading(severity: Severity = "error") -> Callable[[Callable[[], None]], Rule]:
    """Document a rule that an earlier or later stage reports, as it comes upon the problem."""
    return lambda function: _make(function, severity, subject=())


def _make(function: Callable[..., Any], severity: Severity, subject: type | tuple[type, ...]) -> Rule:
    """With no type for its `subject`, the function is never called."""
    reason, *parts = _EXAMPLE_HEADING.split(inspect.getdoc(function) or "")
    examples = {
        verdict: Example(where, textwrap.dedent(text).strip("\n"))
        for verdict, where, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    }
    name = function.__name__.replace("_", "-")
    return Rule(name, severity, " ".join(reason.split()), examples.get("Bad"), examples.get("Good"), subject, function)


def rules_in(*modules: ModuleType) -> tuple[Rule, ...]:
    return tuple(value for module in modules for value in vars(module).values() if isinstance(value, Rule))
