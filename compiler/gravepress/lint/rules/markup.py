"""Rules about Markdown that will not print as its writer hoped."""

import re
from collections.abc import Iterator

from gravepress.core.messages import Key
from gravepress.core.names import fold, near_misses
from gravepress.core.places import Text
from gravepress.core.problems import Problem, quoted
from gravepress.lint.foreign_markup import foreign_block, foreign_pieces, picture_braces
from gravepress.lint.rule import found_while_reading, rule
from gravepress.lint.swallowed_keys import swallowed_keys
from gravepress.lint.unsafe_prose import looks_like_a_roll, names_the_keeper
from gravepress.lint.unsafe_text import closed_tags, may_hide
from gravepress.model.exposure import elements_seen_by_players
from gravepress.model.source import Source
from gravepress.parse.markdown.comments import ROLL_FENCES, how_to_close
from gravepress.parse.prose import KEEPER_BOX, READ_ALOUD_BOX, VERSE_BOX, Element, Tag

_TAG_NAME = re.compile(r"</?([\w-]+)")
_BOXES = (READ_ALOUD_BOX, KEEPER_BOX, VERSE_BOX)
_STRAYS = (
    (re.compile(r"^\|.*\| \|.*\|$"), "is not a table", "put a line such as |---|---| under its first row"),
    (re.compile(r"^['‘’´]{3} ?(?:intention|roll|check)\b"), "is not a roll", "fence it with backticks: ```{fence}"),
    (re.compile(r"\[\[[^\[\]]{1,80}\](?!\])|\[(?<!\[\[)[^\[\]]{1,80}\]\]"), "is not a link", "write [[ and ]] in full"),
    (re.compile(r"==(?<!===)\w[^=]{0,200}=="), "is not a highlight here", "use **bold**"),
    (re.compile(r"\^\[[^\[\]]{1,500}\]"), "is not a footnote here", "write [^1], and a line that starts with [^1]:"),
)
_PLACEHOLDER = re.compile(r"\bTODO\b")
# There it is the word for “all”, which a telegram or a shout has in capitals.
_PLACEHOLDER_IN_SPANISH = re.compile(r"(?:^|(?<=[.:(\[] )|(?<=[(\[]))TODO\b(?![ ,]+[A-ZÁÉÍÓÚÑ]+\b)|\bTODO(?=:)")


@rule("warning")
def missing_alt_text(source: Source) -> Iterator[Problem]:
    """Someone who uses a screen reader gets only the description. With `![[well.svg]]`, it goes after a bar.

    Bad, in the story:
        ![](art/well.svg)
    Good, in the story:
        ![A stone well with a broken lid](art/well.svg)
    """
    for element in source.elements():
        if element.tag is Tag.IMAGE and not element.text and element in source.images:
            path = element.attrs["path"]
            form = f"![[{path}|what it shows]]" if element.attrs["by_name"] else f"![what it shows]({path})"
            yield Problem(element.place, "this image has no description", f"write {form}")
        elif element.tag is Tag.MAP and element in source.images and not (found := element.attrs["map"]).alt:
            yield Problem(found.image.place, "this map's picture has no description", "add a line alt: what it shows")


@found_while_reading("warning")
def incomplete_drawing() -> None:
    """An SVG is published as a picture of what it shows, so that its hidden layers stay hidden. Some things cannot be
    drawn: labels that are really HTML, as draw.io's are; Inkscape's old flowed text; letters that no font of ours has.
    And in a font that we lack, a word may move out from under its black bar.

    Bad, in the story:
        ![The well](art/well.drawio.svg)
    Good, in the story:
        ![The well](art/well.svg)
    """


@rule("warning")
def raw_html(source: Source) -> Iterator[Problem]:
    """HTML is printed as you typed it, brackets and all. Only `<br>`, `<sub>`, `<sup>`, `<u>`, `<i>`, `<em>`, `<b>` and
    `<strong>` work, without attributes.

    Bad, in the story:
        The water is <span style="color: red">red</span>.
    Good, in the story:
        The water is **red**.
    """
    unsafe = elements_seen_by_players(source)
    closed = closed_tags(each.text for each in unsafe if each.tag is Tag.RAW_HTML)
    opened = set()
    for element in source.elements():
        if element.tag is Tag.OPEN_COMMENT and element not in unsafe:
            help = f"{how_to_close(element.text)}; or, to print it, put a backslash before it"
            yield Problem(element.place, "this comment is never closed, so it will be printed", help)
        elif element.tag is Tag.RAW_HTML and (name := _TAG_NAME.match(element.text)):
            is_refused = element in unsafe and may_hide(element.text, closed)
            if not (is_refused or (element.text.startswith("</") and name[1].lower() in opened)):
                help = "use Markdown instead; to print the brackets without this warning, write \\< for the first"
                yield Problem(element.place, f"{quoted(element.text)} will be printed as text", help)
            opened.add(name[1].lower())


@rule("warning")
def placeholder(source: Source) -> Iterator[Problem]:
    """`TODO` marks what is still to be written, and `new` leaves one wherever it needs your words.

    Bad, in the story:
        TODO: say what is at the bottom.
    Good, in the story:
        At the bottom is a door.
    """
    if "TODO" not in source.file.text:
        return
    marks = _PLACEHOLDER_IN_SPANISH if source.language.base in ("es", "gl", "pt") else _PLACEHOLDER
    roots = [source.front, *(roll.value for roll in source.rolls.values())]
    texts = [value.text for root in roots for value in root.walk() if not value.prose]
    texts += [line for prose in source.prose for line in prose.lines()]
    texts += [*(section.heading for section in source.sections), *(handout.title for handout in source.handouts)]
    for text in texts:
        if mark := marks.search(text):
            yield Problem(text.part(*mark.span()).place, "this is still to be written", "replace it with your words")


@rule("info")
def stray_markup(source: Source) -> Iterator[Problem]:
    """This is nearly a link, a table, a roll or a box, or is markup that only another tool knows, such as Homebrewery,
    Obsidian, MkDocs, Pandoc or Mermaid. It prints as typed. `gravepress import` converts a whole file of it.

    Bad, in the story:
        [[Hester] lowers the bucket.
    Good, in the story:
        [[Hester]] lowers the bucket.
    """
    seen, kind = elements_seen_by_players(source), source.kind
    # A game that has its own word for a roll names the roll's schema with it.
    fence = kind.roll_schema.stem if kind.roll_schema and kind.roll_schema.stem in ROLL_FENCES else "roll"
    boxes = [*_BOXES, *(name for name, _ in kind.boxes)]
    known_boxes = {fold(name) for name in (*boxes, *(title for _, title in kind.boxes))}
    yield from _other_tools_markup(source, seen)
    for key in (key for key, leaks in swallowed_keys(source) if not leaks):
        message = f"{quoted(key)} is indented so far that it is part of the text above, and prints as typed"
        yield Problem(key.place, message, "if it is a key, line it up with the others")
    for element in source.elements():
        if element.tag is Tag.PARAGRAPH:
            # What players see has an error of its own for a note in ^[ ].
            words = (" " if each.tag is Tag.CODE else each.plain_text for each in element.children)
            text = Text("".join(words), element.place)
            for pattern, what, help in _STRAYS[:-1] if element in seen else _STRAYS:
                if found := pattern.search(text[:5000]):
                    message = f"{quoted(found[0])} {what}, and prints as typed"
                    yield Problem(text.part(*found.span()).place, message, help.format(fence=fence))
        elif element in seen:
            continue
        elif element.tag is Tag.CODE_BLOCK and looks_like_a_roll(element.text):
            yield Problem(element.place, "this is not a roll, and prints as typed", f"open it with ```{fence}")
        elif element.tag is Tag.BOX and fold(element.attrs["type"]) not in known_boxes:
            for meant in _boxes_meant(element.attrs["type"], boxes, source)[:1]:
                yield Problem(element.place, "this box prints as a plain note", f"did you mean [!{meant}]?")


def _boxes_meant(typed: str, boxes: list[str], source: Source) -> list[str]:
    """A box's type stays English, though its title is printed in the source's language."""
    if names_the_keeper(typed, source.kind, source.language):
        return [KEEPER_BOX]
    titles = {fold(each): name for name, title in source.kind.boxes for each in source.language.wordings(Key(title))}
    return [titles[fold(typed)]] if fold(typed) in titles else near_misses(typed, boxes)


def _other_tools_markup(source: Source, seen: set[Element]) -> Iterator[Problem]:
    """Where players read, what may have been meant to hide something has an error instead."""
    for element in source.elements():
        for markup, piece in foreign_pieces(element.typed, picture_braces(element)):
            if not (markup.may_hide and element in seen):
                yield Problem(piece.place, f"{quoted(piece)} is {markup.what}, and prints as typed", markup.cure)
        if element in seen:
            continue
        if element.attrs.get("defines_address"):
            yield Problem(element.place, "no link uses this definition, so it prints as typed", "use it, or delete it")
        elif element.tag is Tag.CODE_BLOCK and (block := foreign_block(element)):
            yield Problem(element.place, f"this is {block.what}, and prints as typed", block.cure)
