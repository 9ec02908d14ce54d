"""A theme's style sheets are parsed, and its fonts loaded, once for all the PDFs that use them."""

import atexit
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin

from weasyprint import css
from weasyprint.text.fonts import FontConfiguration

_stock_find = css.find_stylesheets


class _SharedFonts(FontConfiguration):  # type: ignore[misc]
    parsed: tuple[list[Any], dict[str, Any]] | None = None


def fonts_for(html: Any, assets_key: str) -> FontConfiguration:
    """The same for every document that has the same style sheets, in the same order."""
    sheets = []
    for element in (each for each in html.etree_element.iter() if each.tag in ("style", "link")):
        text = "".join(element.itertext())
        base = html.base_url if "url(" in text.lower() or "@import" in text.lower() else ""
        attributes = element.attrib | {"href": urljoin(html.base_url, element.get("href") or "/")}
        sheets.append((text, base, *attributes.items()))
    return _shared(assets_key, tuple(sheets))


@lru_cache(maxsize=6)
def _shared(*key: object) -> _SharedFonts:
    return _SharedFonts()


@atexit.register
def forget() -> None:
    _shared.cache_clear()


def _find_stylesheets(
    root: Any, media: str, fetcher: Any, base_url: str, fonts: Any, counter_styles: Any, *rest: Any
) -> list[Any]:
    if fonts.parsed is None:
        sheets = list(_stock_find(root, media, fetcher, base_url, fonts, counter_styles, *rest))
        fonts.parsed = sheets, dict(counter_styles)
    counter_styles.update(fonts.parsed[1])
    return list(fonts.parsed[0])


SHORTCUTS = [(css, "find_stylesheets", _find_stylesheets)]
