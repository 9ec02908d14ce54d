"""Tells a heading that is meant for the keeper from one that only has such a word in it."""

import re
from collections.abc import Iterator

from gravepress.model.sections import SectionKind, heading_text
from gravepress.model.source import Kind, Source
from gravepress.parse.prose import Element, Tag

_LONGEST = 200
# Not the name of anyone's job in a story, as “keeper” and “director” may be.
_ONLY_AT_THE_TABLE = r"gk|gm|dm|umpire|game ?master|grave keeper"
_MATTER = (
    r"(?:notes?|info(?:rmation)?|secrets?|section|part|details?|background|briefing|material|stuff|text|truths?|facts?"
    r"|rules?|knowledge|set-?up|advice|tips?|answers?|solutions?|continued|cont|extras?)"
)
_ONLY = r"(?:eyes )?only"
_NOT_FOR_PLAYERS = (
    r"spoilers?|(?:not for|(?:hidden|secret|kept|keep|hide)(?: this)? from|(?:do not|don['’]t) (?:show|tell|read)"
    r"(?: this)?(?: to)?) (?:the )?players|players?(?: must| should| do)? (?:not|never) (?:read|see|know)(?: this)?"
)
_BREAK = re.compile(r"[:：,;.!()\[\]–—]| - ")


def says_keepers(heading: str, kind: Kind) -> bool:
    """“For the umpire” and “The Truth (GM only)” do. “The Keeper’s Log” and “Tom Hale, Keeper” do not."""
    labels = (re.fullmatch(r"(.+)['’]s edition", each.label) for each in kind.editions if each.audience == "keeper")
    who = "|".join([_ONLY_AT_THE_TABLE, "keeper", "referee", *(re.escape(label[1]) for label in labels if label)])
    whose = rf"(?:{who})(?:['’]?s['’]?)?"
    plainly = (
        rf"(?:(?:{_MATTER}|only|hidden|just) )?for (?:the )?{whose}(?: eyes)?(?: only| alone)?"
        rf"|{_MATTER} to (?:the )?{whose}|(?:the )?(?:{whose}|director(?:['’]?s)?)[ -]{_ONLY}(?: {_MATTER})?"
        rf"|{whose}(?: {_MATTER}){{1,2}}|(?:{_ONLY_AT_THE_TABLE})(?:['’]?s)?"
        rf"|(?:the )?(?:{_ONLY_AT_THE_TABLE})['’]s {_MATTER}|{_NOT_FOR_PLAYERS}"
    )
    phrases = [phrase.strip() for phrase in _BREAK.split(heading[:_LONGEST]) if phrase.strip()]
    pattern = f"{plainly}|{whose}" if len(phrases) == 1 else plainly
    return any(re.fullmatch(pattern, phrase, re.IGNORECASE) for phrase in phrases)


def keepers_section(heading: str, kind: Kind) -> SectionKind | None:
    """The section that “Hidden”, “Hidden notes” or “Act Two at last” names. “Hidden Valley” names none."""
    words = heading[:_LONGEST].split()
    goes_on = len(words) > 1 and re.fullmatch(rf"{_MATTER}\W*|only\W*", words[1], re.IGNORECASE)
    names = (heading, " ".join(words[:2]), " ".join(words[:3]), *(words[:1] if goes_on else ()))
    return next((each for each in kind.sections if not each.for_players and any(map(each.match, names))), None)


def swallowed_sections(source: Source) -> Iterator[tuple[Element, SectionKind]]:
    """The keeper's sections that are only subheadings of a handout, or of a section for the players."""
    shown = [section.body for section in source.sections if section.kind and section.kind.for_players]
    for prose in (*shown, *(handout.body for handout in source.handouts)):
        for heading in (each for each in prose.walk(keepers=False) if each.tag is Tag.HEADING):
            if kind := keepers_section(heading_text(heading), source.kind):
                yield heading, kind
