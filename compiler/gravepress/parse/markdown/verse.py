"""Verse keeps the indentation that Markdown drops from the start of a line."""

from collections.abc import Iterator

from markdown_it.token import Token

_BREAKS = ("softbreak", "hardbreak")
# In typed spaces, each of which becomes two that do not collapse.
_DEEPEST = 12


def with_indents(inline: Token, before: str) -> Iterator[Token]:
    """`before` is what was typed just before it, of which one space goes with the `>`."""
    tokens, lines = inline.children or [], inline.content.expandtabs(4).split("\n")
    before = before.expandtabs(4)
    depths = [len(before) - len(before.rstrip(" ")) - 1, *(len(line) - len(line.lstrip(" ")) for line in lines[1:])]
    # A line may also end within a link or some code, and then it is not known which break is which.
    is_known = sum(each.type in _BREAKS for each in tokens) == len(lines) - 1
    indents = (Token("text", "", 0, content="\xa0\xa0" * min(each, _DEEPEST)) for each in depths)
    first = next(indents)
    if before.rstrip(" ").endswith(">"):
        yield first
    for token in tokens:
        yield token
        if is_known and token.type in _BREAKS:
            yield next(indents)
