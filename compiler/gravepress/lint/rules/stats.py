"""The rule that prose must agree with the numbers in the front matter."""

import re
from collections.abc import Container, Iterator, Sequence

from gravepress.core.messages import READ
from gravepress.core.names import Names, fold
from gravepress.core.numbers import MINUS_SIGNS, whole_number
from gravepress.core.places import Text
from gravepress.core.problems import Problem, listed
from gravepress.languages.language import Language
from gravepress.languages.word_lists import WordList, unaccented
from gravepress.lint.rule import rule
from gravepress.model.headings import NUMBER_IN_WORDS
from gravepress.model.source import Source
from gravepress.model.things import Stat, Thing
from gravepress.parse.prose import LINES, Element, Prose, Tag

_NUMBER = re.compile(
    rf"(?P<joint>\s?:\s?|\s(?:(?:of|is|de|von)\s)?|\s?\(|)(?P<number>[{MINUS_SIGNS}]?(?<!\d)\d{{1,4}})"
    r"(?![\w+%]|[.,/–-]\d|\s(?:or|to|times|feet|inches)\b"
    r"|\s(?:round|turn|second|minute|hour|day|night|week|year|yard|metre|meter|mile)s?\b)"
)
_NO_RATING = WordList(
    "after a number",
    "or, to, times, rounds, minutes, metres",
    "Words which show that the number before them is no rating, as in “uses Bite 2 times”. Give each form.",
)
# What may stand between a label and its number: `Bite special ability of 4`, `Bite (rated 4)`.
_FILLER = re.compile(
    r"(?:,?\s\(?(?:(?:special\s)?ability|trait|stat|rating|score|(?:(?:which\s)?is\s)?rated)){1,3}"
    r"(?:\s(?:at|is\sat))?\Z",
    re.IGNORECASE,
)
_COUNTS_SOMETHING = re.compile(r"\s\w")
_DIGIT = re.compile(r"\d")
_OWNER_THEN = re.compile(r"(?P<name>[^()]*?)(?:\s?\([^()]*|['’]s?\s|\shas\s(?:an?\s)?)\Z")
_PRONOUN = re.compile(r"\b(?:his|her|its|(?:he|she|it) has(?: an?)?)\s\Z", re.IGNORECASE)
_LOOK_BACK = 120

_INCHES = '["“”″]?'
_FIGURE = rf"\d{{0,3}}d\d{{1,3}}(?:\s?[{MINUS_SIGNS}+]\s?\d{{1,3}})?|\d{{1,4}}{_INCHES}(?:\s?/\s?\d{{1,4}}{_INCHES})?"
_GOES_ON = r"[\w+%]|[.,/–-]\d|\s(?:or|to|times|more|less|fewer|higher|lower|left|turns?)\b"
_BETWEEN_STATS = re.compile(r"[\s,;.|/·•–—-]*(?:and\s(?:an?\s)?)?")
_HOW_MANY = r"(?:\s?[x×]\s?\d+|\s?\([^()]{1,30}\))?"
# After these, the numbers can only be the name's.
_OWNS = re.compile(
    rf"{_HOW_MANY}(?:\s?[(\[](?:[^()\[\]]*[,;:]\s?)?|['’]s?\s|,?\s(?:each\s)?(?:has|have|with)\s(?:an?\s|only\s)?)\Z"
)
_INTRODUCES = re.compile(rf"{_HOW_MANY}(?P<mark>\s?[:–—-]\s*|[,.]?\s+)\Z")
_COUNT = rf"(?:\d*d\d+|\d+\s?[x×]?|{NUMBER_IN_WORDS})\s"
_ENDS_COUNTED = re.compile(rf"\b(?i:{_COUNT})(?:[A-Z][\w’'-]*\s?){{1,6}}\Z")
_LONGEST_NAME = 6


@rule("warning")
def stat_mismatch(source: Source) -> Iterator[Problem]:
    """When a rating changes in the front matter, it is easy to miss the sentence that repeats it.

    Bad, in the story:
        Hester (Brains 1) works out the depth.
    Good, in the story:
        Hester (Brains 2) works out the depth.
    """
    things = (*source.directory.things, *source.directory.terms)
    yield from _wrong_ratings(source, [thing for thing in things if any(stat.values for stat in thing.stats)])
    if any(stat.written for thing in things for stat in thing.stats):
        lines, headings = _StatLines(things), {section.body: section.heading for section in source.sections}
        for prose in source.prose:
            yield from lines.wrong_in(prose, headings.get(prose, ""))


def _wrong_ratings(source: Source, things: Sequence[Thing]) -> Iterator[Problem]:
    owners: dict[str, dict[Thing, Stat]] = {}
    translations = _translations(source.language) if things else {}
    for thing in things:
        for stat in (stat for stat in thing.stats if stat.values):
            for label in (stat.label, *translations.get(stat.label, ())):
                owners.setdefault(fold(label), {})[thing] = stat
    counts = re.compile(rf"\s{_NO_RATING.pattern(source.language)}(?!\w)", re.IGNORECASE)
    names = Names((thing.name, thing) for thing in things)
    for line in (line for prose in source.prose for line in prose.lines()) if things else ():
        for match in _NUMBER.finditer(line) if _DIGIT.search(line) else ():
            is_count = counts.match(unaccented(line[match.end() : match.end() + _LOOK_BACK]))
            if not is_count and (problem := _check(line, match, owners, names)):
                yield problem


def _translations(language: Language) -> dict[str, list[str]]:
    """A writer quotes a rating by the name that the sheets print."""
    found: dict[str, list[str]] = {}
    for key, entry in language.entries.items():
        if not key.context.startswith(READ):
            found.setdefault(key.english, []).append(entry.forms[0])
    return found


def _check(
    line: Text, match: re.Match[str], owners: dict[str, dict[Thing, Stat]], names: Names[Thing]
) -> Problem | None:
    whole = line[max(match.start() - _LOOK_BACK, 0) : match.start()]
    labelled = ((before, _start_of_label(before, owners)) for before in (_without_filler(whole, match), whole))
    before, start = next((each for each in labelled if each[1] is not None), ("", None))
    if start is None:
        return None
    label, candidates = before[start:], owners[fold(before[start:])]
    if (owner := _owner(before[:start], names)) in candidates:
        stats = {owner: candidates[owner]}
    elif (label[0].isupper() or "ability" in whole[len(before) :].lower()) and match["number"].isdigit():
        stats = {thing: stat for thing, stat in candidates.items() if stat.distinctive}
    else:
        return None
    number = whole_number(match["number"])
    if not stats or any(number in stat.values for stat in stats.values()):
        return None
    thing, stat = next(iter(stats.items()))
    place = line.part(match.start() - len(whole) + start, match.end()).place
    right = stat.explained or listed([str(value) for value in dict.fromkeys(stat.values)])
    message = f"this says {number}, but {thing.name}'s {stat.label} is {right}"
    return Problem(place, message, f"write {stat.values[0]} here, or change the rating itself")


def _without_filler(before: str, number: re.Match[str]) -> str:
    filler = _FILLER.search(before)
    if filler is None:
        return before
    # “Uses the Bite ability 2 rooms away” gives no rating.
    is_rating = number["joint"].strip() or re.search("rat(?:ed|ing)|score", filler[0], re.IGNORECASE)
    return before[: filler.start()] if is_rating or not _COUNTS_SOMETHING.match(number.string, number.end()) else before


def _start_of_label(before: str, labels: Container[str]) -> int | None:
    starts = [word.start() for word in re.finditer(r"\b\w", before)][-4:]
    return next((start for start in starts if fold(before[start:]) in labels and before[-1].isalnum()), None)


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


class _StatLines:
    """Finds restated stat lines, and whose they are."""

    def __init__(self, things: Sequence[Thing]) -> None:
        # Things with no line count too, lest a Giant Rat be given a Rat's.
        self._names = Names((thing.name, thing) for thing in things)
        self._with_lines = Names((thing.name, thing) for thing in things if thing.stats)
        stats = (stat for thing in things for stat in thing.stats if stat.written)
        labels = sorted({label for stat in stats for label in (stat.label, *stat.also_called)}, key=len, reverse=True)
        self._labels = set(map(fold, labels))
        self._stat = re.compile(
            rf"(?<![\w/])(?P<label>{'|'.join(map(re.escape, labels))})(?P<joint>\.?\s?[:=]\s?|\s(?:of|is)\s|\.?\s?)"
            rf"(?P<figure>(?>{_FIGURE}))(?!{_GOES_ON})",
            re.IGNORECASE,
        )

    def wrong_in(self, prose: Prose, heading: str) -> Iterator[Problem]:
        above = self._announced(heading)
        for element in prose.walk():
            if element.tag is Tag.TABLE:
                yield from self._wrong_in_table(element, above)
            elif element.tag in LINES or element.tag is Tag.CODE_BLOCK:
                line = Text(element.plain_text, element.place)
                runs = self._runs(line)
                for run in runs:
                    if owner := self._owner(line, run) if run[0].start() else above:
                        for stat in run:
                            yield from _wrong_figure(owner, stat["label"], stat["figure"], line.part(*stat.span()))
                # A list may give one stat to each item.
                if not (runs and runs[0][0].start() == 0):
                    above = None if element.tag is Tag.CELL else self._announced(line)

    def _runs(self, line: str) -> list[list[re.Match[str]]]:
        runs: list[list[re.Match[str]]] = []
        for stat in self._stat.finditer(line):
            if runs and _BETWEEN_STATS.fullmatch(line, runs[-1][-1].end(), stat.start()):
                runs[-1].append(stat)
            # “The Ogre hits 2 models” restates nothing.
            elif (
                stat["label"][0].isupper() or stat["joint"].strip() or line.endswith(("(", "[", ", "), 0, stat.start())
            ):
                runs.append([stat])
        return runs

    def _owner(self, line: str, run: Sequence[re.Match[str]]) -> Thing | None:
        before = line[max(run[0].start() - _LOOK_BACK, 0) : run[0].start()]
        if (link := _OWNS.search(before)) and (owner := self._named_last(before[: link.start()])):
            return owner
        link = _INTRODUCES.search(before)
        # “Flee the Ogre. Move 3” is an order.
        if link and (len(run) > 1 or link["mark"].strip() not in (",", ".")):
            return self._named_last(before[: link.start()])
        if link and link["mark"].strip() == ",":
            # “Two Ogres, Att 9” is no order.
            clause = re.split(r"[.;:!?]\s", before[: link.start()])[-1]
            return self._named(clause) or (self._named_last(clause) if _ENDS_COUNTED.search(clause) else None)
        return None

    def _announced(self, line: str) -> Thing | None:
        """Whose line may come next: a name by itself, or one that leads up to a colon."""
        words = line.strip()
        if words.endswith(":"):
            return self._named_last(words[-_LOOK_BACK:-1])
        return self._named(words) if len(words) < _LOOK_BACK else None

    def _named(self, words: str) -> Thing | None:
        name = re.sub(rf"^(?:{_COUNT}|(?:the|an?)\s)|{_HOW_MANY}\Z", "", words.strip(), flags=re.IGNORECASE)
        return self._exactly(name) if name else None

    def _exactly(self, name: str) -> Thing | None:
        return next(filter(None, map(self._names.exact, (name, name.removesuffix("s"), name.removesuffix("es")))), None)

    def _named_last(self, before: str) -> Thing | None:
        words = re.split(r"[.,;:!?(]\s", before)[-1].split()[-_LONGEST_NAME:]
        if thing := next(filter(None, (self._exactly(" ".join(words[start:])) for start in range(len(words)))), None):
            return thing
        # A shortened name is all the capitalised words, so that a Giant Bug is not taken for another Bug.
        start = max((index + 1 for index, word in enumerate(words) if not word[0].isupper()), default=0)
        short = " ".join(words[start:])
        return self._with_lines.find(short) or self._with_lines.find(short.removesuffix("s")) if short else None

    def _wrong_in_table(self, table: Element, above: Thing | None) -> Iterator[Problem]:
        head, *rows = ([Text(cell.plain_text.strip(), cell.place) for cell in row.children] for row in table.children)
        is_stat = [fold(label) in self._labels for label in head]
        # One such column may as well hold totals.
        for row in rows if sum(is_stat) > 1 else ():
            others = [cell for cell, stat in zip(row, is_stat, strict=False) if not stat]
            named = (thing for thing in map(self._named, others) if thing and thing.stats)
            owner = next(named, None) or (above if len(rows) == 1 and is_stat[0] else None)
            for label, cell in zip(head, row, strict=False):
                if owner and re.fullmatch(_FIGURE, cell, re.IGNORECASE):
                    yield from _wrong_figure(owner, label, cell, cell)


def _wrong_figure(owner: Thing, label: str, figure: str, where: Text) -> Iterator[Problem]:
    for stat in (stat for stat in owner.stats if stat.written):
        is_meant = fold(label) in map(fold, (stat.label, *stat.also_called))
        if is_meant and _plain_figure(figure) not in map(_plain_figure, stat.written):
            right = next((each for each in stat.written if ("/" in each) == ("/" in figure)), stat.written[0])
            message = f"this says {figure}, but {owner.name}'s {stat.label} is {right}"
            yield Problem(where.place, message, f"write {right} here; a variant needs a name and a line of its own")


def _plain_figure(figure: str) -> str:
    """The same for `D6 − 1` as for `1d6-1`, and for `5"` as for `5`."""
    signed = re.sub(f"[{MINUS_SIGNS}]", "-", figure.lower())
    return re.sub(r"^1d", "d", re.sub(r"[^\dd/+-]", "", signed))
