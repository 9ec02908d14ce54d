"""A drawing's paths are parsed once, and streams are compressed at a level that is nearly as small and far faster."""

import re
import zlib
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import pydyf
from weasyprint import svg
from weasyprint.svg import utils

_ZLIB_LEVEL = 4
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
_RELATIVE_UNIT = re.compile("%|ex")

_stock_path = svg.TAGS["path"]
_stock_size = utils.size


@lru_cache(maxsize=4_000)
def _traced(outline: str) -> list[Any]:
    return []


def _path(drawing: Any, node: Any, font_size: float) -> None:
    operators, outline = drawing.stream.stream, node.get("d", "")
    traced = [] if _RELATIVE_UNIT.search(outline) else _traced(outline)
    # Markers need the corners that parsing finds.
    if traced and not any(node.get(marker) for marker in _MARKERS):
        operators += traced
    else:
        first = len(operators)
        _stock_path(drawing, node, font_size)
        traced[:] = operators[first:]


def _size(text: Any, *context: Any, **named: Any) -> Any:
    try:
        return float(text)
    except (TypeError, ValueError):
        return _stock_size(text, *context, **named)


def _compressor(level: int) -> Any:
    return zlib.compressobj(_ZLIB_LEVEL)


SHORTCUTS = [
    (svg.TAGS, "path", _path),
    (utils, "size", _size),
    (pydyf, "zlib", SimpleNamespace(compressobj=_compressor)),
]
