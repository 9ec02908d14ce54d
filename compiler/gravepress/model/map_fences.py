"""Reads the `map` fences of a source, and makes the handouts that they ask for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, cast

from gravepress.core import limits
from gravepress.core.problems import Log, ReadError
from gravepress.files.images import Image, ImageLoader
from gravepress.model.map_reading import read_map
from gravepress.model.maps import Map
from gravepress.model.sections import Handout
from gravepress.parse.nodes import NodeBudget
from gravepress.parse.prose import Element, Prose, Tag
from gravepress.schema.values import Value

MAP_STYLE = "map"
_AS_WIDE_AS_A_PAGE = (MAP_STYLE, "picture")


def read_fences(
    prose: Iterable[Prose],
    bodies: Iterable[Prose],
    handouts: Iterable[Handout],
    front: Value,
    budget: NodeBudget,
    log: Log,
) -> tuple[Element, ...]:
    """The fences that could be read. Each is given its `map`, which then goes with it into any source that uses it.

    `bodies` are the sections'. A map is `confined` to a column unless it is straight in one, or in a broad handout.
    """
    fences = [element for each in prose for element in each.walk() if element.tag is Tag.MAP]
    if not fences:
        return ()
    from gravepress.parse.yaml_reader import read_fenced_yaml  # PyYAML is slow to load.

    if len(fences) > limits.MAPS:
        message = f"a source has at most {limits.MAPS} maps"
        raise ReadError("limit", fences[limits.MAPS].place, message, "split it among several sources")
    # Cards are printed from the keeper's edition, but players hold them.
    held = {each for value in front.walk() if value.schema.get("x-handed-out") for each in value.prose.walk()}
    broad = (each.body for each in handouts if each.style in _AS_WIDE_AS_A_PAGE)
    free = {block for body in (*bodies, *broad) for block in body.blocks}
    for fence in fences:
        node = read_fenced_yaml(fence.attrs["source"], budget, log)
        if node and (found := read_map(node, fence.place, log)):
            cast(dict[str, Any], fence.attrs).update(map=found, players=fence in held, confined=fence not in free)
    return tuple(fence for fence in fences if "map" in fence.attrs)


def load_pictures(fences: Iterable[Element], load: ImageLoader, log: Log) -> Iterator[tuple[Element, Image]]:
    for fence in fences:
        typed = fence.attrs["map"].image
        if typed and (image := load(typed[1:] if typed.startswith("![[") else typed, typed.place, log)):
            yield fence, image


def players_copies(fences: Iterable[Element]) -> Iterator[Handout]:
    """A game may read one text twice, so a map is known by its line."""
    for fence in {each.place.line: each for each in fences}.values():
        found: Map = fence.attrs["map"]
        if found.handout and found.title:
            copy = replace(fence, attrs={"map": found, "players": True, "confined": False, "copy_of": fence})
            yield Handout(found.title, MAP_STYLE, Prose((copy,)))
