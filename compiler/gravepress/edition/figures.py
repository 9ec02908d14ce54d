"""What stands apart from the text around it: figures, and pages that are put in place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from gravepress.parse.prose import Element, Tag


def set_apart(paragraph: Element) -> Iterator[Element]:
    """The paragraph, with each figure or page that was typed in it as a paragraph of its own.

    One that the text runs round goes before the words that it was among.
    """
    if len(paragraph.children) < 2 or not any(map(_stands_apart, paragraph.children)):
        yield paragraph
        return
    words: list[Element] = []
    for child in paragraph.children:
        if not _stands_apart(child):
            words.append(child)
            continue
        if _unlinked(child).attrs.get("placing") not in ("left", "right"):
            yield from _trimmed(paragraph, words)
            words = []
        yield replace(paragraph, children=(child,))
    yield from _trimmed(paragraph, words)


def _unlinked(element: Element) -> Element:
    return element.children[0] if element.tag is Tag.LINK and len(element.children) == 1 else element


def _stands_apart(element: Element) -> bool:
    element = _unlinked(element)
    if element.tag is not Tag.IMAGE:
        return "embed" in element.attrs and element.attrs["embed"].in_place
    has_words = "caption" in element.attrs or "credit" in element.attrs
    return bool(element.attrs.get("placing") or (has_words and element.attrs.get("alone")))


def _trimmed(paragraph: Element, words: list[Element]) -> Iterator[Element]:
    filled = [
        index
        for index, each in enumerate(words)
        if each.tag is not Tag.LINE_BREAK and (each.tag is not Tag.TEXT or each.text.strip())
    ]
    if filled:
        yield replace(paragraph, children=tuple(words[filled[0] : filled[-1] + 1]))
