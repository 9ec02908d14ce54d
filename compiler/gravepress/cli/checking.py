"""The `check` command."""

from dataclasses import replace
from pathlib import Path

import click

from gravepress.authoring.fixing import fix_project
from gravepress.cli.github import report_to_github
from gravepress.cli.options import PATH, strict_option
from gravepress.cli.reports import report, share_of_drafts, tally
from gravepress.cli.terminal import say
from gravepress.core.findings import Finding, fails
from gravepress.core.problems import counted, listed, printable
from gravepress.project.committed import committed_projects
from gravepress.project.discovery import Project, find_projects
from gravepress.publish.checking import check_projects

_ADD_IT = "what this needs is on your disk, but not in git: add it to the commit, with git add"


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=PATH)
@strict_option
@click.option("--fix", is_flag=True, help="Add missing quotes, and mend misspellings that have one reading.")
@click.option("--format", type=click.Choice(["text", "json", "github"]), default="text", help="Who will read it.")
@click.option("--pre-commit", is_flag=True, help="Check what git has of every project under here, and let drafts pass.")
def check(paths: tuple[Path, ...], strict: bool, fix: bool, format: str, pre_commit: bool) -> None:
    """Find the problems in a project, or in some of its files. Only build finds those of printing."""
    projects, on_disk = committed_projects(paths) if pre_commit else (find_projects(paths), [])
    fixed = sum(map(fix_project, projects)) if fix else 0
    found = check_projects(projects)
    findings = _blaming_git(found.outside_drafts, on_disk) if pre_commit else found.findings
    drafts = found.drafts & {each.diagnostic.file for each in found.findings}
    if format == "github":
        report_to_github(findings, drafts)
    else:
        report(findings, format, drafts=drafts)
    if format == "text":
        sources = counted(sum(len(project.chosen) for project in projects), "source")
        say(
            f"Fixed {counted(fixed, 'problem')}. " * bool(fixed)
            + f"Checked {sources}: {tally(findings) or 'no problems'}.{share_of_drafts(findings, drafts)}"
        )
        if pre_commit and drafts:
            say(f"Passed over the problems in {counted(len(drafts), 'draft')}.")
        if pre_commit and not paths and fails(findings, strict):
            say("To check only some folders, name them in .pre-commit-config.yaml, under this hook: args: [my-tales]")
        if skipped := [path.name for project in projects for path in project.passed_over()]:
            say(f"Skipped {printable(listed(skipped, 'and', most=5))}: a source's name ends in .md, .yaml or .yml.")
        if not fix and (fixable := sum(bool(each.fix) for each in findings)):
            say(f"“gravepress check --fix” can mend {fixable} of these.")
    raise SystemExit(int(fails(findings, strict)))


def _blaming_git(findings: list[Finding], on_disk: list[Project]) -> list[Finding]:
    """Whatever is missing from the commit, and not from the disk, has only one cure."""
    absent = {_place(each) for each in findings if each.diagnostic.rule in ("missing-file", "unknown-reference")}
    absent -= set(map(_place, check_projects(on_disk).findings)) if absent else set()
    return [
        Finding(replace(each.diagnostic, help=_ADD_IT), each.excerpt) if _place(each) in absent else each
        for each in findings
    ]


def _place(finding: Finding) -> tuple[object, ...]:
    said = finding.diagnostic
    return said.rule, said.file, said.line, said.column
