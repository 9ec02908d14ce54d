"""`gravepress.check` and `gravepress.build`."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gravepress.core.findings import fails
from gravepress.core.papers import PAPERS
from gravepress.core.printers import PRINTERS
from gravepress.core.problems import Diagnostic, UsageError, listed
from gravepress.publish.manifest import BuiltFile

_Path = str | os.PathLike[str]
# Pango crashes if two threads use it at once.
_ONE_BUILD = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    """`ok` is false if there is an error or, with `strict`, a warning."""

    ok: bool
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """`files` are the manifest's entries. If not `ok`, there are none, and the folder `out` is as it was."""

    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    out: Path
    files: tuple[BuiltFile, ...]


def check(*paths: _Path, strict: bool = False) -> CheckResult:
    """Find the problems in these files or folders; with none, in the project of the current folder.

    A writer's mistakes are diagnostics. Raises UsageError only for a wrong call, such as a missing path.
    """
    # Imported here, since the command imports this package even to give its version.
    from gravepress.project.discovery import find_projects
    from gravepress.publish.checking import check_projects

    findings = check_projects(find_projects([Path(path) for path in paths])).findings
    return CheckResult(ok=not fails(findings, strict), diagnostics=tuple(each.diagnostic for each in findings))


def build(
    path: _Path | None = None,
    *more: _Path,
    out: _Path | None = None,
    only: Literal["html", "pdf"] | None = None,
    paper: str | Sequence[str] = (),
    theme: str | None = None,
    audience: Literal["players"] | None = None,
    booklet: bool = False,
    bleed: bool = False,
    printer: str | Sequence[str] = (),
    epub: bool = False,
    stamp: str = "",
    drafts: bool = False,
    strict: bool = False,
    cache: bool = True,
    jobs: int = 1,
) -> BuildResult:
    """Check a project or some of its sources, then publish it. The arguments are the flags of `gravepress build`.

    With `jobs` above 1, the work is done in other processes, so a script needs its `if __name__ == "__main__"`.
    Raises UsageError if the call or the environment is wrong.
    """
    from gravepress.project.discovery import find_one_project
    from gravepress.publish.building import Builder, Options

    papers = [name.lower() for name in ([paper] if isinstance(paper, str) else paper)]
    printers = [name.lower() for name in ([printer] if isinstance(printer, str) else printer)]
    _allow("printer", printers, tuple(PRINTERS))
    _allow("only", [only] if only else [], ("html", "pdf"))
    _allow("paper", papers, PAPERS)
    _allow("audience", [audience] if audience else [], ("players",))
    if jobs < 1:
        raise UsageError("jobs must be at least 1.")
    options = Options(
        out=None if out is None else Path(out),
        only=only,
        papers=papers,
        theme=theme,
        audience=audience,
        booklet=booklet,
        bleed=bleed,
        printers=printers,
        epub=epub,
        stamp=stamp,
        drafts=drafts,
        strict=strict,
        cache=cache,
        jobs=jobs if jobs > 1 else 0,
    )
    project = find_one_project([Path(each) for each in (path, *more) if each is not None])
    builder = Builder(project, options)
    with _ONE_BUILD, builder.engine:
        outcome = builder.build(project)
    return BuildResult(
        ok=outcome.files is not None,
        diagnostics=tuple(each.diagnostic for each in outcome.report.findings),
        out=outcome.folder,
        files=tuple(outcome.files or ()),
    )


def _allow(name: str, values: Sequence[str], choices: tuple[str, ...]) -> None:
    for value in values:
        if value not in choices:
            raise UsageError(f"{name} cannot be {value!r}: it may be {listed(choices)}.")
