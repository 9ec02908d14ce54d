"""What follows a picture or hangs on it: its options, its caption and its credit."""

from dataclasses import dataclass

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from gravepress.core import limits
from gravepress.parse.markdown.inline_rules import LINK_BAR, InlineRule
from gravepress.parse.markdown.picture_options import SlipError, Span, read_options


@dataclass(frozen=True)
class Words:
    """A caption or a credit. It has no `span` if markdown-it found it, as in a link definition."""

    text: str
    span: Span | None
    tokens: list[Token]


def with_options(rule: InlineRule) -> InlineRule:
    """A rule that may read a picture, made to read all that goes with it."""

    def reading(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if not rule(state, silent):
            return False
        if not silent and state.tokens[-1].type in ("picture", "image") and "in_caption" not in state.env:
            _read_rest(state, state.tokens[-1], start)
        return True

    return reading


def _read_rest(state: StateInline, token: Token, start: int) -> None:
    meta, title = token.meta, str(token.attrs.get("title", ""))
    typed: dict[str, tuple[str, Span | None]] = {"caption": (title, meta.get("title_span"))}
    if options := read_options(state.src, state.pos, state.posMax):
        meta["braces"] = state.src[options.span[0] : options.span[1]].replace(LINK_BAR, "|")
        if options.slip:
            meta["slip"] = options.slip
        else:
            meta["options"], state.pos = options, options.span[1]
            typed |= {key: (state.src[span[0] : span[1]], span) for key, span in options.words.items()}
    if len(typed["caption"][0]) > limits.CAPTION_LETTERS:
        message = f"this caption has more than {limits.CAPTION_LETTERS} letters, and is left out"
        meta["long_caption"] = SlipError(meta["span"], message, "move some of it into the text")
        del typed["caption"]
    for key, (text, span) in typed.items():
        if text.strip():
            meta[key] = Words(text, span, state.md.parseInline(text.strip(), {"in_caption": True}))
    before, after = state.src[max(start - 9, 0) : start].rstrip(" "), state.src[state.pos : state.pos + 9].lstrip(" ")
    meta["alone"] = before[-1:] in ("", "\n") and after[:1] in ("", "\n")
