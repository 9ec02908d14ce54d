"""The English words with which writers mark something as the keeper's, as regular expressions to match in any case."""

import re

from gravepress.model.source import Kind

# Not the name of anyone's job in a story, as “keeper” and “director” may be.
AT_THE_TABLE = r"(?:gk|gm|g\.m\.|dm|umpire|(?:game|games|dungeon)[ -]?master|grave[ -]?keeper)"
POSSESSIVE = r"(?:['’]?s['’]?)?"
MATTER = (
    r"(?:notes?|info(?:rmation)?|secrets?|section|part|details?|background|briefing|material|stuff|text|truths?|facts?"
    r"|rules?|knowledge|set-?up|advice|tips?|answers?|solutions?|continued|cont|extras?|asides?|hints?|reminders?"
    r"|comments?|commentary|copy|version|eyes)"
)
# Line ends that surely, and that probably, fall in the middle of a sentence.
SURELY_WRAPPED = (
    r"\b(?:an?|[Tt]he|[Mm]y|[Yy]our|[Ii]ts|[Oo]ur|[Tt]heir)\n|(?i:light(?:house)?|\block|\binn|zoo)\n(?=keeper:)"
    r"|(?:\b[Hh]is|(?:is|er) only|a single|\w['’]s|(?<!the )dark|little|terrible|awful|dreadful|shameful)"
    r"\n(?=(?:secrets?|truth|motive):)"
)
WRAPPED = rf"{SURELY_WRAPPED}|\b(?i:an?|his|her|this|these|those|no|one|two|three|four|five|many|some|of)\n"
# Prose that has filled a line and has no full stop goes on too. A YAML value often has no full stop at all.
FILLED = r"(?<=[^\n]{59}[a-z,])\n"
_ONLY = r"(?:eyes )?only"
_STORYTELLER = r"(?:director|narrator|storyteller)(?:['’]s)?"
_FROM_HERE = r" (?:below|beyond|past|from|after)(?: \w{1,9}){0,3}"
_ON_WHAT = r"(?: #?\d{1,3}| (?:on|about|for|re)(?: [\w'’-]{1,20}){1,7})?"
_NOT_FOR_PLAYERS = (
    r"spoilers?(?: alert| warning| ahead)?|notes? to self|behind the screen"
    r"|(?:not for|(?:hidden|secret|kept|keep|hide)(?: this)? from"
    r"|(?:do not|don['’]t|never) (?:show|tell|read|reveal)(?: (?:this|it)(?: \w{1,9})?)?(?: to)?) (?:the )?players"
    r"|(?:the )?players?(?:(?: must| should| do)? (?:not|never)| don['’]t) (?:read|see|know)(?: this)?"
)


def own_names(kind: Kind | None) -> list[str]:
    """“Warden”, if the keeper's edition is labelled “Warden’s edition”, whatever a catalogue makes of that."""
    editions = (each for each in kind.editions if each.audience == "keeper") if kind else ()
    labels = (re.fullmatch(r"(.+)['’]s edition", each.label) for each in editions)
    return [label[1] for label in labels if label]


def names_for_keeper(kind: Kind | None) -> str:
    return f"(?:{'|'.join([AT_THE_TABLE, 'keeper|referee|storyteller', *map(re.escape, own_names(kind))])})"


def for_the_keeper(who: str, matter: str = MATTER) -> str:
    """Phrases such as “GM only” and “Notes for the umpire”, which say more than a name."""
    whose = who + POSSESSIVE
    return (
        rf"(?:(?:(?:{matter}|only|hidden|just) )?for (?:the )?{whose}(?: eyes)?(?: only| alone)?"
        rf"|(?:an? (?:\w{{1,9}} )?)?{matter} (?:for|to) (?:the )?{whose}{_ON_WHAT}|for your eyes only, {who}"
        rf"|(?:the )?(?:{whose}|{_STORYTELLER})[ -]{_ONLY}(?: {matter}|{_FROM_HERE})?"
        rf"|{whose}(?:[ -]{matter}){{1,2}}{_ON_WHAT}|{matter} \({whose}\)|what (?:only )?the {AT_THE_TABLE} knows"
        rf"|(?:the )?{AT_THE_TABLE}['’]s {matter}|{_NOT_FOR_PLAYERS})"
    )
