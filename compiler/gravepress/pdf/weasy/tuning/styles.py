"""Styles take less to compute, and less memory."""

from copy import copy
from functools import cache, lru_cache
from typing import Any

from weasyprint import css
from weasyprint.css import computed_values

_stock_set = css.StyleFor.set_computed_styles
_stock_image = computed_values.image
_stock_missing = css.ComputedStyle.__missing__
_stock_solve = css.Pending.solve


def _is_unused(styles: Any, element: Any, pseudo_type: str | None) -> bool:
    """Every element is given six styles for bullets and note marks, which is half the memory of a table's cell."""
    if pseudo_type in ("footnote-call", "footnote-marker"):
        return bool(styles(element)["float"] != "footnote")
    if pseudo_type in ("note-call", "note-marker", "note-callback"):
        return bool(styles(element)["position"][0] != "note()")
    if pseudo_type == "marker":
        # What is put before or after an element can be a list's item too.
        has_additions = any((element, side) in styles.get_cascaded_styles() for side in ("before", "after"))
        return not has_additions and "list-item" not in styles(element)["display"]
    return False


def _set_styles(styles: Any, element: Any, parent: Any, **named: Any) -> None:
    if not _is_unused(styles, element, named.get("pseudo_type")):
        _stock_set(styles, element, parent, **named)


@cache
def _spellings(key: str) -> tuple[str, ...]:
    """The names under which a style sheet can set a property, or none if it needs computing even when it is not set."""
    is_special = key.startswith(("__", "text_decoration_")) or key in ("page", "position", "float", "display")
    if is_special or (key in css.INITIAL_NOT_COMPUTED and key not in css.INHERITED):
        return ()
    logical = css.PHYSICAL_FUNCTIONS.get(key)
    return (key, logical(block="ttb", inline="ltr"), logical(block="ttb", inline="rtl")) if logical else (key,)


def _missing(style: Any, key: str) -> Any:
    """Most properties of most elements are simply inherited or initial."""
    if (names := _spellings(key)) and style.parent_style is not None and style.cascaded.keys().isdisjoint(names):
        value = style[key] = style.parent_style[key] if key in css.INHERITED else css.INITIAL_VALUES[key]
        return value
    return _stock_missing(style, key)


@lru_cache(maxsize=4_000)
def _solved(*question: object) -> list[Any]:
    return []


def _solve(pending: Any, tokens: list[Any], *rest: Any) -> Any:
    """A declaration with a `var()` is validated once for each value that it is given."""
    if not (known := _solved(pending, *(token.serialize() for token in tokens), *rest)):
        known.append(_stock_solve(pending, tokens, *rest))
    return known[0]


def _image(style: Any, name: str, image: tuple[str, Any]) -> Any:
    """A gradient's `em` would be overwritten with pixels in the style sheet, which other elements and PDFs share."""
    return _stock_image(style, name, (image[0], copy(image[1])))


SHORTCUTS = [
    (css.StyleFor, "set_computed_styles", _set_styles),
    (css.ComputedStyle, "__missing__", _missing),
    (css.Pending, "solve", _solve),
    (computed_values, "image", _image),
    (css, "COMPUTER_FUNCTIONS", css.COMPUTER_FUNCTIONS | {"border_image_source": _image}),
]
