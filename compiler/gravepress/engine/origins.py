"""Where in its files each thing that is printed came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from gravepress.core.names import fold
from gravepress.core.places import Place, Text
from gravepress.files.images import Image
from gravepress.model.pictures import portraits_in
from gravepress.model.source import Audience, Source
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Origins:
    """It is kept in the cache, so that a flaw is placed without reading the source again.

    Prose and pictures are `blocks`, which keep their numbers through printing. A template may print `values` and
    `keyed_pictures` in any way, so those go by name. `start` is where to point when nothing nearer is to blame.
    """

    start: Place
    blocks: Mapping[tuple[Audience, int], Place]
    values: list[tuple[str, Place]]
    keyed_pictures: Mapping[str, Place]
    widths: Mapping[str, int]
    ignored: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        keys: Value,
        blocks: Mapping[tuple[Audience, int], Place],
        values: Iterable[Text],
        images: Iterable[Image],
        keyed: list[tuple[Image, Place]],
        ignored: Iterable[str] = (),
    ) -> Origins:
        shown = (*images, *(image for image, _ in keyed))
        return cls(
            start=_in_file(keys.key.place),
            blocks={key: _in_file(place) for key, place in blocks.items()},
            values=[(text, _in_file(text.place)) for text in values if text],
            keyed_pictures={image.file_name: _in_file(place) for image, place in keyed},
            widths={image.file_name: image.pixels[0] for image in shown if image.pixels},
            ignored=tuple(ignored),
        )

    @classmethod
    def of_source(cls, source: Source, blocks: Mapping[tuple[Audience, int], Place]) -> Origins:
        own = {each.place for each in portraits_in(source.front)}
        keyed = [(image, each.place) for each, image in source.images.items() if each.place in own]
        keyed += [(source.cover, source.cover_choice.image.place)] if source.cover else []
        ignored = source.front["ignore"].texts
        return cls.of(source.front, blocks, printed_values(source), source.images.values(), keyed, ignored)

    def value(self, printed: str) -> Place:
        """Of the value that came out as these words: the same ones, or else some that hold them or lie in them."""
        wanted, values = fold(printed), [(fold(text), place) for text, place in self.values]
        tests = (wanted.__eq__, lambda own: wanted in own, lambda own: len(own) > 3 and own in wanted)
        return next((place for test in tests for own, place in values if test(own)), self.start)


def _in_file(place: Place) -> Place:
    return Place(*place.in_file())


def printed_values(source: Source) -> Iterator[Text]:
    roots = [source.front, *(roll.value for roll in source.rolls.values())]
    for value in (value for root in roots for value in root.walk()):
        if value.key not in ("cover", "image") and "x-portrait" not in value.schema:
            yield from [value.key, *(value.prose.lines() if value.prose else [value.text])]
    yield from (each.heading for each in source.sections)
    yield from (each.title for each in source.handouts)
