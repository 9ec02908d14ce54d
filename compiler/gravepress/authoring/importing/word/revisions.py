"""Leaves the text as a reader sees it: with changes accepted, no copies for older programs, and paragraphs whole."""

from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import CONTENTS, child, children, local_name, rewrite, value
from gravepress.authoring.importing.word.styles import Styles

_REMOVED = ("w:del", "w:moveFrom")
_CHANGES = (*_REMOVED, "w:ins", "w:moveTo")
# What is in these reads as if it stood alone.
_WRAPPERS = ("w:ins", "w:moveTo", "w:smartTag", "w:customXml", "w:dir", "w:bdo", "w:sdt", "w:sdtContent")
_SETTINGS = ("w:smartTagPr", "w:customXmlPr", "w:sdtPr", "w:sdtEndPr")
_CONTENT = ("t", "textpath", "blip", "chart", "relIds")


def has_changes(root: Element) -> bool:
    return any(element.tag in _CHANGES for element in root.iter())


def keep_one_version(root: Element) -> None:
    for frame in root.iter("w:sdt"):
        if value(frame, "w:sdtPr", "w:docPartObj", "w:docPartGallery") == "Table of Contents":
            for paragraph in frame.iter("w:p"):
                paragraph.set(CONTENTS, "")
    rewrite(root, _kept)


def _kept(element: Element) -> list[Element] | None:
    tag = element.tag
    if tag in _WRAPPERS:
        return list(element)
    if tag == "mc:AlternateContent":
        return next((list(each) for each in element if _has_content(each)), list(element[-1]) if len(element) else [])
    # An empty one stays, as it is what marks a row or a paragraph's end as deleted.
    is_gone = (
        (tag in _REMOVED and len(element) > 0)
        or tag in _SETTINGS
        or (tag == "w:tr" and child(element, "w:trPr", "w:del") is not None)
        or (tag == "w:tc" and child(element, "w:tcPr", "w:cellDel") is not None)
    )
    return [] if is_gone else None


def _has_content(version: Element) -> bool:
    return any(local_name(each) in _CONTENT for each in version.iter())


def join_paragraphs(root: Element, styles: Styles) -> None:
    """The file has two where a reader sees one: after a drop cap, or where an end was deleted."""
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
    has_deleted_end = any(child(paragraph, "w:pPr", "w:rPr", tag) is not None for tag in _REMOVED)
    return has_deleted_end or styles.of_paragraph(paragraph).get("dropCap") in ("drop", "margin")


def _join(starts: list[Element], last: Element) -> None:
    content = [each for paragraph in (*starts, last) for each in paragraph if each.tag != "w:pPr"]
    last[:] = [*children(last, "w:pPr"), *content]


def _left_over(starts: list[Element]) -> list[Element]:
    """With no paragraph to run into, they stand as one, unless nothing is left of them."""
    if starts:
        _join(starts[:-1], starts[-1])
    return [last for last in starts[-1:] if next(last.iter("w:r"), None) is not None]
