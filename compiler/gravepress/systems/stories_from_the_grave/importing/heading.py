"""The title, the writer and the Story Frame. Everyone sees these, so a doubtful one is not used."""

import re
from collections.abc import Sequence

from gravepress.system import Source, closest, fold, listed, quoted
from gravepress.systems.stories_from_the_grave.importing.wording import (
    COMMENT,
    HEADING,
    SENTENCE_BREAK,
    WHOLE,
    Report,
    after_separator,
    bare,
    is_name,
    keepers_cue,
    lost_ligatures,
    piece,
    plain,
    skeleton,
)

STAND_IN_FRAME = "hapless"

_BYLINE = re.compile(r"(?:(?:written |an installment )?by:?|(?:author|writer)s?:) (.{1,100})", re.IGNORECASE)
_TITLE_END = re.compile(r"<br>|\(|\\?\[|!\[|~~|\b(?:Written [Bb]y|By:|Authors?:)|(?<=\s)(?:\w+ )?\w+:\s.{0,99}\.")
_NOT_A_TITLE = re.compile(r"stories from the grave|\b(?:draft|GK|GM|eyes only|spoilers?|contents|keeper)\b", re.I)
_MORE_THAN_A_TITLE = re.compile(r"[\[(:]|~~")
# A second line of several words may be a subtitle, the writer or a note, and not more of the title.
_TWO_LINES = re.compile(r"<br>|[A-Z]\S{0,30}\n[A-Z]\S{0,30} ")
_RUN_ON_BYLINE = re.compile(r"(.*[^\s,–—-])[\s,–—-]+by (.+)", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r",? and |, | & ", re.IGNORECASE)
_NOT_A_FORENAME = re.compile(r"(?:the|an?|my|y?our|his|her|its|their|any|no|one|two|three) ", re.IGNORECASE)
# As in “Death by Black Water” and “Haunted by Mary Shaw”.
_TAKES_BY = re.compile(r"death|murder|trial|stand|\w{3,}ed|(?:tak|eat|bitt|chos|driv)en", re.IGNORECASE)
_WORD = re.compile(r"\S+")
_LONGEST_TITLE = 12


def read_title(before: list[str], labelled: list[str], report: Report) -> tuple[str, list[str]]:
    """The title, or an empty one, and the authors."""
    title, rest = _labelled_title(labelled)
    lines = [line for block in before for line in _short_lines(block)]
    if not labelled:
        title = _unlabelled_title(lines)
        if title:
            report.guesses.append(f"There is no “Title:”, so {quoted(title)} was taken as the title.")
    if not title:
        report.guesses.append("No title could be told for sure. Write it in place of the TODO, and rename the file.")
    authors: list[str] = []
    whole = title
    if not any(_BYLINE.fullmatch(plain(bare(block))) for block in (*lines, *rest)):
        title, authors = _without_byline(title, report)
    for where, blocks in (("At the start", lines), ("After the title", rest)):
        for block in blocks:
            byline = _BYLINE.fullmatch(plain(bare(block)))
            names = _BETWEEN_NAMES.split(byline[1]) if byline and not authors else []
            if names and all(is_name(name, 4) and not keepers_cue(name) for name in names):
                authors = names
                report.guesses.append(f"The credits will name {listed(authors, 'and')} as having written it.")
            elif fold(plain(bare(block))) != fold(whole):
                report.keep(where, block)
    if title and "After the title" in report.unplaced:
        report.guesses.append(f"The title was taken to be only {quoted(title)}, without the words after it.")
    return title, authors


def _without_byline(title: str, report: Report) -> tuple[str, list[str]]:
    """Only full names count, so “Death by Drowning” and “Stand By Me” stay whole."""
    match = _RUN_ON_BYLINE.fullmatch(title)
    names = _BETWEEN_NAMES.split(match[2]) if match else []
    are_names = all(" " in name and is_name(name, 4) and not _NOT_A_FORENAME.match(name) for name in names)
    if not match or not are_names or keepers_cue(match[2]):
        return title, []
    if _TAKES_BY.fullmatch(match[1]):
        report.guesses.append(f"All of {quoted(title)} was taken as the title. Cut it short if it names the writer.")
        return title, []
    short = _unquoted(match[1].removesuffix(" written"))
    report.guesses.append(
        f"{quoted(title)} was read as the title {quoted(short)} and a byline. "
        f"The credits will name {listed(names, 'and')} as having written it."
    )
    return short, names


def _short_lines(block: str) -> list[str]:
    lines = block.split("\n")
    is_stack = 1 < len(lines) <= 3 and is_name(plain(lines[0])) and _BYLINE.fullmatch(plain(lines[-1]))
    return [piece(line) for line in lines] if is_stack else [block]


def _labelled_title(blocks: list[str]) -> tuple[str, list[str]]:
    if not blocks or WHOLE.search(blocks[0]):
        return "", blocks
    text = bare(blocks[0])
    ends = [_TITLE_END.search(text, 0, 400), SENTENCE_BREAK.search(text, 0, 400)]
    if not is_name(plain(text), _LONGEST_TITLE) or re.search(r"\n[Bb]y ", text):
        ends.append(re.search("\n", text))
    end = min((found.start() + (found[0][0] in ".!?…") for found in ends if found), default=len(text))
    title = plain(text[:end])
    title = title if title.endswith("..") else title.removesuffix(".")
    is_brief = 0 < len(title.split()) <= 7 and len(title) <= 100 and not COMMENT.search(title)
    if not (is_name(title, _LONGEST_TITLE) or (is_brief and not keepers_cue(title))):
        return "", blocks
    return _unquoted(title), [piece(text[end:]), *blocks[1:]]


def _unlabelled_title(blocks: list[str]) -> str:
    """The one line before the first label that looks like a title; or of several, the one heading."""
    fits = [
        block
        for block in blocks[:6]
        if is_name(words := plain(bare(block)), _LONGEST_TITLE)
        and not (_BYLINE.match(words) or _NOT_A_TITLE.search(words) or words.isdigit() or words.endswith("."))
        and not (WHOLE.search(block) or _MORE_THAN_A_TITLE.search(block) or _TWO_LINES.search(block))
    ]
    if len({fold(plain(bare(block))) for block in fits}) > 1:
        levels = {block: len(mark[1]) for block in fits if (mark := HEADING.match(block))}
        fits = [block for block, level in levels.items() if level == min(levels.values())]
        fits = fits if len(fits) == 1 else []
    # Further down, it is more likely a heading in some notes.
    if not fits or any(len(block) > 100 and "![" not in block for block in blocks[: blocks.index(fits[0])]):
        return ""
    return _unquoted(plain(bare(fits[0])))


def _unquoted(title: str) -> str:
    is_quoted = len(title) > 2 and title[0] in '“"' and title[-1] in '”"' and not re.search('[“”"]', title[1:-1])
    return title[1:-1] if is_quoted else title


def read_frame(blocks: list[str], frames: Sequence[Source], report: Report) -> str:
    """The frame's slug; or its name as typed, if the project has no such frame; or nothing."""
    text = bare(blocks[0]) if blocks and not WHOLE.search(blocks[0]) else ""
    frame, end = _named_frame(text, frames)
    if frame:
        typed = plain(text[:end]).strip('.,;:“”"')
        report.has_lost_ligatures |= lost_ligatures(typed, frame.about.title)
        if fold(typed) != fold(frame.about.title):
            report.guesses.append(f"The Story Frame {quoted(typed)} was read as {frame.about.title}.")
        report.keep("After the Story Frame", after_separator(text[end:]), *blocks[1:])
        return frame.slug
    name = plain(text).removesuffix(".")
    if is_name(name) and not keepers_cue(text):
        report.keep("After the Story Frame", *blocks[1:])
        report.guesses.append(
            f"This project has no Story Frame {quoted(name)}. Add it to the project, or name another after “frame:”."
        )
        return name
    report.keep("After the Story Frame", *blocks)
    report.guesses.append("No Story Frame was found, so Hapless stands in. Name the right one after “frame:”.")
    return ""


def _named_frame(text: str, frames: Sequence[Source]) -> tuple[Source | None, int]:
    """The frame that the text starts with, and where its name ends."""
    names: dict[str, Source] = {}
    for frame in frames:
        for name in (frame.about.title, frame.slug):
            for form in (name, re.sub(r"(?i)^the\W", "", name), f"The {name}", f"Be {name}"):
                names.setdefault(skeleton(form), frame)
    ends = [word.end() for word in _WORD.finditer(text[:200])][:_LONGEST_TITLE]
    for end in reversed(ends):
        rest = plain(text[end : end + 200])
        # “Revenge of the Drowned” is a frame of the writer's own.
        runs_on = rest[:1].isalpha() and is_name(plain(text[:400])) and text[end - 1].isalpha() and text[end] != "\n"
        if (named := names.get(skeleton(plain(text[:end])))) and not runs_on:
            return named, end
    near = closest(skeleton(plain(text)), names, at_least=0.85) if len(text) < 200 else ""
    return (names[near], len(text)) if near else (None, 0)
