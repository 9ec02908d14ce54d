"""Styles for bullets and note marks, kept only for the elements that have one.

WeasyPrint gives every element six of them, which is about half the memory that a table's cell takes.
"""

from typing import Any

from weasyprint.css import StyleFor

_stock_set = StyleFor.set_computed_styles


def _is_unused(styles: Any, element: Any, pseudo_type: str) -> bool:
    if pseudo_type in ("footnote-call", "footnote-marker"):
        return bool(styles(element)["float"] != "footnote")
    if pseudo_type in ("note-call", "note-marker", "note-callback"):
        return bool(styles(element)["position"][0] != "note()")
    if pseudo_type == "marker":
        # What is put before or after an element can be a list's item too.
        has_additions = any((element, side) in styles.get_cascaded_styles() for side in ("before", "after"))
        return not has_additions and "list-item" not in styles(element)["display"]
    return False


def _set_computed_styles(
    styles: Any, element: Any, parent: Any, root: Any = None, pseudo_type: str | None = None, *rest: Any, **named: Any
) -> None:
    if not (pseudo_type and _is_unused(styles, element, pseudo_type)):
        _stock_set(styles, element, parent, root, pseudo_type, *rest, **named)


SHORTCUTS = [(StyleFor, "set_computed_styles", _set_computed_styles)]
