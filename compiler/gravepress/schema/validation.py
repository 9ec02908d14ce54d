"""Runs the JSON Schema, and says what it refused in a writer's words."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from gravepress.core import limits
from gravepress.core.names import near_misses
from gravepress.core.places import Text
from gravepress.core.problems import Log, Problem, listed, quoted
from gravepress.core.spelling import misspelt
from gravepress.languages.language import ENGLISH, Language
from gravepress.parse.nodes import Node
from gravepress.schema.library import Schema, types_of
from gravepress.schema.printed_words import accept_printed
from gravepress.schema.reading import read_value
from gravepress.schema.values import Value

_TYPES = {dict: "object", list: "array", Text: "string", int: "integer", bool: "boolean"}
_UNDERSTOOD = {
    *("$schema", "title", "description", "examples", "default", "contentMediaType", "type", "enum", "pattern"),
    *("minimum", "maximum", "items", "minItems", "properties", "patternProperties", "additionalProperties", "required"),
}
_KINDS = {
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of “key: value” pairs",
    "string": "text",
}


def read_and_validate(
    node: Node, schema: Schema, name: Text, log: Log, language_of: Callable[[Value], Language] = lambda root: ENGLISH
) -> Value:
    """`name` is what to call the whole, and where to point if it lacks a key. The whole may name its own language."""
    root = read_value(node, schema, name, log)
    if root.absent:
        root.data = {}
    if _is_plainly_valid(root, schema):
        return root
    accept_printed(root, language_of)
    from jsonschema import Draft202012Validator

    errors = Draft202012Validator(schema).iter_errors(root.as_json())
    for value, error in [(_value_at(root, error.absolute_path), error) for error in errors]:
        if value.broken:
            continue
        if error.validator == "required":
            _report_missing(value, log)
        elif error.validator == "additionalProperties":
            _report_unknown(value, root, log)
        else:
            log.add(_rule_for(error), _refusal(value, error, _help(value, root, error)))
            value.reject()
    return root


def _is_plainly_valid(value: Value, schema: Schema | bool) -> bool:
    """jsonschema is slow to load and to run, so it is asked only about what is wrong or in doubt."""
    data = value.data
    if isinstance(schema, bool) or _TYPES.get(type(data)) not in types_of(schema):
        return False
    if isinstance(data, dict):
        known, other = schema.get("properties", {}), schema.get("additionalProperties", False)
        fits = all(key in data for key in schema.get("required", ()))
        fits &= not any(re.search(pattern, key) for pattern in schema.get("patternProperties", ()) for key in data)
        fits &= all(_is_plainly_valid(child, known.get(key, other)) for key, child in data.items())
    elif isinstance(data, list):
        fits = len(data) >= schema.get("minItems", 0)
        fits &= all(_is_plainly_valid(item, schema.get("items", False)) for item in data)
    elif isinstance(data, int):
        fits = schema.get("minimum", data) <= data <= schema.get("maximum", data)
    else:
        fits = bool(re.search(schema.get("pattern", ""), value.text))
    is_allowed = "enum" not in schema or (isinstance(data, Text) and data in schema["enum"])
    return fits and is_allowed and all(word.startswith("x-") for word in schema.keys() - _UNDERSTOOD)


def _rule_for(error: Any) -> str:
    if error.validator in ("minimum", "maximum") and abs(error.instance) > limits.RATING:
        return str(error.schema.get("x-rule", "invalid-value"))
    return "missing-key" if error.validator == "minItems" else "invalid-value"


def _value_at(root: Value, path: Iterable[str | int]) -> Value:
    value = root
    for step in path:
        value = value[step] if isinstance(step, str) else value.children[step]
    return value


def advice(key: str, schema: Schema) -> str:
    description = schema.get("description", "").rstrip(".")
    example = f"; for example, {key}: {schema['examples'][0]}" if "examples" in schema else ""
    return f"{description[:1].lower()}{description[1:]}{example}"


def _report_missing(parent: Value, log: Log) -> None:
    assert isinstance(parent.data, dict)
    owner = quoted(parent["name"].text) if parent["name"].given else parent.schema.get("title", quoted(parent.key))
    for key in parent.schema["required"]:
        if key not in parent.data:
            schema = parent.schema["properties"][key]
            log.report("missing-key", parent.key.place, f"{owner} has no “{key}”", f"add it: {advice(key, schema)}")
            parent.data[key] = Value(Text(key, parent.key.place), parent.key.place, schema=schema, broken=True)


def _report_unknown(parent: Value, root: Value, log: Log) -> None:
    known = list(parent.schema["properties"])
    is_inline = parent.place.raw.startswith("{")
    for value in parent.children:
        if value.key in known or value.broken:
            continue
        if value.data == "" and is_inline:
            help = "inside { }, a comma ends a value: put text that has a comma in quotes"
        elif near := near_misses(value.key, known):
            help = f"did you mean “{near[0]}”?"
        elif home := _home_of(value.key, root.schema):
            help = f"it belongs {home}; check how far it is indented"
        else:
            help = f"the keys here are {listed(known, 'and', most=30)}; a key of your own starts with x-"
        log.report("unknown-key", value.key.place, f"there is no key {quoted(value.key)} here", help)
        if isinstance(value.data, list | dict):
            value.schema = {"x-holds-names": parent is root}
        value.reject()


def _home_of(key: str, schema: Schema) -> str:
    if key in schema["properties"]:
        return "at the start of a line"
    lists = (
        name for name, child in schema["properties"].items() if key in child.get("items", {}).get("properties", {})
    )
    return next((f"to an entry of {name}" for name in lists), "")


def _help(value: Value, root: Value, error: Any) -> str:
    """An item of a list seldom has a description, so its keys or its list's description serve."""
    schema = value.schema
    is_item = bool(error.absolute_path) and isinstance(error.absolute_path[-1], int)
    if is_item and "properties" in schema and not isinstance(value.data, dict):
        first = (schema.get("required") or list(schema["properties"]))[0]
        typed = value.text if 0 < len(value.text) < 40 else "…"
        return f"write it as {{{first}: {typed}}}; its keys are {listed(list(schema['properties']), 'and')}"
    around = _value_at(root, list(error.absolute_path)[:-1]).schema if is_item else {}
    wanted = listed([words for kind, words in _KINDS.items() if kind in types_of(schema)] or ["another value"])
    return advice(value.key, schema) or advice(value.key, around) or f"write {wanted} here"


def _refusal(value: Value, error: Any, help: str) -> Problem:
    key, schema = quoted(value.key), value.schema
    match error.validator:
        case "enum":
            return misspelt(value.text, schema["enum"], f"{key} cannot be {quoted(value.text)}")
        case "minimum" | "maximum":
            side = "below" if error.validator == "minimum" else "above"
            return Problem(value.place, f"{key} cannot be {side} {error.validator_value}", help)
        case "minItems":
            return Problem(value.place, f"{key} is empty", help)
        case "type":
            wanted = listed([words for kind, words in _KINDS.items() if kind in types_of(schema)])
            return Problem(value.place, f"{key} should be {wanted}, but {_described(value)}", help)
    return Problem(value.place, f"{key} cannot be {quoted(value.place.raw)}", help)


def _described(value: Value) -> str:
    if isinstance(value.data, list | dict):
        return "this is a list" if isinstance(value.data, list) else "this has keys of its own"
    return f"it is {quoted(str(value.data))}" if value.given else "it is empty"


def names_lost(front: Value) -> bool:
    """Whether something that may have had a name could not be read. If so, a link to nothing proves nothing."""
    return any(
        value.key == "name" or value.schema.get("x-holds-names") or "name" in _record(value.schema)
        for value in front.walk()
        if value.broken
    )


def _record(schema: Schema) -> Schema:
    properties: Schema = schema.get("items", schema).get("properties", {})
    return properties
