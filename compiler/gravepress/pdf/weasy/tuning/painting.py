"""A drawing's paths are parsed once, and streams are compressed at a level that is nearly as small and far faster."""

import re
import zlib
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

import pydyf
from weasyprint import svg
from weasyprint.svg import utils

_ZLIB_LEVEL = 4
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
_RELATIVE_UNIT = re.compile("%|ex")

_stock_path = svg.TAGS["path"]
_stock_size = lru_cache(maxsize=4_000)(utils.size)
# Fonts, drawings and the pages that an edit did not reach come again.
_compressed = lru_cache(maxsize=200)(partial(zlib.compress, level=_ZLIB_LEVEL))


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


SHORTCUTS = [
    (svg, "TAGS", svg.TAGS | {"path": _path}),
    (utils, "size", _size),
    (svg, "size", _size),
    (pydyf, "zlib", SimpleNamespace(compressobj=lambda level: SimpleNamespace(compress=_compressed, flush=bytes))),
]
