"""Tells a heading that is meant for the keeper from one that only has such a word in it."""

import re
import unicodedata
from collections.abc import Iterator

from gravepress.model.headings import SectionKind
from gravepress.model.keepers_vocabulary import Vocabulary, vocabularies
from gravepress.model.keepers_words import POSSESSIVE
from gravepress.model.sections import heading_text, players_prose
from gravepress.model.source import Source
from gravepress.parse.prose import Element, Tag

_LONGEST = 200
_BREAK = re.compile(r"[:：,;.!()\[\]–—]| - ")


def says_keepers(heading: str, words: Vocabulary) -> bool:
    """“For the umpire” and “The Truth (GM only)” do. “The Keeper’s Log” and “Tom Hale, Keeper” do not."""
    typed = unicodedata.normalize("NFC", heading[:_LONGEST])
    phrases = [phrase.strip(" ¡") for phrase in _BREAK.split(typed) if phrase.strip()]
    if not re.search(words.cue, words.reads(typed), re.IGNORECASE):
        return False
    pattern = f"{words.for_the_keeper}|{words.at_the_table}{POSSESSIVE}"
    pattern += f"|{words.who}{POSSESSIVE}" if len(phrases) == 1 else ""
    return any(words.is_all(pattern, phrase) for phrase in phrases)


def keepers_section(heading: str, source: Source) -> SectionKind | None:
    """The section that “Hidden”, “Hidden notes” or “Act Two at last” names. “Hidden Valley” names none."""
    words = heading[:_LONGEST].split()
    widest = vocabularies(source.kind, source.language)[-1]
    goes_on = len(words) > 1 and widest.is_all(rf"(?:{widest.matter}|{widest.only})\W*", words[1])
    names = (heading, " ".join(words[:2]), " ".join(words[:3]), *(words[:1] if goes_on else ()))
    return next((kind for kind in map(source.headings.kind_of, names) if kind and not kind.for_players), None)


def swallowed_sections(source: Source) -> Iterator[tuple[Element, SectionKind]]:
    """The keeper's sections that are only subheadings of a handout, or of a section for the players."""
    for prose in (*players_prose(source.sections), *(handout.body for handout in source.handouts)):
        for heading in (each for each in prose.walk(keepers=False) if each.tag is Tag.HEADING):
            if kind := keepers_section(heading_text(heading), source):
                yield heading, kind
