"""Each line of text is measured once: labels, tables and the rules recur in every PDF, and pages are laid out again."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from weasyprint.layout import inline, preferred
from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *layout);", override=True)

# Every property that `line_break` reads.
TYPE_PROPERTIES = [
    "direction",
    "font_family",
    "font_feature_settings",
    "font_kerning",
    "font_language_override",
    "font_size",
    "font_stretch",
    "font_style",
    "font_variant_alternates",
    "font_variant_caps",
    "font_variant_east_asian",
    "font_variant_ligatures",
    "font_variant_numeric",
    "font_variant_position",
    "font_variation_settings",
    "font_weight",
    "hyphenate_character",
    "hyphenate_limit_chars",
    "hyphenate_limit_zone",
    "hyphens",
    "lang",
    "letter_spacing",
    "line_height",
    "overflow_wrap",
    "tab_size",
    "text_decoration_line",
    "white_space",
    "word_break",
    "word_spacing",
]
_MOST_TYPES = 2_000
_MOST_LINES = 3_000

_stock_split = line_break.split_first_line
_stock_setup = line_break.Layout.setup
_stock_strut = line_break.strut


@dataclass
class _Type:
    """What is known of one way to set text."""

    lines: dict[tuple[Any, ...], Any] = field(default_factory=dict)
    blank_layout: dict[str, Any] | None = None
    strut: tuple[float, float] | None = None


@lru_cache(maxsize=_MOST_TYPES)
def _type(fonts: Any, properties: str) -> _Type:
    return _Type()


def forget() -> None:
    _type.cache_clear()


def _type_of(style: Any) -> _Type:
    try:
        known: _Type = style.gravepress_type
    except AttributeError:
        known = style.gravepress_type = _type(style.font_config, repr([style[name] for name in TYPE_PROPERTIES]))
    return known


def _split_first_line(text: str, style: Any, context: Any, *measures: Any, **named: Any) -> Any:
    lines, key = _type_of(style).lines, (text, *measures, *named.items())
    if key not in lines:
        if len(lines) >= _MOST_LINES:
            lines.clear()
        lines[key] = _stock_split(text, style, context, *measures, **named)
    layout, *metrics = lines[key]
    # Drawing a line changes its layout.
    own = object.__new__(line_break.Layout)
    own.__dict__.update(layout.__dict__)
    return own, *metrics


def _setup(layout: Any, style: Any) -> None:
    # A style that is measuring its own `ex` or `ch` cannot yet be asked for the properties that use them.
    if (known := getattr(style, "gravepress_type", None)) is None:
        _stock_setup(layout, style)
        return
    if known.blank_layout is None:
        blank = object.__new__(line_break.Layout)
        _stock_setup(blank, style)
        known.blank_layout = vars(blank) | {"style": None}
    layout.__dict__.update(known.blank_layout)
    layout.style, layout.layout = style, ffi.gc(pango.pango_layout_copy(layout.layout), gobject.g_object_unref)


def _strut(style: Any) -> Any:
    known = _type_of(style)
    if known.strut is None:
        known.strut = _stock_strut(style)
    return known.strut


SHORTCUTS = [
    (inline, "split_first_line", _split_first_line),
    (preferred, "split_first_line", _split_first_line),
    (inline, "strut", _strut),
    (line_break.Layout, "setup", _setup),
]
