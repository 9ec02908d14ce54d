"""Turns nodes into the values that the schema asks for, wherever the writer's meaning is plain.

It judges little. What it cannot turn is left as it is, for the validator to refuse.
"""

import re
from collections.abc import Iterator

from gravepress.core.names import fold, is_writers_own, near_misses
from gravepress.core.numbers import SIGN, whole_number
from gravepress.core.places import Place, Text
from gravepress.core.problems import Log, listed, quoted
from gravepress.core.spelling import respell
from gravepress.parse.markdown.parser import parse_field, parse_markdown
from gravepress.parse.nodes import Mapping, Node, Scalar, Sequence
from gravepress.schema.library import Schema, key_names, types_of
from gravepress.schema.typed_text import one_line, report_cut_off, typed_text
from gravepress.schema.values import Value

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NEXT_ITEM = re.compile(rf"\n *((?:[-•*] |{SIGN}[\d½.]\S* (?:if|for|per|when)\b).*)")
_NEXT_WITHOUT_DASH = re.compile(rf"\n *((?:{SIGN}|•|\d[.)] ).*)")
# Not within brackets or a number, nor before words that only qualify the name: `Running water, unless carried`.
_BETWEEN_NAMES = re.compile(
    r"(?:;|,(?!\d{3}\b))(?![^()\[\]]{0,200}[)\]])"
    r"(?! ?(?:if|unless|when|while|but|which|who|except|even|especially|only|[js]r)\b) ?(?:(?:and|or) )?",
    re.IGNORECASE,
)
_NOTHING = ("~", "null", "Null", "NULL")


def read_value(node: Node, schema: Schema, key: Text, log: Log, is_item: bool = False) -> Value:
    types = types_of(schema)
    value = Value(key, node.place, schema=schema)
    wants_text = "string" in types or "string" in types_of(schema.get("items", {}))
    if isinstance(node, Scalar) and node.plain and (not node.text or (node.text in _NOTHING and not wants_text)):
        value.place, value.broken = key.place, wants_text and report_cut_off(node, log)
    elif _is_unclosed(node, schema):
        opener, closer = ("{", "}") if node.place.raw[0] == "{" else ("[", "]")
        help = f"close it with {closer}, put commas between the items, and quote any item that has : or # in it"
        log.report("yaml-syntax", node.place, f"what starts with {opener} here is not complete", help)
        value.broken = True
    elif isinstance(node, Mapping) and "object" in types and not _is_lone_item(schema):
        _read_map(node, value, log, is_item)
    elif "array" in types:
        _read_list(node, value, log)
    elif "string" in types and (text := typed_text(node, is_item, log)) is not None:
        _read_text(text, value, log)
    else:
        value.data = _number_or_truth(node, types)
    return value


def _is_lone_item(schema: Schema) -> bool:
    """A list allows a map only so that editors accept a single entry without its dash."""
    return "items" in schema and not {"properties", "additionalProperties"} & schema.keys()


def _is_unclosed(node: Node, schema: Schema) -> bool:
    if not (isinstance(node, Scalar) and node.as_typed):
        return False
    is_list = node.text.startswith("[") and not node.text.startswith("[[")
    may_be_map = "object" in types_of(schema) | types_of(schema.get("items", {}))
    return ("array" in types_of(schema) and is_list) or (may_be_map and node.text.startswith("{"))


def _number_or_truth(node: Node, types: set[str]) -> Text | int | bool | list[Value] | dict[str, Value]:
    if not isinstance(node, Scalar):
        return [] if isinstance(node, Sequence) else {}
    text = one_line(Text(node.text, node.place))
    if "integer" in types and (number := whole_number(text)) is not None:
        return number
    return _TRUTHS.get(fold(text), text) if "boolean" in types else text


def _read_text(text: Text, value: Value, log: Log) -> None:
    line = one_line(text)
    if value.schema.get("contentMediaType") == "text/markdown":
        parse = parse_markdown if value.schema.get("x-blocks") else parse_field
        value.prose = parse(text.excerpt, log, keep_lines=bool(value.schema.get("x-verse")))
    choices = {fold(choice): choice for choice in value.schema.get("enum", [])}
    value.data = Text(choices.get(fold(line), line), text.place) if line else None


def _read_list(node: Node, value: Value, log: Log) -> None:
    is_link = isinstance(node, Sequence) and node.inline and len(node.items) == 1 and _is_bare_link(node.place.raw)
    nodes = node.items if isinstance(node, Sequence) and not is_link else (node,)
    schema = value.schema.get("items", {})
    if lost := next(filter(None, (_lost_item(item, is_alone=item is node) for item in nodes)), None):
        help = "start each item with a dash and a space, and line the dashes up"
        log.report("yaml-syntax", lost, "YAML would join this line to the one above, as a single item", help)
        value.broken = True
        return
    items = [read_value(item, schema, Text(value.key, _first_line(item.place)), log, is_item=True) for item in nodes]
    if value.schema.get("x-commas") and isinstance(node, Scalar) and node.place.raw[:1] not in "'\"" and items[0].text:
        items = list(_names_in(items[0], log))
    value.data = [item for item in items if not item.absent]


def _names_in(line: Value, log: Log) -> Iterator[Value]:
    """`Locks, First Aid` is a list without its brackets."""
    text = line.text
    cuts = [0, *(edge for comma in _BETWEEN_NAMES.finditer(text) for edge in comma.span()), len(text)]
    if len(cuts) == 2:
        yield line
        return
    for name in map(text.part, cuts[::2], cuts[1::2]):
        item = Value(Text(line.key, name.place), name.place, schema=line.schema)
        _read_text(name, item, log)
        yield item


def _lost_item(node: Node, is_alone: bool) -> Place | None:
    """A line that was meant as the next item, but lacks its dash or is indented too far."""
    if not (isinstance(node, Scalar) and node.plain):
        return None
    source, start, end = node.place.within, node.place.start, node.place.end
    line = (_NEXT_WITHOUT_DASH if is_alone else _NEXT_ITEM).search(source.text, start, end)
    return source.place(*line.span(1)) if line else None


def _is_bare_link(raw: str) -> bool:
    return raw.startswith("[[") and raw.endswith("]]") and not raw.startswith("[[[")


def _first_line(place: Place) -> Place:
    length = len(place.within.text[place.start : place.start + 200].partition("\n")[0])
    return place.within.place(place.start, min(place.end, place.start + length))


def _read_map(node: Mapping, value: Value, log: Log, is_item: bool) -> None:
    properties: dict[str, Schema] = value.schema.get("properties", {})
    known = {fold(other): name for name, child in properties.items() for other in _also_accepted(child)}
    known |= {fold(name): name for name in properties}
    keys = [_key_text(key, log) for key, _ in node.pairs]
    if is_item and _starts_with_bare_name(keys, known):
        help = f"start it with “- name:”, and give each other key a line of its own: {listed(list(properties)[1:])}"
        log.report("missing-key", value.key.place, "this entry has no “name”", help)
        value.reject()
        return
    written = {fold(key) for key in keys}
    seen: dict[str, Text] = {}
    children: dict[str, Value] = {}
    value.data = children
    for key, (_, child) in zip(map(one_line, keys), node.pairs, strict=True):
        if properties and is_writers_own(key):
            continue
        name = known.get(fold(key)) or _meant_key(key, child, value.schema, written, log) or key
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
            if _is_another_idea(key, child, schema):
                read.reject()
            if read.absent and schema.get("x-blocks"):
                read.data = Text("", key.place)
            if not (read.absent and (name in properties or "string" in types_of(schema))):
                children[name] = read


def _also_accepted(schema: Schema) -> list[str]:
    names: str | list[str] = schema.get("x-short", [])
    return [names] if isinstance(names, str) else names


def _is_another_idea(key: Text, node: Node, schema: Schema) -> bool:
    """`big_roll: true` for `need: 2` is one mistake, though the key and the value must both change."""
    types = types_of(schema)
    if fold(key) not in map(fold, schema.get("x-also-called", [])) or not types <= {"integer", "boolean"}:
        return False
    return isinstance(node, Scalar) and bool(node.text) and isinstance(_number_or_truth(node, types), Text)


def _starts_with_bare_name(keys: list[Text], known: dict[str, str]) -> bool:
    """`- Deckhand:`, or `- Deckhand (SC rating: 1)` as the book prints it."""
    has_name = any(near_misses(key, ["name"]) for key in keys)
    return "name" in known and bool(keys) and fold(keys[0]) not in known and not has_name


def _key_text(key: Node, log: Log) -> Text:
    if isinstance(key, Scalar) and key.as_typed:
        return typed_text(key, False, log) or Text("", key.place)
    return Text(key.text if isinstance(key, Scalar) else key.place.raw, key.place)


def _meant_key(key: Text, node: Node, schema: Schema, written: set[str], log: Log) -> str | None:
    """Read a misspelt key as the one that was meant, so that its absence is not a second error."""
    names = key_names(schema)
    free = [name for name in names if fold(names[name]) not in written]
    near = [name for name in free if fold(name) == fold(key)] or near_misses(key, free)
    if not near or schema.get("additionalProperties") is not False:
        return None
    meant = names[near[0]]
    written.add(fold(meant))
    fix = respell(key, meant) if len({names[name] for name in near if respell(key, name)}) == 1 else ()
    help = f"did you mean “{meant}”?"
    if _is_another_idea(key, node, schema["properties"][meant]):
        help = f"{help} {schema['properties'][meant].get('description', '')}".strip()
    log.report("unknown-key", key.place, f"there is no key {quoted(key)}", help, fix)
    return meant


def _report_duplicate(key: Text, first: Text, starts_item_again: bool, log: Log) -> bool:
    help = f"keep one of the two; the other is on line {first.place.line}"
    if starts_item_again:
        help = f"if a new entry starts here, put a dash before it; otherwise {help}"
    log.report("duplicate-key", key.place, f"{quoted(key)} is given twice", help)
    return starts_item_again
