"""Every message that a game, or the product apart from its games, can print."""

import sys
from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path

from gravepress.core.messages import KIND, Key, plural
from gravepress.core.resources import THEMES
from gravepress.languages.catalogues import FOLDER, TEMPLATE
from gravepress.languages.extraction import Found, found_for, in_files
from gravepress.model.built_in_words import words_of
from gravepress.model.headings import HANDOUT_STYLES, style_names
from gravepress.model.keepers_vocabulary import own_name_lists
from gravepress.plugins.interface import GameSystem
from gravepress.project.built_in import built_in_sources

_PACKAGE = Path(__file__).parent.parent
_BASE = THEMES / "base"


def messages_of(game: GameSystem) -> list[Found]:
    """Those of no game are the product's own. Extracting is slow, so a list that is shipped is believed."""
    from gravepress.languages.writing import listed_in

    template = game.templates / FOLDER / TEMPLATE
    return listed_in(template) if template.is_file() else extracted(game)


def extracted(game: GameSystem) -> list[Found]:
    if game.id:
        return [*_labels(game), *in_files(game.templates.rglob("*"), game.templates), *_in_code(game), *_built_in(game)]
    code = (path for path in _PACKAGE.rglob("*.py") if _PACKAGE / "systems" not in path.parents[1:])
    styles = (found_for(style_names(each)) for each in HANDOUT_STYLES)
    return [*in_files([*_BASE.glob("*"), *_BASE.glob("play/*")], _BASE), *in_files(code, _PACKAGE), *styles]


def _labels(game: GameSystem) -> Iterator[Found]:
    yield Found(Key(game.credit), note="Says whose game it is.")
    for path in sorted(game.templates.glob("blank-*.html")):
        yield Found(Key(path.stem.replace("-", " ").capitalize()), note="The title of a sheet to print.")
    for kind in game.kinds:
        # The catalogue lists the stories under no heading.
        names = [kind.name] if kind is game.kinds[0] else [kind.name, plural(kind.name)]
        yield from (Found(Key(name.capitalize(), KIND)) for name in names)
        yield from (Found(Key(each.label), note="The name of an edition.") for each in kind.editions)
        yield from (Found(Key(each.title), note="The heading of a section.") for each in kind.sections)
        yield from (found_for(each.other_headings) for each in kind.sections)
        yield from (found_for(each.marks) for each in kind.sections if each.mark)
        yield from map(found_for, own_name_lists(kind))
        yield from (Found(Key(title), note="The title of a box.") for _, title in kind.boxes)


def _built_in(game: GameSystem) -> Iterator[Found]:
    for source in built_in_sources(game.id):
        yield from (Found(key, where=Path(source.file.name).name) for key in words_of(source))


def _in_code(game: GameSystem) -> Iterator[Found]:
    for entry in entry_points(group="gravepress.systems", name=game.id):
        if name := getattr(sys.modules.get(entry.module), "__file__", None):
            file = Path(name)
            yield from in_files(file.parent.rglob("*.py") if file.stem == "__init__" else [file], file.parent)
