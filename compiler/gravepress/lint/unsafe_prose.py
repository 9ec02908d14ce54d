"""What may have been meant to be hidden, in prose that players read. All that is not known to be safe is refused."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gravepress.core.names import near_misses
from gravepress.core.places import Excerpt, Text
from gravepress.core.problems import Problem, quoted
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.word_lists import loosely, unaccented
from gravepress.lint.foreign_markup import foreign_pieces, picture_braces
from gravepress.lint.unread_maps import printed_secret
from gravepress.lint.unsafe_text import BOX_MARK, HOW_TO_HIDE, closed_tags, find_label, find_tag, may_hide, open_comment
from gravepress.model.headings import HANDOUT_STYLES
from gravepress.model.keepers_headings import says_keepers
from gravepress.model.keepers_labels import Label
from gravepress.model.keepers_vocabulary import Vocabulary, beyond_english, idiom_of, vocabularies
from gravepress.model.keepers_words import MATTER
from gravepress.model.pictures import picture_words
from gravepress.model.sections import heading_text
from gravepress.model.source import Kind
from gravepress.parse.markdown.comments import OPENER
from gravepress.parse.prose import READ_ALOUD_BOX, VERSE_BOX, Element, Prose, Tag, walk

_SAFE_BOXES = (READ_ALOUD_BOX, "note", VERSE_BOX)
_SAFE_BOX_OPTION = re.compile(r"wide|left|right|cent(?:er|re)|small|medium|large|clean|no-?(?:icon|title|i|t)|[\d%]+")
_SAFE_CODE = re.compile(
    rf"{'|'.join(HANDOUT_STYLES)}|te?xt|plain(?:text)?|none|code|raw|pre|verbatim|ascii|map|morse|cipher|poem|verse|log"
    r"|email|output|console|terminal|shell|(?:ba)?sh|bat|dos|powershell|basic|c|cpp|java|js|javascript|py|python|sql"
    r"|irc|chat|sms|md|markdown|csv|diff|html|ini|json|toml|xml|yaml",
    re.IGNORECASE,
)
_BROKEN_MARK = re.compile(
    r"\W{0,3}(?:[\[(【][ ！]?(?:keeper|gk|gm|secret)(?: ?!?[\])]|$)|!\[? ?(?:keeper|gk|gm|secret)\b)"
    r"|(?:(?:grave )?keeper|gk|gm|umpire)(?:['’]?s)?(?: only| notes?)?:",
    re.IGNORECASE,
)
_DEFINED_COMMENT = re.compile(r"\]:[ \t]*(?:#|<>)")
_ESCAPED_BOX = re.compile(r"\\\[!(?:keeper|gk|gm|secret)\b", re.IGNORECASE)
_KEEPERS_NOTE = re.compile(r"(?:keeper|gk|gm|secret)[\W\d]*")
_SPEAKER = re.compile(r"\b[A-Z]{3,}:")
_SPACED_SPEAKER = re.compile(r"\b[A-Z]{3,} ?:")
_BARE_TITLE = re.compile(rf"|.*:|(?:the )?{MATTER}", re.IGNORECASE)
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
    language: Language = ENGLISH
    _is_open: bool = field(default=False, init=False)
    _closed_tags: set[str] = field(default_factory=set, init=False)

    def problems(self) -> Iterator[Problem]:
        self._closed_tags = closed_tags(each.text for each in self.prose.walk(False) if each.tag is Tag.RAW_HTML)
        return self._among(self.prose.blocks)

    def _among(self, siblings: Sequence[Element]) -> Iterator[Problem]:
        box: Element | None = None
        for element in (each for each in siblings if each not in self.skipped):
            if element.is_keepers:
                problem = self._empty_box(element)
            else:
                problem = (box and _cut_short(box, element)) or self.more(element) or self._unsafe(element)
            if problem:
                yield problem
            elif not element.is_keepers and element.typed is None:
                yield from self._among(element.children)
            box = None if problem else box if element.tag in _BREAKS else self._last_box(element)

    def _unsafe(self, element: Element) -> Problem | None:
        match element.tag:
            case Tag.BOX:
                return _unknown_box(element, names_the_keeper(element.attrs["type"], self.kind, self.language))
            case Tag.FOOTNOTE if self._is_keepers_note(element.attrs["label"]):
                return Problem(element.place, "players would see this footnote, whatever its label", HOW_TO_HIDE)
            case Tag.MAP if self.kind is None:
                return Problem(element.place, "a map cannot be printed in a foreword", "move it into a story")
            case Tag.ROLL | Tag.CODE_BLOCK:
                return printed_secret(element) or _unsafe_code(element) or self._label_in_code(element)
            case Tag.QUOTE if self._is_broken_box(element.children[0]):
                return Problem(element.place, "this looks like a keeper's box, but players would see it", HOW_TO_HIDE)
        return (printed_secret(element) or self._unsafe_line(element, element.typed)) if element.typed else None

    def _unsafe_line(self, line: Element, typed: Excerpt) -> Problem | None:
        if problem := next(filter(None, map(self._unsafe_mark, walk(line.children))), None) or self._foreign(line):
            return problem
        if "defines_address" in line.attrs:
            message = "this is a link definition that nothing uses: other tools hide it, but players would see it"
            return Problem(line.place, message, "delete it, or put it between <!-- and -->; to show it, start with \\[")
        if box := _ESCAPED_BOX.search(typed.text):
            return Problem(typed.place(*box.span()), "with its backslashes this opens no box", "delete them")
        if "^[" in line.plain_text:
            return Problem(line.place, "a note in ^[ ] is only text here, so players would see it", HOW_TO_HIDE)
        is_bold = [each.tag for each in line.children if each.plain_text] == [Tag.STRONG]
        is_heading = line.tag in (Tag.HEADING, Tag.TITLE) or (is_bold and line.tag is Tag.PARAGRAPH)
        if is_heading and self._is_keepers_heading(heading_text(line)):
            return Problem(line.place, "this is headed for the keeper, but players would see it", HOW_TO_HIDE)
        is_field = line.tag is Tag.CELL and typed.text.rstrip("*_").endswith(":")
        labels = self.labels & ~Label.NAME if is_field else self.labels
        text = Text(typed.text, typed.place())
        if self.labels and (tag := find_tag(text, self.kind, self.language)):
            return _labelled(tag, "reword it")
        label = find_label(text, self.kind, self.language, labels)
        if label is None or self._is_speaker(label):
            return None
        return _labelled(label, "reword it, or type \\: for its colon" if ":" in typed.text else "reword it")

    @cached_property
    def _beyond_english(self) -> tuple[Vocabulary, ...]:
        return beyond_english(self.kind, self.language)

    def _is_keepers_heading(self, heading: str) -> bool:
        # In capitals it is a stamp on the prop.
        is_secret = heading in ("Secret", "Secrets", "Hidden") or (
            not heading.isupper() and any(each.is_all(each.hidden, heading) for each in self._beyond_english)
        )
        if is_secret and Label.SECRET in self.labels:
            return True
        return bool(self.kind) and any(says_keepers(heading, each) for each in vocabularies(self.kind, self.language))

    def _is_keepers_note(self, label: str) -> bool:
        is_translated = any(each.is_all(rf"{each.tag}[\W\d]*", label) for each in self._beyond_english)
        return is_translated or bool(_KEEPERS_NOTE.fullmatch(label))

    def _is_speaker(self, label: str) -> bool:
        """Whether someone else speaks too, so that `KEEPER:` is a person in the story."""
        is_job = re.fullmatch(f"keeper|{loosely(idiom_of(self.language).jobs)}", unaccented(label), re.IGNORECASE)
        return (
            bool(is_job) and label.isupper() and any(not each.startswith(unaccented(label)) for each in self._speakers)
        )

    @cached_property
    def _speakers(self) -> set[str]:
        speaker = _SPACED_SPEAKER if self.language.base == "fr" else _SPEAKER
        return {each for line in self.prose.lines(keepers=False) for each in speaker.findall(unaccented(line))}

    def _is_broken_box(self, first: Element) -> bool:
        """A stray mark has its own diagnostic."""
        text = first.plain_text
        is_broken = _BROKEN_MARK.match(text) or any(_has_broken_mark(text, each) for each in self._beyond_english)
        return bool(is_broken) and all(each.tag is not Tag.STRAY_BOX_MARK for each in walk([first]))

    def _empty_box(self, box: Element) -> Problem | None:
        title = box.plain_text if len(box.children) <= 1 else None
        bare = (each.is_all(rf"(?:\w{{1,3}}[ '])?{each.matter}", title or "") for each in self._beyond_english)
        if title is None or not (_BARE_TITLE.fullmatch(title) or any(bare)):
            return None
        message = "this keeper's box is empty, so players would see what follows it"
        return Problem(box.place, message, "start each line of the note with >, with no blank line before it")

    def _last_box(self, element: Element) -> Element | None:
        """The keeper's box that a block ends with. The next item of a list is plainly no part of one."""
        if element.tag is Tag.ITEM:
            return None
        while not element.is_keepers and element.children and element.typed is None:
            element = element.children[-1]
        return element if element.is_keepers and not self._empty_box(element) else None

    def _unsafe_mark(self, mark: Element) -> Problem | None:
        if mark.tag is Tag.OPEN_COMMENT:
            return open_comment(Text(mark.text, mark.place))
        if mark.tag is Tag.STRAY_BOX_MARK:
            return Problem(mark.place, f"{quoted(mark.text)} opens no box here, so it hides nothing", HOW_TO_HIDE)
        if mark.tag is Tag.RAW_HTML and may_hide(mark.text, self._closed_tags):
            message = f"{quoted(mark.text)} hides nothing here, so players would see it and what is in it"
            return Problem(mark.place, message, f"remove the tags; or, to hide the words, {HOW_TO_HIDE}")
        return None

    def _foreign(self, line: Element) -> Problem | None:
        first = None
        for markup, piece in foreign_pieces(line.typed, picture_braces(line, understood=True)):
            if markup.may_hide and not (markup.is_closer and self._is_open):
                first, self._is_open = first or (markup, piece), True
        if first is None:
            return None
        message = f"{quoted(first[1])} is {first[0].what}, which hides nothing here, so players would see it"
        help = f"to hide the words, {HOW_TO_HIDE}; to print the marks, put a backslash before each"
        return Problem(first[1].place, message, help)

    def _label_in_code(self, code: Element) -> Problem | None:
        labels = self.labels & (Label.OF_THE_TABLE | Label.SET_OFF)
        label = find_label(Text(code.text, code.place), self.kind, self.language, labels)
        return _labelled(label, "reword it") if label else None


def unsafe_in_foreword(foreword: Prose) -> Iterator[Problem]:
    """It is public, but it is read by the keeper first, and may well have a word for them."""
    for prose in (foreword, *picture_words(foreword.walk(keepers=False))):
        yield from UnsafeProse(prose, None, Label(0)).problems()


def _labelled(label: Text, cure: str) -> Problem:
    help = f"to hide it, {HOW_TO_HIDE}; if it is for players, {cure}"
    return Problem(label.place, f"{quoted(label)} marks this as hidden, but players would see it", help)


def names_the_keeper(box_type: str, kind: Kind | None, language: Language) -> bool:
    """As `[!gardien]` and `[!note du MJ]` do. A box's type is a key, so they hide nothing."""
    name = box_type.replace("_", " ").replace("-", " ")
    return any(each.is_all(each.tag, name) or says_keepers(name, each) for each in beyond_english(kind, language))


def _unknown_box(box: Element, is_meant_to_hide: bool) -> Problem | None:
    name = box.attrs["type"]
    if name not in _SAFE_BOXES:
        near = ["keeper"] if is_meant_to_hide else near_misses(name, ["keeper", "secret", *_SAFE_BOXES])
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
    if BOX_MARK.search(code.text):
        return Problem(code.place, "this box is indented or fenced, so players would see it as text", HOW_TO_HIDE)
    if "info" not in code.attrs and (OPENER.search(code.text) or _DEFINED_COMMENT.search(code.text)):
        message = "this comment is indented by four spaces, which makes it code, so players would see it"
        return Problem(code.place, message, "to hide it, remove the indent; to show it, put it between lines of ```")
    if (info := code.attrs.get("info")) and not _SAFE_CODE.fullmatch(info):
        message = f"a block of {quoted(info)} is only text here, so players would see all of it"
        return Problem(code.place, message, f"to show it, remove {quoted(info)}; to hide it, {HOW_TO_HIDE}")
    return None


def _has_broken_mark(text: str, words: Vocabulary) -> bool:
    mark = rf"\W{{0,3}}(?:[\[(【][ ！]?{words.tag}(?: ?!?[\])]|$)|!\[? ?{words.tag}\b)|{words.who} ?:"
    return bool(re.match(mark, words.reads(text), re.IGNORECASE))


def _cut_short(box: Element, following: Element) -> Problem | None:
    if box.attrs["runs_on"] and following.tag is not Tag.FOOTNOTE:
        message = "this line has no >, so it ends the keeper's box above, and players would see what follows"
        help = "start each line of the note with >; or, if it ends here, leave a blank line"
        return Problem(following.place, message, help)
    is_announced = following.tag in (Tag.LIST, Tag.TABLE) and box.plain_text.endswith(":")
    if following.tag is Tag.QUOTE or is_announced:
        message = "the blank line above ends the keeper's box, so players would see this"
        help = "put a > on that line and on these; or, to show this, put it in a [!note]"
        return Problem(following.place, message, help)
    return None
