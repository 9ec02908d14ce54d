"""Puts an installment's parts together as the text of a source."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from gravepress.system import Source, counted, fold, listed, quoted
from gravepress.systems.stories_from_the_grave.importing import backgrounds
from gravepress.systems.stories_from_the_grave.importing.heading import STAND_IN_FRAME, read_frame, read_title
from gravepress.systems.stories_from_the_grave.importing.labels import ACTS, TITLES
from gravepress.systems.stories_from_the_grave.importing.modifiers import read_modifiers
from gravepress.systems.stories_from_the_grave.importing.parts import Part, cut_into_parts
from gravepress.systems.stories_from_the_grave.importing.supporting import STATS, read_supporting
from gravepress.systems.stories_from_the_grave.importing.wording import (
    HEADING,
    ITEM,
    WHOLE,
    Report,
    escaped,
    keepers_cue,
    plain,
    unlinked,
)

_TO_WRITE = {
    "summary": "TODO the whole story, twist and all, in 100 words at most.",
    "intro": "TODO the host's welcome, to be read aloud.",
    **dict.fromkeys(ACTS, "TODO what happens in this Act."),
}
_NO_BACKGROUND = "TODO who they are, and why they are here."
_NO_FRAME = "TODO name the Story Frame after “frame:”, at the top of this file. Hapless only stands in."
_KEPT_HANDOUT = (
    "A handout was left as the keeper's text, since players must get no more than is meant. "
    "To give it out, move it to the end of the file, under “## Handout: Its Title”."
)
# A line's end that is only the edge of a page.
_WRAP = re.compile(r"(?<!<br>)(?<!\\)\n *")
_LINES_MATTER = re.compile(r"\n\s*(?:[|>]|\[\^|\\(?:page|column))|\A\\(?:page|column)|\n\n|\n[-:| ]+\n|\A\[.*\]:")
_FOOTNOTE = re.compile(r"\[\^[^\s\]]{1,200}\]:")
_HANDOUT = re.compile(r"(?:player\s+)?(?:hand[\s-]?out|h[andout]{5,7}\s*[:(])", re.IGNORECASE)
# What is left of common words without their ligatures, or the mark of one that could not be copied.
_MAIMED = re.compile(
    r"(?<![\w'’.\\-])(?:e [A-Z]\w{1,20}|e [a-z]{2,20}|ey|ere|ese|ose|eir|nds?|nal(?:ly)?|rst|oors?|ames?|esh"
    r"|ngers?|ghts?|gures?|elds?|(?:co|[Gg]ri) n|o cers?|ocers?|di ?erent"
    r"|[A-Za-z]{0,20}[\ufffd\ue000-\uf8ff][a-z]{1,20})(?![\w'’-])"
)
_NEEDS_NO_QUOTES = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)(?:[^\W\d_]|[-+][\d½]\S* ).*(?<![: ])")


def write_source(
    paragraphs: Sequence[str], asides: Sequence[str], frames: Sequence[Source]
) -> tuple[str, str, list[str]]:
    report = Report()
    parts = cut_into_parts([each for each in paragraphs if not _FOOTNOTE.match(each)], report)
    for part in (part for part in parts if part.kind in ("", "title", "frame", "pcs", "scs")):
        part.blocks = [unlinked(block, report) for block in part.blocks]
    if report.links:
        names = listed(list(report.links), "and", most=len(report.links))
        report.guesses.append(f"In the title and among the characters, links to these became their words: {names}.")
    title, authors = read_title(parts[0].blocks, _first(parts, "title", report), report)
    frame = read_frame(_first(parts, "frame", report), frames, report)
    front = [
        f"title: {_yaml(title or 'TODO the title')}",
        "system: stories-from-the-grave",
        f"frame: {_yaml(frame or STAND_IN_FRAME)}",
        *(["authors:", *(f"  - {_yaml(name)}" for name in authors)] if authors else []),
        "# Everyone can read the blurb and the warnings, so give nothing away. Remove the # to use one.",
        "#blurb: A line for the cover.",
        "#content_warnings: [one, another]",
        *_cast(parts, report),
    ]
    if modifiers := read_modifiers(_all(parts, "skulls"), report):
        front += ["skull_modifiers:", *(f"  - {_yaml(modifier)}" for modifier in modifiers)]
    report.keep(f"Under {TITLES['collection']}", *_all(parts, "collection"))
    report.keep("Outside the text", *asides)
    story = list(_story(parts, [] if frame else [_NO_FRAME], report))
    if report.has_lost_ligatures:
        report.guesses.append(_ligature_advice([title, *(block for part in parts for block in part.blocks)]))
    footnotes = [each for each in paragraphs if _FOOTNOTE.match(each)]
    return title, "\n".join(["---", *front, "---", "", _joined([*story, *footnotes]), ""]), report.guesses


def _ligature_advice(blocks: list[str]) -> str:
    words = {quoted(word): None for block in blocks for word in _MAIMED.findall(block)}
    likely = f", as perhaps in {listed(list(words)[:8], 'and')}" if words else ""
    return f"Labels had lost letters. Check the prose, title and names for a missing “Th”, “fi”, “fl” or “ff”{likely}."


def _all(parts: list[Part], kind: str) -> list[str]:
    return [block for part in parts if part.kind == kind for block in part.blocks]


def _first(parts: list[Part], kind: str, report: Report) -> list[str]:
    """For what players see, a second label of the same kind is not trusted."""
    found = [part for part in parts if part.kind == kind and part.blocks]
    report.keep(f"Under a second {TITLES[kind]}", *_all(found[1:], kind))
    return found[0].blocks if found else []


def _cast(parts: list[Part], report: Report) -> Iterator[str]:
    blocks, supporting = _first(parts, "pcs", report), _all(parts, "scs")
    at = next((index for index, part in enumerate(parts) if part.blocks is blocks), 0)
    is_bounded = any(part.kind in ("scs", "intro", "notes") for part in parts[at + 1 : at + 2])
    if at and keepers_cue(parts[at].extra):
        report.keep(backgrounds.WHERE, *blocks)
        blocks = []
    if not supporting:
        # Without their label, the SCs start at the first line that has ratings.
        start = next((index for index, block in enumerate(blocks) if index and STATS.search(block)), len(blocks))
        blocks, supporting = blocks[:start], blocks[start:]
    pcs = backgrounds.read_backgrounds(blocks, is_bounded, report) or [{"name": "PC 1", "background": ""}]
    for pc in pcs:
        pc["background"] = pc["background"] or _NO_BACKGROUND
    yield from _yaml_list("primary_characters", pcs)
    yield from _yaml_list("supporting_characters", read_supporting(supporting, (pc["name"] for pc in pcs), report))


def _story(parts: list[Part], to_do: list[str], report: Report) -> Iterator[str]:
    missing = []
    for kind in ("summary", "intro", "notes", *ACTS):
        if kind == "notes":
            if blocks := [*to_do, *_subordinate(_all(parts, kind), 3, report), *_unplaced(report)]:
                yield from (f"## {TITLES[kind]}", *blocks)
            continue
        for heading, blocks in _sections(parts, kind):
            missing += [] if blocks else [plain(heading)]
            yield from (f"## {heading}", *(_subordinate(blocks, 3, report) or [_TO_WRITE[kind]]))
    if missing:
        report.guesses.append(
            f"Nothing was found for {listed(missing, 'or')}, so a TODO stands there. "
            "If the label was missed, the text is in the part before it, or under General Notes."
        )


def _sections(parts: list[Part], kind: str) -> list[tuple[str, list[str]]]:
    """One for each branch of an Act. Other parts that come twice are joined."""
    sections: dict[str, tuple[str, list[str]]] = {}
    for part in (part for part in parts if part.kind == kind):
        extra = "" if fold(part.extra) in ("continued", "cont", "contd") else part.extra
        if kind == "intro":
            host = "the Grave Hag" if re.fullmatch("(?:th)?e?gravehag", fold(extra)) else extra
            heading = f"Intro from {escaped(host)}" if host else "Intro"
        else:
            heading = f"{TITLES[kind]}: {extra}" if extra else TITLES[kind]
        first, blocks = sections.setdefault(fold(plain(extra)) if kind in ACTS else "", (heading, []))
        blocks += [f"### {heading}"] * (kind == "intro" and heading != first) + part.blocks
    return list(sections.values()) or [(TITLES[kind], [])]


def _unplaced(report: Report) -> Iterator[str]:
    if not report.unplaced:
        return
    words = sum(len(block.split()) for blocks in report.unplaced.values() for block in blocks)
    report.guesses.append(
        f"What fitted nowhere else, {counted(words, 'word')}, is under General Notes, in “Not placed”."
    )
    yield "### Not placed"
    yield "TODO move what follows to where it belongs, or delete this line to keep it here."
    for where, blocks in report.unplaced.items():
        yield f"#### {where}"
        yield from _subordinate([line for block in blocks for line in _heading_apart(block)], 5, report)


def _heading_apart(block: str) -> list[str]:
    return block.split("\n\n", 1) if HEADING.match(block) else [block]


def _subordinate(blocks: list[str], top: int, report: Report) -> list[str]:
    """With headings from level `top` down, so that none ends the section or starts a handout."""
    levels = sorted({len(mark[1]) for block in blocks if (mark := HEADING.match(block))})
    written: list[str] = []
    for block in blocks:
        mark = HEADING.match(block)
        words = block[mark.end() :] if mark else block
        if _HANDOUT.match(plain(words[:60])) and (mark or len(block) < 80):
            report.guesses += [_KEPT_HANDOUT] * (_KEPT_HANDOUT not in report.guesses)
            block = words if "*" in words or not mark else f"**{words}**"
        elif mark:
            block = f"{'#' * min(top + levels.index(len(mark[1])), 6)} {words}"
        # Without the item that it was under, an indented one would be code.
        is_nested = written and (ITEM.match(written[-1]) or written[-1].startswith(" "))
        margin = len(block) - len(block.lstrip(" "))
        written.append(block if is_nested or not margin else re.sub(rf"(?m)^ {{1,{margin}}}", "", block))
    return written


def _joined(blocks: list[str]) -> str:
    """A blank line between blocks, but not between the items of one list."""
    pieces, previous = [], ""
    for block in blocks:
        item = ITEM.match(block)
        marker = ("nested" if block[0] == " " else "ordered" if block[0].isdigit() else "bullet") if item else ""
        is_same_list = marker and previous and (marker == previous or "nested" in (marker, previous))
        pieces += ["\n" if is_same_list else "\n\n", _unwrapped(block)]
        previous = marker
    return "".join(pieces[1:])


def _unwrapped(block: str) -> str:
    return block if WHOLE.search(block) or _LINES_MATTER.search(block) else _WRAP.sub(" ", block)


def _yaml_list(key: str, items: Sequence[Mapping[str, str | int]]) -> Iterator[str]:
    if items:
        yield f"{key}:"
    for item in items:
        for index, (name, value) in enumerate(pair for pair in item.items() if pair[1] != ""):
            yield f"  {' ' if index else '-'} {name}: {value if name == 'optional' else _yaml(value)}"


def _yaml(value: str | int) -> str:
    is_plain = isinstance(value, int) or (_NEEDS_NO_QUOTES.fullmatch(value) and ": " not in value and "#" not in value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)
