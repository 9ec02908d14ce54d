"""Diagnostics for GitHub Actions: as annotations, of which it shows ten of each severity, and as the step's summary."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path

from gravepress.cli.terminal import say
from gravepress.core.findings import Finding
from gravepress.core.problems import Diagnostic, counted, printable

_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}
_HEADINGS = ("Errors that stop the build", "Warnings", "Notes", "In drafts, which stop nothing")
_PROPERTY_ESCAPES = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})
# GitHub drops a summary of more than 1 MiB altogether.
_MOST_SUMMARY_BYTES = 900_000


def report_to_github(findings: Sequence[Finding], drafts: Collection[str]) -> None:
    """`drafts` are names of files. Their problems come last, since they stop no build. One of each rule leads."""

    def rank(said: Diagnostic) -> int:
        return len(_LEVELS) if said.file in drafts else list(_LEVELS).index(said.severity)

    ordered = sorted((each.diagnostic for each in findings), key=rank)
    firsts = {(rank(said), said.rule): said for said in reversed(ordered)}
    for said in sorted(ordered, key=lambda said: (rank(said), said is not firsts[rank(said), said.rule])):
        say(_annotation(_in_draft(said) if said.file in drafts else said))
    if ordered and (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        sections = [(_HEADINGS[number], list(group)) for number, group in groupby(ordered, rank)]
        try:
            with Path(path).open("a", encoding="utf-8") as summary:
                summary.writelines(_summary(sections))
        except OSError as error:
            say(f"The step's summary could not be written to {printable(path)}: {error.strerror}.", err=True)


def _in_draft(said: Diagnostic) -> Diagnostic:
    """A red mark would say that the build has stopped."""
    severity = "warning" if said.severity == "error" else said.severity
    return replace(said, severity=severity, message=f"In a draft, which stops no build: {said.message}")


def _annotation(said: Diagnostic) -> str:
    properties = {"file": said.file, "line": said.line, "col": said.column, "title": said.rule}
    head = ",".join(f"{key}={str(value).translate(_PROPERTY_ESCAPES)}" for key, value in properties.items())
    message, help = said.message.replace("%", "%25"), said.help.replace("%", "%25")
    return f"::{_LEVELS[said.severity]} {head}::{message}%0Ahelp: {help}"


def _summary(sections: list[tuple[str, list[Diagnostic]]]) -> Iterator[str]:
    """Within `<pre>`, GitHub makes no link, picture or mention of a writer's words."""
    room = _MOST_SUMMARY_BYTES
    for heading, diagnostics in sections:
        yield f"### {heading} ({len(diagnostics):,})\n\n<pre>\n"
        for number, said in enumerate(diagnostics):
            place = f"{said.file}:{said.line}:{said.column}"
            entry = escape(f"{place}: {said.severity}: {said.message} [{said.rule}]\n  help: {said.help}\n", False)
            room -= len(entry.encode())
            if room < 0:
                yield f"… and {counted(len(diagnostics) - number, 'other')}, which the step's log lists.\n"
                break
            yield entry
        yield "</pre>\n\n"
