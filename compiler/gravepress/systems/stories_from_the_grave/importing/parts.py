"""Chooses among the possible labels, and cuts the document into its parts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from gravepress.system import fold, listed, quoted
from gravepress.systems.stories_from_the_grave.importing.labels import ACTS, TITLES, Label, Sureness, possible_labels
from gravepress.systems.stories_from_the_grave.importing.outline_numbers import entries_unnumbered, label_unnumbered
from gravepress.systems.stories_from_the_grave.importing.wording import (
    BOX,
    HEADING,
    ITEM,
    Report,
    is_name,
    lost_ligatures,
    piece,
    plain,
    skeleton,
)

_RANKS = {kind: rank for rank, kind in enumerate(TITLES)}
_SKELETONS = {skeleton(title) for title in TITLES.values()}
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_BETWEEN_BLOCKS = re.compile(r"\n(?:\n|(?=[-*+] |\d{1,9}[.)] ))")
# These hold names and lists, which need not end in a full stop before the next label.
_UNPUNCTUATED = ("", "title", "frame", "pcs", "scs", "skulls")


@dataclass
class Part:
    """`kind` is empty for what comes before any label. `extra` is the host or the subtitle."""

    kind: str
    extra: str = ""
    blocks: list[str] = field(default_factory=list)


def cut_into_parts(paragraphs: Sequence[str], report: Report) -> list[Part]:
    blocks = _with_labels_whole([block for paragraph in paragraphs for block in _out_of_form(paragraph)])
    blocks = [label_unnumbered(block) for block in blocks]
    blocks = _out_of_boxes(blocks)
    labels = [label for index, block in enumerate(blocks) for label in possible_labels(block, index)]
    if (second := _second_story(labels)) is not None:
        report.keep("After the end", *blocks[second:])
        report.guesses.append("A second installment seems to follow the first. Give it a file of its own to import it.")
        blocks, labels = blocks[:second], [label for label in labels if label.block < second]
    chosen = _choose(list(_plausible(labels)))
    _explain(chosen, report)
    by_block = {index: list(group) for index, group in groupby(chosen, lambda label: label.block)}
    parts = [Part("")]
    for index, block in enumerate(blocks):
        here = by_block.get(index, [])
        if not here:
            parts[-1].blocks.append(block)
            continue
        mark = ITEM.match(block)
        if first := piece(block[mark.end() if mark else 0 : here[0].start].lstrip("#")):
            parts[-1].blocks.append(f"{mark[0] if mark else ''}{first}")
        for label, end in zip(here, [*(each.start for each in here[1:]), len(block)], strict=True):
            parts.append(_part(label, piece(block[label.end : end]), bool(HEADING.match(block)), report))
    for part in parts:
        part.blocks = entries_unnumbered(part.blocks) if part.kind in ("pcs", "scs", "skulls") else part.blocks
    return parts


def _part(label: Label, text: str, is_heading: bool, report: Report) -> Part:
    extra = label.extra
    if label.kind in ACTS and not extra and not label.ends_line and label.sureness >= Sureness.OPENS_LINE:
        line, _, rest = text.partition("\n")
        is_subtitle = is_name(plain(line), 8) and not plain(line).endswith(".") and not rest[:1].islower()
        if is_heading or is_subtitle:
            extra, text = piece(line), piece(rest)
    elif extra and label.kind not in (*ACTS, "intro"):
        report.keep(f"Under {TITLES[label.kind]}", piece(extra))
        # “Backgrounds (GK only)” must not reach the players.
        extra = extra if label.kind == "pcs" else ""
    return Part(label.kind, extra, [text] if text else [])


def _out_of_form(block: str) -> list[str]:
    """A table with labels down its side is a form, and its cells are the document."""
    if not block.startswith("|"):
        return [block]
    rows = [[cell.strip() for cell in _CELL_EDGE.split(line.removeprefix("|"))] for line in block.split("\n")]
    kinds = {label.kind for row in rows if row for label in possible_labels(row[0], 0) if label.start == 0}
    if len(kinds) < 2 or kinds <= set(ACTS):
        return [block]
    lines = (line.strip() for row in rows for cell in row if cell.strip("-: ") for line in cell.split("<br>"))
    return [f"- {piece(line[1:])}" if line[0] == "•" else piece(line) for line in lines if line.strip("• ")]


def _out_of_boxes(blocks: list[str]) -> list[str]:
    """A box whose title is a label that stands nowhere else is that part. A keeper's box stays whole, under it."""
    titled = {
        index: (box, label)
        for index, block in enumerate(blocks)
        if (box := BOX.match(block))
        for label in possible_labels(f"## {box['title']}", index)
        if label.start == 0 and (not label.is_short or label.kind == "summary")
    }
    if not titled:
        return blocks
    labels = (label for block in blocks for label in possible_labels(block, 0))
    found = {label.kind for label in labels if label.sureness >= Sureness.RUN_ON and not label.is_mid_sentence}
    opened: list[str] = []
    for index, block in enumerate(blocks):
        box, label = titled.get(index, (None, None))
        if not (box and label) or label.kind in found:
            opened.append(block)
        elif label.kind in ("summary", "intro", "notes", *ACTS):
            opened += [f"## {box['title']}", f"> [!{box['type']}]{block[box.end() :]}"]
        elif (box["type"] == "keeper" and label.kind != "skulls") or re.search("```|~~~|<!--|%%", block):
            opened.append(block)
        else:
            inside = re.sub(r"(?m)^> ?", "", block[box.end() :])
            opened += [f"## {box['title']}", *filter(None, map(str.strip, _BETWEEN_BLOCKS.split(inside)))]
    return opened


def _with_labels_whole(blocks: list[str]) -> list[str]:
    """In a narrow column a heading takes two or three lines, and each looks like a paragraph."""
    whole: list[str] = []
    for block in filter(None, blocks):
        whole.append(block)
        for count in (2, 3) if len(block) < 30 else ():
            lines = whole[-count:]
            are_words = len(lines) == count and all(len(line) < 30 and line[0].isalpha() for line in lines)
            if are_words and skeleton(" ".join(lines)) in _SKELETONS:
                whole[-count:] = [" ".join(lines)]
    return whole


def _second_story(labels: list[Label]) -> int | None:
    """The paragraph where the opening labels start over, after an Act Three."""
    sure = [label for label in labels if label.sureness >= Sureness.RUN_ON and not label.is_short]
    kinds = [label.kind for label in sure]
    if "frame" not in kinds or "three" not in kinds[kinds.index("frame") :]:
        return None
    ending = kinds.index("three", kinds.index("frame"))
    if not {"frame", "summary", "one"} <= set(kinds[ending:]):
        return None
    again = kinds.index("frame", ending)
    block = sure[again - (kinds[again - 1] == "title")].block
    return block if block > sure[ending].block else None


def _plausible(labels: list[Label]) -> Iterator[Label]:
    previous, has_begun = "", False
    set_apart = {label.kind for label in labels if not (label.is_mid_sentence or label.is_short)}
    for label in labels:
        if label.is_mid_sentence and not _may_follow(label, previous, label.kind in set_apart):
            continue
        # Later on, it is the title of a book in the story.
        if label.kind == "title" and has_begun:
            continue
        has_begun = has_begun or (label.kind not in ("title", "frame") and label.sureness < Sureness.ALONE)
        has_begun = has_begun or label.kind in ("summary", "pcs", *ACTS)
        previous = label.kind
        yield label


def _may_follow(label: Label, previous: str, has_rival: bool) -> bool:
    """Whether words in the middle of a sentence may be a label all the same, for want of a full stop before them."""
    if previous == "skulls" and label.kind in ACTS and has_rival:
        # “+1 if she survives”, and on the next line “Act Two.”
        return False
    if label.sureness is Sureness.ALONE:
        return True
    is_next = not has_rival and not label.is_short and 0 < _RANKS[label.kind] - _RANKS.get(previous, -1) <= 2
    if label.sureness is Sureness.UNPUNCTUATED and label.kind not in ("frame", "summary"):
        return is_next
    return is_next or previous in _UNPUNCTUATED


def _choose(labels: list[Label]) -> list[Label]:
    """Of each kind only the surest count; of those, the ones that fall in the published order."""
    best: dict[str, tuple[bool, Sureness]] = {}
    for label in labels:
        best[label.kind] = max(best.get(label.kind, _weight(label)), _weight(label))
    surest = [label for label in labels if _weight(label) == best[label.kind]]
    chosen = set(_in_order(surest))
    kinds = {label.kind for label in chosen}
    for label in surest:
        is_sure = label.sureness >= (Sureness.ALONE if label.kind in kinds else Sureness.RUN_ON)
        if is_sure and not (label.is_short and (label.kind in kinds or label.kind == "pcs")):
            chosen.add(label)
            kinds.add(label.kind)
    # A branch, as in “Act Three: If They Stay”, is a label of the kind just before it.
    ordered: list[Label] = []
    for label in labels:
        is_branch = ordered and label.kind == ordered[-1].kind and label.kind in ACTS
        if label in chosen or (is_branch and label.sureness >= Sureness.OPENS_LINE):
            ordered.append(label)
    return ordered


def _weight(label: Label) -> tuple[bool, Sureness]:
    # “Act Three: If They Run” is as good as “Act Three”, so that each branch is found.
    return not label.is_short and label.sureness > Sureness.UNPUNCTUATED, label.sureness


def _in_order(labels: list[Label]) -> list[Label]:
    """The longest run in the published order. The later of two wins, since an outline comes before the Acts."""
    runs: list[tuple[Label, ...]] = [()] * len(_RANKS)
    previous = ""
    for label in labels:
        rank = _RANKS[label.kind]
        run = (*_longest(runs[:rank]), label)
        if label.kind != previous and len(run) >= len(runs[rank]) + (label.kind not in ACTS):
            runs[rank] = run
        previous = label.kind
    return list(_longest(runs))


def _longest(runs: list[tuple[Label, ...]]) -> tuple[Label, ...]:
    return max(reversed(runs), key=len, default=())


def _explain(labels: list[Label], report: Report) -> None:
    mended = {
        f"{quoted(label.typed)} as {'the Intro' if label.kind == 'intro' else TITLES[label.kind]}": None
        for label in labels
        if fold(label.typed).rstrip("s") != fold(TITLES[label.kind]).rstrip("s")
        and not re.match(r"intro|act ?[123i]+$", label.typed, re.IGNORECASE)
    }
    report.has_lost_ligatures = any(lost_ligatures(label.typed, TITLES[label.kind]) for label in labels)
    if mended:
        report.guesses.append(f"Labels that are spelt another way were read so: {listed(list(mended), 'and')}.")
    ranks = [_RANKS[label.kind] for label in labels if label.kind != "notes"]
    if ranks != sorted(ranks):
        report.guesses.append(
            "The parts are not in the rulebook's order. If the text is from a PDF, its columns may be mixed up: "
            "copy it again, a column at a time."
        )
    if unsure := [TITLES[label.kind] for label in labels if label.sureness is Sureness.UNPUNCTUATED]:
        names = listed(unsure, "and")
        report.guesses.append(f"These labels were not set apart from the text, so check where each starts: {names}.")
