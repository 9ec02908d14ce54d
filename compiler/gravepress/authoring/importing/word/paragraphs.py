"""Joins what the file has as two paragraphs and a reader sees as one: a drop cap, or one whose end was deleted."""

from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import child, children
from gravepress.authoring.importing.word.revisions import has_deleted_end
from gravepress.authoring.importing.word.styles import Styles


def join_paragraphs(root: Element, styles: Styles) -> None:
    for parent in [each for each in root.iter() if child(each, "w:p") is not None]:
        blocks: list[Element] = []
        starts: list[Element] = []
        for block in parent:
            if block.tag == "w:p" and _runs_on(block, styles):
                starts.append(block)
                continue
            if starts and block.tag in ("w:p", "w:tbl"):
                if block.tag == "w:p":
                    _join(starts, block)
                else:
                    blocks += _left_over(starts)
                starts = []
            blocks.append(block)
        parent[:] = blocks + _left_over(starts)


def _runs_on(paragraph: Element, styles: Styles) -> bool:
    return has_deleted_end(paragraph) or styles.of_paragraph(paragraph).get("dropCap") in ("drop", "margin")


def _join(starts: list[Element], last: Element) -> None:
    content = [each for paragraph in (*starts, last) for each in paragraph if each.tag != "w:pPr"]
    last[:] = [*children(last, "w:pPr"), *content]


def _left_over(starts: list[Element]) -> list[Element]:
    """With no paragraph to run into, they stand as one, unless nothing is left of them."""
    if starts:
        _join(starts[:-1], starts[-1])
    return [last for last in starts[-1:] if next(last.iter("w:r"), None) is not None]
