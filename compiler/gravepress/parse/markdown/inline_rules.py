"""markdown-it rules for what can stand inside a paragraph. Each token records its stretch of the paragraph."""

import re
from collections.abc import Callable
from html import unescape
from html.entities import html5

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.parse.decoding import readable
from gravepress.parse.markdown.comments import OPENER

InlineRule = Callable[[StateInline, bool], bool]

# Stands for a bar inside a [[link]] while tables are split. Decoding leaves none in a source.
LINK_BAR = "\ufdd0"

_WIKILINK = re.compile(r"(!?)\[\[([^\[\]]{1,500})\]\]")
_BRACKETED = re.compile(r"\[\[[^\[\]\n]{1,500}\]\]")
_BAR = re.compile(rf"\\?[|{LINK_BAR}]")
_IMAGE = re.compile(
    r"""!\[(?P<alt>(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,2000})\]
        \([ ]?(?:<(?P<bracketed>[^<>\n]{0,500})>|(?P<path>(?:[^()\n]|\([^()\n]{0,100}\)){0,500}?))
        (?:[ ](?P<title>"[^"\n]{0,2000}+"(?:[^"\n]{0,200}+"){0,6}?|'[^'\n]{0,500}+'(?:[^'\n]{0,200}+'){0,4}?
        |[“„][^“”\n]{0,500}+(?:“[^“”\n]{0,200}+”[^“”\n]{0,200}+){0,3}[”“]))?[ ]?\)""",
    re.VERBOSE,
)
_PLAIN_TAG = re.compile(r"<(/?)(br|sub|sup|u|i|b|em|strong)\s*/?>", re.IGNORECASE)
_ANY_TAG = re.compile(r"</?[A-Za-z][A-Za-z0-9-]{0,40}(?:[\s/][^<>]{0,1000})?>")
_BOX_MARK = re.compile(r"\[ ?![^\[\]\n]{1,100}\](?![(\[])")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|(?P<name>[A-Za-z][A-Za-z0-9]{1,31}));")
_FOOTNOTE_MARK = re.compile(r"\[\^([^\s\]]{1,200})\]")
_LONGEST_LINK_TEXT = 2000
_DEEPEST_BRACKETS = 8
_LONGEST_PENDING = 1000


def _take(state: StateInline, silent: bool, kind: str, match: re.Match[str]) -> Token:
    token = Token(kind, "", 0) if silent else state.push(kind, "", 0)
    token.content, token.meta["span"] = match[0], match.span()
    state.pos = match.end()
    return token


def _here(pattern: re.Pattern[str], state: StateInline) -> re.Match[str] | None:
    return pattern.match(state.src, state.pos, state.posMax)


def wikilink(state: StateInline, silent: bool) -> bool:
    """`[[Name]]`, `[[Name|shown]]`, `![[Page]]` and `![[map.png|description]]`."""
    match = _here(_WIKILINK, state)
    if match is None or not match[2].strip():
        return False
    name, shown = [*_BAR.split(match[2], maxsplit=1), ""][:2]
    # Obsidian's themes take a word such as `#center` after a picture's name.
    file = name.rpartition("#")[0] if match[1] and not name.strip().lower().endswith(IMAGE_SUFFIXES) else name
    is_image = bool(match[1]) and file.strip().lower().endswith(IMAGE_SUFFIXES)
    name = file if is_image else name
    token = _take(state, silent, "picture" if is_image else "wikilink", match)
    shown = " ".join(shown.split())
    # The name stands in for missing words, so that a quotation mark beside the link knows which way to curl.
    token.content = f"|{shown}" if is_image else shown or name.strip()
    token.meta |= {"target": name.strip(), "shown": shown, "start": match.start(2) + len(name) - len(name.lstrip())}
    if match[1] and not is_image:
        token.meta["embeds"] = {"embeds": True, "alone": is_alone(state.src, *match.span())}
    return True


def is_alone(text: str, start: int, end: int) -> bool:
    """Whether this stretch has a line to itself."""
    before, after = text[max(start - 9, 0) : start].rstrip(" "), text[end : end + 9].lstrip(" ")
    return before[-1:] in ("", "\n") and after[:1] in ("", "\n")


def picture(state: StateInline, silent: bool) -> bool:
    """`![alt](path)`, where the path may hold the spaces and backslashes that CommonMark forbids."""
    match = _here(_IMAGE, state)
    if match is None:
        return False
    token = _take(state, silent, "picture", match)
    token.content, token.meta["target"] = match["alt"].strip(), (match["bracketed"] or match["path"] or "").strip()
    if match["title"]:
        token.attrs["title"] = match["title"][1:-1].replace('\\"', '"')
        token.meta["title_span"] = match.start("title") + 1, match.end("title") - 1
    return True


def html(state: StateInline, silent: bool) -> bool:
    if match := _here(_PLAIN_TAG, state):
        _take(state, silent, "plain_tag", match).meta |= {"closes": bool(match[1]), "name": match[2].lower()}
    elif match := _here(OPENER, state):
        _take(state, silent, "open_comment", match)
    elif match := _here(_ANY_TAG, state):
        _take(state, silent, "raw_html", match)
    return match is not None


def stray_box_mark(state: StateInline, silent: bool) -> bool:
    """A `[!keeper]` that opens no box. It is only text, but text that a writer believes to be hiding something."""
    if match := _here(_BOX_MARK, state):
        _take(state, silent, "stray_box_mark", match)
    return match is not None


def footnote_mark(state: StateInline, silent: bool) -> bool:
    if match := _here(_FOOTNOTE_MARK, state):
        _take(state, silent, "footnote_ref", match).meta["label"] = match[1]
    return match is not None


def entity(state: StateInline, silent: bool) -> bool:
    """markdown-it's own rule copies the rest of the paragraph at each `&`."""
    match = _here(_ENTITY, state)
    if match is None or (match["name"] and f"{match['name']};" not in html5):
        return False
    _take(state, silent, "text_special", match).content = readable(unescape(match[0]))
    return True


def flush_text(state: StateInline, silent: bool) -> bool:
    """markdown-it copies the text so far at each punctuation mark, which is slow in a very long line."""
    if not silent and len(state.pending) > _LONGEST_PENDING and state.pending[-1] != " ":
        state.pushPending()
    return False


def if_closed_soon(rule: InlineRule) -> InlineRule:
    """Spares markdown-it's link rules a long search from each bracket that opens nothing."""

    def hopeful(state: StateInline, silent: bool) -> bool:
        if state.src[state.pos] not in "![":
            return False
        if silent and state.level > _DEEPEST_BRACKETS:
            state.pos = state.posMax  # As markdown-it gives up, though only after a hundred.
            return True
        closer = "]" if state.env.get("references") else "]("
        return state.src.find(closer, state.pos, state.pos + _LONGEST_LINK_TEXT) >= 0 and rule(state, silent)

    return hopeful


def with_span(rule: InlineRule, kind: str) -> InlineRule:
    """One of markdown-it's own rules, made to record where its token of this kind stood."""

    def recording(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.tokens)
        matched = rule(state, silent)
        for token in state.tokens[known:]:
            if token.type == kind:
                token.meta["span"] = start, state.pos
        return matched

    return recording


def shield_link_bars(state: StateCore) -> None:
    state.src = _BRACKETED.sub(lambda link: link[0].replace("|", LINK_BAR), state.src)
