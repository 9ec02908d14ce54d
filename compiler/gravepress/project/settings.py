"""`gravepress.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import cast

from gravepress.core import limits
from gravepress.core.names import fold
from gravepress.core.papers import paper_named
from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, ReadError, Severity, quoted
from gravepress.core.resources import SCHEMAS
from gravepress.core.spelling import misspelt
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.lint.engine import FIRM_RULES
from gravepress.parse import nodes
from gravepress.parse.decoding import decode
from gravepress.parse.document import parse_document
from gravepress.plugins.registry import all_rules, installed_games
from gravepress.project.look import without_bare_hashes
from gravepress.project.theme_choice import ThemeChoice, choose_theme
from gravepress.schema.library import Schema, load_schema
from gravepress.schema.validation import read_and_validate
from gravepress.schema.values import Value

SETTINGS_FILE = "gravepress.yaml"


@dataclass(frozen=True)
class Settings:
    title: str
    system: str
    lang: Text
    theme: ThemeChoice
    papers: tuple[str, ...]
    require: tuple[str, ...]
    severities: Mapping[str, Severity | None]
    systems: Value
    packs: Value
    look: Value
    host: Value


@cache
def settings_schema() -> Schema:
    """The schema on disk, completed with the games and rules that are installed."""
    schema, games = load_schema(SCHEMAS / "project.json"), installed_games()
    keys = dict(schema["properties"])
    empty = {"type": "object", "properties": {}, "additionalProperties": False}
    house_rules = {name: load_schema(game.settings) if game.settings else empty for name, game in games.items()}
    levels = dict.fromkeys(all_rules(), keys["rules"]["additionalProperties"])
    keys["system"] = keys["system"] | {"enum": list(games)}
    keys["systems"] = keys["systems"] | {"properties": house_rules, "additionalProperties": False}
    keys["rules"] = keys["rules"] | {"properties": levels, "additionalProperties": False}
    return schema | {"properties": keys}


def read_settings(files: ProjectFiles, log: Log) -> Settings:
    value, defaults = _read_file(files, log), settings_schema()["properties"]
    return Settings(
        title=str(value["title"].text),
        system=str(value["system"].text or defaults["system"]["default"]),
        lang=value["lang"].text,
        theme=choose_theme(value["theme"].text, files, log),
        papers=tuple(dict.fromkeys(map(str, value["paper"].texts))) or tuple(defaults["paper"]["default"]),
        require=_required_keys(value["require"], log),
        severities=_severities(value["rules"], log),
        systems=value["systems"],
        packs=value["packs"],
        look=value["look"],
        host=value["host"],
    )


def _read_file(files: ProjectFiles, log: Log) -> Value:
    path = files.root / SETTINGS_FILE
    start = SourceFile(files.display_name(path), "").place()
    try:
        if files.exists(path):
            file = decode(files.read(path, limits.SOURCE_BYTES), files.display_name(path), log)
            front = _with_papers_named(parse_document(without_bare_hashes(file), is_markdown=False).front)
            return read_and_validate(front, settings_schema(), Text(SETTINGS_FILE, file.place(0, 1)), log)
    except FileError as error:
        error.report(start, log)
    except ReadError as error:
        log.add(error.rule, error.problem)
    return Value(Text(SETTINGS_FILE, start), start)


def _with_papers_named(front: nodes.Node) -> nodes.Node:
    """The schema forgives case and spaces, but would take the × of “6 × 9” for punctuation."""

    def named(node: nodes.Node) -> nodes.Node:
        if isinstance(node, nodes.Sequence):
            return replace(node, items=tuple(map(named, node.items)))
        return replace(node, text=paper_named(node.text)) if isinstance(node, nodes.Scalar) else node

    def is_paper(key: nodes.Node) -> bool:
        return isinstance(key, nodes.Scalar) and fold(key.text) == "paper"

    if not isinstance(front, nodes.Mapping):
        return front
    return replace(front, pairs=tuple((key, named(value) if is_paper(key) else value) for key, value in front.pairs))


def _required_keys(value: Value, log: Log) -> tuple[str, ...]:
    kinds = [kind for game in installed_games().values() for kind in game.kinds]
    known = {fold(key): key for kind in kinds for key in load_schema(kind.schema)["properties"]}
    for typed in value.texts:
        if fold(typed) not in known:
            log.add("invalid-value", misspelt(typed, list(known.values()), f"no source has a key {quoted(typed)}"))
    return tuple(dict.fromkeys(known[fold(typed)] for typed in value.texts if fold(typed) in known))


def _severities(rules: Value, log: Log) -> dict[str, Severity | None]:
    severities: dict[str, Severity | None] = {name: rule.severity for name, rule in all_rules().items()}
    for level in rules:
        if level.key in FIRM_RULES and level.text != "error":
            message = f"{level.key} is always an error: past it, a source cannot be read or cannot be trusted"
            log.report("invalid-value", level.place, message, "remove this, and mend the source instead")
        else:
            severities[level.key] = None if level.text == "off" else cast(Severity, str(level.text))
    return severities
