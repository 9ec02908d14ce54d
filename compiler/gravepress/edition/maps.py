"""A map as plain data, for one audience."""

from collections.abc import Mapping
from typing import Any

from gravepress.model.maps import Map

Data = dict[str, Any]


def map_data(shown: Map, anchors: Mapping[int, str]) -> Data:
    """`anchors` are where the places lead, by their numbers."""
    places = [
        {"number": number, "name": str(place.name), "at": list(place.at) if place.at else None}
        | ({"secret": True} if place.secret else {})
        | ({"anchor": anchors[number]} if number in anchors else {})
        for number, place in enumerate(shown.places, 1)
    ]
    lines = [{"from": line.start, "to": line.end, "label": str(line.label)} for line in shown.lines]
    return {"title": str(shown.title), "alt": str(shown.alt), "wide": shown.wide, "places": places, "lines": lines}


def as_written(data: Mapping[str, Any]) -> Data:
    """With the keys of a `map` fence, so that it can be pasted into a source."""
    places = [{key: each[key] for key in ("name", "at", "secret") if each.get(key)} for each in data["places"]]
    for line in data["lines"]:
        places[line["from"] - 1].setdefault("leads_to", {})[places[line["to"] - 1]["name"]] = line["label"]
    keys = {"title": data["title"], "image": data.get("file"), "alt": data["alt"], "wide": data["wide"]}
    return {key: value for key, value in keys.items() if value} | {"places": places}
