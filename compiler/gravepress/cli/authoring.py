"""The `init` and `new` commands."""

import os
from pathlib import Path

import click

from gravepress.authoring.scaffolding import init_project, new_source
from gravepress.authoring.workflow import WORKFLOW, install_url, repository_above
from gravepress.cli.options import PATH
from gravepress.cli.terminal import say
from gravepress.core.problems import printable

_PAGES_IS_PUBLIC = f"""
GitHub Pages is public, even if your repository is private. Once you turn it on, anyone can read
the whole site, the keeper's secrets included. To publish only what players may see,
add --audience players to the Build step of {WORKFLOW}."""


@click.command()
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
def init(folder: Path) -> None:
    """Start a project. Files that are already there are kept."""
    written, kept = init_project(folder)
    for verb, paths in (("Wrote", written), ("Kept ", kept)):
        for path in paths:
            say(f"{verb} {printable(str(path))}")
    if folder / WORKFLOW in written:
        if not install_url():
            say(f"\nBefore you push to GitHub, say where Gravepress's git repository is, at the top of {WORKFLOW}.")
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
@click.option("--page", is_flag=True, help="A plain page, such as a book's introduction, rather than a story.")
def new(title: tuple[str, ...], frame: str | None, system: str | None, page: bool) -> None:
    """Write a source to fill in."""
    path = new_source(" ".join(title), frame, system, page)
    say(f"Wrote {printable(str(path))}\n\nNext: replace each TODO, then run gravepress check")
