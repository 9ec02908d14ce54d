"""The rule that prose must agree with the numbers in the front matter."""

import re
from collections.abc import Iterator

from gravepress.core.names import Names, fold
from gravepress.core.numbers import MINUS_SIGNS, whole_number
from gravepress.core.places import Text
from gravepress.core.problems import Problem, listed
from gravepress.lint.rule import rule
from gravepress.model.source import Source
from gravepress.model.things import Stat, Thing

_NUMBER = re.compile(
    rf"(?P<joint>:\s?|\s(?:of\s|is\s)?|\s?\(|)(?P<number>[{MINUS_SIGNS}]?(?<!\d)\d{{1,4}})"
    r"(?![\w+%]|[.,/–-]\d|\s(?:or|to|times|feet|inches)\b"
    r"|\s(?:round|turn|second|minute|hour|day|night|week|year|yard|metre|meter|mile)s?\b)"
)
_OWNER_THEN = re.compile(r"(?P<name>[^()]*?)(?:\s?\([^()]*|['’]s?\s|\shas\s(?:an?\s)?)\Z")
_PRONOUN = re.compile(r"\b(?:his|her|its|(?:he|she|it) has(?: an?)?)\s\Z", re.IGNORECASE)
_LOOK_BACK = 120


@rule("warning")
def stat_mismatch(source: Source) -> Iterator[Problem]:
    """When a rating changes in the front matter, it is easy to miss the sentence that repeats it.

    Bad, in the story:
        Hester (Brains 1) works out the depth.
    Good, in the story:
        Hester (Brains 2) works out the depth.
    """
    things = [thing for thing in (*source.directory.things, *source.directory.terms) if thing.stats]
    owners: dict[str, dict[Thing, Stat]] = {}
    for thing in things:
        for stat in thing.stats:
            owners.setdefault(fold(stat.label), {})[thing] = stat
    names = Names((thing.name, thing) for thing in things)
    for line in (line for prose in source.prose for line in prose.lines()) if things else ():
        for match in _NUMBER.finditer(line):
            if problem := _check(line, match, owners, names):
                yield problem


def _check(
    line: Text, match: re.Match[str], owners: dict[str, dict[Thing, Stat]], names: Names[Thing]
) -> Problem | None:
    before = line[max(match.start() - _LOOK_BACK, 0) : match.start()]
    starts = [word.start() for word in re.finditer(r"\b\w", before)][-4:]
    start = next((start for start in starts if fold(before[start:]) in owners and before[-1].isalnum()), None)
    if start is None:
        return None
    label, candidates = before[start:], owners[fold(before[start:])]
    if (owner := _owner(before[:start], names)) in candidates:
        stats = {owner: candidates[owner]}
    elif label[0].isupper() and match["number"].isdigit():
        stats = {thing: stat for thing, stat in candidates.items() if stat.distinctive}
    else:
        return None
    number = whole_number(match["number"])
    if not stats or any(number in stat.values for stat in stats.values()):
        return None
    thing, stat = next(iter(stats.items()))
    place = line.part(match.start() - len(label), match.end()).place
    right = listed([str(value) for value in dict.fromkeys(stat.values)])
    message = f"this says {number}, but {thing.name}'s {stat.label} is {right}"
    return Problem(place, message, f"write {stat.values[0]} here, or change the rating itself")


def _owner(before: str, names: Names[Thing]) -> Thing | None:
    """Whose number follows: `Odile (Brains 2)`, `Odile's Brains 2`, or `her Brains 2` just after her name alone."""
    if _PRONOUN.search(before):
        named = {names.find(word) for word in re.findall(r"\w+", before) if word[0].isupper()} - {None}
        return named.pop() if len(named) == 1 else None
    if owned := _OWNER_THEN.search(before):
        last_words = owned["name"].split()[-5:]
        suffixes = (" ".join(last_words[index:]) for index in range(len(last_words)))
        return next(filter(None, map(names.find, suffixes)), None)
    return None
