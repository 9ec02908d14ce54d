"""Has a game make a source of a document, and saves it where no file is."""

import os
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from gravepress.authoring.importing.links import without_dead_links
from gravepress.authoring.importing.manuscript import PICTURE_FOLDER, refuse_long
from gravepress.authoring.importing.reading import read_manuscript
from gravepress.authoring.scaffolding import create, path_for, project_at, usual_game, with_frames
from gravepress.core.names import slugify
from gravepress.core.problems import UsageError
from gravepress.plugins.registry import installed_games

_ELSEWHERE = "Choose another name with --out, or move that file away."


@dataclass(frozen=True)
class Imported:
    path: Path
    guesses: list[str]
    dropped: list[str]


def import_document(file: Path, out: Path | None) -> Imported:
    if out and (os.path.isdir(out) or out.suffix.lower() != ".md"):  # noqa: PTH112
        raise UsageError("--out must name a file that ends in .md, such as installments/my-story.md.")
    manuscript = read_manuscript(file)
    try:
        project = project_at(*([Path(os.path.abspath(out))] if out else []), Path.cwd())  # noqa: PTH100
    except OSError as error:
        raise UsageError(f"cannot write {out or 'here'}: {error.strerror}.") from None
    game = next((game for game in (usual_game(project), *installed_games().values()) if game.importer), None)
    if game is None or game.importer is None:
        raise UsageError("none of the installed games can import a document.")
    title, text, guesses = with_frames(project, game, partial(game.importer, manuscript.paragraphs, manuscript.asides))
    # Cut so that it fits a file's name in any script.
    name = (slugify(title) or slugify(file.stem) or "untitled")[:50].rstrip("-")
    path = out or path_for(name, project, _ELSEWHERE)
    stem = f"{slugify(path.stem)[:50]}-pictures"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    folder = next(name for name in names if not os.path.lexists(path.parent / name))
    text = text.replace(PICTURE_FOLDER, folder)
    refuse_long(len(text.encode()), file)
    if not create(path, text):
        raise UsageError(f"{path} already exists. {_ELSEWHERE}")
    for name, content in manuscript.pictures.items():
        create(path.parent / folder / name, content)
    text, links = without_dead_links(path, text) if "[[" in text else (text, [])
    if links:
        create(path, text, "w")
    shown = out or Path(project.files.display_name(path))
    return Imported(shown, [*guesses, *manuscript.guesses], [*manuscript.dropped, *links])
