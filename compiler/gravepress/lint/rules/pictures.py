"""Rules about what is written with a picture."""

from collections.abc import Iterable, Iterator

from gravepress.core.problems import Problem
from gravepress.lint.rule import rule
from gravepress.model.exposure import withheld_captions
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


def slips_in(elements: Iterable[Element]) -> Iterator[Problem]:
    return (slip for each in elements if each.tag is Tag.IMAGE for slip in each.attrs.get("slips", ()))


def caption_withheld(picture: Element) -> Problem:
    help = "to print it, put {} right after the picture; if it is only a note, nothing need change"
    return Problem(picture.place, "players see this picture, so its title is not printed as a caption", help)
