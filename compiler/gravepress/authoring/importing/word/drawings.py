"""Takes a drawing apart into the two things that mammoth reads: pictures, and a text box with all its words."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from gravepress.authoring.importing.word.markup import (
    ADDRESS,
    HIDDEN,
    KEEPERS,
    LABEL,
    child,
    children,
    is_hidden,
    new,
    new_run,
    whole_number,
)
from gravepress.authoring.importing.word.package import Relationship

DRAWINGS = ("w:drawing", "w:pict", "w:object")
# The names of the bookmarks around each box's words. The writer's own are gone by then.
BOX_START, BOX_END = "box start", "box end"

_PICTURES = {"a:blip": ("r:embed", "r:link"), "v:imagedata": ("r:id", "r:href", "o:relid")}
# One address can be used by any number of pictures.
_LONGEST_ADDRESS = 2083


def take_apart(drawing: Element, relationships: dict[str, Relationship]) -> list[Element]:
    found = list(_contents(drawing, "", relationships))
    pictures, blocks = ([each for each in found if (each.tag == "w:r") == is_run] for is_run in (True, False))
    click = next((child(each, "a:hlinkClick") for each in drawing.iter("wp:docPr")), None)
    if click is not None and (link := relationships.get(click.get("r:id", ""))):
        for picture in pictures[:1]:
            picture.set(ADDRESS, link.target[:_LONGEST_ADDRESS])
    if next(drawing.iter("w:txbxContent"), None) is None:
        blocks = _boxed(blocks)
    for run in (run for each in found if KEEPERS in drawing.attrib for run in each.iter("w:r")):
        run.set(KEEPERS, "")
    # mammoth puts what is in one of these after the paragraph.
    return [*pictures, new("w:pict", *blocks)]


def _boxed(blocks: list[Element]) -> list[Element]:
    return [new("w:bookmarkStart", name=BOX_START), *blocks, new("w:bookmarkStart", name=BOX_END)] if blocks else []


def _contents(element: Element, alt: str, relationships: dict[str, Relationship]) -> Iterator[Element]:
    """A run for each picture, and blocks for the words."""
    hidden = is_hidden(element)
    match element.tag:
        case "w:txbxContent":
            yield from _boxed(list(element))
            return
        case "dgm:dataModel":
            yield from _smart_art(element)
            return
        case "a:p":
            yield _paragraph(_text(element), hidden)
        case "v:textpath":
            yield _paragraph(element.get("string", ""), hidden)
        case "a:blip" | "v:imagedata":
            yield from _picture(element, alt or element.get("o:title", ""), relationships)
        case "c:ser":
            yield _paragraph(_series(element), hidden, level=0)
        case "c:title":
            yield _paragraph(" ".join(_values(child(element, "c:tx")).values()), hidden)
        case "cx:v" | "cx:lvl":
            yield _paragraph(", ".join(filter(str.strip, element.itertext())), hidden)
        case "c:chartSpace" | "cx:chartSpace":
            yield _paragraph("(TODO a chart was here)", hidden)
            # Its pictures' ids are not the document's.
            relationships = {}
    alt = _description(element) or alt
    for each in element:
        yield from _contents(each, alt, relationships)


def _description(element: Element) -> str:
    for described in (element, child(element, "wp:docPr"), child(element, "pic:nvPicPr", "pic:cNvPr")):
        for name in ("descr", "title", "alt"):
            if described is not None and described.get(name, "").strip():
                return described.get(name, "")[:2000]
    return ""


def _picture(image: Element, alt: str, relationships: dict[str, Relationship]) -> Iterator[Element]:
    names = [name for name in _PICTURES[image.tag] if image.get(name)]
    if not names:
        return
    key = image.get(names[0], "")
    if key not in relationships:
        yield new_run("(TODO a picture was here)", is_hidden(image))
        return
    run = Element("w:r", {HIDDEN: ""} if is_hidden(image) else {})
    parent = SubElement(run, "wp:inline")
    SubElement(parent, "wp:docPr", descr=alt)
    for tag in ("a:graphic", "a:graphicData", "pic:pic", "pic:blipFill"):
        parent = SubElement(parent, tag)
    SubElement(parent, "a:blip", {"r:link" if names[0] in ("r:link", "r:href") else "r:embed": key})
    yield run


def _paragraph(text: str, hidden: bool, level: int | None = None) -> Element:
    runs = [new_run(text, hidden)]
    if level is not None and text.strip():
        runs.insert(0, new_run("• ", hidden))
        runs[0].set(LABEL, str(level))
    return new("w:p", *runs)


def _text(element: Element) -> str:
    pieces = (
        (each.text or "") if each.tag == "a:t" else " " * (each.tag in ("a:br", "a:p")) for each in element.iter()
    )
    return "".join(pieces)


def _smart_art(model: Element) -> Iterator[Element]:
    """As the outline that Word shows beside it."""
    points = list(model.iter("dgm:pt"))
    by_id = {point.get("modelId"): point for point in points}
    under = defaultdict(list)
    for link in sorted(model.iter("dgm:cxn"), key=lambda link: whole_number(link.get("srcOrd"))):
        if link.get("type", "parOf") == "parOf" and link.get("destId") in by_id:
            under[link.get("srcId")].append(by_id[link.get("destId")])
    placed = {point for group in under.values() for point in group}
    waiting = [(point, 0) for point in sorted(points, key=placed.__contains__)[::-1]]
    seen = set()
    while waiting:
        point, level = waiting.pop()
        if point not in seen:
            seen.add(point)
            text = _text(point).strip()
            yield _paragraph(text, is_hidden(point), level)
            below = under.pop(point.get("modelId"), [])
            waiting += [(each, min(level + bool(text), 8)) for each in reversed(below)]


def _series(series: Element) -> str:
    """Such as `Deaths: 1931 4; 1932 7`."""
    name = " ".join(_values(child(series, "c:tx")).values())
    columns = [_values(each) for each in series if each.tag in ("c:cat", "c:xVal", "c:val", "c:yVal", "c:bubbleSize")]
    places = dict.fromkeys(place for column in columns[:3] for place in column)
    points = "; ".join(" ".join(column[place] for column in columns[:3] if place in column) for place in places)
    return ": ".join(filter(None, (name, points)))


def _values(element: Element | None) -> dict[str, str]:
    """By their place in the series."""
    found = defaultdict(list)
    for parent in () if element is None else element.iter():
        for each in children(parent, "c:v"):
            found[parent.get("idx", "")].append(each.text or "")
    return {place: " ".join(texts) for place, texts in found.items()}
