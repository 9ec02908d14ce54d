"""The `build` command."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from gravepress.cli.github import report_to_github
from gravepress.cli.options import PATH, strict_option
from gravepress.cli.reports import report, share_of_drafts, tally
from gravepress.cli.terminal import complain, is_console, say
from gravepress.core.papers import PAPERS
from gravepress.core.printers import PRINTERS
from gravepress.core.problems import UsageError, counted, listed, printable
from gravepress.engine.cache import CacheFaultError
from gravepress.project.discovery import Project, find_one_project
from gravepress.publish.building import Builder, Options, Outcome

_BAR_WIDTH = 30


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _show_progress(stage: str, done: int, total: int) -> None:
    if stage and is_console(sys.stderr):
        line = f"{stage} [{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done}/{total}"
        click.echo(f"\r{line}" if done < total else f"\r{' ' * len(line)}\r", err=True, nl=False)


def _about_drafts(names: list[str]) -> str:
    verb, them, each = ("is a draft", "it", "it") if len(names) == 1 else ("are drafts", "them", "one")
    return (
        f"Left out {printable(listed(names, 'and', most=3))}, which {verb}. "
        f"To see {them}, run “gravepress serve”, or build with --drafts. "
        f"To publish {each}, remove its line “draft: true”."
    )


def _about_nothing(project: Project) -> str:
    if project.paths:
        return "Nothing that was asked for has an edition to publish with these options."
    return 'There is no story to publish yet. Start one with: gravepress new "Your Title"'


@click.command()
@click.argument("paths", type=PATH, nargs=-1)
@click.option("--out", type=PATH, metavar="DIR", help="The output folder.  [default: build]")
@click.option("--only", type=click.Choice(["html", "pdf"]), help="Make only these.")
@click.option(
    "--paper", "papers", type=click.Choice(PAPERS, case_sensitive=False), multiple=True, help="Only this paper."
)
@click.option("--theme", help="A built-in theme, or a folder in the project.")
@click.option("--audience", type=click.Choice(["players"]), help="Publish only what players may see before play.")
@click.option("--booklet", is_flag=True, help="Add copies to print on both sides, fold and staple.")
@click.option("--bleed", is_flag=True, help="Add copies with 0.125 in of bleed, for a print shop.")
@click.option(
    "--printer",
    "printers",
    type=click.Choice(list(PRINTERS), case_sensitive=False),
    multiple=True,
    help="Add each pack’s interior and cover, as a paperback for this printer.",
)
@click.option("--epub", is_flag=True, help="Add an e-book of each story and pack.")
@click.option("--stamp", default="", metavar="TEXT", help="Print this on every page, such as “Playtest 3”.")
@click.option("--drafts", is_flag=True, help="Publish the drafts too, each stamped as one.")
@click.option("--no-cache", "cache", flag_value=False, default=True, help="Neither use nor add to the cache.")
@strict_option
@click.option(
    "--jobs", type=click.IntRange(1), default=_cores, metavar="N", help="How many cores to use.  [default: all]"
)
@click.option("--watch", is_flag=True, help="Stay, and build again on each save.")
def build(paths: tuple[Path, ...], watch: bool, **options: Any) -> None:
    """Check a project or some of its sources, then publish it. With an error outside drafts, change nothing."""
    project = find_one_project(paths)
    builder = Builder(project, Options(**options), _show_progress)
    with builder.engine:
        if watch:
            _watch(builder, paths)
        elif not _tell(builder.build(project), project, builder.options):
            raise SystemExit(1)


def _watch(builder: Builder, paths: tuple[Path, ...]) -> None:
    # Imported here so that a plain build does not wait for the watcher.
    from gravepress.engine.watching import saves, until_stopped

    engine, is_warm = builder.engine, False
    with until_stopped() as stop:
        for _ in saves(lambda: engine.view.project.files.root, lambda: [builder.out, engine.cache.folder], stop):
            samples = []
            try:
                project = find_one_project(paths)
                _tell(outcome := builder.build(project), project, builder.options)
                samples = outcome.samples
            except UsageError as error:
                complain(str(error))
            say("Waiting for a save. Press Ctrl-C to stop.\n")
            if samples and not is_warm:
                # The next build will meet any fault again, and report it.
                with suppress(UsageError, CacheFaultError):
                    engine.warm_up(samples)
                is_warm = True


def _tell(outcome: Outcome, project: Project, options: Options) -> bool:
    """Whether anything was published."""
    findings, drafts = outcome.report.findings, set() if options.drafts else outcome.report.drafts
    report(findings, "text", drafts=drafts)
    if os.environ.get("GITHUB_ACTIONS") == "true":
        # The workflow's Check step has marked the others.
        report_to_github(outcome.of_printing, drafts)
    if outcome.cache_fault:
        say(
            f"Built without the cache: {printable(outcome.cache_fault)}. Set GRAVEPRESS_CACHE to another folder.",
            err=True,
        )
    if outcome.files is None:
        say(f"Nothing was built: {tally(findings)}.{share_of_drafts(findings, drafts)}")
        return False
    paths = [file.path for file in outcome.files]
    folder = printable(project.files.display_name(outcome.folder.absolute()))
    pages, pdfs, epubs = (sum(path.endswith(suffix) for path in paths) for suffix in (".html", ".pdf", ".epub"))
    made = [counted(pages, "web page"), counted(pdfs, "PDF"), *[counted(epubs, "EPUB")] * bool(epubs)]
    say(f"Published {listed(made, 'and')} in {folder}.")
    if removed := [Path(path).name for path in outcome.removed if path.endswith((".pdf", ".epub"))]:
        say(f"Removed {printable(listed(removed, 'and', most=3))}: out of date, or not part of this build.")
    has_story = any(file.source for file in outcome.files)
    if outcome.left_out:
        say(_about_drafts(outcome.left_out))
    elif not has_story:
        say(_about_nothing(project))
    if has_story and pages:
        say(f"Open {folder}/index.html")
    return True
