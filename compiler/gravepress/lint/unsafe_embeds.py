"""Pages that are put where players read."""

from collections.abc import Iterable, Iterator

from gravepress.core.places import Text
from gravepress.core.problems import Problem, quoted
from gravepress.lint.unsafe_prose import UnsafeProse
from gravepress.model.embeds import Embed, chains, embeds_in
from gravepress.model.exposure import elements_on_cards, elements_seen_by_players
from gravepress.model.pages import PAGE
from gravepress.model.pictures import picture_words
from gravepress.model.source import Source
from gravepress.parse.prose import Element


def unsafe_embeds(source: Source) -> Iterator[Problem]:
    seen = {*elements_seen_by_players(source), *elements_on_cards(source)} if source.embeds else ()
    for embed in embeds_in(each for each in source.embeds if each in seen):
        if embed.page and embed.page.is_keepers_page:
            message = f"{quoted(embed.file.title)} is the keeper's, but players would read it here"
            help = "if it is for players, give that page “public: true”; or else move this into the story"
            yield Problem(embed.element.place, message, help)
        elif problem := next(_unsafe_in_this_source(embed, source), None):
            yield problem


def _unsafe_in_this_source(embed: Embed, source: Source) -> Iterator[Problem]:
    """The page was checked without knowing what this game calls its keeper, or what language this source is in."""
    for *_, last in chains(embed, keepers=False):
        own = last.page.language if last.page else source.language
        if source.is_page and own == source.language:
            continue
        prose = last.prose(keepers=False)
        known = {each.place for each in UnsafeProse(prose, PAGE, language=own).problems()}
        checks = (UnsafeProse(prose, source.kind, language=each) for each in dict.fromkeys([source.language, own]))
        for problem in (each for check in checks for each in check.problems() if each.place not in known):
            where = f"on line {problem.place.line} of {quoted(last.file.title)}"
            yield Problem(embed.element.place, f"{where}, {problem.message}", problem.help)


def embedded_lines(elements: Iterable[Element], only_maps: bool = False) -> Iterator[tuple[Embed, Text]]:
    """The words that the embeds among these show to players."""
    for embed in embeds_in(elements):
        for *_, last in chains(embed, keepers=False):
            prose = last.prose(keepers=False)
            maps = (each.attrs["map"].for_players() for each in prose.walk(keepers=False) if "map" in each.attrs)
            lines = [text for each in maps for text in each.texts()]
            for each in () if only_maps else (prose, *picture_words(prose.walk(keepers=False))):
                lines += each.lines(keepers=False)
            yield from ((embed, line) for line in lines)
