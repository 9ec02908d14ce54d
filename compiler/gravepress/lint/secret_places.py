"""What would give away a place or a map that is the keeper's."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gravepress.core.names import words
from gravepress.core.problems import Problem
from gravepress.lint.mentions import Grammar, grammar_of
from gravepress.lint.unread_maps import lost_secret
from gravepress.model.exposure import elements_seen_by_players, seen_by_players
from gravepress.model.source import Source

_SENTENCE_END = re.compile(r"(?:^|[.!?:…—“‘\"])[\W_]*$")
# What follows “Well”, “Hold” or “Study” where it is no name.
_AFTER_A_VERB = re.compile(
    r",| (?:the|an?|your|my|his|her|its?|our|their|them|him|me|us|this|that|these|those|on|off|out|up|down|back|to|for"
    r"|away|fast|still|tight|hard|well|done|before|after)\b"
)
_CAPITAL_BEFORE = re.compile(r"\b(?!The )[A-Z](?:\w+|\.) $")
_LONGER_NAME = re.compile(r" (?:of\b|[A-Z0-9])")
_CONTEXT = 24


def secret_names(source: Source) -> list[str]:
    hidden = (each for fence in source.maps for each in fence.attrs["map"].places if each.secret)
    return [name for each in hidden for name in (each.name, each.target) if words(name)]


def plurals(name: str, grammar: Grammar) -> list[str]:
    noun, of, rest = name.partition(" of ")
    forms = [f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"]
    forms += [f"{noun[:-1]}ies"] if noun.endswith("y") else [f"{noun[:-1]}ves"] if noun.endswith("f") else []
    return [*(form + of + rest for form in forms), *grammar.plurals(name)]


def singulars(name: str, grammar: Grammar) -> list[str]:
    noun, of, rest = name.partition(" of ")
    guesses = (form + of + rest for form in (noun[:-1], noun[:-2], f"{noun[:-3]}y", f"{noun[:-3]}f"))
    found = [each for each in guesses if words(each) and name in plurals(each, Grammar())]
    has_plural_s = grammar.plural_endings and not grammar.has_cases
    return [*found, re.sub(r"(?<=\w{3})[sx]\b", "", " ".join(grammar.bare(name)))] if has_plural_s else found


def is_common_knowledge(name: str, source: Source) -> bool:
    """The title says it; or it is somebody or something known, whose place on a map is all that is secret."""
    grammar = grammar_of(source.language)
    bare, thing = " ".join(grammar.bare(name)), source.directory.named_here(name)
    is_in_title = f" {bare} " in f" {' '.join(grammar.words(source.about.title))} "
    return is_in_title or bool(thing and not thing.secret and thing.kind not in ("heading", "handout", "clue"))


def is_used_as_name(name: str, line: str, start: int, end: int, grammar: Grammar) -> bool:
    """A name of one word is often an everyday one too, so it counts only with a capital that says otherwise."""
    if len(grammar.bare(name)) > 1:
        return True
    before = line[max(start - _CONTEXT, 0) : start]
    said, meant = words(line[start:end])[-1], grammar.bare(name)[-1]
    # Tunbridge Wells is not the Well.
    if said != meant and not grammar.has_cases and _CAPITAL_BEFORE.search(before):
        return False
    # Neither Mr Grave nor the Grave Keeper is the Graves.
    has_article = set(words(before)[-1:]) & {"the", *grammar.definite}
    if len(said) < len(meant) and (not has_article or _LONGER_NAME.match(line, end)):
        return False
    starts_sentence = _SENTENCE_END.search(before)
    return not line[start].islower() and not (starts_sentence and _AFTER_A_VERB.match(line, end))


def maps_closed_early(source: Source) -> Iterator[Problem]:
    given = {each for each in source.maps if each.attrs["map"].handout}
    given |= {*source.maps} & elements_seen_by_players(source) if source.maps else set()
    for fence, after in pairwise(source.elements()) if given else ():
        if fence in given and (problem := lost_secret(after)):
            yield problem


def hidden_handouts(source: Source) -> Iterator[Problem]:
    """Where players read, a keeper's box is the way to keep a map from them."""
    asked = [each for each in source.maps if each.attrs["map"].handout]
    if not asked:
        return
    hidden = {each for prose in seen_by_players(source) for each in prose.walk()} - elements_seen_by_players(source)
    for fence in (each for each in asked if each in hidden):
        message = "this map is hidden from players here, but “handout: true” would give them a copy"
        yield Problem(fence.place, message, "remove “handout: true”; or, to give them the map, move it into the story")
