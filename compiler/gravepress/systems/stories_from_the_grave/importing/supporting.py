"""The SCs, printed as `Name (SC rating: 0)` or `Name (F4, B2, T3, G3; Bite 4)`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from gravepress.system import SIGN, counted, fold, listed, quoted, whole_number
from gravepress.systems.stories_from_the_grave.importing.wording import (
    ITEM,
    MARK,
    SENTENCE_BREAK,
    WHOLE,
    Report,
    after_separator,
    bare,
    is_name,
    may_be_apart,
    one_line,
    opening_words,
    piece,
    plain,
)
from gravepress.systems.stories_from_the_grave.rulebook import TRAITS

_WHERE = "Among the Supporting Characters"
_NUMBER = rf"\s?[:=]?\s?({SIGN}?\d{{1,2}})(?![\d/])"
STATS = re.compile(
    rf"\({MARK}{{0,4}}\s?(?:(?:SC(?:\s?ra(?:ti|\S?\s?)ng)?|rating){MARK}{{0,4}}(?::{MARK}{{1,4}})?{_NUMBER}|"
    + r"[\s,;/]{0,3}".join(rf"{trait[0]}(?:{trait[1:]})?{_NUMBER}" for trait in TRAITS)
    + r")((?:[^()]|\([^()]{0,200}\)){0,600})\)",
    re.IGNORECASE,
)
_ABILITY = re.compile(
    r"(?:(?:and|special abilit(?:y|ies):?) )?([^\W\d_](?:[^\W\d_]|[ '’-]){0,40}?):? ?(\d{1,2})\.?", re.IGNORECASE
)
_BOUNDARY = re.compile(rf"{SENTENCE_BREAK.pattern}|<br>\s*|;\s+")
_WORD = re.compile(r"\S+")

Character = dict[str, str | int]


def read_supporting(blocks: list[str], taken: Iterable[str], report: Report) -> list[Character]:
    scs: list[Character] = []
    names = {fold(name) for name in taken}
    waiting: Character | None = None
    for block in blocks:
        for name, stats, text, whole in _entries(block):
            if stats and name and fold(name) not in names:
                names.add(fold(name))
                scs.append(_character(name, stats, text))
                if apart := [line for above, line in pairwise(text.split("\n")) if may_be_apart(above, line)]:
                    _say_joined(apart, name, report)
                waiting = None if text else scs[-1]
                continue
            is_description = not stats and not (WHOLE.search(block) or block[0] == "#" or block.startswith("- "))
            if waiting and is_description and (text.endswith(".") or not is_name(plain(text))):
                waiting["description"] = one_line(f"{waiting.get('description', '')} {text}")
                _say_joined([text], str(waiting["name"]), report)
            else:
                report.keep(_WHERE, whole)
            waiting = None
    if scs:
        report.guesses.append(
            f"Found {counted(len(scs), 'SC')}: {listed([quoted(str(sc['name'])) for sc in scs], 'and')}. "
            "Add “secret: true” to any whose name the players must not meet before play."
        )
    return scs


def _say_joined(lines: list[str], name: str, report: Report) -> None:
    starts = listed([opening_words(line) for line in lines], "and", most=5)
    report.guesses.append(f"The description of {quoted(name)} was taken to include {starts}, from a separate line.")


def _entries(block: str) -> Iterator[tuple[str, re.Match[str] | None, str, str]]:
    """Each SC's name, ratings and description, and the three as typed; and first, any text that is no SC's."""
    text = bare(block)
    found = [] if WHOLE.search(block) else list(STATS.finditer(text))
    if not found:
        yield "", None, text, block
        return
    floors = [0, *(stats.end() for stats in found)]
    starts = [_name_start(text, floor, stats.start()) for floor, stats in zip(floors, found, strict=False)]
    if lead := piece(text[: starts[0]]):
        yield "", None, lead, f"- {lead}" if ITEM.match(block) else lead
    for stats, start, end in zip(found, starts, [*starts[1:], len(text)], strict=True):
        name = plain(text[start : stats.start()]).strip(":,–— ")
        description = after_separator(text[stats.end() : end]).removesuffix(";")
        yield name, stats, description if plain(description).strip(",.") else "", piece(text[start:end])


def _name_start(text: str, floor: int, end: int) -> int:
    """A name starts its sentence. If that is too long for one, the name is the capitalised words at its end."""
    reach = max(floor, end - 200)
    stop = len(text[reach:end].rstrip()) + reach
    start = max((gap.end() for gap in _BOUNDARY.finditer(text, reach, stop)), default=reach)
    line = text.rfind("\n", start, stop) + 1
    words = plain(text[start:end])
    is_whole = (start > floor or floor == 0) and len(words.split()) <= 8
    if "[" in words:
        return end
    if line and not (is_whole and is_name(words)) and is_name(plain(text[line:end]), 8):
        return line
    if is_whole:
        return start
    for word in list(_WORD.finditer(text, start, end))[-6:]:
        name = plain(text[word.start() : end])
        if is_name(name) and name[0].isalnum() and not name[0].islower():
            return word.start()
    return end


def _character(name: str, stats: re.Match[str], text: str) -> Character:
    rating, *traits, more = stats.groups()
    sc: Character = {"name": name}
    abilities: dict[str, str] = {}
    others = []
    for part in re.split(r"[;,](?![^()]*\))", more):
        ability = _ABILITY.fullmatch(plain(part)) if rating is None else None
        key = fold(ability[1]) if ability else ""
        if ability and len(key) > 1 and key not in abilities and key.title() not in TRAITS:
            abilities[key] = f"{ability[1]} {ability[2]}"
        elif plain(part).strip("."):
            others.append(piece(part))
    if rating is None:
        printed = ", ".join(f"{trait[0]}{whole_number(typed)}" for trait, typed in zip(TRAITS, traits, strict=True))
        sc["traits"] = printed + "; " * bool(abilities) + ", ".join(abilities.values())
    else:
        sc["rating"] = whole_number(rating) or 0
    if description := one_line(f"({', '.join(others)}) {text}" if others else text):
        sc["description"] = description
    return sc
