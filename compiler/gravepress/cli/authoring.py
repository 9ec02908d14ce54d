"""The commands that work on sources."""

import os
from pathlib import Path

import click

from gravepress.authoring.fixing import fix_project
from gravepress.authoring.scaffolding import init_project, new_source
from gravepress.authoring.workflow import WORKFLOW, install_url, repository_above
from gravepress.cli.github import report_to_github
from gravepress.cli.hook import check_committed
from gravepress.cli.reports import report, share_of_drafts, tally
from gravepress.cli.terminal import say
from gravepress.core.problems import UsageError, counted, listed, printable
from gravepress.lint.engine import fails
from gravepress.model.source import Source
from gravepress.project.committed import committed_projects
from gravepress.project.discovery import find_project, find_projects
from gravepress.project.drafts import drafts_among
from gravepress.project.library import Library, check_projects

PATH = click.Path(path_type=Path)

_PAGES_IS_PUBLIC = f"""
GitHub Pages is public, even if your repository is private. Once you turn it on, anyone can read
the whole site, the keeper's secrets included. To publish only what players may see,
add --audience players to the Build step of {WORKFLOW}."""

strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")


@click.command()
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
def init(folder: Path) -> None:
    """Start a project. Files that are already there are kept."""
    written, kept = init_project(folder)
    for verb, paths in (("Wrote", written), ("Kept ", kept)):
        for path in paths:
            say(f"{verb} {printable(str(path))}")
    if folder / WORKFLOW in written and not install_url():
        say(f"\nBefore you push to GitHub, say where Gravepress's git repository is, at the top of {WORKFLOW}.")
    if folder / WORKFLOW in written:
        say(_PAGES_IS_PUBLIC)
        if top := repository_above(folder):
            say(_how_to_move_workflow(folder, top))
    go_there = "" if folder.resolve() == Path.cwd() else f'cd "{printable(str(folder))}", then '
    say(f'\nNext: {go_there}gravepress new "Your Title"')


def _how_to_move_workflow(folder: Path, top: Path) -> str:
    inner = printable(folder.resolve().relative_to(top).as_posix())
    now, wanted = (printable(os.path.relpath(each / WORKFLOW)) for each in (folder, top))
    return (
        f"\nGitHub reads workflows only at the top of a repository, so move {now} to {wanted}.\n"
        f'Then name the folder in its Check and Build steps: gravepress check "{inner}", gravepress build "{inner}".'
    )


@click.command()
@click.argument("title", nargs=-1, required=True, metavar="TITLE")
@click.option("--frame", help="The Story Frame, such as mystery or revenge.")
@click.option("--system", help="The game, if not the project's.")
def new(title: tuple[str, ...], frame: str | None, system: str | None) -> None:
    """Write a source to fill in."""
    path = new_source(" ".join(title), frame, system)
    say(f"Wrote {printable(str(path))}\n\nNext: replace each TODO, then run gravepress check")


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
    findings = check_committed(projects, on_disk) if pre_commit else check_projects(projects)
    drafts = drafts_among(findings, projects)
    if pre_commit:
        findings = [each for each in findings if each.diagnostic.file not in drafts]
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
        if not fix and (fixable := sum(bool(each.problem.fix) for each in findings)):
            say(f"“gravepress check --fix” can mend {fixable} of these.")
    raise SystemExit(int(fails(findings, strict)))


def sound_source(file: Path) -> Source:
    """One source, for a command whose output is something else: any errors go to standard error, and end it."""
    return sound_source_in_library(file)[0]


def sound_source_in_library(file: Path) -> tuple[Source, Library]:
    if file.is_dir():
        raise UsageError(f"{file} is a folder. Name one source.")
    library = Library(find_project(file))
    if len(library.project.chosen) != 1 or file.name == "gravepress.yaml":
        raise UsageError(f"{file} is not a source.")
    checked = library.check(*library.project.chosen)
    findings = [*library.settings_findings(), *checked.findings]
    if checked.source is None or fails(findings, strict=False):
        report(findings, "text", err=True)
        raise SystemExit(1)
    return checked.source, library
