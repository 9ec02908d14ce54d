"""Which of a source's words players can come to see."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import cast

from gravepress.core.places import Text
from gravepress.model.maps import Map
from gravepress.model.pictures import has_bare_caption, picture_words
from gravepress.model.sections import players_prose
from gravepress.model.source import Source
from gravepress.parse.prose import Element, Prose, walk


def shown_fields(record: object) -> Mapping[str, object] | None:
    """The parts of a map or a dataclass that an edition may have: all that are not `hidden`."""
    if (names := _shown_names(cast(type, type(record)))) is not None:
        return {name: getattr(record, name) for name in names}
    return record if isinstance(record, Mapping) else None


@cache
def _shown_names(kind: type) -> list[str] | None:
    return [field.name for field in fields(kind) if field.repr] if is_dataclass(kind) else None


def writing_in(value: object) -> Iterator[Text | Prose]:
    if isinstance(value, (Text, Prose)):
        yield value
    elif isinstance(value, (list, tuple)):
        for item in value:
            yield from writing_in(item)
    elif not isinstance(value, (str, int)) and (parts := shown_fields(value)) is not None:
        yield from writing_in([*parts, *parts.values()])


def seen_before_play(source: Source) -> list[Text | Prose]:
    if source.is_keepers_page:
        return []
    about, sections = source.about, players_prose(source.sections)
    writing = list(writing_in([about.blurb, about.content_warnings, source.content.view("players"), sections]))
    return [*writing, *_captions_in(writing, source), source.cover_choice.credit]


def _captions_in(writing: list[Text | Prose], source: Source) -> list[Prose]:
    if not source.images:
        return []
    elements = (each for prose in writing if isinstance(prose, Prose) for each in prose.walk(keepers=False))
    withheld = keepers_notes(source)
    return list(picture_words(each for each in elements if each not in withheld))


def seen_by_players(source: Source) -> list[Prose]:
    if source.is_keepers_page:
        return []
    handouts = [handout.body for handout in source.handouts]
    later = list(writing_in([source.about.credits, source.about.based_on, handouts]))
    writing = [*seen_before_play(source), *later, *_captions_in(later, source)]
    return [prose for prose in writing if isinstance(prose, Prose)]


def texts_seen_by_players(source: Source) -> list[Text]:
    """Names, titles and the like, which are not Markdown."""
    if source.is_keepers_page:
        return []
    about, titles = source.about, [handout.title for handout in source.handouts if handout.linkable]
    facts = about.title, *about.authors, about.license, about.version, about.date
    on_maps = [text for each in maps_seen_by_players(source) for text in each.for_players().texts()]
    return [text for text in (*seen_before_play(source), *titles, *facts, *on_maps) if isinstance(text, Text)]


def maps_seen_by_players(source: Source) -> list[Map]:
    """Each whole, though they get only its copy `for_players`."""
    seen = elements_seen_by_players(source) if source.maps else ()
    issued = [] if source.is_page else [each for each in source.maps if each.attrs["map"].handout]
    fences = (each for each in source.maps if each in seen or each.attrs["players"] or each in issued)
    return [each.attrs["map"] for each in fences]


def keepers_notes(source: Source) -> set[Element]:
    """The footnotes that players never get, though they may stand in a handout, with all that is in them."""
    return set(walk(note.element for note in source.footnotes.values() if not note.shareable))


def elements_seen_by_players(source: Source) -> set[Element]:
    return {each for prose in seen_by_players(source) for each in prose.walk(keepers=False)} - keepers_notes(source)


def elements_on_cards(source: Source) -> list[Element]:
    """Players also hold what a schema marks `x-handed-out`."""
    return [each for value in source.front.walk() if value.schema.get("x-handed-out") for each in value.prose.walk()]


def withheld_captions(source: Source) -> list[Element]:
    """The pictures whose titles no edition prints."""
    titled = [each for each in source.elements() if has_bare_caption(each)]
    if not titled:
        return []
    seen = elements_seen_by_players(source) | set(elements_on_cards(source))
    return [each for each in titled if each in seen]
