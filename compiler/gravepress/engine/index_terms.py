"""What a source has that an index lists."""

from collections.abc import Iterator
from typing import NamedTuple

from gravepress.core.names import fold
from gravepress.edition.maps import place_anchors
from gravepress.engine.labels import SourceId
from gravepress.engine.queries import Context, worker_query
from gravepress.engine.sources import sound_source
from gravepress.model.source import Source


class Term(NamedTuple):
    """`names` begin with the one that is listed. A place that is only on a map has no `anchor`."""

    names: tuple[str, ...]
    kind: str
    anchor: str


@worker_query("reading {0}")
def index_terms(context: Context, source_id: SourceId) -> tuple[Term, ...]:
    source, by_anchor = sound_source(context, source_id), dict[str, Term]()
    own = (each for each in source.directory.things if each.kind != "frame" and "rule" not in each.kind)
    # A bestiary's monster is a term, and leads to the rules unless the story prints its card.
    monsters = (each for each in source.directory.terms if each.kind == "monster" and each.anchor != "rules")
    for thing in (each for each in (*own, *monsters) if fold(each.name)):
        known = by_anchor.get(thing.anchor, Term((), thing.kind, thing.anchor))
        # A built-in name is listed as it is printed, but a writer may have typed the English.
        names = (*known.names, "".join(source.language.say(thing.name)), "".join(thing.name))
        by_anchor[thing.anchor] = known._replace(names=tuple(dict.fromkeys(names)))
    listed = {fold(name) for each in by_anchor.values() for name in each.names}
    places = {fold(each.names[0]): each for each in _places(source) if each.anchor not in by_anchor}
    return *by_anchor.values(), *(each for name, each in places.items() if name not in listed)


def _places(source: Source) -> Iterator[Term]:
    for shown in (fence.attrs["map"] for fence in source.maps):
        anchors = place_anchors(shown, source)
        for number, place in enumerate(shown.places, 1):
            yield Term(("".join(place.name),), "place", anchors.get(number, ""))
