"""Markup that other tools know and Gravepress prints as typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gravepress.core.places import Excerpt, Text
from gravepress.parse.prose import Element, Tag, walk

_BOX = "start each line with >, and the first with > [!note], > [!read-aloud] or > [!keeper]"
_COMMENT = "write a comment between <!-- and -->"
_HIDE = "to hide it from players, put it in a > [!keeper] box"
_DELETE = "delete it"
_PLAIN_FORUM_TAG = r"(?i:[bius]|center|code|color|font|img|list|quote|size|table|td|tr|url)[\]=]"

# What Markdown does not read: an escaped mark, code, and a link's address.
_LITERAL = re.compile(r"\\[^\w\s]|\\_|(`{1,9})(?!`).{1,500}?(?<!`)\1(?!`)|(?<=\]\()[^()\s]{1,2000}|(?<=://)\S{1,2000}")


@dataclass(frozen=True)
class Markup:
    """One that `may_hide` keeps text from readers in some tool. A closer only ends what another piece began."""

    pattern: str
    what: str
    cure: str
    may_hide: bool = True
    is_closer: bool = False


# Where two start at the same place, the earlier wins.
_KNOWN = (
    Markup(r"\{\{(?:pageNumber|footnote)\b[^\n]{0,200}", "Homebrewery's page furniture", _DELETE),
    Markup(r"\{%-? ?(?:raw|include|import|extends|for|set|end\w+)\b[^\n{}]{0,200}\}", "a template's command", _DELETE,
           may_hide=False),
    Markup(r"\{\{[<%][^\n{}]{0,200}\}\}|\{%[^\n{}]{0,200}(?:%\})?", "a site generator's tag", _BOX),
    Markup(r"\{\{(?:[^\s{}]{1,80}| [^\n{}]{0,200})\}\}", "a template's blank or a bare Homebrewery span",
           "type the words that belong there", may_hide=False),
    Markup(r"\{\{(?=[^\n]{0,500}\}\})[^\n{}]{0,500}(?:\}\})?", "a Homebrewery span", "keep only its words"),
    Markup(r"\{\{[^\s{}]{0,100}", "a Homebrewery block", _BOX),
    Markup(r"^\}\} *$", "the end of a Homebrewery block", _DELETE, may_hide=False),
    Markup(r"^:{3,} *(?!\w+ [^\n]{0,200}::: *$)[\w{][^\n]{0,200}", "a Pandoc or Docusaurus box", _BOX),
    Markup(r"^:{3,6} *$", "a Pandoc box's edge or a Homebrewery spacer", _DELETE, is_closer=True),
    Markup(r"^:{1,2} *$|^:{7,} *$", "a Homebrewery spacer", _DELETE, may_hide=False),
    Markup(r"^(?:!!!|\?\?\?\+?) ?(?:[\w-]{1,60} *$|[\w -]{1,60}(?: \"[^\n]*|(?=\n\n))"
           r"|(?i:note|info|tip|warning|danger|secret|spoiler|hidden|keeper|g[mk])\b(?![^\n]*[!?] *$))",
           "a MkDocs box", _BOX),
    Markup(r"^===[!+]{0,2} \"[^\n]*", "a MkDocs tab", "use a ### subheading"),
    Markup(r"^\.\. [\w-]{1,40}::|^#\+[A-Za-z]\w+|\\begin\{\w{1,40}\}|\\[a-zA-Z]{2,40}\{", "another tool's command",
           _BOX),
    Markup(r"\\(?:pagebreak|newpage|clearpage|columnbreak)\w*", "another tool's break",
           r"write \page or \column", may_hide=False),
    Markup(r"^[^\n:]{0,200}?(?<=[\s*_])::(?!:)|^[^\W\d][\w ]{0,40}:: ", "a Homebrewery or Dataview definition",
           "write **Name:** and its value", may_hide=False),
    Markup(r"(?:(?<=\s)|^)\^[A-Za-z0-9-]{3,40} *$", "an Obsidian block id", _DELETE, may_hide=False),
    Markup(r":(?:df|ei|gi|fa[bsr]?)_\w{1,60}:|:(?:material|fontawesome|octicons)-[\w-]{1,60}:", "an icon's code",
           "type the character itself, or use a picture", may_hide=False),
    Markup(r"\{(?::? ?(?:#[a-z][\w-]*|\.(?:wide|page|left|right|unnumbered|unlisted|smallcaps|underline)\b|-"
           r"|(?:width|height|align|credit|target|loading)[=:](?:\"[^\"\n]{0,200}\"|[^\s,{}]{1,40})),?){1,9} ?\}",
           "a list of attributes", _DELETE, may_hide=False),
    Markup(r"\{(?:[#/!]|[~=+>-]{2}|: ?[.#]| ?\.[a-z]|[a-z-]{1,30}[=:](?=\S))[^{}]{0,500}\}?",
           "another tool's attributes or comment", f"{_DELETE}; {_HIDE}"),
    Markup(rf"\[(?!{_PLAIN_FORUM_TAG})" r"(?P<tag>[A-Za-z]{1,20})(?:=[^\]\n]{0,100})?\](?=[\s\S]{0,2000}?\[/(?P=tag)\])"
           r"|\[(?i:spoiler|hide)(?:=[^\]\n]{0,100})?\](?![(\[])", "a forum's tag", _HIDE),
    Markup(r"(?<!\S)(?i:[#@/](?:w )?(?:g[mk]|keeper|secret|spoiler|hidden)\b)|^🔒", "a tag for the keeper", _HIDE),
    Markup(rf"\[/(?!{_PLAIN_FORUM_TAG})[A-Za-z]{{1,20}}\]", "the end of a forum's tag", _DELETE, is_closer=True),
    Markup(r"(?:>|^)![^\s\[!][^\n]{0,500}!<|>![^\s\[]|\|\|[^\s|][^|]{0,2000}\|\|", "a chat's spoiler", _HIDE),
    Markup(r"\[[^\[\]\n]{1,99}\]:[ \t]*(?:#(?!\w)|<>)|/\*(?=\s|[^*]{1,500}\*/)|<[%?#](?=[\s\w-])|<! ?[A-Za-z\[]|< !--"
           r"|\[//\]|\[(?i:comment)\]:|<--(?=[^>]{1,2000}-->)",
           "another tool's comment", _COMMENT),
)  # fmt: skip
# The shapes that most markup has, for the tools that are not listed: a run of one mark before a word at the start of
# a line, or on both sides of some words. A prop's banner (`+++ Message ends +++`) or shouting has them too.
_UNKNOWN = Markup(
    r"^(?![\^&+<]{2}(?![\^&+<]))(?P<run>[/\\;@^&+=|:<])(?P=run)+(?![^\na-z]*$)(?![^\n]*[+=:]{2} *$) ?[^\W\d][^\n]{0,40}"
    r"|(?<!\S)(?<!\w )(?P<pair>[/;@^|])(?P=pair)(?=[^\n]{0,20}[a-z])[^\n]{1,500}?(?P=pair){2}"
    r"|\(\((?=[^()]{0,40}[a-z] \w)[^()]{1,500}\)\)",
    "another tool's markup",
    _HIDE,
)
# By the word after a fence's backticks.
_BLOCKS = (
    Markup("mermaid", "a Mermaid diagram", "export it as a PNG or an SVG, and write ![what it shows](diagram.png)"),
    Markup(r"ad-.+|\{[a-z]+\}.*", "an Admonition or MyST box", _BOX),
    Markup("metadata", "Homebrewery's metadata", "put the title in the front matter, and delete the rest"),
    Markup(
        "dataview.*|statblock|leaflet|query|tasks|dice", "for an Obsidian plug-in", "write what it shows as a table"
    ),
    Markup("css", "a style sheet", "move it to a theme, or delete it"),
)
_INDENTED_COMMENT = Markup("", "a comment that its indent makes into code", "to hide it, remove the indent")
_MARKUPS = (*_KNOWN, _UNKNOWN)
# Slow to compile and seldom needed, so it is left to `re` to compile at its first use.
_PIECE = "|".join(f"(?P<m{number}>{each.pattern})" for number, each in enumerate(_MARKUPS))
# Each choice starts with a plain character, which lets `re` skip over words many times faster.
_ANY_MARK = re.compile(
    r"(?i)\{|\}|\\|\^|![!<]|\?\?|==|;;|&&|\$\$|\+\+|\|\||\(\(|\.\. |#[+ghksw]|@[@+ghksw]|/[/*+ghksw]|🔒|< !|>!|\]:"
    r"|<[<%?#!-]|::|:\w+[_-]|:(?<![^\n]:)|\[[/sh]"
)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


def foreign_block(code: Element) -> Markup | None:
    if "info" not in code.attrs:
        return _INDENTED_COMMENT if code.text.lstrip().startswith(("<!--", "%%", "[//]:")) else None
    return next((each for each in _BLOCKS if re.fullmatch(each.pattern, code.attrs["info"], re.IGNORECASE)), None)


def picture_braces(line: Element, understood: bool = False) -> Iterator[str]:
    """The braces after a line's pictures, as typed: all of them, or only those that were `understood`."""
    for each in walk(line.children):
        if each.tag is Tag.IMAGE and "braces" in each.attrs and (each.attrs.get("has_options") or not understood):
            yield each.attrs["braces"]


def foreign_pieces(typed: Excerpt | None, spared: Iterable[str] = ()) -> Iterator[tuple[Markup, Text]]:
    """Those in one paragraph, heading or cell, but for the `spared` stretches of it, which are in order."""
    if typed is None or not _ANY_MARK.search(typed.text):
        return
    text = _LITERAL.sub(lambda literal: "¤" * len(literal[0]), _without(typed.text, spared))
    # An indent becomes blank lines, so that what follows it starts a line and no character moves.
    text = _INDENT.sub(lambda indent: "\n" * len(indent[0]), text)
    for piece in re.finditer(_PIECE, text, re.MULTILINE):
        markup = _MARKUPS[int((piece.lastgroup or "")[1:])]
        yield markup, Text(typed.text[piece.start() : piece.end()], typed.place(*piece.span()))


def _without(text: str, stretches: Iterable[str]) -> str:
    pieces, position = [], 0
    for stretch in stretches:
        if (start := text.find(stretch, position)) < 0:
            break
        pieces += [text[position:start], "¤" * len(stretch)]
        position = start + len(stretch)
    return "".join([*pieces, text[position:]])
