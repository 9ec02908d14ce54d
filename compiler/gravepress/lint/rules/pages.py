"""Rules about pages, and about putting one inside another source."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.core.places import Text
from gravepress.core.problems import Problem, quoted
from gravepress.lint.headings_elsewhere import no_such_heading
from gravepress.lint.rule import rule
from gravepress.model.embeds import Embed, chains, embeds_in, is_circle
from gravepress.model.exposure import elements_seen_by_players
from gravepress.model.pages import PAGE
from gravepress.model.sections import heading_text
from gravepress.model.source import Source
from gravepress.model.things import Listing
from gravepress.parse.prose import Tag


@rule("warning")
def not_on_a_page(source: Source) -> Iterator[Problem]:
    """A page belongs to no game, so it has no rolls and issues no handouts. What you typed is still printed, as prose.

    Bad, in a page:
        ## Handout: The Questionnaire

        What frightens you?
    Good, in a page:
        ## The Questionnaire

        What frightens you?
    """
    if not source.is_page:
        return
    seen = elements_seen_by_players(source)
    cure = "move it into a story; or make it a page of its own, with “public: true”"
    for element in source.elements():
        if element.tag is Tag.ROLL and element not in seen:  # That is an `unsafe-handout`.
            message = "a page belongs to no game, so this roll is printed as typed, with no odds"
            yield Problem(element.place, message, "move it into a story; or, to show how one is written, write ```yaml")
        elif element.tag is Tag.HEADING and _names_a_handout(heading_text(element), source):
            yield Problem(
                element.place, f"a page has no handouts, so {quoted(heading_text(element))} is only a heading", cure
            )
        elif "map" in element.attrs and element.attrs["map"].handout:
            message = "a page has no handouts, so this map is printed only here"
            yield Problem(element.place, message, "remove “handout: true”, or move the map into a story")


def _names_a_handout(heading: Text, page: Source) -> bool:
    found = page.headings.handout(heading)
    return bool(found and (found.is_english or found.style))


@rule()
def bad_embed(source: Source) -> Iterator[Problem]:
    """`![[A Page]]` must have prose to put in its place. The page cannot be a draft, must have the heading if one is
    named, and cannot lead back to where it started.

    Bad, in the story:
        ![[Safety Tools#Lines and Vales]]
    Good, in the story:
        ![[Safety Tools#Lines and Veils]]
    """
    for embed in (each for each in embeds_in(source.embeds) if each.in_place):
        title = quoted(embed.file.title)
        if embed.file.left_out:
            help = "remove its line “draft: true”; or, until it is ready, remove the ! here"
            yield Problem(embed.element.place, f"{title} is a draft, so it cannot be put here", help)
        elif embed.page and embed.blocks is None:
            problem = no_such_heading(embed.element, embed.heading, embed.file.title, embed.headings.names)
            yield problem if embed.headings.names else replace(problem, help="it has none: remove the # and the rest")
        elif circle := _circle(embed):
            way = ", which takes in ".join(quoted(each.file.title) for each in circle)
            message = f"this would never end: it takes in {way}, and so this line again"
            yield Problem(embed.element.place, message, "make one of them a link, by removing its !")


def _circle(embed: Embed) -> tuple[Embed, ...]:
    """One that it only leads to is reported on the pages that are in it."""
    return next((each[:-1] for each in chains(embed) if is_circle(each) and each[-1].key == embed.key), ())


@rule("info")
def embed_as_link(source: Source) -> Iterator[Problem]:
    """`![[ ]]` puts prose in place only if it names a page in full, and has a line to itself. Otherwise it is a link.

    Bad, in the story:
        Begin with ![[Safety Tools]], and then dim the lights.
    Good, in the story:
        Begin with [[Safety Tools]], and then dim the lights.
    """
    for element in (each for each in source.elements() if "embeds" in each.attrs):
        if "embed" in element.attrs:
            if not element.attrs["embed"].in_place:
                help = "to put the page here, give this a line of its own, outside any table; for a link, remove the !"
                yield Problem(element.place, "a page cannot be put among other words, so this is only a link", help)
        elif found := source.directory.find(element.attrs["name"]):
            message = f"{quoted(element.attrs['name'])} is not the whole name of a page, so this is only a link"
            help = "for a link, remove the !; to share prose, move it to a file with “kind: page”"
            if isinstance(found, Listing) and found.page.startswith(f"{PAGE.folder}/"):
                help = f"to put the page here, write its whole name, {quoted(found.title)}; for a link, remove the !"
            yield Problem(element.place, message, help)
