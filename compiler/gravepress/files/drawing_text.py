"""The words of a drawing that will not come out as its writer saw them."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import groupby, product
from math import radians
from xml.etree.ElementTree import Element

from fontTools.misc.arrayTools import calcBounds
from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from gravepress.core.names import fold
from gravepress.core.problems import quoted
from gravepress.files.drawings import in_pixels, local_name

_Style = dict[str, str]
AS_PNG = "or export the drawing as a PNG"
AS_PATHS = f"in your drawing program, turn the text into paths or outlines; {AS_PNG}"

# Ours have the same widths as these, letter for letter.
_SAME_WIDTHS = ("arial", "arialmt", "helvetica", "liberationsans", "sansserif", "courier", "couriernew")
_BAR_SHAPES = ("rect", "path", "polygon", "polyline", "line")
_LONGEST_BAR_PATH = 2000
_MOST_PAIRS = 200_000
_STEP = re.compile(r"(matrix|translate|scale|rotate)\s*\(([^()]*)\)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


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
    shapes = list(enumerate(_with_styles(root, inherited, Transform())))
    lines = [
        (order, line, in_pixels(style["font-size"]), matrix.inverse())
        for order, (line, style, matrix) in shapes
        if local_name(line.tag) in ("text", "tspan") and fold(style["font-family"].partition(",")[0]) not in exact
    ]
    bars = [(order, bar) for order, shape in shapes[lines[0][0] :] for bar in _painted_boxes(*shape)] if lines else []
    for order, line, size, to_line in lines:
        start, baseline = in_pixels(line.get("x", "")), in_pixels(line.get("y", ""))
        # As far as a blacked-out last word could start, in a wide font.
        end = start + (len(_words(line)) * 0.6 - 2) * size
        for corners in (bar for painted, bar in bars[-_MOST_PAIRS // len(lines) :] if painted > order):
            left, top, right, bottom = calcBounds(to_line.transformPoints(corners))
            is_on_line = top < baseline - size / 2 and baseline <= bottom + 1 < top + min(2.5 * size, right - left)
            if is_on_line and start + size < left < end:
                yield "has words under a bar, in a font that we lack, so they may show beside it", AS_PATHS
                return


def _painted_boxes(shape: Element, style: _Style, matrix: Transform) -> Iterator[list[tuple[float, float]]]:
    """The corners of each part of a simple shape that is filled, or is a thick line."""
    name, pen, builder = local_name(shape.tag), RecordingPen(), PathBuilder()
    if name in _BAR_SHAPES and len(shape.get("d", "") + shape.get("points", "")) <= _LONGEST_BAR_PATH:
        with suppress(Exception):  # fontTools raises many types for a shape that it cannot read.
            builder.add_path_from_element(Element(name, shape.attrib, transform="matrix(1,0,0,1,0,0)"))
            parse_path(builder.paths[0], pen)
    for part in (steps for is_drawn, steps in groupby(pen.value, lambda step: bool(step[1])) if is_drawn):
        left, top, right, bottom = calcBounds([point for _, points in part for point in points])
        reach = in_pixels(style["stroke-width"]) / 2 if style["stroke"] != "none" else 0
        if style["fill"] != "none" or bottom - top < 2 * reach:
            yield matrix.transformPoints(product((left, right), (top - reach, bottom + reach)))


def _with_styles(shape: Element, inherited: _Style, matrix: Transform) -> Iterator[tuple[Element, _Style, Transform]]:
    own = shape.attrib | dict(each.partition(":")[::2] for each in shape.get("style", "").split(";"))
    style = {name: own.get(name, value) for name, value in inherited.items()}
    with suppress(TypeError, ValueError, IndexError):
        for step, given in _STEP.findall(own.get("transform", "")):
            numbers = [float(each) for each in _NUMBER.findall(given)]
            if step == "rotate":
                x, y = numbers[1:] or (0, 0)
                matrix = matrix.translate(x, y).rotate(radians(numbers[0])).translate(-x, -y)
            else:
                matrix = matrix.transform(numbers) if step == "matrix" else getattr(matrix, step)(*numbers)
    if matrix.xx * matrix.yy != matrix.xy * matrix.yx:  # Or else it is squashed to nothing.
        yield shape, style, matrix
        for child in shape:
            yield from _with_styles(child, style, matrix)


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
