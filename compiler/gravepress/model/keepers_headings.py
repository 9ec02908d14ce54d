"""Tells a heading that is meant for the keeper from one that only has such a word in it."""

import re
from collections.abc import Iterator

from gravepress.model.headings import SectionKind
from gravepress.model.keepers_words import AT_THE_TABLE, MATTER, POSSESSIVE, for_the_keeper, names_for_keeper
from gravepress.model.sections import heading_text, players_prose
from gravepress.model.source import Kind, Source
from gravepress.parse.prose import Element, Tag

_LONGEST = 200
_BREAK = re.compile(r"[:：,;.!()\[\]–—]| - ")


def says_keepers(heading: str, kind: Kind) -> bool:
    """“For the umpire” and “The Truth (GM only)” do. “The Keeper’s Log” and “Tom Hale, Keeper” do not."""
    who = names_for_keeper(kind)
    phrases = [phrase.strip() for phrase in _BREAK.split(heading[:_LONGEST]) if phrase.strip()]
    pattern = f"{for_the_keeper(who)}|{AT_THE_TABLE}{POSSESSIVE}"
    pattern += f"|{who}{POSSESSIVE}" if len(phrases) == 1 else ""
    return any(re.fullmatch(pattern, phrase, re.IGNORECASE) for phrase in phrases)


def keepers_section(heading: str, source: Source) -> SectionKind | None:
    """The section that “Hidden”, “Hidden notes” or “Act Two at last” names. “Hidden Valley” names none."""
    words = heading[:_LONGEST].split()
    goes_on = len(words) > 1 and re.fullmatch(rf"{MATTER}\W*|only\W*", words[1], re.IGNORECASE)
    names = (heading, " ".join(words[:2]), " ".join(words[:3]), *(words[:1] if goes_on else ()))
    return next((kind for kind in map(source.headings.kind_of, names) if kind and not kind.for_players), None)


def swallowed_sections(source: Source) -> Iterator[tuple[Element, SectionKind]]:
    """The keeper's sections that are only subheadings of a handout, or of a section for the players."""
    for prose in (*players_prose(source.sections), *(handout.body for handout in source.handouts)):
        for heading in (each for each in prose.walk(keepers=False) if each.tag is Tag.HEADING):
            if kind := keepers_section(heading_text(heading), source):
                yield heading, kind
