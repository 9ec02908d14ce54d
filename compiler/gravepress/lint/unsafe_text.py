"""What may have been meant to be hidden, in any run of words that players read."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from gravepress.core.places import Text
from gravepress.core.problems import Problem, quoted
from gravepress.languages.language import Language
from gravepress.lint.foreign_markup import foreign_pieces
from gravepress.model.keepers_labels import Label, keepers_labels
from gravepress.model.keepers_vocabulary import beyond_english, idiom_of, vocabularies
from gravepress.model.keepers_words import FILLED, SURELY_WRAPPED, WRAPPED
from gravepress.model.source import Kind
from gravepress.parse.markdown.comments import OPENER, how_to_close

HOW_TO_HIDE = "start the line with > [!keeper], and each line of the note with >"
BOX_MARK = re.compile(r"\[ ?! ?[^\W\d][^\[\]\n]{0,100}\]")

_PLAIN_ELEMENT = re.compile(
    r"a|abbr|b|big|blockquote|body|br|button|center|cite|code|del|div|em|figcaption|figure|font|form|h[1-6]|hr|i|iframe"
    r"|img|ins|kbd|li|mark|ol|p|pre|q|s|script|small|span|strike|strong|style|sub|sup|svg|t[dhrt]|table|tbody|textarea"
    r"|thead|title|u|ul"
)
# A class or a datum means whatever the writer's own styles made of it.
_HIDING_ATTRIBUTE = re.compile(
    r"\s(?:class ?=|data-|(?:aria-)?hidden\b|(?:style|color) ?=.*"
    r"(?:display|visibility|background|opacity|transparent|white\b(?!-)|#fff|size: ?0(?!\.)))",
    re.IGNORECASE | re.DOTALL,
)
_SUSPECT_TAG = re.compile(r"<(?:details|secret|hidden|spoiler|keeper|gm|gk)(?: open)?>", re.IGNORECASE)
_TAG_SIGN = re.compile(r"[#@/<]\w|\[!|[!?]{3}")
_TAG = re.compile(r"</?([A-Za-z][\w-]*)[^<>]{0,1000}>")
# Only a colon's backslash counts as the writer's word that a label is none: converters escape brackets unasked.
_NEEDLESS_ESCAPE = re.compile(r"\\(?=[^\w\s:])")
_EMPHASIS = re.compile(r"\*+|(?<!_)_{1,2}(?!_)|</?(?i:[biu]|em|strong)>")
_GAP = re.compile(r"(\*\*?|__?) \1|(?:[^\S\n]|&nbsp;)+")


def unsafe_in_plain_text(text: Text, kind: Kind, language: Language, labels: Label) -> Problem | None:
    """A name, a title or an item of a list is not Markdown, so there is no way to hide a part of it."""
    if opener := OPENER.search(text):
        return open_comment(text.part(*opener.span()))
    tags = list(_TAG.finditer(text))
    closed = closed_tags(tag[0] for tag in tags)
    marks = [
        *(text.part(*mark.span()) for mark in BOX_MARK.finditer(text)),
        *(text.part(*tag.span()) for tag in tags if may_hide(tag[0], closed)),
        *(piece for markup, piece in foreign_pieces(text.excerpt) if markup.may_hide),
        *filter(None, [find_tag(text, kind, language), find_label(text, kind, language, labels)]),
    ]
    if not marks:
        return None
    message = f"{quoted(marks[0])} hides nothing here: players would see all of this text"
    return Problem(marks[0].place, message, "move what is secret into the story; or, if nothing is, reword it")


def find_label(text: Text, kind: Kind | None, language: Language, refused: Label) -> Text | None:
    spaced = _GAP.sub(" ", _NEEDLESS_ESCAPE.sub("", unicodedata.normalize("NFC", text)))
    idiom = idiom_of(language)
    for words in vocabularies(kind, language):
        # Initials and a catalogue's words are labels even after a line that looks unfinished.
        never = "g[mk]|dm|ooc|spoiler" + ("" if words.is_english else f"|(?:{words.never_a_field}):")
        wrap = f"{SURELY_WRAPPED}|{idiom.wrapped}|(?:{WRAPPED}|{FILLED})(?!{never})(?=[a-z]+:)"
        plain = Text(re.sub(wrap, lambda end: f"{end[0][:-1]} ", spaced) if "\n" in spaced else spaced, text.place)
        # A label may start a line, or be split by a line end or by emphasis.
        joined = Text(_EMPHASIS.sub("", plain.replace("\n", " ")), text.place)
        for reading in dict.fromkeys([plain, joined]):
            for form, span in keepers_labels(reading, words):
                if form in refused:
                    return reading.part(*span)
    return None


def find_tag(text: Text, kind: Kind | None, language: Language) -> Text | None:
    """Another tool's mark with a word of the language in it, such as `#mj` or `<geheim>`."""
    for words in beyond_english(kind, language) if _TAG_SIGN.search(text) else ():
        tag = words.tag
        pattern = rf"(?<!\S)[#@/](?:w )?{tag}\b|(?<!\\)<{tag}>|\\\[!{tag}\b"
        pattern += rf"|^[!?]{{3}}\+? ?{tag}\b(?![^\n]{{0,500}}[!?] *$)"
        if found := re.search(pattern, words.reads(text), re.IGNORECASE | re.MULTILINE):
            return text.part(*found.span())
    return None


def open_comment(opener: Text) -> Problem:
    return Problem(opener.place, "this comment is never closed, so players would see it", how_to_close(opener))


def closed_tags(tags: Iterable[str]) -> set[str]:
    return {_name_of(tag) for tag in tags if tag.startswith("</")}


def may_hide(tag: str, closed: Collection[str]) -> bool:
    """A tag that is never closed holds nothing, and in a prop it is more likely words: `<illegible>`."""
    if tag.startswith("</"):
        return False
    is_unknown = _name_of(tag) in closed and not _PLAIN_ELEMENT.fullmatch(_name_of(tag))
    return is_unknown or bool(_HIDING_ATTRIBUTE.search(tag) or _SUSPECT_TAG.match(tag))


def _name_of(tag: str) -> str:
    name = _TAG.match(tag)
    return name[1].lower() if name else ""
