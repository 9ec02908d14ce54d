"""The words of a drawing that will not come out as its writer saw them."""

import re
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element

from gravepress.core.names import fold
from gravepress.core.problems import quoted
from gravepress.files.drawings import in_pixels, local_name

AS_PNG = "or export the drawing as a PNG"
AS_PATHS = f"in your drawing program, turn the text into paths or outlines; {AS_PNG}"

# Ours have the same widths as these, letter for letter.
_SAME_WIDTHS = ("arial", "arialmt", "helvetica", "liberationsans", "sansserif", "courier", "couriernew")
_BLACK = re.compile(r"black|#[0-3]{3}|#(?:[0-3].){3}|rgba\((?:[1-5]?\d,){3}1(?:\.0)?\)")
_MOST_BARS = 100


def undrawable_text(root: Element) -> Iterator[tuple[str, str]]:
    """Each with its cure. It also removes the notice that draw.io leaves for viewers such as ours."""
    labels: list[str] = []
    flowed: list[str] = []
    for parent in list(root.iter()):
        tags, is_switch = [local_name(child.tag) for child in parent], local_name(parent.tag) == "switch"
        if is_switch and tags == ["g", "a"] and "not SVG" in _words(parent):
            parent.clear()
            continue
        if "flowRoot" in tags:
            flowed += filter(None, (_words(each) for each in parent if local_name(each.tag) == "flowRoot"))
        if "foreignObject" in tags and not (is_switch and "image" in tags):
            stand_in = fold("".join(_words(each) for each in parent if is_switch and local_name(each.tag) == "text"))
            htmls = (_words(each) for each in parent if local_name(each.tag) == "foreignObject")
            labels += [words for words in htmls if words and fold(words) != stand_in]
    if labels:
        cure = f"in draw.io, untick Word Wrap and Formatted Text for each label; {AS_PNG}"
        yield f"is published without all of its labels, such as {quoted(labels[0])}, since they are HTML", cure
    if flowed:
        cure = f"in Inkscape, choose Text > Convert to Text; {AS_PNG}"
        yield f"is published without its flowed text, such as {quoted(flowed[0])}", cure


def slipping_text(root: Element, families: Collection[str]) -> Iterator[tuple[str, str]]:
    """In a font of other widths, a word in the middle of a line moves out from under the bar that blacks it out.

    The styles must have been written on the shapes. `families` are the fonts that resvg will have.
    """
    exact = {*_SAME_WIDTHS, *map(fold, families)}
    shapes = list(_with_styles(root, {"font-family": "serif", "font-size": "16", "fill": "black"}))
    bars = [
        (order, *(in_pixels(shape.get(side, "")) for side in ("x", "y", "width", "height")))
        for order, (shape, style) in enumerate(shapes)
        if local_name(shape.tag) == "rect" and _BLACK.fullmatch(style["fill"].lower())
    ][-_MOST_BARS:]
    for order, (line, style) in enumerate(shapes):
        if local_name(line.tag) not in ("text", "tspan") or fold(style["font-family"].partition(",")[0]) in exact:
            continue
        size, left, baseline = (in_pixels(each) for each in (style["font-size"], line.get("x", ""), line.get("y", "")))
        right = left + len(_words(line)) * size / 2
        for later, x, y, width, height in bars:
            is_on_line = y < baseline - size / 2 < baseline <= y + height + 1 and height < min(2.5 * size, width)
            if later > order and is_on_line and left + size < x < right:
                yield "has words under a black bar, in a font that we lack, so they may show beside it", AS_PATHS
                return


def _with_styles(shape: Element, inherited: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    own = shape.attrib | dict(each.partition(":")[::2] for each in shape.get("style", "").split(";"))
    style = {name: own.get(name, value) for name, value in inherited.items()}
    yield shape, style
    for child in shape:
        yield from _with_styles(child, style)


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
