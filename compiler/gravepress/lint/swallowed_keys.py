"""Keys that are indented so far that YAML reads them as part of the text above."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from gravepress.core.names import fold, is_writers_own
from gravepress.core.places import Text
from gravepress.core.resources import SCHEMAS
from gravepress.model.exposure import seen_by_players, texts_seen_by_players
from gravepress.model.keepers_headings import keepers_section
from gravepress.model.source import Kind, Source
from gravepress.schema.library import key_names, load_schema
from gravepress.schema.values import Value

_KEY_LINE = re.compile(
    r"""\n[ \t]*(?:-[ ]+\{?)?(?P<line>["']?(?P<key>[^\W\d][\w'’ ()-]{0,60}?)["']?[ ]?:(?=\s|\Z)(?P<value>[^\n]*))"""
)
_OPENS_TEXT = re.compile(r"(?:[^:]*:)? *[|>][-+\d]{0,2} *")
_ONE_WORD = re.compile(r"[a-z][a-z_-]+")


def swallowed_keys(source: Source) -> Iterator[tuple[Text, bool]]:
    """The first such key of each text, and whether players see that text."""
    found = list(_within(source.front, source.kind, frozenset()))
    if not found:
        return
    places = [block.place for prose in seen_by_players(source) for block in prose.blocks]
    places += [text.place for text in texts_seen_by_players(source)]
    seen = sorted(start for file, start, _ in (place.in_file() for place in places) if file is source.file)
    for value, key in found:
        _, start, end = value.place.in_file()
        yield key, bisect_left(seen, start) < bisect_left(seen, end)


def _within(value: Value, kind: Kind, known: frozenset[str]) -> Iterator[tuple[Value, Text]]:
    """`known` are the keys of the maps around the value."""
    known |= {fold(name) for name in key_names(value.schema)}
    for child in value.children:
        is_section = value.key == "sections"
        if child.children:
            yield from _within(child, kind, known)
        elif isinstance(child.data, Text) and (line := _swallowed(child, kind, known, is_section)):
            yield child, line


def _swallowed(value: Value, kind: Kind, known: frozenset[str], is_section: bool) -> Text | None:
    source, start = value.place.within, value.place.start
    # Prose has capitals (“Players: three”), and keys have them only from a writer who always types them so.
    has_capitals = value.key.place.raw[:1].isupper() and not is_section
    for line in _KEY_LINE.finditer(source.text, start, value.place.end):
        key = line["key"]
        is_known = (fold(key) in known and (has_capitals or key[0].islower())) or is_writers_own(key)
        if is_section:
            # A prop may well have a line such as `date: 9 May`, and the common keys hold no secret.
            is_key = is_known and key not in load_schema(SCHEMAS / "source.json")["properties"]
            is_key |= bool(line["value"].strip() and keepers_section(key, kind))
        else:
            ends_sentence = source.text[max(start, line.start() - 80) : line.start()].rstrip().endswith(tuple(".!?"))
            is_key = is_known or bool(ends_sentence and _ONE_WORD.fullmatch(key))
        if is_key or _OPENS_TEXT.fullmatch(line["value"]):
            return Text(key, source.place(*line.span("line")))
    return None
