"""Undoes what pages did to a text: their numbers, their running heads, and words cut at the ends of lines."""

import re
from collections import Counter, defaultdict

from gravepress.authoring.importing.manuscript import Manuscript, escape, escape_opening
from gravepress.authoring.importing.trailing_numbers import numbers_after_prose
from gravepress.core.problems import quoted

_SENTENCE_END = re.compile(r"[.!?…:][\"'”’)*_]{0,3}$")
_MARKED_NUMBER = re.compile(r"(?:page|p\.) ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?|[-–—] ?\d{1,4} ?[-–—]", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"\d{1,3}")
_LONE_NUMBER = re.compile(rf"\d{{1,4}}|{_MARKED_NUMBER.pattern}", re.IGNORECASE)
_WANTS_NUMBER = re.compile(r"(?:[:=+−(]|\b(?:act|rating|scene|room|number|of|or|to|is|at|than))$", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HEAD = re.compile(r"(?<![^\W\d_])([^\W\d_]{1,40})[-‐\u00ad]$")
_KEEPS_HYPHEN = re.compile(r"self|half|well|ill|non|(?:twen|thir|for|fif|six|seven|eigh|nine)ty")
# Short words that are syllables too: “for-ward”, “be-long”, “on-to”.
_LONGEST_SYLLABLE = 3
_NEARBY_LINES = 4


def without_page_furniture(pages: list[list[str]], manuscript: Manuscript) -> list[str]:
    """The lines of all the pages, with a sentence that ran over a page's end made whole."""
    lines: list[str] = []
    edges: list[int] = []
    feet: set[int] = set()
    gaps, outermost = set(), set()
    for page in pages:
        filled = [len(lines) + index for index, line in enumerate(page) if line]
        edges += sorted({*filled[:2], *filled[-2:]}) if len(pages) > 1 else ()
        outermost.update(filled[:1] + filled[-1:])
        feet.update(filled[-1:] if page is not pages[-1] else ())
        gaps.add(len(lines))
        lines += page
    dropped = _page_numbers(lines, outermost if len(pages) > 1 else set())
    heads = _running_heads(lines, [index for index in edges if index not in dropped], len(pages), manuscript)
    body = ["" if index in heads else line for index, line in enumerate(lines)]
    run = numbers_after_prose(body, dropped, feet, manuscript)
    for index in run:
        lines[index] = lines[index].rpartition(" ")[0] or lines[index]
        gaps.add(index + 1)
    dropped |= {index for index in run if lines[index].isdecimal()}
    numbers = [lines[index] for index in sorted(dropped)]
    manuscript.guess("These stood alone on a line, and were left out as page numbers", numbers)
    dropped |= heads
    list_lone_numbers(["" if index in dropped else line for index, line in enumerate(lines)], manuscript)
    kept: list[str] = []
    in_gap = False
    for index, line in enumerate(lines):
        in_gap = in_gap or index in gaps or index in dropped
        if index in dropped or not (line or (kept and kept[-1])):
            continue
        if line and in_gap and len(kept) > 1 and not kept[-1] and not ends_sentence(kept[-2]):
            kept.pop()
        elif line[:1].islower() and len(kept) > 3 and _is_number_set_apart(*kept[-4:]):
            kept[-3:] = [kept[-2]]
        in_gap = in_gap and not line
        kept.append(line)
    return kept


def _is_number_set_apart(above: str, gap: str, number: str, second_gap: str) -> bool:
    return not (gap or second_gap) and number.isdecimal() and leads_to_number(above)


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-5:]))


def leads_to_number(line: str) -> bool:
    """Whether a number on the next line carries on this one's sentence, and is not a table's next row."""
    return line[-1:].islower() and (line.count(" ") > 2 or bool(_WANTS_NUMBER.search(line[-10:])))


def list_lone_numbers(lines: list[str], manuscript: Manuscript) -> None:
    """Those that stay in the text, and any short line that is set apart with one, as a running footer is."""
    lines = ["", "", *(line.strip("*_\\ ") for line in lines), "", ""]
    found = [index for index, line in enumerate(lines) if _LONE_NUMBER.fullmatch(line)]
    numbers = dict.fromkeys(lines[index] for index in found)
    manuscript.guess("These stood alone on a line, and were kept. Delete any page number", numbers)
    beside = {
        quoted(line): None
        for index in found
        for step in (-1, 1)
        if not (lines[index - step] or lines[index + 2 * step])
        and 0 < len(line := lines[index + step]) <= 80
        and not ends_sentence(line)
    }
    manuscript.guess("These stood by such a number, and were kept. Delete any header or footer", beside)


def _page_numbers(lines: list[str], outermost: set[int]) -> set[int]:
    filled = [index for index, line in enumerate(lines) if line]
    bare = {rank for rank, index in enumerate(filled) if _BARE_NUMBER.fullmatch(lines[index])}
    found = {index for index in filled if _MARKED_NUMBER.fullmatch(lines[index])}
    possible = set(found)
    for rank in bare:
        index = filled[rank]
        # Several together are a table's first column.
        is_alone = not any(rank + step in bare for step in range(-_NEARBY_LINES, _NEARBY_LINES + 1) if step)
        is_wanted = index > 0 and _WANTS_NUMBER.search(lines[index - 1][-10:])
        # Where pages are numbered as “Page 7”, a bare number is something else.
        if (is_alone and not (is_wanted or found)) or (index in outermost and (is_alone or not lines[index - 1])):
            possible.add(index)
    values = {index: int(re.findall(r"\d+", lines[index])[0]) for index in sorted(possible)}
    counts, sure = Counter(values.values()), found | outermost
    # Of two that are the same, there is no telling which is the page's.
    return found | _longest_run({at: value for at, value in values.items() if counts[value] == 1 or at in sure})


def _longest_run(values: dict[int, int]) -> set[int]:
    """The lines whose numbers count up as pages do. A page of art may have none, and one number is no run."""
    ends: dict[int, tuple[int, int]] = {}
    previous: dict[int, int] = {}
    for index, value in values.items():
        length, previous[index] = max(ends.get(value - step, (0, -1)) for step in (1, 2))
        ends[value] = length + 1, index
    length, index = max(ends.values(), default=(0, -1))
    run = set()
    while length > 1 and index >= 0:
        run.add(index)
        index = previous[index]
    return run


def _running_heads(lines: list[str], edges: list[int], pages: int, manuscript: Manuscript) -> set[int]:
    places = defaultdict(list)
    for index in (index for index in edges if len(lines[index]) <= 80):
        words = lines[index].strip("0123456789 |·•–—-")
        # “Act 1” and “Act 2” are not one head with two page numbers.
        places[words if len(words) >= 8 else lines[index]].append(index)
    first = next((index for index, line in enumerate(lines) if line), 0)
    found: set[int] = set()
    for words, indexes in places.items():
        if len(indexes) >= max(2, pages // 2) and not ends_sentence(words) and _WORD.search(words):
            # The very first line may be the title too.
            found.update(index for index in indexes if index != first)
            manuscript.asides += [] if first in indexes else [escape_opening(escape(words))]
            manuscript.guesses.append(f"{quoted(words)} is at the top or foot of several pages, and was kept once.")
    return found


def mend_hyphens(lines: list[str], manuscript: Manuscript) -> list[str]:
    """Moves the first half of each cut word down to its second. The rest of the text says if the hyphen is its own."""
    cut = {
        index: head
        for index, line in enumerate(lines[:-1])
        if (head := _HEAD.search(line[-42:])) and _WORD.match(lines[index + 1])
    }
    known: set[str] = set()
    for index, line in enumerate(lines if cut else ()):
        words = _WORD.findall(line.lower())
        known.update(words[index - 1 in cut : len(words) - (index in cut)])
    mended, unsure = list(lines), []
    # Some programs cut words with a hyphen of their own, and then the keyboard's is the writer's.
    marks = [head[0][-1] for head in cut.values()]
    has_own_mark = marks.count("-") * 2 < len(marks) and len(marks) > 3
    for index, head in cut.items():
        tail = _WORD.findall(lines[index + 1][:80])[0]
        before, space, start = mended[index][:-1].rpartition(" ")
        if has_own_mark or head[0][-1] == "\u00ad":
            hyphen = "-" * (head[0][-1] == "-")
        else:
            hyphen = "-" * ("-" in start[-40:] or _is_compound(head[1], tail, known))
            if (word := head[1] + hyphen + tail).lower() not in known:
                unsure.append(word)
        # A soft hyphen is left to show that the line was full. An endless word is not carried for ever.
        if len(start) < 200:
            mended[index], mended[index + 1] = f"{before}{space}\u00ad", f"{start}{hyphen}{lines[index + 1]}"
    joined = map(quoted, dict.fromkeys(unsure))
    manuscript.guess("Words cut at the end of a line were joined. Check their hyphens", joined)
    return mended


def _is_compound(head: str, tail: str, known: set[str]) -> bool:
    if tail[0].isupper() and not (head.isupper() and tail.isupper()):
        return True
    head, tail = head.lower(), tail.lower()
    if f"{head}-{tail}" in known or head + tail in known:
        return f"{head}-{tail}" in known
    are_words = head in known and tail in known and min(len(head), len(tail)) > _LONGEST_SYLLABLE
    return are_words or "-" in tail or bool(_KEEPS_HYPHEN.fullmatch(head) and len(tail) > 2 and tail != "ness")
