"""From the YAML of a `map` fence to a Map."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gravepress.core import limits
from gravepress.core.names import Names, fold
from gravepress.core.places import Place, Text
from gravepress.core.problems import Log, quoted
from gravepress.core.resources import SCHEMAS
from gravepress.model.maps import Map, MapLine, MapPlace
from gravepress.model.source import unresolved
from gravepress.parse import nodes
from gravepress.schema.library import load_schema
from gravepress.schema.validation import read_and_validate
from gravepress.schema.values import Value

_NUMBER = r"([-−+]?(?:\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})) ?%?"
_PAIR = re.compile(rf"\(?{_NUMBER}(?: ?[,;] ?| ){_NUMBER}\)?")
_HOW_TO_PLACE = "write per cent from the left and from the top, such as at: [40, 45]; in “serve”, a click shows them"
_LINK = re.compile(r"\[\[([^\[\]|]{1,200})(?:\|([^\[\]]{0,200}))?\]\]")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?![\s*_])(.{1,200}?)(?<![\s*_])\1(?![\w*])")
_COMMA_ENDS_IT = "inside { }, a comma ends a label: put one that has a comma in quotes"
_SPLIT_IT = "split it into two maps"


def read_map(node: nodes.Node, fence: Place, log: Log) -> Map | None:
    """None if it is past a limit."""
    value = read_and_validate(node, load_schema(SCHEMAS / "map.json"), Text("map", fence), log)
    _refuse_blank_secrets(node, log)
    entries = sorted((each for each in value["places"] if _name(each)), key=lambda each: each["secret"].flag)
    if len(entries) > limits.MAP_PLACES:
        log.report("limit", value["places"].key.place, f"a map has at most {limits.MAP_PLACES} places", _SPLIT_IT)
        return None
    places = tuple(
        MapPlace(_name(each), _target(each), _at(each, value["image"].given, log), each["secret"].flag)
        for each in entries
    )
    _refuse_namesakes(places, log)
    names_lost = len(entries) < len(value["places"].children)
    found = Map(
        title=_shown(value["title"].text),
        image=value["image"].text,
        alt=_shown(value["alt"].text),
        credit=_shown(value["credit"].text),
        wide=value["wide"].flag,
        handout=value["handout"].flag,
        places=places,
        lines=_lines(entries, names_lost, log),
    )
    if found.handout:
        _check_handout(found, value, log)
    return found if _is_within_limits(found, value["places"].key.place, log) else None


def _name(entry: Value) -> Text:
    """A place with nothing but a name may be written as that name."""
    return _shown(entry.text or entry["name"].text)


def _target(entry: Value) -> str:
    link = _LINK.search(entry.text or entry["name"].text)
    return link[1].strip() if link else str(_name(entry))


def _shown(typed: Text) -> Text:
    """A map has one style of lettering, so it takes only the words of a link or of emphasis."""
    unlinked = _LINK.sub(lambda link: (link[2] or "").strip() or link[1].strip(), typed)
    plain = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", unlinked))
    return typed if plain == typed else Text(plain, typed.place)


def _refuse_blank_secrets(node: nodes.Node, log: Log) -> None:
    """Any other key without a value is as good as absent, but this one would give a place away."""
    if isinstance(node, nodes.Sequence):
        for item in node.items:
            _refuse_blank_secrets(item, log)
    for key, child in node.pairs if isinstance(node, nodes.Mapping) else ():
        name = fold(key.place.raw)
        if name == "places":
            _refuse_blank_secrets(child, log)
        elif name == "secret" and isinstance(child, nodes.Scalar) and child.text.lower() in ("", "~", "null"):
            log.report("invalid-value", key.place, "“secret” should be true or false", "write secret: true")


def _at(entry: Value, on_picture: bool, log: Log) -> tuple[float, float] | None:
    at = entry["at"]
    if at.absent and on_picture:
        message = f"{quoted(_name(entry))} has no “at”, so its pin has no place on the picture"
        log.report("missing-key", _name(entry).place, message, _HOW_TO_PLACE)
    if not (at.given and at.sound):
        return None
    pair = _PAIR.fullmatch(", ".join(at.texts))
    if pair is None:
        log.report("invalid-value", at.place, f"“at” should be two numbers, not {quoted(at.place.raw)}", _HOW_TO_PLACE)
        return None
    across, down = (float(number.replace("−", "-")) for number in pair.groups())
    for item, number, typed in zip((at.children[0], at.children[-1]), (across, down), pair.groups(), strict=True):
        if not 0 <= number <= 100:
            log.report("invalid-value", item.place, f"{typed} is off the map, which runs from 0 to 100", _HOW_TO_PLACE)
            return None
    return across, down


def _refuse_namesakes(places: Sequence[MapPlace], log: Log) -> None:
    seen: dict[str, Text] = {}
    for name in sorted((place.name for place in places), key=lambda name: name.place.start):
        if (first := seen.setdefault(fold(name), name)) is not name:
            message = f"{quoted(name)} is already a place on this map, on line {first.place.line}"
            log.report("duplicate-name", name.place, message, "give one of them another name")


def _lines(entries: Sequence[Value], names_lost: bool, log: Log) -> tuple[MapLine, ...]:
    numbers = Names((_name(entry), number) for number, entry in enumerate(entries, 1))
    targets = Names((_target(entry), number) for number, entry in enumerate(entries, 1))
    lines: dict[tuple[int, int], MapLine] = {}
    for start, entry in enumerate(entries, 1):
        cut_off = set(_after_commas(entry["leads_to"]))
        for typed, label in _ways(entry["leads_to"], log):
            fits = numbers.fitting(_shown(typed)) or targets.fitting(_shown(typed))
            if len(fits) != 1:
                if not names_lost:
                    problem = unresolved(typed, [name for name, _ in fits], numbers.names, "a place on this map")
                    is_cut_off = not fits and typed.place in cut_off
                    log.add("unknown-reference", replace(problem, help=_COMMA_ENDS_IT) if is_cut_off else problem)
            elif (end := fits[0][1]) == start:
                log.report("invalid-value", typed.place, f"{quoted(typed)} leads to itself", "name another place")
            elif (start, end) in lines:
                message = f"{quoted(_name(entry))} already leads to {quoted(fits[0][0])}"
                log.report("duplicate-name", typed.place, message, "name it once, and put both ways in one label")
            else:
                lines[start, end] = MapLine(start, end, _shown(label))
    return tuple(lines.values())


def _after_commas(value: Value) -> Iterator[Place]:
    """The names without a label that follow one with a label, as the end of `{Hall: locked, from inside}` does."""
    for each in value.walk():
        pairs = pairwise(each.children if isinstance(each.data, dict) else ())
        yield from (item.key.place for before, item in pairs if before.text and not item.text)


def _ways(value: Value, log: Log) -> Iterator[tuple[Text, Text]]:
    """Each name with its label. A list may mix bare names and labelled ones."""
    if isinstance(value.data, list):
        for item in value:
            yield from _ways(item, log)
    elif isinstance(value.data, dict):
        for label in value:
            if not (isinstance(label.data, Text) or label.absent):
                help = f"write a few words, such as {{{label.key}: a ladder}}"
                log.report("invalid-value", label.place, "the label of a line should be text", help)
            yield label.key, label.text
    elif value.text:
        yield value.text, Text("", value.place)


def _check_handout(found: Map, value: Value, log: Log) -> None:
    place = value["handout"].key.place
    if value["title"].absent:
        message = "this map has no “title”, which the players' copy needs for its name"
        log.report("missing-key", place, message, "add it; for example, title: The Ferry")
    if found.places and not found.image and all(each.secret for each in found.places):
        message = "every place is secret, so the players' copy would be blank"
        log.report("invalid-value", place, message, "remove this line, or “secret: true” from a place")


def _is_within_limits(found: Map, place: Place, log: Log) -> bool:
    short = [found.title, *(each.name for each in found.places), *(line.label for line in found.lines)]
    if too_long := next((text for text in short if len(text) > limits.MAP_LABEL), None):
        message = f"a title, a name or a label on a map has at most {limits.MAP_LABEL} characters"
        log.report("limit", too_long.place, message, "shorten it, and say the rest in the story")
    elif len(found.credit) > limits.MAP_CREDIT:
        log.report(
            "limit", found.credit.place, f"a map's credit has at most {limits.MAP_CREDIT} characters", "shorten it"
        )
    elif len(found.lines) > limits.MAP_LINES:
        log.report("limit", place, f"a map has at most {limits.MAP_LINES} lines", _SPLIT_IT)
    elif sum(map(len, short)) > limits.MAP_LETTERS:
        message = f"the names and labels of a map have at most {limits.MAP_LETTERS:,} characters, to fit on a page"
        log.report("limit", place, message, f"shorten them, or {_SPLIT_IT}")
    else:
        return True
    return False
