"""The language that a source or a page is printed in, and what is wrong with a project's catalogues."""

from collections.abc import Mapping
from pathlib import Path

from gravepress.core import limits
from gravepress.core.findings import Finding
from gravepress.core.messages import Key
from gravepress.core.places import SourceFile
from gravepress.core.problems import Log, ReadError
from gravepress.engine import settings
from gravepress.engine.inputs import RecordedFiles
from gravepress.engine.queries import Context, cached_query
from gravepress.files.reader import FileError
from gravepress.languages.catalogues import FOLDER, code_of, installed_layers, layered, serving
from gravepress.languages.language import Entry, Language
from gravepress.parse.decoding import decode
from gravepress.plugins.no_game import NO_GAME, game_of
from gravepress.plugins.registry import installed_games


@cached_query
def own_catalogues(context: Context) -> list[str]:
    """The theme's, and then the project's, by their paths from the project's folder."""
    files, theme = RecordedFiles(context), settings.theme_choice(context).own_folder
    folders = [files.root / each / FOLDER for each in dict.fromkeys([theme or "", ""])]
    paths = (path for folder in folders for path in files.matching(folder, "*.[pP][oO]") if path.name[0] not in "._")
    return [path.relative_to(files.root).as_posix() for path in paths]


def catalogue_file(context: Context, name: str, log: Log) -> SourceFile | None:
    files = RecordedFiles(context)
    shown_as = files.display_name(files.root / name)
    try:
        return decode(files.read(files.root / name, limits.SOURCE_BYTES), shown_as, log)
    except FileError as error:
        error.report(SourceFile(shown_as, "").place(), log)
    except ReadError as error:
        log.add(error.rule, error.problem)
    return None


@cached_query
def own_catalogue(context: Context, name: str) -> tuple[Mapping[Key, Entry], list[Finding]]:
    from gravepress.languages.po_files import read_entries  # Babel is slow to load.

    log = Log()
    file = catalogue_file(context, name, log)
    return read_entries(file, code_of(Path(name)), log) if file else {}, settings.judged(context, log)


def own_serving(context: Context, code: str) -> list[str]:
    paths = list(map(Path, own_catalogues(context)))
    folders = dict.fromkeys(path.parent for path in paths)
    return [path.as_posix() for each in folders for path in serving(code, (p for p in paths if p.parent == each))]


@cached_query
def language(context: Context, code: str, game: str) -> Language:
    """A page of no game may show the words of any."""
    own = [own_catalogue(context, name)[0] for name in own_serving(context, code)]
    games = [NO_GAME, game_of(game)] if game else [*installed_games().values(), NO_GAME]
    return layered(code, [*installed_layers(code, (each.templates for each in games)), *own])


def project_language(context: Context, game: str) -> Language:
    """For what has no `lang` of its own."""
    return language(context, settings.lang(context) or "en", game)
