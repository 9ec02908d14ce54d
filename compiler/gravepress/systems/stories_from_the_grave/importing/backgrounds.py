"""The PCs. Players read their Backgrounds, so whatever is not surely part of one stays with the keeper."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gravepress.system import SIGN, counted, fold, listed, quoted, whole_number
from gravepress.systems.stories_from_the_grave.importing.supporting import STATS
from gravepress.systems.stories_from_the_grave.importing.wording import (
    BOX,
    HEADING,
    ITEM,
    MARK,
    SENTENCE_BREAK,
    WHOLE,
    Report,
    after_separator,
    bare,
    escaped,
    is_keepers_label,
    is_name,
    keepers_cue,
    keepers_from,
    one_line,
    opening_words,
    piece,
    plain,
)
from gravepress.systems.stories_from_the_grave.rulebook import TRAIT_OPTIONS

WHERE = "Among the Backgrounds"

_NAMED = re.compile(
    rf"(?P<name>[^:–—(]{{1,80}}?)(?P<aside> ?\([^()]{{1,60}}\))?{MARK}{{0,6}}(?::|\s?[–—]|\s-{{1,2}}\s|<br>)"
    r"|\*\*(?P<bold>[^*\n]{1,80})\*\*(?=[\s,.])"
)
_SUBJECT = re.compile(r"([^,]{1,60}?)(?:,| is | was | has )")
_LINE_OR_SENTENCE = re.compile(rf"{SENTENCE_BREAK.pattern}|<br>\s*|\n(?=[^\s:]{{1,20}}(?: [^\s:]{{1,20}}){{0,2}}:)")
_SHEET = re.compile(r"(?:casting|traits?|flesh|brains|tongue|guts|descriptors?|flaws?|special abilit\w+|age)\b", re.I)
# What a player may be told after a colon. Any other label may head a secret.
_HARMLESS = re.compile(
    r"(?:(?:his|her|their|your) )?(?:(?:favou?rite|personal|family|usual) )?"
    r"(?:motto|catchphrase|saying|creed|quote|nickname|job|occupation|hobb(?:y|ies)|habits?|likes|dislikes|loves|hates"
    r"|wears|carries|looks|appearance|personality|drink|song|food)"
    r"|(?:s?he|they|you) (?:always |often )?(?:says?|carr(?:y|ies)|wears?"
    r"|(?:has|have|lives? by) (?:one|a) (?:rule|motto))",
    re.IGNORECASE,
)
_REMARK = re.compile(rf"\([^()]{{1,60}}\)(?={MARK}{{0,6}}:)")
_COLON = re.compile(r"(?<!\d):|:(?!\d)")
_CASTING = re.compile(rf"{MARK}{{0,4}}casting{MARK}{{0,4}}:", re.IGNORECASE)
_NOT_A_PERSON = re.compile(
    r"\b(?:notes?|history|setting|plot|story|happen\w*|villains?|monsters?|cast|characters|intro\w*|summary|clues?"
    r"|ending|warning|important|remember|motives?|solution|answer|catch|rules?|what|why|how|threat|curse|scene)\b"
    r"|^(?:(?:the|his|her|their|real|true|dark|whole) )*(?:truths?|reality|really|actually|lies?|facts?|hooks?|goals?"
    r"|agenda|guilt|crime|past|identity|explanation|aftermath|outcome|behind .*)$",
    re.IGNORECASE,
)
_POINTS_ON = re.compile(r":$|\b(?:below|follow\w*|from here|the rest|next)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[.!?…,;|()\[\]–—]|\s-+\s|<br>|\s(?=[#:🔒🔐🤫])")
_BRACKETS = re.compile(r"[(\[][^()\[\]]{1,80}+[)\]]")
_TABLE_OF_PCS = re.compile(r"\|[ *]*(?:name|pc|character)[ *]*\|[ *]*(?:background|description)[ *]*\|\n.*\n", re.I)
_ROW = re.compile(r"\|([^|]++)\|([^|]++)\|")
_NOT_A_NAME = re.compile(r"(?:you|he|she|they|it|this|there|each|all|both|one|an?|once|now|the PCs?)\b", re.IGNORECASE)


@dataclass
class _Entry:
    """`form` is how it was set out. A list's entries all look alike, so another form is something else."""

    form: str
    name: str
    text: str
    whole: str


def read_backgrounds(blocks: list[str], is_bounded: bool, report: Report) -> list[dict[str, str]]:
    """`is_bounded` if the next label is one that should follow, so that no other part can have run into this."""
    entries = list(_entries(_with_labels_attached([each for block in blocks for each in _out_of_table(block)])))
    form = next((entry.form for entry in entries if entry.form not in ("prose", "detail")), "prose")
    pcs: dict[str, dict[str, str]] = {}
    last: dict[str, str] = {}
    is_closed = form == "prose" and not is_bounded
    for index, entry in enumerate(entries):
        if not is_closed and last and _add_detail(entry, last, report):
            continue
        if entry.whole.isdecimal():
            # A stray page number does not end the list.
            report.keep(WHERE, entry.whole)
            continue
        is_keepers = keepers_cue(entry.name) or _NOT_A_PERSON.search(entry.name)
        is_fit = entry.form == form and not is_keepers and (form != "prose" or index == 0)
        # Text from another part may have strayed here, if the labels around it are wrong.
        is_fit = is_fit and (is_bounded or bool(entry.name)) and not re.match(rf"\\?{SIGN} ?[\d½]", entry.text)
        if is_closed or not is_fit or _is_rated_as_an_sc(entry.whole) or fold(entry.name) in pcs:
            report.keep(WHERE, entry.whole)
            is_aside = entry.form in ("prose", "detail") and not is_keepers and not _heads_secrets(entry, bool(pcs))
            is_closed = is_closed or not is_aside
            continue
        name = entry.name or _subject(entry.text)
        name = name if name and fold(name) not in pcs else f"PC {len(pcs) + 1}"
        last = pcs[fold(name)] = _pc(name, entry.text, report)
        # A colon at the end introduces something other than the next PC.
        is_closed = plain(entry.text).endswith(":")
    _explain(list(pcs.values()), report)
    return list(pcs.values())


def _out_of_table(block: str) -> list[str]:
    """Only names and Backgrounds, since any other column may say that a row is secret."""
    head = _TABLE_OF_PCS.match(block)
    rows = [_ROW.fullmatch(line) for line in block[head.end() :].split("\n")] if head else []
    items = [f"- {row[1].strip()}: {row[2].strip()}" for row in rows if row]
    return items if items and all(rows) else [block]


def _with_labels_attached(blocks: list[str]) -> list[str]:
    """“(GM only)” on a line of its own may speak of the entry above it, as well as of those below."""
    blocks = list(blocks)
    for index, (above, block) in enumerate(pairwise(tuple(blocks))):
        points_back = re.match(r"[*_\\]*[(\[#](?![# ])|.*\babove\b", block) or index + 2 == len(blocks)
        if points_back and not WHOLE.search(above) and not WHOLE.search(block) and _ends_with_label(block, 1):
            blocks[index] = f"{above} {bare(block)}"
    return blocks


def _ends_with_label(text: str, most: int | None = None) -> str:
    """The label, if it is the last clause, and there are no more than `most` of them."""
    clauses = [clause for clause in _CLAUSE_END.split(text) if clause.strip('*_\\"”’ \n')]
    # Other tags may follow `#secret`.
    while clauses and re.fullmatch(r"\\?#\S+", clauses[-1]) and not is_keepers_label(clauses[-1]):
        clauses.pop()
    last = clauses[-1].strip() if clauses and len(clauses) <= (most or len(clauses)) else ""
    return last if is_keepers_label(last) and (last[0] == ":" or not plain(last).endswith(":")) else ""


def _is_rated_as_an_sc(text: str) -> bool:
    stats = STATS.search(text[:300])
    if stats is None or stats[1] is not None:
        return stats is not None
    ratings = sorted((whole_number(typed) or 0 for typed in stats.groups()[1:5]), reverse=True)
    return tuple(ratings) not in TRAIT_OPTIONS.values()


def _pc(name: str, text: str, report: Report) -> dict[str, str]:
    optional = re.match(r"\(optional\)", text, re.IGNORECASE)
    # Brackets after a name may say who they really are, but need not cost the players the rest.
    remark = None if optional or keepers_cue(text.partition(")")[0]) else _REMARK.match(text)
    if kept := STATS.match(text) or remark:
        report.keep(WHERE, f"{escaped(name)} {kept[0]}")
    if aside := optional or kept:
        text = after_separator(text[aside.end() :])
    pc = {"name": name, "background": "", "optional": "true" * bool(optional)}
    _fill(pc, "background", text, report)
    return pc


def _heads_secrets(entry: _Entry, has_begun: bool) -> bool:
    words = plain(entry.text)
    if box := BOX.match(entry.text):
        # A box ends where it ends, unless it is only a warning about what follows.
        body = plain(entry.text[box.end() :].replace("\n>", " "))
        is_stamp = len(body) < 80 and keepers_cue(body) and not SENTENCE_BREAK.search(f"{body} ")
        is_warning = is_stamp or any(map(is_keepers_label, _CLAUSE_END.split(body)[-2:]))
        return bool(is_warning or not body or _POINTS_ON.search(words[-200:]))
    if entry.text.startswith(("<!--", "%%")) and entry.text.endswith(("-->", "%%")):
        return bool(keepers_cue(entry.text[2:-2].upper()) or _POINTS_ON.search(words.strip("<!->% ")))
    if keepers_cue(entry.text) and not re.match(r"(?:the |each )?players? ", words, re.IGNORECASE):
        return True
    return has_begun and entry.form == "prose" and (words.endswith(":") or not SENTENCE_BREAK.search(f"{words} "))


def _entries(blocks: list[str]) -> Iterator[_Entry]:
    skip = False
    for block, following in pairwise([*blocks, ""]):
        text, item = bare(block), ITEM.match(block)
        if skip:
            skip = False
        elif WHOLE.search(block) or block.startswith(" "):
            yield _Entry("detail", "", block, block)
        elif not item and len(text) < 100 and is_name(name := plain(text).removesuffix(":")) and ":" not in name:
            is_prose = following and not (HEADING.match(following) or ITEM.match(following) or WHOLE.search(following))
            skip = bool(is_prose) and not name.endswith(".")
            if skip:
                yield _Entry("heading", name, following, f"{block}\n\n{following}".strip())
            elif HEADING.match(block):
                yield _Entry("heading", name, "", block.strip())
            else:
                yield _Entry("prose", "", text, block.strip())
        else:
            for number, (name, words, whole) in enumerate(_named_runs(text)):
                form = "item" if item and not number else "named" if name else "prose"
                yield _Entry(form, name, words, f"- {whole}" if form == "item" else whole)


def _named_runs(text: str) -> Iterator[tuple[str, str, str]]:
    """A paragraph, cut where a sentence starts with a name and a colon: each name, its text, and both as typed."""
    # What follows a word to the keeper may be more of it.
    cue = keepers_from(text)
    starts = [0, *(gap.end() for gap in _LINE_OR_SENTENCE.finditer(text) if cue is None or gap.end() <= cue)]
    found: list[tuple[int, str, int]] = []
    for start in starts:
        match = _NAMED.match(text, start)
        name = plain(match["name"] or match["bold"]).rstrip(":.,") if match else ""
        if found and (start < found[-1][2] or _HARMLESS.fullmatch(name)):
            continue
        if match and is_name(name) and not _NOT_A_NAME.fullmatch(name):
            is_subject = match["bold"] and text[match.end() : match.end() + 2].strip()[:1].islower()
            body = start if is_subject else match.start("aside") if match["aside"] else match.end()
            found.append((start, name, body))
        elif not start:
            found.append((0, "", 0))
    for (start, name, body), end in zip(found, [*(each[0] for each in found[1:]), len(text)], strict=True):
        words = after_separator(text[body:end]) if name else piece(text[body:end])
        if fold(name) == "name" and is_name(plain(words).removesuffix(".")):
            name, words = plain(words).removesuffix("."), ""
        yield name, words, piece(text[start:end])


def _add_detail(entry: _Entry, pc: dict[str, str], report: Report) -> bool:
    """Whether this is a line of the last PC's sheet."""
    key = fold(entry.name)
    if key in ("background", "casting") and not pc.get(key):
        _fill(pc, key, entry.text, report)
    elif _SHEET.match(entry.name) or _HARMLESS.fullmatch(entry.name):
        report.keep(WHERE, f"{escaped(pc['name'])}, {bare(entry.whole)}")
    else:
        return False
    return True


def _subject(text: str) -> str:
    """“Ida Crane, a widow…” names its PC."""
    match = _SUBJECT.match(plain(text[:200]))
    is_sure = match and is_name(match[1], 4) and not _NOT_A_NAME.match(match[1]) and not keepers_cue(match[1])
    return match[1] if match and is_sure and (" " in match[1] or match[0][-1] != ",") else ""


def _fill(pc: dict[str, str], key: str, text: str, report: Report) -> None:
    """Gives the PC as much of the text as players may read."""
    text = re.sub(rf"(?i)\A{MARK}{{0,4}}background{MARK}{{0,4}}:{MARK}{{0,4}}\s", "", text)
    end, cause = min(_private_starts(text), key=lambda each: each[0], default=(len(text), ""))
    pc[key], rest = one_line(piece(text[:end])), text[end:]
    if key == "background" and not pc.get("casting"):
        casting, rest = _casting_apart(rest)
        pc |= {"casting": casting} if casting else {}
    if rest := piece(rest):
        report.keep(WHERE, f"{escaped(pc['name'])}: {rest}")
        report.guesses.append(
            f"The {key.title()} of {quoted(pc['name'])} is kept from the players from {opening_words(rest)} on, "
            f"because of {cause}."
        )


def _private_starts(text: str) -> Iterator[tuple[int, str]]:
    """Where the players' text may have to end, and the words that say so."""
    if (start := keepers_from(text)) is not None:
        yield start, quoted(keepers_cue(text))
    # A label at the end does not say how far back it reaches.
    if label := _ends_with_label(re.split(r"(?i)\bcasting\W{0,4}:", text)[0]):
        yield 0, f"{opening_words(label)} after it"
    starts = [0, *(gap.end() for gap in SENTENCE_BREAK.finditer(text))]
    if aside := next((each for each in _BRACKETS.finditer(text) if is_keepers_label(each[0])), None):
        yield starts[bisect(starts, aside.start()) - 1], opening_words(aside[0])
    # Ratings, or a label, start something else.
    if stats := STATS.search(text):
        yield starts[bisect(starts, stats.start()) - 1], opening_words(stats[0])
    for colon in _COLON.finditer(text):
        start = starts[bisect(starts, colon.start()) - 1]
        label = text[start : colon.start()]
        line = label.rpartition("\n")[2]
        if not _HARMLESS.fullmatch(plain(line if line[:1].isupper() else label)):
            yield start, f"the colon in {opening_words(text[start : colon.end()])}"
            return


def _casting_apart(text: str) -> tuple[str, str]:
    """The Casting that follows a secret, and the text without it. Only one sentence, as the secret may resume."""
    for gap in _LINE_OR_SENTENCE.finditer(text):
        if label := _CASTING.match(text, gap.end()):
            stop = SENTENCE_BREAK.search(text, label.end())
            end = stop.end() if stop else len(text)
            before, casting = text[: gap.end()], piece(text[label.end() : end])
            # After another name, it is someone else's.
            others = (_NAMED.match(before, each.end()) for each in _LINE_OR_SENTENCE.finditer(before))
            is_anothers = any(others) or STATS.search(before) or plain(before).endswith(":")
            if not (is_anothers or any(_private_starts(casting))):
                return one_line(casting), before + text[end:]
            break
    return "", text


def _explain(pcs: list[dict[str, str]], report: Report) -> None:
    if pcs:
        names = listed([quoted(pc["name"]) for pc in pcs], "and")
        report.guesses.append(
            f"Found {counted(len(pcs), 'PC')}: {names}. Players will read each Background, so check it for secrets."
        )
        if any(re.fullmatch(r"PC \d+", pc["name"]) for pc in pcs):
            report.guesses.append("A PC with no name was given a number. Change it if you like.")
    else:
        report.guesses.append("No PC's Background could be told for sure, so there is a TODO for one.")
    if WHERE in report.unplaced:
        report.guesses.append(
            "Some text among the Backgrounds may be for the Grave Keeper alone, so it is under General Notes. "
            "Move back whatever the players may read."
        )
