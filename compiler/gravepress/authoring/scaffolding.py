"""`init` and `new`. Neither ever replaces a file that it did not make."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gravepress.authoring.workflow import WORKFLOW, install_url, workflow
from gravepress.core.names import Names, fold, near_misses, slugify, unreserved
from gravepress.core.problems import Log, UsageError, as_utf8, is_utf8, listed
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.labels import companions
from gravepress.engine.languages import project_language
from gravepress.engine.sources import loaded
from gravepress.files.reader import ProjectFiles
from gravepress.languages.starters import in_language
from gravepress.model.pages import PAGE
from gravepress.model.source import Source
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.registry import installed_games
from gravepress.project.discovery import SOURCES_FOLDER, Project, find_project, find_root
from gravepress.project.entries import slug_of
from gravepress.project.settings import SETTINGS_FILE, read_settings, settings_schema
from gravepress.schema.library import Schema, load_schema

T = TypeVar("T")

_SCHEMA_FOLDER = ".gravepress/schemas"
_SETTINGS = f"""\
# yaml-language-server: $schema={_SCHEMA_FOLDER}/project.json
format: 1
title: {{title}}

# Remove the # from a line to use it.
# lang: fr
# paper: [letter, a4]
# require: [authors, license]
# rules: {{{{summary-length: off}}}}
"""
_PAGE = """\
# ⟦A page is the keeper's. To let players read it, change this to true.⟧
public: false
---

⟦TODO: write the page. It may have any headings, and pictures, tables, boxes and maps.⟧
"""
_EDITOR_SETTINGS = {
    "yaml.schemas": {
        f"./{_SCHEMA_FOLDER}/project.json": SETTINGS_FILE,
        f"./{_SCHEMA_FOLDER}/source.json": [f"{SOURCES_FOLDER}/**/*.yaml", f"{SOURCES_FOLDER}/**/*.yml"],
    },
    # VS Code offers nothing in Markdown until it is asked.
    "[markdown]": {"editor.quickSuggestions": {"other": "on", "strings": "on"}},
    # A word from elsewhere in the story would take the Tab that leads to a snippet's next blank.
    "editor.wordBasedSuggestions": "off",
}


def init_project(folder: Path) -> tuple[list[Path], list[Path]]:
    """Gives the files written, and those that were there already and were kept."""
    title = as_utf8(folder.resolve().name).replace("-", " ").replace("_", " ").title() or "Tales"
    files = {
        SETTINGS_FILE: _SETTINGS.format(title=json.dumps(title, ensure_ascii=False)),
        f"{SOURCES_FOLDER}/.gitkeep": "",
        ".gitignore": "/build/\n",
        WORKFLOW: workflow(install_url()),
        ".vscode/settings.json": _json(_EDITOR_SETTINGS),
        ".vscode/extensions.json": _json({"recommendations": ["redhat.vscode-yaml"]}),
    }
    kept = [folder / name for name, text in files.items() if not create(folder / name, text)]
    default = usual_game(Project(ProjectFiles(folder), loose=False)).id
    # These are Gravepress's own, so running `init` again brings them up to date.
    schemas = {
        f"{_SCHEMA_FOLDER}/project.json": settings_schema(),
        f"{_SCHEMA_FOLDER}/source.json": _any_source(default),
    }
    for name, schema in schemas.items():
        create(folder / name, _json(schema), mode="w")
    return [folder / name for name in (*files, *schemas) if folder / name not in kept], kept


def _any_source(default_system: str) -> Schema:
    """One schema for an editor, which picks the right one by a file's `system` and `kind`."""
    cases: list[Schema] = []
    for game in installed_games().values():
        for kind in game.kinds:
            needed = ["system"] * (game.id != default_system) + ["kind"] * (kind is not game.kinds[0])
            condition = {"properties": {"system": {"const": game.id}, "kind": {"const": kind.name}}, "required": needed}
            schema = {key: value for key, value in load_schema(kind.schema).items() if key != "$schema"}
            cases.append({"if": condition, "then": schema})
    is_games_own = [each["if"] for each in cases if each["if"]["properties"]["kind"]["const"] == PAGE.name]
    is_page: Schema = {"properties": {"kind": {"const": PAGE.name}}, "required": ["kind"]}
    schema = {key: value for key, value in load_schema(PAGE.schema).items() if key != "$schema"}
    cases.append({"if": is_page | ({"not": {"anyOf": is_games_own}} if is_games_own else {}), "then": schema})
    return {"$schema": settings_schema()["$schema"], "allOf": cases}


def new_source(title: str, frame: str | None, system: str | None, is_page: bool = False) -> Path:
    if is_page and (frame or system):
        raise UsageError("a page belongs to no game. Leave out --system and --frame.")
    title = " ".join(title.split())
    if not is_utf8(title):
        raise UsageError(f"the title “{title}” is not UTF-8. Set your terminal to UTF-8, or leave out the accents.")
    if not 0 < len(slugify(title).encode(errors="replace")) <= 200 or not title.isprintable():
        raise UsageError("a title needs some letters or digits, and must be short enough for a file's name.")
    project, games = project_at(Path.cwd()), installed_games()
    game = games[_choose(system, list(games), "game")] if system else usual_game(project)
    path = path_for(title, project, "Choose another title.")
    with Engine(View(project)) as engine:
        words = engine.run(lambda context: project_language(context, game.id))
    if is_page:
        head = f"---\ntitle: {json.dumps(title, ensure_ascii=False)}\nkind: page\n{_system_for_a_page(game)}"
        text = head + in_language(_PAGE, words)
    else:
        text = with_frames(project, game, lambda frames: game.starter(title, _frame(frame, game, frames), words))
    if not create(path, text):
        raise UsageError(f"{path} already exists. Choose another title.")
    return Path(project.files.display_name(path))


def _system_for_a_page(usual: GameSystem) -> str:
    """Where the usual game has a kind of its own called `page`, a plain page must name a game that has none."""
    free = [game for game in installed_games().values() if all(kind.name != PAGE.name for kind in game.kinds)]
    return "" if usual in free or not free else f"system: {free[0].id}\n"


def project_at(*places: Path) -> Project:
    """The project around the first of these places that has one; else a new one, in the current folder."""
    root = next(filter(None, map(find_root, places)), None)
    return find_project(root) if root else Project(ProjectFiles(Path.cwd()), loose=False)


def usual_game(project: Project) -> GameSystem:
    return installed_games()[read_settings(project.files, Log()).system]


def with_frames(project: Project, game: GameSystem, use: Callable[[list[Source]], T]) -> T:
    with Engine(View(project)) as engine:
        return engine.run(lambda context: use(loaded(context, companions(context, game.id, "frame", False))))


def path_for(title: str, project: Project, advice: str) -> Path:
    """Where a new source belongs. The `advice` is for when another has its name."""
    # A file with one of these names would be skipped.
    name = f"the-{slugify(title)}" if fold(title) in ("readme", "license", "licence") else unreserved(slugify(title))
    for path in project.paths:
        if slug_of(path) == name:
            raise UsageError(f"{project.files.display_name(path)} already has that name. {advice}")
    return project.files.root / SOURCES_FOLDER / f"{name}.md"


def _frame(typed: str | None, game: GameSystem, frames: list[Source]) -> Source | None:
    if typed and not frames:
        raise UsageError(f"{game.title} has no frames. Leave out --frame.")
    if not (typed := typed or game.default_frame):
        return None
    found = Names((name, frame) for frame in frames for name in (frame.slug, frame.about.title)).find(typed)
    slugs = [frame.slug for frame in frames]
    return found or frames[slugs.index(_choose(typed, slugs, "frame"))]


def _choose(typed: str, choices: list[str], what: str) -> str:
    if chosen := Names((choice, choice) for choice in choices).exact(typed):
        return chosen
    near = near_misses(typed, choices)
    advice = f"Did you mean {near[0]}?" if near else f"Choose {listed(choices)}."
    raise UsageError(f"there is no {what} “{typed}”. {advice}")


def _json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def create(path: Path, content: str | bytes, mode: str = "x") -> bool:
    """False if the file is there already."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if mode == "x" and (path.exists() or path.is_symlink()):
            return False
        with path.open(f"{mode}b") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}.") from None
    return True
