"""What the terminal is told. A file's diagnostics are printed when they change, and not at every save."""

import threading
from collections.abc import Collection, Sequence
from typing import Protocol

from gravepress.core.problems import Diagnostic
from gravepress.lint.engine import Finding


class Terminal(Protocol):
    def ready(self, address: str) -> None: ...

    def report(self, findings: Sequence[Finding]) -> None: ...

    def tell(self, words: str) -> None: ...


class Journal:
    """A topic is a source's name, or words for whatever else can have problems."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._said: dict[str, tuple[frozenset[Diagnostic], str | None]] = {}
        self._lock = threading.Lock()

    def note(self, topic: str, findings: Sequence[Finding], failure: str | None = None) -> None:
        unique = {each.diagnostic: each for each in findings}
        with self._lock:
            before = self._said.pop(topic, None)
            if unique or failure:
                self._said[topic] = frozenset(unique), failure
            if self._said.get(topic) == before:
                return
            self._terminal.report(list(unique.values()))
            if failure:
                self._terminal.tell(failure)
            elif before and (not unique or (_has_errors(before[0]) and not _has_errors(unique))):
                self._terminal.tell(f"No {'errors' if unique else 'problems'} now in {topic}.")

    def has_errors(self, topic: str) -> bool:
        with self._lock:
            return topic in self._said and _has_errors(self._said[topic][0])

    def forget(self, topics: Collection[str]) -> None:
        with self._lock:
            self._said = {topic: said for topic, said in self._said.items() if topic not in topics}


def _has_errors(diagnostics: Collection[Diagnostic]) -> bool:
    return any(each.severity == "error" for each in diagnostics)
