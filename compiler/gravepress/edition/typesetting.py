"""Gives each piece of a line's text the form that its language prints.

The text itself stays as it is in English, so that exports and saved games do not change with the language.
"""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.edition.blocks import Block
from gravepress.languages.typography import OPAQUE, Typography
from gravepress.parse.prose import Tag


def typeset(line: tuple[Block, ...], typed: str, typography: Typography) -> tuple[Block, ...]:
    pieces = [_stand_in(each) for each in _leaves(line)]
    printed = typography.line(pieces, typed)
    return line if printed == pieces else _with_printed(line, iter(printed))


def _is_leaf(block: Block) -> bool:
    is_address = block.tag is Tag.LINK and block.attrs["href"].endswith(block.plain_text)
    return is_address or not block.children


def _leaves(blocks: tuple[Block, ...]) -> Iterator[Block]:
    for block in blocks:
        yield from [block] if _is_leaf(block) else _leaves(block.children)


def _stand_in(leaf: Block) -> str:
    """Straight marks in code or a name are left alone, but must be counted among those that were typed."""
    if leaf.tag is Tag.TEXT:
        return leaf.printed
    marks = "".join(each for each in leaf.text if each in "\"'")
    return "\n" if leaf.tag is Tag.LINE_BREAK else f"{OPAQUE}{marks}{OPAQUE}"


def _with_printed(blocks: tuple[Block, ...], printed: Iterator[str]) -> tuple[Block, ...]:
    def changed(block: Block) -> Block:
        if not _is_leaf(block):
            return replace(block, children=_with_printed(block.children, printed))
        words = next(printed)
        return replace(block, attrs={"printed": words}) if block.tag is Tag.TEXT and words != block.text else block

    return tuple(map(changed, blocks))
