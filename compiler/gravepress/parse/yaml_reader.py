"""YAML text to nodes, within the limits, with syntax errors put in a writer's words."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import yaml

from gravepress.core import limits
from gravepress.core.places import Excerpt, Place
from gravepress.core.problems import Log, ReadError
from gravepress.parse.decoding import readable
from gravepress.parse.nodes import Mapping, Node, NodeBudget, Scalar, Sequence, unwrap_lines
from gravepress.parse.yaml_lines import cover_unreadable, is_too_deep, too_many_nodes, yaml_events

_LINE_UP = "keys that belong together start in the same column, and so do the dashes of one list"
# What the parser was doing or found; whether the fault lies where it began; the message; the help.
_COMPLAINTS = (
    ("escape", False, "a backslash inside double quotes starts a code", "use single quotes around this text"),
    ("quoted scalar", True, "this quote is never closed", "add the closing quote"),
    ("flow sequence", True, "this [ list ] is not closed, or lacks a comma", "add the ] or the comma"),
    ("flow mapping", True, "this { map } is not closed, or lacks a comma", "add the } or the comma"),
    ("simple key", True, "this line is not in the form “key: value”", "add the colon, or indent it to carry on text"),
    ("tab", False, "there is a tab here, which YAML does not allow", "indent with spaces instead"),
    ("block", False, "this line does not line up with those around it", _LINE_UP),
    ("mapping values", False, "this colon is not expected here", f"put text with a colon in quotes; {_LINE_UP}"),
)


def read_yaml(source: Excerpt, budget: NodeBudget) -> Node:
    if len(source.text) > limits.YAML_NODES:
        _refuse_early(source, budget)
    text, covered = cover_unreadable(source)
    try:
        return _Composer(source, covered, budget, yaml_events(text)).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, source) from None
    except (yaml.YAMLError, UnicodeError, ValueError):
        raise ReadError("yaml-syntax", source.place(0, 1), "this is not valid YAML", "remove odd codes") from None


def read_fenced_yaml(source: Excerpt, budget: NodeBudget, log: Log) -> Node | None:
    """A mistake costs only its own fence, and is logged. A limit ends the reading of the whole source."""
    try:
        return read_yaml(source, budget)
    except ReadError as error:
        if error.rule == "limit":
            raise
        log.add(error.rule, error.problem)
        return None


def _refuse_early(source: Excerpt, budget: NodeBudget) -> None:
    """Counting is many times faster than reading, so a file that is plainly too large is not kept waiting."""
    nodes = depth = 0
    with suppress(yaml.YAMLError, ValueError):
        for event in yaml_events(source.text):
            nodes += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if nodes > budget.left or depth > limits.NESTING:
                start = source.offset(mark.line, mark.column) if (mark := event.start_mark) else 0
                raise too_many_nodes(source, start) if nodes > budget.left else _too_deep(source.place(start, start))


def _too_deep(place: Place) -> ReadError:
    return ReadError("limit", place, f"this is nested more than {limits.NESTING} deep", "flatten it")


def _explain(error: yaml.MarkedYAMLError, source: Excerpt) -> ReadError:
    said = f"{error.context} {error.problem}"
    fallback = ("", False, "YAML cannot read this", "if it is text, put it in quotes")
    _, at_start, message, help = next((entry for entry in _COMPLAINTS if entry[0] in said), fallback)
    mark = (error.context_mark if at_start else None) or error.problem_mark
    start = min(source.offset(mark.line, mark.column) if mark else 0, max(len(source.text.rstrip()) - 1, 0))
    end = source.text.find("\n", start)
    place = source.place(start, end if end >= 0 else None)
    return _too_deep(place) if is_too_deep(error) else ReadError("yaml-syntax", place, message, help)


class _Composer:
    """PyYAML's own composer recurses without bound, and cannot count what aliases repeat."""

    def __init__(self, source: Excerpt, covered: dict[int, int], budget: NodeBudget, events: Iterator[Any]) -> None:
        self._source, self._covered, self._budget, self._events = source, covered, budget, events
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._deepest = 0

    def document(self) -> Node:
        root: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if root is None:
                    root = node
                elif not isinstance(node, Scalar) or node.text:
                    message = "a second YAML document starts here"
                    raise ReadError("yaml-syntax", node.place, message, "remove the --- line above it")
        return root or Scalar(self._source.place(0, 0), "")

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        offset = self._source.offset
        return self._source.place(offset(start.line, start.column), offset(end.line, end.column))

    def _spend(self, nodes: int, depth: int, place: Place) -> None:
        self._budget.left -= nodes
        self._deepest = max(self._deepest, depth)
        if self._budget.left < 0:
            raise too_many_nodes(self._source, place.start)
        if depth > limits.NESTING:
            raise _too_deep(place)

    def _repeat(self, characters: int, place: Place) -> None:
        self._budget.repeated_text_left -= characters
        if self._budget.repeated_text_left < 0:
            message = f"aliases repeat more than {limits.SOURCE_BYTES // 1_000_000} MB of text"
            raise ReadError("limit", place, message, "write it once, and link to it")

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            typed = Scalar(place, place.raw, as_typed=True)
            node, size, height, characters = self._anchors.get(str(event.anchor), (typed, 1, 0, 0))
            self._spend(size, depth + height, place)
            self._repeat(characters, place)
            return node
        left, deepest, self._deepest = self._budget.left, self._deepest, depth
        text_left = self._budget.repeated_text_left
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._spend(1, depth if is_scalar else depth + 1, place)
        node = self._scalar(event, place) if is_scalar else self._collection(event, place, depth + 1)
        if event.anchor:
            characters = node.place.end - node.place.start + text_left - self._budget.repeated_text_left
            self._anchors[event.anchor] = node, left - self._budget.left, self._deepest - depth, characters
        self._deepest = max(self._deepest, deepest)
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        if place.start in self._covered and event.value:
            place = replace(place, end=self._covered[place.start])
            return Scalar(place, unwrap_lines(place.raw), as_typed=True)
        # An escape in double quotes can spell any character.
        return Scalar(place, readable(event.value) if event.style == '"' else event.value, plain=not event.style)

    def _collection(self, start: Any, place: Place, depth: int) -> Node:
        children: list[Node] = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth))
        inline = bool(start.flow_style)
        ends = [self._place(event).end] if inline else [child.place.end for child in children]
        place = self._source.place(place.start, max([place.start, *ends]))
        if isinstance(start, yaml.SequenceStartEvent):
            return Sequence(place, tuple(children), inline)
        pairs = list(zip(children[::2], children[1::2], strict=True))
        return Mapping(place, _merged([_spaced(*pair) for pair in pairs] if inline else pairs), inline)


def _spaced(key: Node, value: Node) -> tuple[Node, Node]:
    """`{flesh:1}` is a key and its value, though YAML wants a space."""
    if isinstance(key, Scalar) and isinstance(value, Scalar) and key.plain and ":" in key.text and not value.text:
        name, _, text = key.text.partition(":")
        colon = key.place.start + len(name)
        return Scalar(replace(key.place, end=colon), name), Scalar(replace(key.place, start=colon + 1), text)
    return key, value


def _merged(pairs: list[tuple[Node, Node]]) -> tuple[tuple[Node, Node], ...]:
    """Apply `<<: *other`, which lends the keys that a map does not have itself."""
    taken = {key.text for key, _ in pairs if isinstance(key, Scalar)}
    result = []
    for key, value in pairs:
        lenders = value.items if isinstance(value, Sequence) else (value,)
        maps = [lender for lender in lenders if isinstance(lender, Mapping)]
        if not (isinstance(key, Scalar) and key.text == "<<" and len(maps) == len(lenders)):
            result.append((key, value))
            continue
        for name, lent in (pair for lender in maps for pair in lender.pairs):
            if isinstance(name, Scalar) and name.text not in taken:
                taken.add(name.text)
                result.append((name, lent))
    return tuple(result)
