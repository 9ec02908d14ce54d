"""Brings the built-in catalogues up to date with the templates, scripts and code. `make messages` runs it."""

from collections.abc import Iterator
from pathlib import Path

from gravepress.core.places import SourceFile
from gravepress.languages.catalogues import FOLDER, TEMPLATE
from gravepress.languages.po_files import read_catalog
from gravepress.languages.writing import catalogue_text
from gravepress.plugins.no_game import NO_GAME
from gravepress.plugins.registry import installed_games
from gravepress.project.messages import extracted

LANGUAGES = ("de", "es", "fr")

_TEMPLATE_HEADING = "# Every message here, and the files that have it. `make messages` writes this."
_HEADING = "# Model-translated and unofficial. `make messages` adds new entries, and removes those that are gone."


def current_catalogues() -> Iterator[tuple[Path, str]]:
    """Each file, with the text that it should have."""
    shared = {each.key for each in extracted(NO_GAME)}
    for game in (NO_GAME, *installed_games().values()):
        folder = game.templates / FOLDER
        found = [each for each in extracted(game) if game is NO_GAME or each.key not in shared]
        yield folder / TEMPLATE, catalogue_text(found, None, _TEMPLATE_HEADING)
        for code in LANGUAGES:
            path = folder / f"{code}.po"
            old = read_catalog(SourceFile(str(path), path.read_text("utf-8")), code) if path.exists() else None
            bare = (each._replace(where="", note="") for each in found)
            yield path, catalogue_text(bare, code, _HEADING, old, keeps_others=False)


if __name__ == "__main__":
    for path, text in list(current_catalogues()):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
