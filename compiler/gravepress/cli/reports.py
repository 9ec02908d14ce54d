"""Diagnostics as a person or a program reads them."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict
from unicodedata import combining, east_asian_width

import click

from gravepress.cli.grouping import Rest, grouped
from gravepress.cli.terminal import print_data, say
from gravepress.core.findings import Finding
from gravepress.core.problems import Diagnostic, Severity, counted

_COLOURS = {"error": "red", "warning": "yellow", "info": "cyan"}
_NOUNS: dict[Severity, str] = {"error": "error", "warning": "warning", "info": "note"}
_MOST_FILES = 10
_MOST_LINES = 12


def report(findings: Sequence[Finding], format: str, err: bool = False, drafts: Collection[str] = ()) -> None:
    """`drafts` are names of files."""
    if format == "json":
        print_data(json.dumps({"format": 1, "diagnostics": [asdict(each.diagnostic) for each in findings]}, indent=2))
        return
    parts = list(grouped(findings, drafts))
    for part in parts:
        say(_for_people(part) if isinstance(part, Finding) else _in_brief(part, part[0].file in drafts), err)
    if not all(isinstance(part, Finding) for part in parts):
        say("Some are shown only in brief. “gravepress check --format json” gives all that it finds in full.", err)


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.diagnostic.severity for finding in findings)
    return ", ".join(counted(counts[level], noun) for level, noun in _NOUNS.items() if counts[level])


def share_of_drafts(findings: Sequence[Finding], drafts: Collection[str]) -> str:
    """A sentence to follow a tally, or none."""
    theirs = [each for each in findings if each.diagnostic.file in drafts]
    return f" Of these, drafts have {tally(theirs)}; a draft stops no build." if theirs else ""


def _headline(said: Diagnostic) -> str:
    colour = _COLOURS[said.severity]
    place = click.style(f"{said.file}:{said.line}:{said.column}:", bold=True)
    level, rule = click.style(f"{said.severity}:", fg=colour, bold=True), click.style(f"[{said.rule}]", dim=True)
    return f"{place} {level} {said.message} {rule}"


def _in_brief(rest: Rest, in_drafts: bool) -> str:
    """Each error that says something new keeps a line of its own, as it must be mended. Advice gives only places."""
    first = rest[0]
    count = counted(len(rest), f"more {_NOUNS[first.severity]}")
    heading = f"… and {count} of [{first.rule}]{', in drafts' * in_drafts}:"
    lines = [click.style(heading, fg=_COLOURS[first.severity], bold=True)]
    alike: dict[tuple[str, str], list[Diagnostic]] = defaultdict(list)
    for said in rest:
        alike[said.file, said.message if first.severity == "error" else ""].append(said)
    if first.severity == "error":
        for said, *repeats in alike.values():
            lines += [_headline(said), *([f"  the same on {_line_numbers(repeats)}"] if repeats else [])]
    else:
        lines += [f"  {file}: {_line_numbers(each)}" for (file, _), each in list(alike.items())[:_MOST_FILES]]
        lines += [f"  and in {counted(len(alike) - _MOST_FILES, 'other file')}"] if len(alike) > _MOST_FILES else []
    return "\n".join([*lines, ""])


def _line_numbers(diagnostics: Sequence[Diagnostic]) -> str:
    numbers = sorted({each.line for each in diagnostics})
    more = f" and {len(numbers) - _MOST_LINES:,} more" if len(numbers) > _MOST_LINES else ""
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:_MOST_LINES]))}{more}"


def _for_people(finding: Finding) -> str:
    said, colour = finding.diagnostic, _COLOURS[finding.diagnostic.severity]
    lines = [_headline(said)]
    before, marked, after = finding.excerpt
    if (before + marked + after).strip():
        gutter = f"{said.line:>5}"
        carets = click.style("^" * max(_width(marked.rstrip()), 1), fg=colour, bold=True)
        lines.append(f"{gutter} | {before}{marked}{after}".rstrip())
        lines.append(f"{' ' * len(gutter)} | {' ' * _width(before)}{carets}")
    return "\n".join([*lines, f"  {click.style('help:', fg='green', bold=True)} {said.help}", ""])


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text if not combining(each))
