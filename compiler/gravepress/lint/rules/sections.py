"""Rules about a story's sections."""

from collections.abc import Iterator

from gravepress.core.names import fold, near_misses
from gravepress.core.problems import Problem, quoted
from gravepress.lint.rule import rule
from gravepress.model.headings import SectionKind
from gravepress.model.keepers_headings import swallowed_sections
from gravepress.model.sections import Section, heading_text, players_prose
from gravepress.model.source import Source
from gravepress.parse.prose import Tag
from gravepress.schema.library import key_names, load_schema, types_of


@rule()
def missing_section(source: Source) -> Iterator[Problem]:
    """Whoever runs the story expects each part that the game's own scenarios have. Headings may be at any level, and
    `Act 2` or `Act II` will do.

    Bad, as the headings:
        ## Quick Summary
        ## Intro
        ## Act One
        ## Act Three
    Good, as the headings:
        ## Quick Summary
        ## Intro
        ## Act One
        ## Act Two
        ## Act Three
    """
    if not source.front["sections"].sound:
        return
    inside_handouts = (each for handout in source.handouts for each in handout.body.blocks if each.tag is Tag.HEADING)
    # One that a handout swallowed has been reported as unsafe.
    found = {source.headings.kind_of(heading_text(heading)) for heading in inside_handouts}
    found |= {kind for _, kind in swallowed_sections(source)}
    found |= {section.kind for section in source.sections}
    repeated = {section.kind for section, _ in _repeats(source)}
    missing = [kind for kind in source.kind.sections if kind.required and kind not in found]
    # `Act One` twice and no `Act Two` is one slip, and the repeat says where.
    for kind in () if len(missing) == 1 and repeated else missing:
        yield _missing(kind, source)


def _name(section: Section) -> str:
    return section.meaning.lead if section.meaning and section.meaning.lead else section.title


def _missing(kind: SectionKind, source: Source) -> Problem:
    kind_of = source.directory.understood.kind_of
    title = kind.title if source.headings == source.headings.in_english else source.language.label(kind.title)
    message = f"the story has no {kind.title}" + (f" (“{title}”)" if title != kind.title else "")
    for section in source.sections:
        start = section.heading.partition(":")[0]
        is_unseparated = any(kind_of(" ".join(start.split()[:length])) is kind for length in (1, 2, 3))
        if section.kind is None and (is_unseparated or near_misses(start, [title, kind.title])):
            help = f"did you mean “{title}” here? A subtitle goes after a colon"
            return Problem(section.heading.place, message, help)
    for line in (line for section in source.sections for line in section.body.lines()):
        if len(line) < 60 and kind_of(line.strip()) is kind:
            return Problem(line.place, message, f"to make this line a heading, write it as ## {title}")
    later = (s for s in source.sections if s.kind and (s.kind.order or 0) > (kind.order or 0))
    end = len(source.file.text.rstrip())
    place = next((section.heading.place for section in later), source.file.place(end, end))
    return Problem(place, message, f"add a section headed “{title}” here")


def _repeats(source: Source) -> Iterator[tuple[Section, Section]]:
    seen: dict[tuple[str, str], Section] = {}
    for section in source.sections:
        if section.meaning:
            first = seen.setdefault(section.meaning.identity, section)
            if first is not section:
                yield section, first


@rule()
def duplicate_section(source: Source) -> Iterator[Problem]:
    """A section comes once. An Act may branch, if each branch has a subtitle of its own to tell them apart.

    Bad, in the story:
        ## Act Three

        They climb down.
    Good, in the story:
        ## Act Three: If They Climb Down

        They climb down.
    """
    for section, first in _repeats(source):
        can_branch = section.kind and section.kind.branches
        help = "renumber it; or, for a branch, give each a different subtitle" if can_branch else "join the two"
        message = f"{_name(section)} is already on line {first.heading.place.line}"
        yield Problem(section.heading.place, message, help)


@rule()
def misplaced_section(source: Source) -> Iterator[Problem]:
    """Lists such as the cast and the Skull Modifiers are read from the front matter. As a section they would be
    neither checked nor put on the run sheet.

    Bad, in the story:
        ## Skull Modifiers

        - +1 if someone drinks the water.
    Good, in the front matter:
        skull_modifiers:
          - +1 if someone drinks the water.
    """
    schema = load_schema(source.kind.schema)
    lists = {
        fold(name): key
        for name, key in key_names(schema).items()
        if "array" in types_of(schema["properties"][key])
        and key not in ("ignore", "credits")
        # Another name for a list counts only if it is too long to be an ordinary heading, as “Cast” is.
        and (name == key or "_" in name)
    }
    for section in source.sections:
        if section.kind is None and (key := lists.get(fold(section.title))):
            message = f"{quoted(section.title)} belongs in the front matter, not in the story"
            help = f"move these under “{key}:”, or give the section another name"
            yield Problem(section.heading.place, message, help)


@rule("info")
def unread_heading(source: Source) -> Iterator[Problem]:
    """If a story has all that it needs by its English headings, a heading in another language does not change who reads
    what: `Aide de jeu` may well head an aid of the keeper's own. In a game that requires no section, every story has
    all that it needs. There, only `Handout` makes a handout. Words such as `Document` and `Spielhilfe` never make one.
    `--fix` leaves these headings alone, since only you know whether players may read what is under them.

    Bad, in a story in French:
        ## Aide de jeu : Le testament

        Je lègue tout à Hester.
    Good, in a story in French:
        ## Handout : Le testament

        Je lègue tout à Hester.
    """
    if not source.is_page and source.directory.understood != source.headings.in_english:
        yield from _unread_handouts(source)
        yield from _unread_sections(source)


def _unread_handouts(source: Source) -> Iterator[Problem]:
    own = [section.heading for section in source.sections if not section.kind]
    keepers = (section.body for section in source.sections if not section.for_players)
    below = (block for body in keepers for block in body.blocks if block.tag is Tag.HEADING)
    for heading in (*own, *map(heading_text, below)):
        if respelt := source.directory.understood.handout_respelt(heading):
            typed, english = map(quoted, respelt)
            message = f"{quoted(heading)} makes no handout in this story, so players are not given it"
            yield Problem(heading.place, message, f"to give it to them, write {english} in place of {typed}")


def _unread_sections(source: Source) -> Iterator[Problem]:
    for prose in (*players_prose(source.sections), *(handout.body for handout in source.handouts)):
        for heading in (heading_text(each) for each in prose.walk(keepers=False) if each.tag is Tag.HEADING):
            kind = None if source.headings.kind_of(heading) else source.directory.understood.kind_of(heading)
            if kind and not kind.for_players:
                message = f"{quoted(heading)} is only a subheading here, so players see what is under it"
                yield Problem(heading.place, message, "if it is the keeper's, give it as many # as the heading above")


@rule("warning")
def section_order(source: Source) -> Iterator[Problem]:
    """Sections are printed in the order that you wrote them, and readers expect the game's order.

    Bad, as the headings:
        ## Quick Summary
        ## Intro
        ## Act Two
        ## Act One
        ## Act Three
    Good, as the headings:
        ## Quick Summary
        ## Intro
        ## Act One
        ## Act Two
        ## Act Three
    """
    repeats = {section for section, _ in _repeats(source)}
    latest: tuple[int, Section] | None = None
    seen = set()
    for section in source.sections:
        # A later branch may follow the first branch's ending.
        if section.kind is None or section.kind.order is None or section in repeats or section.kind in seen:
            continue
        seen.add(section.kind)
        if latest and section.kind.order < latest[0]:
            message = f"{_name(section)} comes after {_name(latest[1])}"
            yield Problem(section.heading.place, message, f"move it above line {latest[1].heading.place.line}")
        latest = section.kind.order, section


@rule("warning")
def empty_section(source: Source) -> Iterator[Problem]:
    """A heading with nothing under it is usually something that was never written.

    Bad, in the story:
        ## Afterwards
    Good, in the story:
        ## Afterwards

        The well is dry by morning.
    """
    misplaced = {problem.place for problem in misplaced_section.check(source)}
    misplaced |= {section.heading.place for section, _ in _repeats(source)}
    empty = [s.heading for s in source.sections if not s.body and not s.groups and s.heading.place not in misplaced]
    for heading in [*empty, *(handout.title for handout in source.handouts if not handout.body)]:
        if source.front["sections"].sound:
            yield Problem(heading.place, f"there is nothing under {quoted(heading)}", "write it, or remove the heading")
