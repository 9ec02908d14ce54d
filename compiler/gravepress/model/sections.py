"""Cuts a story into its sections and handouts, by heading."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple, Self

from gravepress.core.messages import message
from gravepress.core.names import fold
from gravepress.core.places import Text
from gravepress.core.problems import Log, quoted
from gravepress.core.spelling import misspelt
from gravepress.model.headings import HANDOUT_STYLES, HandoutHeading, Headings, SectionHeading, SectionKind
from gravepress.parse.prose import Element, Prose, Tag

_INVISIBLE = re.compile("[\u00ad\u200b\u2060]")
# Listed, since real words such as “Hangout” are as near.
_MISSPELT_HANDOUT = re.compile(
    r"(?:hanout|hadout|handot|handut|handou|hnadout|hadnout|hanodut|handuot|handotu|handoutt|handdout)(?=\s*[:(])",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Section:
    """`kind` is None for a section of the writer's own, and `title` is empty for text before the first heading.

    One that `groups` is a larger heading over the sections after it, and needs no text of its own. All of a page is one
    section, which may be `public`. The `title` of a game's section is English, whatever its `heading`. Its
    anchor is made from its title, unless it is `anchored_as` something else.
    """

    kind: SectionKind | None
    title: str
    subtitle: str
    who: str
    heading: Text
    body: Prose
    groups: bool = False
    public: bool = False
    meaning: SectionHeading | None = None
    anchored_as: str = ""

    @property
    def for_players(self) -> bool:
        return self.kind.for_players if self.kind else self.public

    @property
    def key(self) -> str:
        return self.kind.key if self.kind else ""


@dataclass(frozen=True, eq=False)
class Handout:
    title: Text
    style: str
    body: Prose
    _: KW_ONLY
    # A private note is named after its PC, and must not make `[[Odile]]` mean two things.
    linkable: bool = True
    # Made to be cut out: it is in the handouts PDF, and has neither a page nor a copy in the keeper's edition.
    print_only: bool = False
    # The name of the character whose player alone may see it.
    character: str = ""

    @classmethod
    def for_player(cls, character: Text, body: Prose) -> Self:
        """A note that only this character's player is given."""
        title = Text(message("For %(name)s only", name=str(character)), character.place)
        return cls(title, "note", body, linkable=False, character=str(character))


class Story(NamedTuple):
    """`headings` are those that it is held to: only the English, if it is headed in English."""

    sections: tuple[Section, ...]
    handouts: tuple[Handout, ...]
    headings: Headings


@dataclass
class _Run:
    heading: Text
    level: int
    blocks: list[Element] = field(default_factory=list)
    groups: bool = False
    meaning: SectionHeading | None = None

    @property
    def body(self) -> Prose:
        """With subheadings counted from 1, whichever levels the file uses."""
        typed = {block: block.attrs["level"] for block in self.blocks if block.tag is Tag.HEADING}
        levels = sorted(set(typed.values()))
        counted = {block: replace(block, attrs={"level": levels.index(level) + 1}) for block, level in typed.items()}
        return Prose(tuple(counted.get(block, block) for block in self.blocks))


_Sections = Mapping[Element, SectionHeading]
_Handouts = Mapping[Element, HandoutHeading]
_Props = list[tuple[_Run, HandoutHeading]]


def heading_text(heading: Element) -> Text:
    return Text(" ".join(_INVISIBLE.sub("", heading.plain_text).split()), heading.place)


def players_prose(sections: Iterable[Section]) -> list[Prose]:
    return [section.body for section in sections if section.for_players]


def split_story(blocks: Sequence[Element], headings: Headings, title: str, log: Log) -> Story:
    """If its English headings are enough, no other may change who reads what, move an anchor or be an error."""
    english = headings.in_english
    if blocks and blocks[0].tag is Tag.HEADING and fold(blocks[0].plain_text) == fold(title):
        first = heading_text(blocks[0])
        kind = headings.kind_of(first)
        is_section = english.kind_of(first) or english.handout(first) or (kind and _is_needed(kind, blocks, english))
        blocks = blocks if is_section else blocks[1:]
    blocks = [_as_meant(block, log) if block.tag is Tag.HEADING else block for block in blocks]
    texts = {block: heading_text(block) for block in blocks if block.tag is Tag.HEADING}
    english_sections, english_handouts = _meanings(texts, english)
    runs, props = _cut(blocks, english_sections, english_handouts)
    had = {run.meaning.kind for run in runs if run.meaning}
    is_translated = False
    if headings != english:
        sections, handouts = _meanings(texts, headings)
        is_translated = any(each.kind.required and each.kind not in had for each in sections.values())
        if is_translated:
            runs, props = _cut(blocks, sections, handouts)
        else:
            runs, props = _cut_with_care(blocks, sections, english_handouts, runs)
    # A bare “Handouts” heading only introduced what has been taken out.
    kept = (run for run in runs if run.blocks or not headings.stands_over_handouts(run.heading))
    return Story(
        tuple(_section(run) if is_translated else _anchored_in_english(_section(run), english) for run in kept),
        tuple(_handout(run, meaning, headings, log) for run, meaning in props),
        headings if is_translated or not had else english,
    )


def whole_page(blocks: Sequence[Element], title: Text, public: bool) -> Section:
    """No heading means anything on a page, so all are subheadings."""
    repeats_title = blocks and blocks[0].tag is Tag.HEADING and fold(blocks[0].plain_text) == fold(title)
    body = _Run(title, 0, list(blocks[1:] if repeats_title else blocks)).body
    return Section(None, "", "", "", title, body, public=public)


def _as_meant(heading: Element, log: Log) -> Element:
    """`Hanout: The Will` would be kept from the players, or run on in the handout before it."""
    text = heading_text(heading)
    word = _MISSPELT_HANDOUT.match(text)
    if word is None:
        return heading
    message = f"{quoted(word[0])} does not make a handout"
    log.add("invalid-value", misspelt(text.part(*word.span()), ["Handout"], message))
    return replace(heading, children=(Element(Tag.TEXT, heading.place, text=f"Handout{text[word.end() :]}"),))


def _is_needed(kind: SectionKind, blocks: Sequence[Element], english: Headings) -> bool:
    others = (english.kind_of(heading_text(block)) for block in blocks if block.tag is Tag.HEADING)
    return kind.required and kind not in others


def _meanings(texts: Mapping[Element, Text], headings: Headings) -> tuple[_Sections, _Handouts]:
    sections = {block: found for block, text in texts.items() if (found := headings.section(text))}
    handouts = {block: prop for block, text in texts.items() if (prop := headings.handout(text))}
    # Words that a catalogue gives to both head the section.
    return sections, {block: each for block, each in handouts.items() if each.is_english or block not in sections}


def _cut(blocks: Sequence[Element], sections: _Sections, handouts: _Handouts) -> tuple[list[_Run], _Props]:
    story, props = _take_handouts(blocks, handouts)
    return _runs(story, sections), props


def _cut_with_care(
    blocks: Sequence[Element], sections: _Sections, handouts: _Handouts, before: list[_Run]
) -> tuple[list[_Run], _Props]:
    """For a story that lacks no section `before` its other headings are understood.

    Its `handouts` are only those headed in English, since “Aide de jeu” may head the keeper's own aid. A game's section
    is understood if it is optional, is the keeper's, and repeats no other.
    """
    english = {block: each for block, each in sections.items() if not each.lead}
    seen, harmless = {each.identity for each in english.values()}, {}
    for block, each in sections.items():
        if each.lead and not (each.kind.required or each.kind.for_players or each.identity in seen):
            seen.add(each.identity)
            harmless[block] = each
    runs, props = _cut(blocks, english | harmless, handouts)
    return (runs, props) if _players_blocks(runs) == _players_blocks(before) else _cut(blocks, english, handouts)


def _players_blocks(runs: list[_Run]) -> list[Element]:
    return [block for run in runs if run.meaning and run.meaning.kind.for_players for block in run.blocks]


def _take_handouts(blocks: Sequence[Element], meanings: _Handouts) -> tuple[list[Element], _Props]:
    story: list[Element] = []
    handouts: _Props = []
    current: _Run | None = None
    for block in blocks:
        if block.tag is Tag.HEADING:
            if block in meanings:
                current = _Run(heading_text(block), block.attrs["level"])
                handouts.append((current, meanings[block]))
                continue
            if current and block.attrs["level"] <= current.level:
                current = None
        (current.blocks if current else story).append(block)
    return story, handouts


def _runs(blocks: list[Element], meanings: _Sections) -> list[_Run]:
    known = {block: meanings[block].kind if block in meanings else None for block in blocks if block.tag is Tag.HEADING}
    # `### Act One` under General Notes is only a subheading, if the Act itself has a larger one.
    top_level: dict[SectionKind | None, int] = {}
    for block, kind in known.items():
        top_level[kind] = min(top_level.get(kind, 6), block.attrs["level"])
    runs: list[_Run] = []
    for block in blocks:
        if block in known:
            level, kind = block.attrs["level"], known[block]
            if not runs or level <= runs[-1].level or (kind and level == top_level[kind]):
                if runs:
                    runs[-1].groups = level > runs[-1].level
                runs.append(_Run(heading_text(block), level, meaning=meanings.get(block)))
                continue
        if not runs:
            runs.append(_Run(Text("", block.place), level=6))
        runs[-1].blocks.append(block)
    return runs


def _section(run: _Run) -> Section:
    if found := run.meaning:
        return Section(found.kind, found.title, found.subtitle, found.who, run.heading, run.body, meaning=found)
    return Section(None, str(run.heading), "", "", run.heading, run.body, run.groups)


def _anchored_in_english(section: Section, english: Headings) -> Section:
    """With the anchor that it has where its language is not understood."""
    if not (section.meaning and section.meaning.lead):
        return section
    meaning = english.section(section.heading)
    return replace(section, anchored_as=meaning.title if meaning else str(section.heading))


def _handout(run: _Run, meaning: HandoutHeading, headings: Headings, log: Log) -> Handout:
    if not (meaning.title or meaning.number):
        help = "write the heading as “Handout: The Ticket”"
        log.report("invalid-value", run.heading.place, "this handout has no title", help)
    style = headings.style(meaning.style or "note")
    if meaning.style and not style:
        names = list(dict.fromkeys([*(each[0] for each in headings.styles if each), *HANDOUT_STYLES]))
        log.add("invalid-value", misspelt(meaning.style, names, f"there is no handout style {quoted(meaning.style)}"))
    untitled = message("Handout %(number)s", number=meaning.number) if meaning.number else message("Handout")
    return Handout(meaning.title or Text(untitled, run.heading.place), style or "note", run.body)
