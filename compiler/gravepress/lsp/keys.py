"""The schema that holds at the cursor, and what it says of a key."""

import re
from collections.abc import Iterable

from gravepress.core.names import fold
from gravepress.core.resources import SCHEMAS
from gravepress.engine.settings import default_game
from gravepress.lsp.cursor import Cursor, front_matter_end
from gravepress.lsp.markup import escaped
from gravepress.lsp.workspace import Document
from gravepress.model.pages import PAGE
from gravepress.model.source import Kind
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.registry import installed_games
from gravepress.project.settings import SETTINGS_FILE, settings_schema
from gravepress.schema.library import Schema, load_schema


def is_markdown(document: Document) -> bool:
    return document.name.lower().endswith(".md")


def game_and_kind(document: Document) -> tuple[GameSystem, Kind]:
    """From the lines that say so, since the rest of the file may not be readable yet."""
    text = document.file.text
    front = text[: front_matter_end(text)] if is_markdown(document) else text

    def said(key: str) -> str:
        line = re.search(rf"^{key} ?: ([^#\n]*)", front, re.IGNORECASE | re.MULTILINE)
        return fold(line[1]) if line else ""

    games = installed_games()
    named = (game for game in games.values() if fold(game.id) == said("system"))
    game = next(named, None) or games[document.project.ask_quickly(default_game)]
    return game, next((kind for kind in (*game.kinds, PAGE) if fold(kind.name) == said("kind")), game.kinds[0])


def schema_at(document: Document, cursor: Cursor, more: Iterable[str] = ()) -> Schema:
    """Empty where nothing is known."""
    if document.name == SETTINGS_FILE:
        schema = settings_schema()
    else:
        kind = game_and_kind(document)[1]
        path = {"front": kind.schema, "roll": kind.roll_schema, "map": SCHEMAS / "map.json"}.get(cursor.region)
        schema = load_schema(path) if path else {}
    for key in (*cursor.path, *more):
        entry = entry_of(schema)
        named = (child for name, child in entry.get("properties", {}).items() if fold(key) in _spellings(name, child))
        found = next(named, entry.get("additionalProperties"))
        schema = found if isinstance(found, dict) else {}
    return schema


def _spellings(name: str, schema: Schema) -> list[str]:
    short = schema.get("x-short", [])
    return [fold(each) for each in (name, *([short] if isinstance(short, str) else short))]


def entry_of(schema: Schema) -> Schema:
    """That of a list's items; or itself, if it is no list."""
    return entry_of(schema["items"]) if "items" in schema and "properties" not in schema else schema


def is_prose(schema: Schema) -> bool:
    return entry_of(schema).get("contentMediaType") == "text/markdown"


def allowed(schema: Schema) -> list[str]:
    entry = entry_of(schema)
    truths = ["true", "false"] if entry.get("type") == "boolean" else []
    return [str(each).lower() if isinstance(each, bool) else str(each) for each in entry.get("enum", truths)]


def explained(key: str, schema: Schema) -> str:
    """As Markdown."""
    choices = ", ".join(f"`{each}`" for each in allowed(schema))
    parts = [
        escaped(schema.get("description", "")),
        choices and f"One of {choices}.",
        "examples" in schema and f"```yaml\n{key}: {schema['examples'][0]}\n```",
    ]
    return "\n\n".join(part for part in parts if part)
