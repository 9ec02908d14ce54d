"""Rules that keep a build inside its project, and secrets away from players."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from gravepress.core.names import fold, near_misses, without_article, words
from gravepress.core.places import Text
from gravepress.core.problems import Problem, quoted
from gravepress.lint.rule import found_while_reading, rule
from gravepress.lint.rules.markup import looks_like_a_roll
from gravepress.model.exposure import seen_before_play, seen_by_players
from gravepress.model.keepers_headings import keepers_section, says_keepers
from gravepress.model.sections import heading_text, kind_of
from gravepress.model.source import Source
from gravepress.model.things import Thing
from gravepress.parse.markdown.comments import OPENER, how_to_close
from gravepress.parse.prose import READ_ALOUD_BOX, Element, Prose, Tag, walk

_HOW_TO_HIDE = "start the line with > [!keeper], and each line of the note with >"
_SAFE_BOXES = (READ_ALOUD_BOX, "note")
_BOX_MARK = re.compile(r"\[ ?! ?[^\W\d][^\[\]\n]{0,40}\]")
_BROKEN_MARK = re.compile(
    r"\W{0,3}(?:[\[(【][ ！]?(?:keeper|gk|gm|secret)(?: ?!?[\])]|$)|!\[? ?(?:keeper|gk|gm|secret)\b)", re.IGNORECASE
)
_KEEPER = r"(?:(?:grave )?keeper|gk|gm|umpire)(?:['’]?s)?"
_KEEPERS_LABEL = re.compile(rf"{_KEEPER}(?: only| notes?)?:", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+(?:['’](?!s\b)[^\W_]+)*")


@found_while_reading()
def limit() -> None:
    """CI builds sources from strangers, so sizes have limits, and past one the answer is this error rather than a long
    wait. No real scenario comes near them.

    Bad, in the story:
        | 5000d6 | Rats |
        |---|---|
        | 1+ | Too many |
    Good, in the story:
        | 2d6 | Rats |
        |---|---|
        | 2+ | Too many |
    """


@found_while_reading()
def outside_project() -> None:
    """A source or theme may use only files in the project, and none under a folder whose name starts with a dot.
    Nothing is fetched from the web.

    Bad, in the story:
        ![The well](../../Pictures/well.svg)
    Good, in the story:
        ![The well](art/well.svg)
    """


@found_while_reading()
def missing_file() -> None:
    """An image's path starts from the source's own folder. Capitals matter on the machines that run CI.

    Bad, in the story:
        ![The well](art/wel.svg)
    Good, in the story:
        ![The well](art/well.svg)
    """


@found_while_reading()
def bad_image() -> None:
    """An image must be a whole PNG, JPEG, GIF, WebP or SVG file, so that no other file is published as one.

    Bad, in the story:
        ![The well](art/notes.txt)
    Good, in the story:
        ![The well](art/well.svg)
    """


@rule()
def unsafe_handout(source: Source) -> Iterator[Problem]:
    """Where players can read, anything that may have been meant to be hidden is refused: an unknown type of box, a
    roll, a comment that is never closed, a subheading that names one of the keeper's sections or says that it is the
    keeper's. Only `keeper` boxes are taken out; `read-aloud` and `note` boxes are shown.

    Bad, in the story:
        ## Handout: The Will

        > [!keepr]
        > It is a forgery.
    Good, in the story:
        ## Handout: The Will

        > [!keeper]
        > It is a forgery.
    """
    for prose in seen_by_players(source):
        yield from _boxes_cut_short(prose)
        reported: set[Element] = set()
        for element in prose.walk(keepers=False):
            if problem := _unsafe(element) or (element not in reported and _unsafe_heading(element, prose, source)):
                reported.update(element.children)
                yield problem
    about, titles = source.about, [handout.title for handout in source.handouts if handout.linkable]
    for text in (
        *seen_before_play(source),
        *titles,
        about.title,
        *about.authors,
        about.license,
        about.version,
        about.date,
    ):
        if isinstance(text, Text) and (opener := OPENER.search(text)):
            yield _open_comment(Element(Tag.OPEN_COMMENT, text.part(*opener.span()).place, text=opener[0]))


def _unsafe_heading(element: Element, prose: Prose, source: Source) -> Problem | None:
    is_bold_line = element.tag is Tag.PARAGRAPH and [e.tag for e in element.children if e.plain_text] == [Tag.STRONG]
    if not (is_bold_line or element.tag in (Tag.HEADING, Tag.TITLE)):
        return None
    heading = heading_text(element)
    if element.tag is Tag.HEADING:
        own = kind_of(heading, source.kind.sections)
        is_lost = own and all(section.kind is not own for section in source.sections)
        if is_lost or keepers_section(heading, source.kind):
            around = "section" if any(section.body is prose for section in source.sections) else "handout"
            message = f"{quoted(heading)} is inside the {around} above it, where players would read it"
            help = f"give it as many # as the {around}'s heading has; or, if it is for players, reword it"
            return Problem(element.place, message, help)
    if says_keepers(heading, source.kind):
        return Problem(element.place, "this is headed for the keeper, but players would see it", _HOW_TO_HIDE)
    return None


def _unsafe(element: Element) -> Problem | None:
    how = _HOW_TO_HIDE
    match element.tag:
        case Tag.BOX if element.attrs["type"] not in _SAFE_BOXES:
            near = near_misses(element.attrs["type"], ["keeper", "secret", *_SAFE_BOXES])
            help = f"did you mean [!{near[0]}]?" if near else "write [!keeper] to hide it, or [!note] to show it"
            return Problem(element.place, f"players would see this {quoted(element.attrs['type'])} box", help)
        case Tag.ROLL | Tag.CODE_BLOCK if element.tag is Tag.ROLL or looks_like_a_roll(element.text):
            return Problem(element.place, "players would see this roll", "move it into the story, or a keeper's box")
        case Tag.OPEN_COMMENT:
            return _open_comment(element)
        case Tag.STRAY_BOX_MARK:
            return Problem(element.place, f"{quoted(element.text)} opens no box here, so it hides nothing", how)
        case Tag.CODE_BLOCK if _BOX_MARK.search(element.text):
            return Problem(element.place, "this box is indented or fenced, so players would see it as text", how)
        case Tag.PARAGRAPH if "^[" in element.plain_text:
            return Problem(element.place, "a note in ^[ ] is only text here, so players would see it", how)
        case Tag.QUOTE if _is_broken_box(element.children[0]):
            return Problem(element.place, "this looks like a keeper's box, but players would see it", how)
    return None


def _is_broken_box(first: Element) -> bool:
    """A stray mark has its own diagnostic."""
    is_marked = _BROKEN_MARK.match(first.plain_text) or _KEEPERS_LABEL.match(first.plain_text)
    return bool(is_marked) and all(e.tag is not Tag.STRAY_BOX_MARK for e in walk([first]))


def _boxes_cut_short(prose: Prose) -> Iterator[Problem]:
    for parent in (prose.blocks, *(element.children for element in prose.walk(keepers=False))):
        for box, following in zip_longest(parent, parent[1:]):
            if box.is_keepers and len(box.children) == 1 and not box.plain_text:
                message = "this keeper's box is empty, so players would see what follows it"
                yield Problem(box.place, message, "start each line of the note with >, with no blank line before it")
            elif box.is_keepers and following and following.tag is Tag.QUOTE:
                message = "the blank line above ends the keeper's box, so players would see this"
                yield Problem(following.place, message, "put a > on that line; or, to show this, start it with [!note]")


def _open_comment(element: Element) -> Problem:
    return Problem(element.place, "this comment is never closed, so players would see it", how_to_close(element.text))


@rule()
def spoiler(source: Source) -> Iterator[Problem]:
    """Players read the blurb, the content warnings and their own sheets before play, so a name marked `secret` must
    not be in them.

    Bad, in the front matter:
        blurb: Something calls from the well. It is the Wet Bride.
        supporting_characters:
          - {name: The Wet Bride, rating: 3, secret: true}
    Good, in the front matter:
        blurb: Something calls from the well.
        supporting_characters:
          - {name: The Wet Bride, rating: 3, secret: true}
    """
    secrets = [thing for thing in source.directory.things if thing.secret and words(thing.name)]
    by_name = {"".join(without_article(words(thing.name))): thing for thing in secrets}
    longest = max((len(words(thing.name)) + 1 for thing in secrets), default=0)
    for writing in seen_before_play(source) if secrets else ():
        lines = writing.lines(keepers=False) if isinstance(writing, Prose) else [writing]
        met = [found for line in lines for found in _mentions(line, by_name, min(longest, 12))]
        met += _secret_links(writing, source) if isinstance(writing, Prose) else []
        for thing, text in dict(reversed(met)).items():
            message = f"{quoted(thing.name)} is secret, but players read this before play"
            yield Problem(text.place, message, "leave the name out here, or remove “secret: true” from it")


def _mentions(line: Text, by_name: dict[str, Thing], longest: int) -> Iterator[tuple[Thing, Text]]:
    found = list(_WORD.finditer(line))
    for index, first in enumerate(found):
        joined = ""
        for last in found[index : index + longest]:
            joined += fold(last[0])
            singular = joined if last is first else joined.removesuffix("s")
            if (thing := by_name.get(joined) or by_name.get(singular)) is None:
                continue
            # “Will” is secret in “Will returns”, and not in “they will return”.
            name = words(thing.name)
            has_article = index > 0 and len(name) > 1 and fold(found[index - 1][0]) == name[0]
            if len(without_article(name)) > 1 or has_article or not first[0][0].islower() or thing.name.islower():
                yield thing, line.part(first.start(), last.end())


def _secret_links(prose: Prose, source: Source) -> list[tuple[Thing, Text]]:
    links = [each for each in prose.walk(keepers=False) if each.tag is Tag.REFERENCE and not each.attrs["renamed"]]
    targets = [(source.directory.find(link.attrs["name"]), link.attrs["name"]) for link in links]
    return [(thing, name) for thing, name in targets if isinstance(thing, Thing) and thing.secret]
