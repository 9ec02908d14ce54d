"""Leaves one version of the text, where the file holds two: tracked changes, and copies for older programs."""

from xml.etree.ElementTree import Element

from gravepress.authoring.importing.word.markup import CONTENTS, child, local_name, rewrite, value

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


def has_deleted_end(paragraph: Element) -> bool:
    return any(child(paragraph, "w:pPr", "w:rPr", tag) is not None for tag in _REMOVED)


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
