"""Turns nodes into the values that the schema asks for, wherever the writer's meaning is plain.

It judges little. What it cannot turn is left as it is, for the validator to refuse.
"""

from dataclasses import replace

from gravepress.core.names import fold, near_misses
from gravepress.core.numbers import whole_number
from gravepress.core.places import Text
from gravepress.core.problems import Log, quoted
from gravepress.core.spelling import respell
from gravepress.parse.markdown.parser import parse_field, parse_markdown
from gravepress.parse.nodes import Mapping, Node, Scalar, Sequence
from gravepress.schema.library import Schema, key_names, types_of
from gravepress.schema.typed_text import one_line, report_cut_off, typed_text
from gravepress.schema.values import Value

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING = ("~", "null", "Null", "NULL")


def read_value(node: Node, schema: Schema, key: Text, log: Log, is_item: bool = False) -> Value:
    types = types_of(schema)
    value = Value(key, node.place, schema=schema)
    wants_text = "string" in types | types_of(schema.get("items", {}))
    if isinstance(node, Scalar) and node.plain and (not node.text or (node.text in _NOTHING and not wants_text)):
        value.place, value.broken = key.place, wants_text and report_cut_off(node, log)
    elif _is_unclosed(node, schema):
        opener, closer = ("{", "}") if node.place.raw[0] == "{" else ("[", "]")
        help = f"close it with {closer}, put commas between the items, and quote any item that has : or # in it"
        log.report("yaml-syntax", node.place, f"what starts with {opener} here is not complete", help)
        value.broken = True
    elif isinstance(node, Mapping) and "object" in types:
        _read_map(node, value, log, is_item)
    elif "array" in types:
        _read_list(node, value, log)
    elif "string" in types and (text := typed_text(node, is_item, log)) is not None:
        _read_text(text, value, log)
    else:
        value.data = _number_or_truth(node, types)
    return value


def _is_unclosed(node: Node, schema: Schema) -> bool:
    if not (isinstance(node, Scalar) and node.as_typed):
        return False
    is_list = node.text.startswith("[") and not node.text.startswith("[[")
    may_be_map = "object" in types_of(schema) | types_of(schema.get("items", {}))
    return ("array" in types_of(schema) and is_list) or (may_be_map and node.text.startswith("{"))


def _number_or_truth(node: Node, types: set[str]) -> Text | int | bool | list[Value] | dict[str, Value]:
    if not isinstance(node, Scalar):
        return [] if isinstance(node, Sequence) else {}
    if "integer" in types and (number := whole_number(node.text)) is not None:
        return number
    text = Text(node.text, node.place)
    return _TRUTHS.get(fold(text), text) if "boolean" in types else text


def _read_text(text: Text, value: Value, log: Log) -> None:
    line = one_line(text)
    if value.schema.get("contentMediaType") == "text/markdown":
        parse = parse_markdown if value.schema.get("x-blocks") else parse_field
        value.prose = parse(text.excerpt, log)
    choices = {fold(choice): choice for choice in value.schema.get("enum", [])}
    value.data = Text(choices.get(fold(line), line), text.place) if line else None


def _read_list(node: Node, value: Value, log: Log) -> None:
    is_link = isinstance(node, Sequence) and node.inline and len(node.items) == 1 and _is_bare_link(node.place.raw)
    nodes = node.items if isinstance(node, Sequence) and not is_link else (node,)
    schema = value.schema.get("items", {})
    items = [read_value(item, schema, Text(value.key, _first_line(item).place), log, is_item=True) for item in nodes]
    value.data = [item for item in items if not item.absent]


def _is_bare_link(raw: str) -> bool:
    return raw.startswith("[[") and raw.endswith("]]") and not raw.startswith("[[[")


def _first_line(node: Node) -> Node:
    length = len(node.place.within.text[node.place.start : node.place.start + 200].partition("\n")[0])
    return replace(node, place=replace(node.place, end=min(node.place.end, node.place.start + length)))


def _read_map(node: Mapping, value: Value, log: Log, is_item: bool) -> None:
    properties: dict[str, Schema] = value.schema.get("properties", {})
    known = {fold(name): name for name in properties}
    keys = [Text(key.text if isinstance(key, Scalar) else key.place.raw, key.place) for key, _ in node.pairs]
    written = {fold(key) for key in keys}
    seen: dict[str, Text] = {}
    children: dict[str, Value] = {}
    value.data = children
    for key, (_, child) in zip(map(one_line, keys), node.pairs, strict=True):
        if properties and key.lower().startswith(("x-", "x_")):
            continue
        name = known.get(fold(key)) or _meant_key(key, value.schema, written, log) or key
        if (first := seen.setdefault(fold(name), key)) is not key:
            if _report_duplicate(key, first, is_item and first.place == keys[0].place, log):
                value.reject()
                return
            continue
        schema = properties.get(name, value.schema.get("additionalProperties"))
        if not isinstance(schema, dict):
            children[name] = Value(key, child.place, _number_or_truth(child, set()))
        elif "type" in schema:
            read = read_value(child, schema, Text(name, key.place), log)
            if not (read.absent and (name in properties or "string" in types_of(schema))) or schema.get("x-blocks"):
                children[name] = read


def _meant_key(key: Text, schema: Schema, written: set[str], log: Log) -> str | None:
    """Read a misspelt key as the one that was meant, so that its absence is not a second error."""
    names = key_names(schema)
    free = [name for name in names if fold(names[name]) not in written]
    near = [name for name in free if fold(name) == fold(key)] or near_misses(key, free)
    if not near or schema.get("additionalProperties") is not False:
        return None
    meant = names[near[0]]
    written.add(fold(meant))
    fix = respell(key, meant) if len({names[name] for name in near if respell(key, name)}) == 1 else ()
    log.report("unknown-key", key.place, f"there is no key {quoted(key)}", f"did you mean “{meant}”?", fix)
    return meant


def _report_duplicate(key: Text, first: Text, starts_item_again: bool, log: Log) -> bool:
    help = f"keep one of the two; the other is on line {first.place.line}"
    if starts_item_again:
        help = f"if a new entry starts here, put a dash before it; otherwise {help}"
    log.report("duplicate-key", key.place, f"{quoted(key)} is given twice", help)
    return starts_item_again
