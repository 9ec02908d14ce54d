"""Keys that are indented so far that YAML reads them as part of the text above."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from gravepress.core.names import fold, is_writers_own
from gravepress.core.places import Text
from gravepress.core.resources import SCHEMAS
from gravepress.model.exposure import seen_by_players, texts_seen_by_players
from gravepress.model.keepers_headings import keepers_section
from gravepress.model.keepers_vocabulary import beyond_english, idiom_of
from gravepress.model.keepers_words import FILLED, SURELY_WRAPPED, WRAPPED
from gravepress.model.source import Source
from gravepress.schema.library import key_names, load_schema
from gravepress.schema.values import Value

_KEY_LINE = re.compile(
    r"""\n[ \t]*(?:-[ ]+\{?)?(?P<line>["']?(?P<key>[^\W\d][\w'’ ()-]{0,60}?)["']?"""
    r"[ \u00a0\u202f]?:(?=\s|\Z)(?P<value>[^\n]*))"
)
_MAP_FENCE = re.compile(
    r"^[ \t]*+(```+|~~~+) *map *\n(?>(?:(?![ \t]*+(?:```|~~~)).*\n)*)[ \t]*+\1", re.I | re.MULTILINE
)
_PLACES = re.compile(r"\n[ \t]*+places *:")
_OPENS_TEXT = re.compile(r"(?:[^:]*:)? *[|>][-+\d]{0,2} *")
_SECRET_KEY = re.compile(r"(?:private|secrets?|hidden|spoilers?|truth|motive|keeper|gm|gk)(?:[ _-]\w+)?|notes?|Private")


def swallowed_keys(source: Source) -> Iterator[tuple[Text, bool]]:
    """The first such key of each text, and whether it surely is a key in a text that players see."""
    lists = source.front.schema.get("properties", {}).values()
    others = {fold(name) for each in lists for name in key_names(each.get("items", {}))}
    if not (found := list(_within(source.front, source, set(), others))):
        return
    places = [block.place for prose in seen_by_players(source) for block in prose.blocks]
    places += [text.place for text in texts_seen_by_players(source)]
    seen = sorted(start for file, start, _ in (place.in_file() for place in places) if file is source.file)
    for value, key, is_sure in found:
        _, start, end = value.place.in_file()
        yield key, is_sure and bisect_left(seen, start) < bisect_left(seen, end)


def _within(value: Value, of: Source, known: set[str], others: set[str]) -> Iterator[tuple[Value, Text, bool]]:
    """`known` are the keys of the maps around the value, and `others` those of any list's items, such as an NPC."""
    known = known | {fold(name) for name in key_names(value.schema)}
    for child in value.children:
        if child.children:
            yield from _within(child, of, known, others)
        elif isinstance(child.data, Text) and (line := _swallowed(child, of, known, others, value.key == "sections")):
            yield child, *line


def _swallowed(value: Value, of: Source, known: set[str], others: set[str], in_story: bool) -> tuple[Text, bool] | None:
    source, start, end = value.place.within, value.place.start, value.place.end
    # Prose has capitals (“Players: three”), and keys have them only from a writer who always types them so.
    has_capitals = value.key.place.raw[:1].isupper() and not in_story
    doubtful, is_credit = None, value.key == "credits"
    for line in _key_lines(value):
        key = Text(line["key"], source.place(*line.span("line")))
        # A wrapped sentence may have such a word before a colon, and credits say `cover: Ann Lee`.
        above = source.text[max(start, line.start() - 80) : line.start()].rstrip().rpartition("\n")[2]
        around = f"{above.lstrip()}\n{key}:"
        is_other = fold(key) in others and not (in_story or is_credit or re.search(FILLED, around))
        is_known = (fold(key) in known or is_other) and (has_capitals or key[0].islower())
        is_sure: object = False
        if in_story:
            is_sure = keepers_section(key, of) or (is_known and not _is_common(key)) or _heads_deeper_lines(line, end)
        elif not re.search(f"{SURELY_WRAPPED}|{idiom_of(of.language).wrapped}", around):
            goes_on = re.search(WRAPPED, around) or (is_credit and _is_common(key))
            is_sure = _is_secret(key, of) or (is_known and not goes_on)
            doubtful = doubtful or (key if is_known else None)
        if is_sure or is_writers_own(key) or _OPENS_TEXT.fullmatch(line["value"]):
            return key, True
    return (doubtful, False) if doubtful else None


def _is_secret(key: str, source: Source) -> bool:
    others = beyond_english(source.kind, source.language) if key[0].islower() else ()
    is_translated = any(each.is_all(rf"(?:{each.secret}|{each.who})(?:[ _-]\w+)?", key) for each in others)
    return is_translated or bool(_SECRET_KEY.fullmatch(key))


def _key_lines(value: Value) -> Iterator[re.Match[str]]:
    """Not those of a map, whose keys are its own."""
    text, start, end = value.place.within.text, value.place.start, value.place.end
    for fence in _MAP_FENCE.finditer(text, start, end) if value.place.raw.startswith("|") else ():
        if _PLACES.search(fence[0]):
            yield from _KEY_LINE.finditer(text, start, fence.start())
            start = fence.end()
    yield from _KEY_LINE.finditer(text, start, end)


def _is_common(key: str) -> bool:
    """A prop may well have a line such as `date: 9 May`, and the keys that any source has hold no secret."""
    return key in load_schema(SCHEMAS / "source.json")["properties"]


def _heads_deeper_lines(line: re.Match[str], end: int) -> bool:
    indent = line.start("line") - line.start() - 1
    deeper = re.compile(rf"\n {{{indent + 1},}}\w").match(line.string, line.end(), end)
    return bool(deeper) and not line["value"].strip()
