"""What `--printer` cannot go with."""

from collections.abc import Sequence

from gravepress.core.papers import paper_title
from gravepress.core.printers import PRINTERS
from gravepress.core.problems import UsageError, listed


def refuse_options(printers: Sequence[str], only: str | None, audience: str | None) -> None:
    if printers and only == "html":
        raise UsageError("a printer’s files are PDFs, so --printer cannot go with --only html. Leave one of them out.")
    if printers and audience == "players":
        why = "a printer’s files are made of packs, which hold the keeper’s secrets"
        raise UsageError(f"{why}, so --printer cannot go with --audience players. Leave one of them out.")


def refuse_papers(printers: Sequence[str], papers: Sequence[str]) -> None:
    for printer in (PRINTERS[name] for name in printers):
        for paper in (paper for paper in papers if paper not in printer.most_pages):
            cure = f"Choose {listed(list(printer.most_pages))} with --paper"
            if others := [f"--printer {name}" for name, each in PRINTERS.items() if paper in each.most_pages]:
                cure += f", or keep this paper and use {listed(others)}"
            raise UsageError(f"{paper_title(paper)} is not one of {printer.title}’s standard sizes. {cure}.")


def no_pack(is_whole_project: bool) -> UsageError:
    if not is_whole_project:
        why = "--printer makes a book of each pack, and packs are made only when the whole project is built"
        return UsageError(f"{why}. Run it in the project’s folder, and name no file.")
    cure = "A pack needs a story that is not a draft; if gravepress.yaml has “packs”, list the story there"
    return UsageError(f"--printer makes a book of each pack, and this project has none. {cure}.")
