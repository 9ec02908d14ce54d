"""Notices a source that has the keys of another game or kind than it will be read as."""

from collections.abc import Iterator

from gravepress.core.names import fold, is_writers_own
from gravepress.core.problems import ReadError, listed
from gravepress.model.pages import PAGE
from gravepress.model.source import Kind
from gravepress.parse.nodes import Mapping, Node, Scalar, Sequence
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.registry import installed_games
from gravepress.schema.library import Schema, key_names, load_schema

# Fewer may be slips of the pen.
_ENOUGH_STRANGE_KEYS = 3


def refuse_if_mislabelled(front: Mapping, game: GameSystem, kind: Kind, said: set[str]) -> None:
    """`said` are those of `system` and `kind` that it has. Without one, each other key would be an error."""
    strange = sum(_strange_keys(front, load_schema(kind.schema)))
    if strange and "kind" not in said and _is_public_page(front, kind):
        message = "only a page can be public, but this does not say that it is one"
        raise ReadError("missing-key", front.pairs[0][0].place, message, "add “kind: page”; or else remove “public”")
    if strange < _ENOUGH_STRANGE_KEYS:
        return
    games = [game] if "system" in said else installed_games().values()
    others = [(each, other) for each in games for other in each.kinds if "kind" not in said or other is kind]
    counts = [sum(_strange_keys(front, load_schema(other.schema))) for _, other in others]
    if min(counts) * _ENOUGH_STRANGE_KEYS >= strange:
        return
    best = [pair for pair, count in zip(others, counts, strict=True) if count == min(counts)]
    best = [(each, other) for each, other in best if other is each.kinds[0]] or best
    lines = [
        " and ".join(
            [f"“system: {each.id}”"] * (each is not game) + [f"“kind: {other.name}”"] * (other is not each.kinds[0])
        )
        for each, other in best
    ]
    meant = listed([f"{each.title}’s {other.name}" for each, other in best])
    message = f"this has the keys of {meant}, but does not say that it is one"
    raise ReadError("missing-key", front.pairs[0][0].place, message, f"add {listed(lines)}")


def _is_public_page(front: Mapping, kind: Kind) -> bool:
    says_public = any(isinstance(key, Scalar) and fold(key.text) == "public" for key, _ in front.pairs)
    is_strange = says_public and "public" not in load_schema(kind.schema)["properties"]
    return is_strange and not any(_strange_keys(front, load_schema(PAGE.schema)))


def _strange_keys(node: Node, schema: Schema | None) -> Iterator[int]:
    """Counts the keys that the schema lacks, and all beneath them. A list counts as its strangest item."""
    if isinstance(node, Sequence):
        yield max((sum(_strange_keys(item, schema and schema.get("items", {}))) for item in node.items[:20]), default=0)
    elif isinstance(node, Mapping) and (schema is None or "properties" in schema.get("items", schema)):
        schema = schema and schema.get("items", schema)
        known = {fold(name): schema["properties"][key] for name, key in key_names(schema).items()} if schema else {}
        for key, value in node.pairs:
            if isinstance(key, Scalar) and not is_writers_own(key.text):
                yield fold(key.text) not in known
                yield from _strange_keys(value, known.get(fold(key.text)))
