"""Tells the line ends that a writer meant, as in a list, a verse or a letter, from those that a page's edge made."""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby, pairwise

from gravepress.authoring.importing.pages import ends_sentence, leads_to_number

RULE = re.compile(r"(?:[-*_=~] ?){3,}")
# Ends a line that keeps its end. Decoding leaves none in a text.
KEPT_END = "\ufdd2"

_ITEM = re.compile(r"(?:[-*–]|(?P<number>\d{1,2})[.)]) +(?=\S)")
_UNFINISHED = re.compile(r"(?:[\u00ad,;•]| (?:an?|and|at|by|for|from|in|of|on|or|[Tt]he|to|until|with))$")
_AMOUNT = re.compile(r"(?<![^\s(])[-+−–] ?[\d½][\d½/.]{0,3}(?: Skulls?)?(?::|\s(?:if|for|per|when|each|unless)\b)")
_LABELLED = re.compile(r"[^:]{1,40}:(?!\d)|.*:$|[+−–-][\d½]|.*•|.*\d\)")
_SALUTATION = re.compile(
    r"[“\"]?(?:(?:My )?(?:[Dd]ear(?:est)?|[Dd]arling|[Bb]eloved)|To whom|Sirs?|Madam)\b[^.!?]*[,:]"
)
_SIGN_OFF = re.compile(
    r"(?:(?:Ever |Forever |Always )?[Yy]ours?|Sincerely|Faithfully|Respectfully|Affectionately|I remain"
    r"|(?:With |All )?(?:\w+ ){0,2}(?:[Ll]ove|[Rr]egards|wishes))\b[^.!?]*,"
)
_SIGNATURE = re.compile(r"[—–~] ?[A-Z][\w.'’]*(?: [A-Z][\w.'’]*){0,3}[”\"]?")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_LETTERED = re.compile(r"\(?([A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+\S")
_ROMAN = [
    tens + units for tens in ("", "x", "xx") for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]
_WIDEST_PAGE = 130
_WIDEST_VERSE = 64
_LONGEST_ITEM = 12


def is_unwrapped(lines: list[str], is_exported: bool) -> bool:
    """Whether each line is a paragraph, as a word processor saves them. `is_exported` if the file looks like that."""
    long = sum(len(line) > _WIDEST_PAGE for line in lines)
    cut = sum(
        len(above) > 20 and not ends_sentence(above) and bool(re.match(r"[a-z]+\b(?![.)] )", line))
        for above, line in pairwise(lines)
    )
    return (is_exported or long > 2) and cut <= long // 2 + len(lines) // 50


def lettered_items(lines: list[str]) -> set[int]:
    """The lines that start with `a)` and `b)`, or `I.` and `II.`, in order. One alone may be an initial."""
    last: dict[str, int] = {}
    items: set[int] = set()
    for index, line in enumerate(lines):
        if mark := _LETTERED.match(line):
            letters = mark[1]
            before = [chr(ord(letters) - 1)] if len(letters) == 1 else []
            if letters.lower() in _ROMAN[1:]:
                numeral = _ROMAN[_ROMAN.index(letters.lower()) - 1]
                before.append(numeral.upper() if letters.isupper() else numeral)
            for fellow in (last[each] for each in before if each in last and index - last[each] <= _LONGEST_ITEM):
                items |= {fellow, index}
            last[letters] = index
    return items


def paragraphs(lines: list[str], is_wrapped: bool = True) -> Iterator[tuple[str, list[str]]]:
    """Each paragraph's list marker, if it has one, and its lines. Copied text seldom has blank lines between them."""
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    kept, apart = meant_ends(lines, width)
    apart |= lettered_items(lines)
    marker, number = "", 0
    current: list[str] = []
    for index, line in enumerate(lines):
        is_new = not current or not line or index in apart or _starts_paragraph(current, line, width)
        is_new = not is_wrapped or (is_new and not (current and line and _is_number_in_sentence(current[-2:], line)))
        item = None if RULE.fullmatch(line) else _ITEM.match(line)
        if item and is_wrapped and not _is_item(lines, index, marker, current, number, width):
            item, is_new = None, is_new and not _is_wrapped(lines, index, width)
        if item or (is_new and index - 1 not in kept):
            if current:
                yield marker, current
            marker, current = "", []
        if item:
            number = int(item["number"] or number)
            marker, line = f"{number}. " if item["number"] else "- ", line[item.end() :]
        if line:
            current.append(line + KEPT_END * (index in kept))
    if current:
        yield marker, current


def _is_number_in_sentence(above: list[str], line: str) -> bool:
    if above[-1].isdecimal():
        return leads_to_number(above[0]) and not RULE.fullmatch(line)
    return line.isdecimal() and leads_to_number(above[-1])


def _starts_paragraph(current: list[str], line: str, width: int) -> bool:
    above = current[-1]
    if RULE.fullmatch(above) or RULE.fullmatch(line):
        return True
    if _UNFINISHED.search(above[-8:]) or line[0].islower() or above.rfind("(") > above.rfind(")"):
        return False
    if ends_sentence(above):
        return width > _WIDEST_PAGE or len(above) + len(line.partition(" ")[0]) < 0.85 * width
    # “+1 if she tells”, however short, goes on with “Silas the truth”.
    if line[0].isalnum() and any(_AMOUNT.search(each[-200:]) for each in current[-2:]):
        return False
    return len(above) < 0.6 * min(width, 100) or len(above) > 2 * _WIDEST_PAGE


def _is_item(lines: list[str], index: int, marker: str, current: list[str], last: int, width: int) -> bool:
    """“12.” may end a sentence, and a dash may interrupt one."""
    line = lines[index]
    mark, _, words = line.partition(" ")
    below = [each.partition(" ")[0] for each in lines[index + 1 : index + _LONGEST_ITEM]]
    is_wrapped = bool(current) and _is_wrapped(lines, index, width)
    is_mid_sentence = is_wrapped and not ends_sentence(current[-1])
    if mark[0].isdigit():
        number = int(mark[:-1])
        following = next((each for each in below if _ITEM.match(f"{each} a") and each[0].isdigit()), "")
        if number == last + 1 and marker[:1].isdigit():
            return not (is_mid_sentence and following == mark)
        return following == f"{number + 1}{mark[-1]}" or (number in (1, last + 1) and not is_mid_sentence)
    if not current:
        return True
    has_fellow = mark in below[: below.index("") if "" in below else None]
    # A pair of dashes sets off some words within a sentence.
    is_aside = words[0].islower() and f" {mark} " in f"{words} "
    if marker == "- ":
        is_unlike = words[0].islower() and current[0][0].isupper()
        return not (is_mid_sentence and (is_unlike or is_aside or (mark == "–" and words[0].islower())))
    if is_mid_sentence:
        return has_fellow and not is_aside and _is_list_like(lines, index, mark, width)
    return has_fellow or not (is_wrapped and (words[0].islower() or mark == "–") and not current[-1].endswith(":"))


def _is_list_like(lines: list[str], index: int, mark: str, width: int) -> bool:
    """Whether the next line with this mark was begun on purpose."""
    fellow = next(at for at in range(index + 1, len(lines)) if lines[at].partition(" ")[0] == mark)
    return not _is_wrapped(lines, fellow, width) or ends_sentence(lines[fellow - 1])


def _is_wrapped(lines: list[str], index: int, width: int) -> bool:
    """Whether the line above is prose that had no room left."""
    above = lines[index - 1] if index else ""
    if len(above) > _WIDEST_PAGE or not any(word.islower() for word in above.split()[1:]):
        return False
    around = [len(line) for line in lines[max(index - 2, 0) : index + 2] if len(line) <= _WIDEST_PAGE]
    room = max(*around, width if width <= _WIDEST_PAGE else 60, 25)
    return len(above) + 3 >= (0.6 if _UNFINISHED.search(above[-8:]) else 0.75) * room


def meant_ends(lines: list[str], width: int) -> tuple[set[int], set[int]]:
    """The lines of verse and of letters that keep their ends, and the lines that such a passage starts at or before."""
    cut = sorted(len(above) for above, line in pairwise(lines) if above[-1:].isalpha() and line[:1].islower())
    # Where no line was cut in mid-sentence, none was wrapped.
    room = max(cut[len(cut) * 3 // 4], min(width, _WIDEST_PAGE)) if cut else _WIDEST_PAGE
    kept: set[int] = set()
    apart: set[int] = set()
    for is_short, group in groupby(range(len(lines)), lambda index: _may_be_verse(lines, index)):
        run = list(dropwhile(lambda index: _carries_on(lines, index, room), group)) if is_short else []
        if len(run) > 1 and (_is_lower_case_verse(lines, run) or _is_verse([lines[index] for index in run], room)):
            after = lines[run[-1] + 1] if run[-1] + 1 < len(lines) else ""
            kept.update(run[:-1])
            apart.update(run[:1] if after[:1].islower() else (run[0], run[-1] + 1))
    for index, (above, line, below) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False)):
        is_free = not above or index in apart or ends_sentence(above) or len(above) < 0.6 * room
        if is_free and below and _is_greeting(line, below, room) and not _ITEM.match(below):
            kept.add(index)
            apart.add(index)
        elif above and ends_sentence(above) and _SIGNATURE.fullmatch(line[:80]) and line[1] != " ":
            apart.add(index)
    return kept, apart


def _may_be_verse(lines: list[str], index: int) -> bool:
    line, above = lines[index], lines[index - 1] if index else ""
    if not 0 < len(line) <= _WIDEST_VERSE or not _LETTERS.search(line) or line.endswith("\u00ad"):
        return False
    # A heading stands apart, but a name after a comma is a signature or an address.
    is_heading = line[-1].isalnum() and not any(word.islower() and len(word) > 4 for word in line.split())
    is_heading = is_heading and line.split()[-1][0] == line.split()[-1][0].upper() and not above.endswith(",")
    return not (is_heading or _ITEM.match(line) or _LABELLED.match(line) or _LETTERED.match(line))


def _carries_on(lines: list[str], index: int, room: int) -> bool:
    """Whether the line finishes a sentence of the prose above it."""
    above = lines[index - 1] if index else ""
    if not above or ends_sentence(above):
        return False
    is_open = lines[index][0].islower() or _UNFINISHED.search(above[-8:]) or _AMOUNT.search(above[-200:])
    return bool(is_open) or (len(above) > 0.6 * room and len(above) <= _WIDEST_PAGE)


def _is_lower_case_verse(lines: list[str], run: list[int]) -> bool:
    """Short lines that stand by themselves, and neither start nor end as a sentence does."""
    above = next(filter(None, reversed(lines[max(run[0] - 2, 0) : run[0]])), ".")
    verse, after = [lines[index] for index in run], "".join(lines[run[-1] + 1 : run[-1] + 2])
    is_apart = ends_sentence(above) and not after[:1].islower()
    is_short = max(map(len, verse)) <= (25 if ends_sentence(verse[-1]) else 45)
    return is_apart and is_short and all(line[0].islower() for line in verse)


def _is_verse(run: list[str], room: int) -> bool:
    ends = list(pairwise(run))
    unfinished = [(line, below) for line, below in ends if not ends_sentence(line)]
    capitals = sum(not below.lstrip("“‘\"'")[:1].islower() for _, below in unfinished)
    if not unfinished:
        return False
    if capitals == len(unfinished) and (capitals > 2 or (capitals == 2 and len(ends) > 2 and _rhymes(run))):
        return True
    if sum(_had_room(line, below, 0.8 * room) for line, below in ends) < 0.75 * len(ends):
        return len(ends) > 2 and _rhymes(run) and all(not line[-1].isalpha() for line in run[1::2])
    if len(ends) == 1:
        return bool(capitals) and (run[0].endswith((",", ";")) or _rhymes(run))
    # Prose in a narrow column is short too, but its lines are even, and end anywhere.
    marked = sum(not line[-1].isalpha() or not below[0].islower() for line, below in ends)
    longest = max(map(len, run))
    ragged = sum(_had_room(line, below, 0.9 * longest) for line, below in ends)
    return marked >= 0.6 * len(ends) or ragged >= 0.5 * len(ends) or _rhymes(run)


def _rhymes(run: list[str]) -> bool:
    """By spelling alone, which is enough to tell most verse from wrapped prose."""
    sounds = [re.sub(r"\W", "", line[-12:].lower())[-3:] for line in run]
    return 4 * sum(sound in sounds[at + 1 : at + 3] for at, sound in enumerate(sounds)) >= len(run)


def _had_room(line: str, below: str, room: float) -> bool:
    return len(line) + 1 + len(below.partition(" ")[0]) <= room


def _is_greeting(line: str, below: str, room: int) -> bool:
    """“Dear Ada,” or “Yours ever,”, or any few words that stop at a comma with most of the line to spare."""
    if len(line) > 45 or _ITEM.match(line) or "•" in line:
        return False
    if _SALUTATION.fullmatch(line) or _SIGN_OFF.fullmatch(line):
        return len(line.split()) <= 4 or _had_room(line, below, 0.8 * room)
    is_brief = line.endswith(",") and len(line.split()) <= 4 and line[0].isupper() and ":" not in line
    return is_brief and _had_room(line, below, 0.5 * min(room, max(len(below), 50)))
