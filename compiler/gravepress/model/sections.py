"""Cuts a story into its sections and handouts, by heading."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Self

from gravepress.core.messages import message
from gravepress.core.names import fold
from gravepress.core.places import Text
from gravepress.core.problems import Log, quoted
from gravepress.core.spelling import misspelt
from gravepress.parse.prose import Element, Prose, Tag

HANDOUT_STYLES = ("letter", "newspaper", "telegram", "ticket", "diary", "note")

_INVISIBLE = re.compile("[\u00ad\u200b\u2060]")
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
NUMBER_IN_WORDS = (
    rf"(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -]?(?:{_UNITS}))?"
    rf"|(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|{_UNITS}"
)
_NUMBER = rf"(?:\s+(?P<number>\d{{1,3}}[a-z]?|{NUMBER_IN_WORDS}|zero|[ivx]{{1,7}}))?"
_SUBTITLE = r"(?:\s*[:：.,–—-]+\s*(?P<subtitle>.*)|\s*\((?P<aside>.*)\))?"
# Listed, since real words such as “Hangout” are as near.
_MISSPELT_HANDOUT = re.compile(
    r"(?:hanout|hadout|handot|handut|handou|hnadout|hadnout|hanodut|handuot|handotu|handoutt|handdout)(?=\s*[:(])",
    re.IGNORECASE,
)
_HANDOUT = re.compile(
    r"(?:player\s+)?hand[\s-]?out(?:\s*#?(?P<number>\d+|\b[a-z]\b))?\s*(?:\((?P<style>[^()]*)\))?\s*(?:[:：.–—-]+\s*(?P<title>.*))?"
    r"|handout\s*\((?P<bare_style>[^()]*)\)\s*(?P<bare_title>.+)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class SectionKind:
    """A section that a game knows.

    `pattern` is a regular expression for its heading, in any case; a subtitle may follow. It may capture `who`, as in
    “Intro from <who>”. `{number}` in it stands for an optional “ 2”, “ Two” or “ II”, which is added to the title.
    Sections are expected in rising `order`; None goes anywhere. One with `branches` may come more than once.
    """

    key: str
    title: str
    pattern: str
    _: KW_ONLY
    required: bool = False
    order: int | None = None
    branches: bool = False
    for_players: bool = False

    def match(self, heading: str) -> re.Match[str] | None:
        pattern = self.pattern.replace("{number}", _NUMBER)
        return re.fullmatch(f"(?:{pattern}){_SUBTITLE}", heading[:500], re.IGNORECASE)


SCENE = SectionKind("scene", "Scene", "scene{number}", branches=True)


@dataclass(frozen=True, eq=False)
class Section:
    """`kind` is None for a section of the writer's own, and `title` is empty for text before the first heading.

    One that `groups` is a larger heading over the sections after it, and needs no text of its own. All of a page is one
    section, which may be `public`.
    """

    kind: SectionKind | None
    title: str
    subtitle: str
    who: str
    heading: Text
    body: Prose
    groups: bool = False
    public: bool = False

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


@dataclass
class _Run:
    heading: Text
    level: int
    blocks: list[Element] = field(default_factory=list)
    groups: bool = False

    @property
    def body(self) -> Prose:
        """With subheadings counted from 1, whichever levels the file uses."""
        typed = {block: block.attrs["level"] for block in self.blocks if block.tag is Tag.HEADING}
        levels = sorted(set(typed.values()))
        counted = {block: replace(block, attrs={"level": levels.index(level) + 1}) for block, level in typed.items()}
        return Prose(tuple(counted.get(block, block) for block in self.blocks))


def heading_text(heading: Element) -> Text:
    return Text(" ".join(_INVISIBLE.sub("", heading.plain_text).split()), heading.place)


def kind_of(heading: str, kinds: Sequence[SectionKind]) -> SectionKind | None:
    return next((kind for kind in kinds if kind.match(heading)), None)


def players_prose(sections: Iterable[Section]) -> list[Prose]:
    return [section.body for section in sections if section.for_players]


def split_story(
    blocks: Sequence[Element], kinds: Sequence[SectionKind], title: str, log: Log
) -> tuple[tuple[Section, ...], tuple[Handout, ...]]:
    if blocks and blocks[0].tag is Tag.HEADING and fold(blocks[0].plain_text) == fold(title):
        is_section = kind_of(heading_text(blocks[0]), kinds) or _HANDOUT.fullmatch(heading_text(blocks[0]))
        blocks = blocks if is_section else blocks[1:]
    story, props = _take_handouts([_as_meant(block, log) if block.tag is Tag.HEADING else block for block in blocks])
    runs = _runs(story, kinds)
    # A bare “Handouts” heading only introduced what has been taken out.
    sections = [_section(run, kinds) for run in runs if run.blocks or fold(run.heading) not in ("handouts", "props")]
    return tuple(sections), tuple(_handout(run, log) for run in props)


def whole_page(blocks: Sequence[Element], title: Text, public: bool) -> Section:
    """No heading means anything on a page, so all are subheadings."""
    repeats_title = blocks and blocks[0].tag is Tag.HEADING and fold(blocks[0].plain_text) == fold(title)
    body = _Run(title, 0, list(blocks[1:] if repeats_title else blocks)).body
    return Section(None, "", "", "", title, body, public=public)


def names_a_handout(heading: Element) -> bool:
    return bool(_HANDOUT.fullmatch(heading_text(heading)[:500]))


def _as_meant(heading: Element, log: Log) -> Element:
    """`Hanout: The Will` would be kept from the players, or run on in the handout before it."""
    text = heading_text(heading)
    word = _MISSPELT_HANDOUT.match(text)
    if word is None:
        return heading
    message = f"{quoted(word[0])} does not make a handout"
    log.add("invalid-value", misspelt(text.part(*word.span()), ["Handout"], message))
    return replace(heading, children=(Element(Tag.TEXT, heading.place, text=f"Handout{text[word.end() :]}"),))


def _take_handouts(blocks: Sequence[Element]) -> tuple[list[Element], list[_Run]]:
    story: list[Element] = []
    handouts: list[_Run] = []
    current: _Run | None = None
    for block in blocks:
        if block.tag is Tag.HEADING:
            if names_a_handout(block):
                current = _Run(heading_text(block), block.attrs["level"])
                handouts.append(current)
                continue
            if current and block.attrs["level"] <= current.level:
                current = None
        (current.blocks if current else story).append(block)
    return story, handouts


def _runs(blocks: list[Element], kinds: Sequence[SectionKind]) -> list[_Run]:
    known = {block: kind_of(heading_text(block), kinds) for block in blocks if block.tag is Tag.HEADING}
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
                runs.append(_Run(heading_text(block), level))
                continue
        if not runs:
            runs.append(_Run(Text("", block.place), level=6))
        runs[-1].blocks.append(block)
    return runs


def _section(run: _Run, kinds: Sequence[SectionKind]) -> Section:
    for kind in kinds:
        if match := kind.match(run.heading):
            subtitle, who = match["subtitle"] or match["aside"] or "", match.groupdict().get("who") or ""
            title = f"{kind.title} {match.groupdict().get('number') or ''}".strip()
            return Section(kind, title, subtitle.strip(), who.strip(), run.heading, run.body)
    return Section(None, str(run.heading), "", "", run.heading, run.body, run.groups)


def _handout(run: _Run, log: Log) -> Handout:
    match = _HANDOUT.fullmatch(run.heading[:500])
    assert match is not None
    prefix = "bare_" if match["bare_title"] else ""
    title = run.heading.part(match.start(f"{prefix}title")) if match[f"{prefix}title"] else None
    if title is None and not match["number"]:
        help = "write the heading as “Handout: The Ticket”"
        log.report("invalid-value", run.heading.place, "this handout has no title", help)
    style = fold(match[f"{prefix}style"] or "note")
    if style not in HANDOUT_STYLES:
        typed = run.heading.part(*match.span(f"{prefix}style"))
        log.add("invalid-value", misspelt(typed, HANDOUT_STYLES, f"there is no handout style {quoted(typed)}"))
    title = title or Text(f"Handout {match['number'] or ''}".strip(), run.heading.place)
    return Handout(title, style if style in HANDOUT_STYLES else "note", run.body)
