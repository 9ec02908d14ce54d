"""What may have been meant to be hidden, in prose that players read. All that is not known to be safe is refused."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from gravepress.core.names import near_misses
from gravepress.core.places import Excerpt, Text
from gravepress.core.problems import Problem, quoted
from gravepress.lint.foreign_markup import foreign_pieces
from gravepress.model.keepers_headings import says_keepers
from gravepress.model.keepers_labels import Label, keepers_labels
from gravepress.model.keepers_words import names_for_keeper
from gravepress.model.sections import HANDOUT_STYLES, heading_text
from gravepress.model.source import Kind
from gravepress.parse.markdown.comments import OPENER, how_to_close
from gravepress.parse.prose import READ_ALOUD_BOX, Element, Prose, Tag, walk

_HOW_TO_HIDE = "start the line with > [!keeper], and each line of the note with >"
_SAFE_BOXES = (READ_ALOUD_BOX, "note")
_SAFE_BOX_OPTION = re.compile(r"wide|left|right|cent(?:er|re)|small|medium|large|clean|no-?(?:icon|title|i|t)|[\d%]+")
_SAFE_CODE = re.compile(
    rf"{'|'.join(HANDOUT_STYLES)}|te?xt|plain(?:text)?|none|code|raw|pre|verbatim|ascii|map|morse|cipher|poem|verse|log"
    r"|email|output|console|terminal|shell|(?:ba)?sh|bat|dos|powershell|basic|c|cpp|java|js|javascript|py|python|sql"
    r"|csv|diff|html|ini|json|toml|xml|yaml",
    re.IGNORECASE,
)
_SAFE_HTML = re.compile(
    r"""<(?:a|b|big|blockquote|br|center|cite|code|del|div|em|figcaption|figure|font|h[1-6]|hr|i|img|ins|kbd|li|link
           |mark|ol|p|pre|q|s|script|small|span|strike|strong|sub|sup|t[dhrt]|table|tbody|thead|u|ul)
        (?:\s+(?:align|alt|color|colspan|face|height|href|lang|on\w+|rowspan|size|src|style|width)
           =(?:"[^"]*"|'[^']*'|[^\s"'>]*))*\s*/?>""",
    re.IGNORECASE | re.VERBOSE,
)
_UNSEEN_STYLE = re.compile(r"display|visibility|opacity|transparent|white\b(?!-)|#fff|size: ?0(?!\.)", re.IGNORECASE)
_TAG_NAME = re.compile(r"</?([\w-]+)")
_BOX_MARK = re.compile(r"\[ ?! ?[^\W\d][^\[\]\n]{0,100}\]")
_BROKEN_MARK = re.compile(
    r"\W{0,3}(?:[\[(【][ ！]?(?:keeper|gk|gm|secret)(?: ?!?[\])]|$)|!\[? ?(?:keeper|gk|gm|secret)\b)"
    r"|(?:(?:grave )?keeper|gk|gm|umpire)(?:['’]?s)?(?: only| notes?)?:",
    re.IGNORECASE,
)
_DEFINED_COMMENT = re.compile(r"\]:[ \t]*(?:#|<>)")
# Only a colon's backslash counts as the writer's word that a label is none: converters escape brackets unasked.
_NEEDLESS_ESCAPE = re.compile(r"\\(?=[^\w\s:])")
_BREAKS = (Tag.PAGE_BREAK, Tag.COLUMN_BREAK)


def looks_like_a_roll(code: str) -> bool:
    return code.lstrip().lower().startswith("goal:")


@dataclass
class UnsafeProse:
    """Finds one problem for each block at most.

    `labels` are the forms of label that are refused, and `skipped` what players never get. `more` is a check to try
    first.
    """

    prose: Prose
    kind: Kind | None
    labels: Label = Label.ANY
    skipped: Collection[Element] = ()
    more: Callable[[Element], Problem | None] = lambda _: None
    _is_open: bool = field(default=False, init=False)
    _closed_tags: set[str] = field(default_factory=set, init=False)

    def problems(self) -> Iterator[Problem]:
        self._closed_tags = closed_tags(self.prose.walk(keepers=False))
        return self._among(self.prose.blocks)

    def _among(self, siblings: Sequence[Element]) -> Iterator[Problem]:
        box: Element | None = None
        for element in (each for each in siblings if each not in self.skipped):
            if element.is_keepers:
                problem = _empty_box(element)
            else:
                problem = (box and _cut_short(box, element)) or self.more(element) or self._unsafe(element)
            if problem:
                yield problem
            elif not element.is_keepers and element.typed is None:
                yield from self._among(element.children)
            box = None if problem else box if element.tag in _BREAKS else _last_box(element)

    def _unsafe(self, element: Element) -> Problem | None:
        match element.tag:
            case Tag.BOX:
                return _unknown_box(element)
            case Tag.ROLL | Tag.CODE_BLOCK:
                return _unsafe_code(element) or self._label_in_code(element)
            case Tag.QUOTE if _is_broken_box(element.children[0]):
                return Problem(element.place, "this looks like a keeper's box, but players would see it", _HOW_TO_HIDE)
        return self._unsafe_line(element, element.typed) if element.typed else None

    def _unsafe_line(self, line: Element, typed: Excerpt) -> Problem | None:
        if problem := next(filter(None, map(self._unsafe_mark, walk(line.children))), None) or self._foreign(line):
            return problem
        if "defines_address" in line.attrs:
            message = "this is a link definition that nothing uses: other tools hide it, but players would see it"
            return Problem(line.place, message, "delete it, or put it between <!-- and -->; to show it, start with \\[")
        if "^[" in line.plain_text:
            return Problem(line.place, "a note in ^[ ] is only text here, so players would see it", _HOW_TO_HIDE)
        is_bold = line.tag is Tag.PARAGRAPH and [each.tag for each in line.children if each.plain_text] == [Tag.STRONG]
        if (
            self.kind
            and (is_bold or line.tag in (Tag.HEADING, Tag.TITLE))
            and says_keepers(heading_text(line), self.kind)
        ):
            return Problem(line.place, "this is headed for the keeper, but players would see it", _HOW_TO_HIDE)
        labels = (
            self.labels & ~Label.NAME if line.tag is Tag.CELL and typed.text.rstrip("*_").endswith(":") else self.labels
        )
        return labelled(Text(typed.text, typed.place()), self.kind, labels)

    def _unsafe_mark(self, mark: Element) -> Problem | None:
        if mark.tag is Tag.OPEN_COMMENT:
            return open_comment(Text(mark.text, mark.place))
        if mark.tag is Tag.STRAY_BOX_MARK:
            return Problem(mark.place, f"{quoted(mark.text)} opens no box here, so it hides nothing", _HOW_TO_HIDE)
        if mark.tag is Tag.RAW_HTML and may_hide(mark.text, self._closed_tags):
            message = f"{quoted(mark.text)} hides nothing here, so players would see it and what is in it"
            return Problem(mark.place, message, f"remove the tags; or, to hide the words, {_HOW_TO_HIDE}")
        return None

    def _foreign(self, line: Element) -> Problem | None:
        first = None
        for markup, piece in foreign_pieces(line):
            if markup.may_hide and not (markup.is_closer and self._is_open):
                first, self._is_open = first or (markup, piece), True
        if first is None:
            return None
        message = f"{quoted(first[1])} is {first[0].what}, which hides nothing here, so players would see it"
        help = f"to hide the words, {_HOW_TO_HIDE}; to print the marks, put a backslash before the first"
        return Problem(first[1].place, message, help)

    def _label_in_code(self, code: Element) -> Problem | None:
        return labelled(Text(code.text, code.place), self.kind, self.labels & Label.OF_THE_TABLE)


def unsafe_in_foreword(foreword: Prose) -> Iterator[Problem]:
    """It is public, but it is read by the keeper first, and may well have a word for them."""
    return UnsafeProse(foreword, None, Label(0)).problems()


def labelled(text: Text, kind: Kind | None, refused: Label) -> Problem | None:
    plain = _NEEDLESS_ESCAPE.sub("*", text)
    span = next((span for form, span in keepers_labels(plain, names_for_keeper(kind)) if form in refused), None)
    if span is None:
        return None
    words = text.part(*span)
    help = f"to hide it, {_HOW_TO_HIDE}; if it is for players, reword it, or type \\: for its colon"
    return Problem(words.place, f"{quoted(words)} marks this as hidden, but players would see it", help)


def open_comment(opener: Text) -> Problem:
    return Problem(opener.place, "this comment is never closed, so players would see it", how_to_close(opener))


def closed_tags(elements: Iterable[Element]) -> set[str]:
    return {_tag_name(each.text) for each in elements if each.tag is Tag.RAW_HTML and each.text.startswith("</")}


def may_hide(tag: str, closed: Collection[str]) -> bool:
    """A tag that is never closed holds nothing, and in a prop it is more likely words: `<illegible>`."""
    if tag.startswith("</"):
        return False
    if _SAFE_HTML.fullmatch(tag):
        return bool(_UNSEEN_STYLE.search(tag.partition("src=")[0]))
    is_suspect = re.match(r"<(?:details|div|span|secret|hidden|spoiler|keeper|gm|gk)(?: hidden)?>", tag, re.IGNORECASE)
    return _tag_name(tag) in closed or "=" in tag or bool(is_suspect)


def _tag_name(tag: str) -> str:
    name = _TAG_NAME.match(tag)
    return name[1].lower() if name else ""


def _unknown_box(box: Element) -> Problem | None:
    name = box.attrs["type"]
    if name not in _SAFE_BOXES:
        near = near_misses(name, ["keeper", "secret", *_SAFE_BOXES])
        help = f"did you mean [!{near[0]}]?" if near else "write [!keeper] to hide it, or [!note] to show it"
        return Problem(box.place, f"players would see this {quoted(name)} box", help)
    if option := next((each for each in box.attrs["options"] if not _SAFE_BOX_OPTION.fullmatch(each)), None):
        message = f"{quoted(option)} hides nothing here, so players would see this box"
        return Problem(box.place, message, f"write [!keeper] to hide it, or only [!{name}] to show it")
    if box.attrs["folded"]:
        message = "a box is never folded shut here, so players would see what is in it"
        return Problem(box.place, message, "write [!keeper] to hide it, or remove the - to show it")
    return None


def _unsafe_code(code: Element) -> Problem | None:
    if code.tag is Tag.ROLL or looks_like_a_roll(code.text):
        return Problem(code.place, "players would see this roll", "move it into the story, or a keeper's box")
    if _BOX_MARK.search(code.text):
        return Problem(code.place, "this box is indented or fenced, so players would see it as text", _HOW_TO_HIDE)
    if "info" not in code.attrs and (OPENER.search(code.text) or _DEFINED_COMMENT.search(code.text)):
        message = "this comment is indented by four spaces, which makes it code, so players would see it"
        return Problem(code.place, message, "to hide it, remove the indent; to show it, put it between lines of ```")
    if (info := code.attrs.get("info")) and not _SAFE_CODE.fullmatch(info):
        message = f"a block of {quoted(info)} is only text here, so players would see all of it"
        return Problem(code.place, message, f"to show it, remove {quoted(info)}; to hide it, {_HOW_TO_HIDE}")
    return None


def _is_broken_box(first: Element) -> bool:
    """A stray mark has its own diagnostic."""
    return bool(_BROKEN_MARK.match(first.plain_text)) and all(e.tag is not Tag.STRAY_BOX_MARK for e in walk([first]))


def _empty_box(box: Element) -> Problem | None:
    if len(box.children) > 1 or box.plain_text:
        return None
    message = "this keeper's box is empty, so players would see what follows it"
    return Problem(box.place, message, "start each line of the note with >, with no blank line before it")


def _last_box(element: Element) -> Element | None:
    """The keeper's box that a block ends with. The next item of a list is plainly no part of one."""
    if element.tag is Tag.ITEM:
        return None
    while not element.is_keepers and element.children and element.typed is None:
        element = element.children[-1]
    return element if element.is_keepers and not _empty_box(element) else None


def _cut_short(box: Element, following: Element) -> Problem | None:
    if box.attrs["runs_on"] and following.tag is not Tag.FOOTNOTE:
        message = "this line has no >, so it ends the keeper's box above, and players would see what follows"
        return Problem(
            following.place, message, "start each line of the note with >; or, if it ends here, leave a blank line"
        )
    if following.tag is Tag.QUOTE:
        message = "the blank line above ends the keeper's box, so players would see this"
        return Problem(following.place, message, "put a > on that line; or, to show this, start it with [!note]")
    return None
