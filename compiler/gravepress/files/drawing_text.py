"""The words of a drawing that will not come out as its writer saw them."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from gravepress.core.names import fold
from gravepress.core.problems import quoted
from gravepress.files.drawings import in_pixels, local_name

AS_PNG = "or export the drawing as a PNG"
AS_PATHS = f"in your drawing program, turn the text into paths or outlines; {AS_PNG}"

# Ours have the same widths as these, letter for letter.
_SAME_WIDTHS = ("arial", "arialmt", "helvetica", "liberationsans", "sansserif", "courier", "couriernew")
_BAR_SHAPES = ("rect", "path", "polygon", "polyline", "line")
_LONGEST_BAR_PATH = 500
_MOST_BARS = 200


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
    inherited = {"font-family": "serif", "font-size": "16", "fill": "black", "stroke": "none", "stroke-width": "1"}
    shapes = list(enumerate(_with_styles(root, inherited)))
    lines = [
        (order, line, in_pixels(style["font-size"]))
        for order, (line, style) in shapes
        if local_name(line.tag) in ("text", "tspan") and fold(style["font-family"].partition(",")[0]) not in exact
    ]
    later = shapes[lines[0][0] :] if lines else []
    bars = [(order, box) for order, (shape, style) in later if (box := _painted_box(shape, style))][-_MOST_BARS:]
    for order, line, size in lines:
        start, baseline = in_pixels(line.get("x", "")), in_pixels(line.get("y", ""))
        end = start + len(_words(line)) * size / 2
        for painted, (left, top, right, bottom) in bars:
            is_on_line = top < baseline - size / 2 and baseline <= bottom + 1 < top + min(2.5 * size, right - left)
            if painted > order and is_on_line and start + size < left < end:
                yield "has words under a bar, in a font that we lack, so they may show beside it", AS_PATHS
                return


def _painted_box(shape: Element, style: dict[str, str]) -> tuple[float, float, float, float] | None:
    """Of a simple shape that is filled, or is a thick line."""
    name, pen, builder = local_name(shape.tag), BoundsPen(None), PathBuilder()
    if name not in _BAR_SHAPES or len(shape.get("d", "") + shape.get("points", "")) > _LONGEST_BAR_PATH:
        return None
    with suppress(Exception):  # fontTools raises many types for a shape that it cannot read.
        builder.add_path_from_element(
            Element(name, {key: shape.attrib[key] for key in shape.attrib.keys() - {"transform"}})
        )
        parse_path(builder.paths[0], pen)
        left, top, right, bottom = pen.bounds
        reach = in_pixels(style["stroke-width"]) / 2 if style["stroke"] != "none" else 0
        if style["fill"] != "none" or bottom - top < 2 * reach:
            return left, top - reach, right, bottom + reach
    return None


def _with_styles(shape: Element, inherited: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    own = shape.attrib | dict(each.partition(":")[::2] for each in shape.get("style", "").split(";"))
    style = {name: own.get(name, value) for name, value in inherited.items()}
    yield shape, style
    for child in shape:
        yield from _with_styles(child, style)


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
