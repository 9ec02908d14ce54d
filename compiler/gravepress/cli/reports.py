"""Diagnostics as a person, a program or GitHub reads them."""

import json
import os
import sys
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

import click

from gravepress.core.problems import counted, printable
from gravepress.lint.engine import Finding

_COLOURS = {"error": "red", "warning": "yellow", "info": "cyan"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}
_WIDEST_EXCERPT = 100


def say(text: str, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    coloured = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    # GitHub's runner takes `##[` for a command wherever it stands in a line.
    click.echo(text.replace("##[", "## [") if "GITHUB_ACTIONS" in os.environ else text, err=err, color=coloured)


def report(findings: Sequence[Finding], format: str, err: bool = False) -> None:
    if format == "json":
        click.echo(json.dumps({"format": 1, "diagnostics": [asdict(each.diagnostic) for each in findings]}, indent=2))
        return
    for finding in findings:
        say(_annotation(finding) if format == "github" else _for_people(finding), err)


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.diagnostic.severity for finding in findings)
    nouns = {"error": "error", "warning": "warning", "info": "note"}
    return ", ".join(counted(counts[level], noun) for level, noun in nouns.items() if counts[level])  # type: ignore[index]


def _for_people(finding: Finding) -> str:
    said, colour = finding.diagnostic, _COLOURS[finding.diagnostic.severity]
    place = click.style(f"{said.file}:{said.line}:{said.column}:", bold=True)
    level, rule = click.style(f"{said.severity}:", fg=colour, bold=True), click.style(f"[{said.rule}]", dim=True)
    lines = [f"{place} {level} {said.message} {rule}"]
    before, marked, after = _excerpt(finding)
    if (before + marked + after).strip():
        gutter = f"{said.line:>5}"
        carets = click.style("^" * max(_width(marked.rstrip()), 1), fg=colour, bold=True)
        lines += [
            f"{gutter} | {before}{marked}{after}".rstrip(),
            f"{' ' * len(gutter)} | {' ' * _width(before)}{carets}",
        ]
    return "\n".join([*lines, f"  {click.style('help:', fg='green', bold=True)} {said.help}", ""])


def _excerpt(finding: Finding) -> tuple[str, str, str]:
    """The line, in three parts around the place; of a long one, only what is near."""
    file, start, end = finding.problem.place.in_file()
    line_start, next_line = file.offset(finding.diagnostic.line - 1), file.offset(finding.diagnostic.line)
    line_end = next_line - (file.text[next_line - 1 : next_line] == "\n" and next_line > line_start)
    start = min(start, line_end)
    first = line_start if min(end, line_end) - line_start <= _WIDEST_EXCERPT else max(line_start, start - 30)
    last = min(line_end, first + _WIDEST_EXCERPT)
    before, marked, after = (
        printable(file.text[a:b]) for a, b in ((first, start), (start, min(end, last)), (min(end, last), last))
    )
    return "…" * (first > line_start) + before, marked, after + "…" * (last < line_end)


def _width(text: str) -> int:
    sizes = (
        0 if unicodedata.combining(each) else 2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text
    )
    return sum(sizes)


def _annotation(finding: Finding) -> str:
    said = finding.diagnostic
    properties = {"file": said.file, "line": said.line, "col": said.column, "title": said.rule}
    head = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
    )
    return f"::{_GITHUB_LEVELS[said.severity]} {head}::{_escaped(said.message)}%0Ahelp: {_escaped(said.help)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25")
