"""Loading the JSON Schemas."""

import json
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from gravepress.core.resources import SCHEMAS

Schema = dict[str, Any]


@cache
def load_schema(path: Path, pointer: str = "") -> Schema:
    """A schema with each `$ref` written out, so that a key's type and description stand in one place."""
    target = reduce(getitem, pointer.split("/")[1:], json.loads(path.read_text(encoding="utf-8")))
    schema: Schema = _inlined(target, path)
    return schema


def _inlined(part: Any, path: Path) -> Any:
    if isinstance(part, list):
        return [_inlined(item, path) for item in part]
    if not isinstance(part, dict):
        return part
    own = {key: _inlined(value, path) for key, value in part.items() if key not in ("$ref", "$defs")}
    if "$ref" in part:
        shared = _referred_to(part["$ref"], path)
        merged = shared.get("properties", {}) | own.get("properties", {})
        own = shared | own | ({"properties": merged} if merged else {})
    # With nothing left to refer to, the two mean the same, and this one is much faster to check.
    if "unevaluatedProperties" in own:
        own["additionalProperties"] = own.pop("unevaluatedProperties")
    return own


def _referred_to(reference: str, path: Path) -> Schema:
    file, _, pointer = reference.partition("#")
    if file:
        # `../source.json` means the shared schemas, also for a game that is installed elsewhere.
        path = SCHEMAS / file.removeprefix("../") if file.startswith("../") else path.parent / file
    return load_schema(path, pointer)


def types_of(schema: Schema) -> set[str]:
    declared = schema.get("type", [])
    return {declared} if isinstance(declared, str) else set(declared)


def key_names(schema: Schema) -> dict[str, str]:
    """Each key of a map under its own name, and under the other names that writers try for it."""
    properties: dict[str, Schema] = schema.get("properties", {})
    others = {other: key for key, child in properties.items() for other in child.get("x-also-called", [])}
    return {key: key for key in properties} | others
