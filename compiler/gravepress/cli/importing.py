"""The `import` command."""

import shlex
import textwrap
from pathlib import Path

import click

from gravepress.authoring.importing.saving import import_document
from gravepress.cli.reports import tally
from gravepress.cli.terminal import say
from gravepress.core.problems import printable
from gravepress.project.discovery import find_project
from gravepress.publish.checking import check_projects

# An address or a file's name must stay whole, to be copied.
_BULLET = textwrap.TextWrapper(100, "  - ", "    ", break_long_words=False, break_on_hyphens=False)


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--out", metavar="FILE", type=click.Path(path_type=Path), help="Where to write, if not in installments/.")
def import_(file: Path, out: Path | None) -> None:
    """Make a source from a .docx, .txt or .md file.

    The file should be in the rulebook's layout. Markdown may be from Homebrewery, Obsidian, MkDocs or Pandoc.
    The file is not changed, and no other is replaced.
    """
    imported = import_document(file, out)
    name = printable(str(imported.path))
    say(f"Wrote {name}")
    for heading, lines in (("What was guessed", imported.guesses), ("What was left out", imported.dropped)):
        if lines:
            say(f"\n{heading}:")
        for line in lines:
            say(_BULLET.fill(printable(line)))
    findings = check_projects([find_project(imported.path)]).findings
    has_todo = any(finding.diagnostic.rule == "placeholder" for finding in findings)
    say(f"\nNext: read it beside the original{', replace each TODO' * has_todo}, then run")
    say(f"  gravepress check {shlex.quote(name) if ' ' in name else name}")
    say(f"For now, that finds {tally(findings) or 'no problems'}.")
