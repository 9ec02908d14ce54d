"""Rules about what is written with a picture or a map."""

from collections.abc import Iterable, Iterator

from gravepress.core.problems import Problem
from gravepress.lint.rule import rule
from gravepress.lint.unread_maps import HOW_TO_START, is_unread_map, printed_secret
from gravepress.model.exposure import elements_on_cards, elements_seen_by_players, withheld_captions
from gravepress.model.source import Source
from gravepress.parse.prose import Element, Tag


@rule("info")
def picture_options(source: Source) -> Iterator[Problem]:
    """The braces after a picture may hold `.wide`, `.page`, `.left` or `.right`, and `width=60%`, `credit="…"` and
    `caption="…"`. If any part is not understood, none is obeyed, and the braces print as typed.

    Bad, in the story:
        ![The well](art/well.svg){.wdie}
    Good, in the story:
        ![The well](art/well.svg){.wide}
    """
    return slips_in(source.elements())


@rule("info")
def hidden_caption(source: Source) -> Iterator[Problem]:
    """Other tools keep a picture's title out of sight, so it may be a note to yourself. Where players read, it is
    printed as a caption only if the picture has braces too. Empty ones will do.

    Bad, in the story:
        ## Handout: The Photograph

        ![A stone well](art/well.svg "The well in 1931")
    Good, in the story:
        ## Handout: The Photograph

        ![A stone well](art/well.svg "The well in 1931"){}
    """
    return map(caption_withheld, withheld_captions(source))


@rule("info")
def unread_map(source: Source) -> Iterator[Problem]:
    """A `map` block is drawn only if it has `places`. Any other is printed as typed, which suits a map made of letters.

    Bad, in the story:
        ```map
        rooms: [{name: Hall}, {name: Attic}]
        ```
    Good, in the story:
        ```map
        places: [{name: Hall}, {name: Attic}]
        ```
    """
    unread = list(filter(is_unread_map, source.elements()))
    seen = {*elements_seen_by_players(source), *elements_on_cards(source)} if unread else ()
    for code in unread:
        if not (code in seen and printed_secret(code)):  # That is an `unsafe-handout`.
            yield Problem(code.place, "this is not read as a map, so it is printed as typed", HOW_TO_START)


def slips_in(elements: Iterable[Element]) -> Iterator[Problem]:
    return (slip for each in elements if each.tag is Tag.IMAGE for slip in each.attrs.get("slips", ()))


def caption_withheld(picture: Element) -> Problem:
    help = "to print it, put {} right after the picture; if it is only a note, nothing need change"
    return Problem(picture.place, "players see this picture, so its title is not printed as a caption", help)
