"""Where in its files each thing that is printed came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field

from gravepress.core.names import fold
from gravepress.core.places import Place, Text
from gravepress.files.images import Image
from gravepress.model.pictures import portraits_in
from gravepress.model.source import Audience, Source


@dataclass(frozen=True)
class Origins:
    """It is kept in the cache, so that a flaw is placed without reading the source again.

    Prose and pictures are `blocks`, which keep their numbers through printing. A template may print `values` and
    `keyed_pictures` in any way, so those go by name. `start` is where to point when nothing nearer is to blame.
    """

    start: Place
    blocks: Mapping[tuple[Audience, int], Place]
    values: Sequence[tuple[str, Place]]
    keyed_pictures: Mapping[str, Place]
    # The names of the pictures that were SVGs. Their writer cannot make them any sharper.
    drawings: Set[str]
    # By the name of each file: the rules that it turns off.
    ignored: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, source: Source, drawn_on: Iterable[Source], blocks: Mapping[tuple[Audience, int], Place]) -> Origins:
        own = {each.place for each in portraits_in(source.front)}
        keyed = {image.file_name: each.place for each, image in source.images.items() if each.place in own}
        keyed |= {source.cover.file_name: source.cover_choice.image.place} if source.cover else {}
        values = [(text, text.place) for text in printed_values(source) if text]
        fronts = (each.front for each in (source, *drawn_on))
        ignored = {
            each.place.in_file()[0].name: (*each["ignore"].texts, *source.front["ignore"].texts) for each in fronts
        }
        return cls(
            source.front.key.place,
            blocks,
            values,
            keyed,
            drawings_among([*source.images.values(), source.cover]),
            ignored,
        )

    def value(self, printed: str) -> Place:
        """Of the value that came out as these words: the same ones, or else some that hold them or lie in them."""
        wanted, values = fold(printed), [(fold(text), place) for text, place in self.values]
        tests = (wanted.__eq__, lambda own: wanted in own, lambda own: len(own) > 3 and own in wanted)
        return next((place for test in tests for own, place in values if test(own)), self.start)


def drawings_among(images: Iterable[Image | None]) -> Set[str]:
    return {each.file_name for each in images if each and not each.pixels}


def printed_values(source: Source) -> Iterator[Text]:
    roots = [source.front, *(roll.value for roll in source.rolls.values())]
    for value in (value for root in roots for value in root.walk()):
        if value.key not in ("cover", "image") and "x-portrait" not in value.schema:
            yield from [value.key, *(value.prose.lines() if value.prose else [value.text])]
    yield from (each.heading for each in source.sections)
    yield from (each.title for each in source.handouts)
