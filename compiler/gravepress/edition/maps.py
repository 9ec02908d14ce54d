"""A map as plain data, for one audience."""

from collections.abc import Mapping
from typing import Any

from gravepress.core.names import without_article, words
from gravepress.files.images import Image
from gravepress.model.maps import Map
from gravepress.model.source import Source
from gravepress.model.things import short_slug
from gravepress.parse.prose import Element

Data = dict[str, Any]


def map_data(fence: Element, picture: Image | None, keepers: Source | None) -> Data:
    """Only the keeper's copier has the source. Without it, this is the players' copy: no secrets, and no links."""
    whole: Map = fence.attrs["map"]
    source = None if fence.attrs["players"] else keepers
    shown, anchors = (whole, place_anchors(whole, source)) if source else (whole.for_players(), {})
    places = [
        {"number": number, "name": str(place.name), "at": list(place.at) if place.at else None}
        | ({"secret": True} if place.secret else {})
        | ({"anchor": anchors[number]} if number in anchors else {})
        for number, place in enumerate(shown.places, 1)
    ]
    lines = [{"from": line.start, "to": line.end, "label": str(line.label)} for line in shown.lines]
    data = {"title": str(shown.title), "alt": str(shown.alt), "wide": shown.wide, "places": places, "lines": lines}
    data |= {"file": picture.file_name, "aspect": picture.aspect} if picture else {}
    data |= {"credit": str(shown.credit)} if shown.credit else {}
    data |= {"is_copy": "copy_of" in fence.attrs, "confined": fence.attrs["confined"]}
    if keepers and whole.handout:
        data["original" if "copy_of" in fence.attrs else "anchor"] = f"map-{short_slug(whole.title)}"
    return data


def heading_numbers(source: Source) -> dict[str, int]:
    """The number of the place that leads to each anchor, on the first map that has one."""
    maps = reversed([fence.attrs["map"] for fence in source.maps])
    return {anchor: number for each in maps for number, anchor in reversed(place_anchors(each, source).items())}


def place_anchors(shown: Map, source: Source) -> dict[int, str]:
    """Where the places lead, by number. Only a whole name counts, with or without its “the”."""
    anchors = {}
    for number, place in enumerate(shown.places, 1):
        bare = " ".join(without_article(words(place.target)))
        things = filter(None, map(source.directory.named_here, (place.target, bare, f"the {bare}")))
        if thing := next((each for each in things if each.name is not shown.title), None):
            anchors[number] = thing.anchor
    return anchors


def as_written(data: Mapping[str, Any]) -> Data:
    """With the keys of a `map` fence, so that it can be pasted into a source."""
    places = [{key: each[key] for key in ("name", "at", "secret") if each.get(key)} for each in data["places"]]
    for line in data["lines"]:
        places[line["from"] - 1].setdefault("leads_to", {})[places[line["to"] - 1]["name"]] = line["label"]
    keys = {"title": data["title"], "image": data.get("file"), "alt": data["alt"], "wide": data["wide"]}
    keys["credit"] = data.get("credit")
    return {key: value for key, value in keys.items() if value} | {"places": places}
