"""A diagnostic as plain data, so that it can be cached, shown and fixed without its source."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gravepress.core.places import Place, SourceFile
from gravepress.core.problems import Diagnostic, Problem, Severity, printable

# A line and a column, both counted from 1.
Position = tuple[int, int]

_WIDEST_EXCERPT = 100


@dataclass(frozen=True, order=True)
class Replacement:
    start: Position
    end: Position
    text: str


@dataclass(frozen=True)
class Finding:
    """`excerpt` is the line in three parts, around the place. `fix` is in the diagnostic's own file."""

    diagnostic: Diagnostic
    excerpt: tuple[str, str, str]
    fix: tuple[Replacement, ...] = ()

    @classmethod
    def of(cls, problem: Problem, rule: str, severity: Severity) -> "Finding":
        file, start, end = problem.place.in_file()
        # The end of a file that ends its last line is no place that an editor can show.
        start, end = (min(offset, len(file.text) - file.text.endswith("\n")) for offset in (start, end))
        words = printable(problem.message), printable(problem.help)
        said = Diagnostic(rule, severity, printable(file.name), *file.position(start), *words, *file.position(end))
        fix = tuple(Replacement(*_span(edit.place), "".join(edit.text)) for edit in problem.fix)
        return cls(said, _excerpt(file, said.line, start, end), fix)


@dataclass
class Report:
    """`drafts` are names of files, as their diagnostics give them. Their problems stop no build."""

    findings: list[Finding] = field(default_factory=list)
    drafts: set[str] = field(default_factory=set)

    @property
    def outside_drafts(self) -> list[Finding]:
        return [each for each in self.findings if each.diagnostic.file not in self.drafts]

    def __add__(self, other: "Report") -> "Report":
        return Report(distinct([*self.findings, *other.findings]), self.drafts | other.drafts)


def fails(findings: Iterable[Finding], strict: bool = False) -> bool:
    fatal = ("error", "warning") if strict else ("error",)
    return any(finding.diagnostic.severity in fatal for finding in findings)


def errors_among(findings: Iterable[Finding]) -> list[Finding]:
    return [each for each in findings if each.diagnostic.severity == "error"]


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    """Many sources may find the same fault in their game's house rules, or in a template."""
    return list({each.diagnostic: each for each in findings}.values())


def _span(place: Place) -> tuple[Position, Position]:
    file, start, end = place.in_file()
    return file.position(start), file.position(end)


def _excerpt(file: SourceFile, line: int, start: int, end: int) -> tuple[str, str, str]:
    """Of a long line, only what is near."""
    line_start, next_line = file.offset(line - 1), file.offset(line)
    line_end = next_line - (file.text[next_line - 1 : next_line] == "\n" and next_line > line_start)
    first = line_start if min(end, line_end) - line_start <= _WIDEST_EXCERPT else max(line_start, start - 30)
    last = min(line_end, first + _WIDEST_EXCERPT)
    end = min(end, last)
    before, marked, after = (printable(file.text[a:b]) for a, b in ((first, start), (start, end), (end, last)))
    return "…" * (first > line_start) + before, marked, after + "…" * (last < line_end)
