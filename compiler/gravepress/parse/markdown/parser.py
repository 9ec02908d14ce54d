"""The Markdown parser, with its rules in order. markdown-it is slow to load, so it is imported at its first use."""

import re
from contextlib import suppress
from functools import cache
from typing import Any

from gravepress.core import limits
from gravepress.core.places import Excerpt
from gravepress.core.problems import Log, ReadError
from gravepress.parse.markdown.comments import may_be_code, strip_comments
from gravepress.parse.prose import Element, Prose, Tag

# Many values have nothing that Markdown or a typographer would change.
_BARE_WORDS = re.compile(r"[A-Za-z0-9](?>(?:[A-Za-z0-9 ,;:?!()]++|[.-](?![.-]))*)(?<! )")


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt
    from markdown_it.ruler import RuleOptionsType
    from markdown_it.rules_inline import image, link
    from mdit_py_plugins.footnote.index import footnote_def

    from gravepress.parse.markdown import block_rules, definitions, inline_rules, punctuation
    from gravepress.parse.markdown.picture_rules import with_options

    options = {"html": False, "typographer": True, "store_labels": True, "maxNesting": 2 * limits.NESTING + 10}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough", "smartquotes"])
    # Every link parses, so that one with an unsafe address can be reduced to its words.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    interrupts: RuleOptionsType = {"alt": ["paragraph", "reference", "blockquote", "list"]}
    ends_paragraph: RuleOptionsType = {"alt": ["paragraph", "reference"]}

    parser.core.ruler.before("block", "mend_pasted_marks", block_rules.mend_pasted_marks)
    parser.core.ruler.before("block", "shield_link_bars", inline_rules.shield_link_bars)
    parser.core.ruler.before("inline", "tick_boxes", block_rules.tick_boxes)
    parser.core.ruler.after("inline", "print_unused_definitions", definitions.print_unused_definitions)
    parser.core.ruler.before("smartquotes", "curl_sure_apostrophes", punctuation.curl_sure_apostrophes)
    parser.core.ruler.after("smartquotes", "curl_the_rest", punctuation.curl_the_rest)

    block = parser.block.ruler
    block.before("table", "depth_guard", block_rules.depth_guard)
    block.before("table", "effort_guard", block_rules.effort_guard, {"alt": ["blockquote"]})
    block.before("table", "box_mark", block_rules.box_mark, ends_paragraph)
    block.before("table", "print_break", block_rules.print_break, interrupts)
    block.at("table", block_rules.whole_table, ends_paragraph)
    block.at("code", block_rules.indented_code)
    block.at("reference", definitions.link_definition)
    block.at("fence", block_rules.closed_fence, interrupts)
    block.before("reference", "footnote", footnote_def, ends_paragraph)
    block.after("heading", "loose_heading", block_rules.loose_heading, interrupts)

    inline = parser.inline.ruler
    inline.before("text", "flush_text", inline_rules.flush_text)
    inline.before("link", "wikilink", with_options(inline_rules.wikilink))
    inline.before("link", "picture", with_options(inline_rules.picture))
    inline.before("link", "footnote_mark", inline_rules.footnote_mark)
    inline.at("link", inline_rules.if_closed_soon(inline_rules.with_span(link, "link_open")))
    inline.at("image", with_options(inline_rules.if_closed_soon(inline_rules.with_span(image, "image"))))
    inline.after("image", "stray_box_mark", inline_rules.stray_box_mark)
    inline.after("autolink", "html", inline_rules.html)
    inline.at("entity", inline_rules.entity)
    return parser


def _without_comments(source: Excerpt) -> Excerpt:
    """Only the parser can tell indented code from the indented text of a list, so it is asked if that matters."""
    doubtful = may_be_code(source.text)
    if not doubtful:
        return strip_comments(source)
    from gravepress.parse.markdown.block_rules import refuse_deep_lines

    trial = strip_comments(source, doubtful)
    tokens: list[Any] = []
    with suppress(ReadError):  # If it is not in a comment, the real parse will meet it too.
        refuse_deep_lines(trial)
        _parser().block.parse(trial.text + "\n", _parser(), {"source": trial, "log": Log()}, tokens)
    code = (range(*token.map) for token in tokens if token.type == "code_block" and token.map)
    starts = (trial.offset(line) for lines in code for line in lines)
    return strip_comments(source, doubtful & set(starts if trial is source else map(trial.offset_in_origin, starts)))


def parse_markdown(source: Excerpt, log: Log, keep_lines: bool = False) -> Prose:
    from gravepress.parse.markdown.block_rules import refuse_deep_lines
    from gravepress.parse.markdown.tree import build_tree

    source = _without_comments(source)
    refuse_deep_lines(source)
    # The last line needs its end for a closed fence to be told from an open one.
    tokens = _parser().parse(source.text + "\n", {"source": source, "log": log})
    for token in (child for block in tokens for child in block.children or ()) if keep_lines else ():
        token.type = "hardbreak" if token.type == "softbreak" else token.type
    return Prose(build_tree(tokens, source))


def parse_field(source: Excerpt, log: Log, keep_lines: bool = False) -> Prose:
    """The value of a key. One line is one paragraph, even if it starts like a list: `1931. A bad year.`"""
    from gravepress.parse.markdown.tree import build_tree

    if _BARE_WORDS.fullmatch(source.text):
        place = source.place()
        return Prose((Element(Tag.PARAGRAPH, place, (Element(Tag.TEXT, place, text=source.text),), typed=source),))
    bare = _without_comments(source)
    line = bare.text.strip()
    if "\n" in line or line.startswith(">") or not line:
        return parse_markdown(source, log, keep_lines)
    children = build_tree(_parser().parseInline(line, {"source": bare, "log": log}), bare)
    return Prose((Element(Tag.PARAGRAPH, bare.place(), children, typed=bare),))
