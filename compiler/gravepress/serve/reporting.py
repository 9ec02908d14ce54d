"""What the terminal is told. A diagnostic is printed when it appears or changes, and not at every save."""

import threading
from collections.abc import Callable, Collection, Sequence

from gravepress.core.findings import Finding, distinct, fails
from gravepress.serve.answers import Problems


class Reporter:
    """A topic is the name of a file, or words for whatever else can have problems."""

    def __init__(self, report: Callable[[Sequence[Finding]], None], tell: Callable[[str], None]) -> None:
        self._report, self.tell, self._lock = report, tell, threading.Lock()
        self._said: dict[str, Problems] = {}

    def note(self, topic: str, problems: Problems) -> None:
        """What another topic has already is not printed again, since a frame's or a template's error shows in many."""
        findings = distinct(problems.findings)
        with self._lock:
            before = self._said.pop(topic, Problems())
            known = {each.diagnostic for other in self._said.values() for each in other.findings}
            self._said |= {topic: Problems(findings, problems.failures)} if findings or problems.failures else {}
            if before == Problems(findings, problems.failures):
                return
            self._report([each for each in findings if each.diagnostic not in known])
            if problems.failures:
                self.tell(problems.failures[0])
            elif not findings or (fails(before.findings) and not fails(findings)):
                self.tell(f"No {'errors' if findings else 'problems'} now in {topic}.")

    def has_errors(self, name: str) -> bool:
        """Of its own."""
        with self._lock:
            return fails(each for each in self._said.get(name, Problems()).findings if each.diagnostic.file == name)

    def forget(self, topics: Collection[str]) -> None:
        with self._lock:
            self._said = {topic: said for topic, said in self._said.items() if topic not in topics}
