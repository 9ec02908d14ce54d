"""A theme's style sheets are parsed, and its fonts loaded, once for all the PDFs that use them."""

import atexit
import os
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin

from weasyprint import css
from weasyprint.text.fonts import FontConfiguration

from gravepress.pdf.weasy.tuning import lines

_stock_find = css.find_stylesheets


class _SharedFonts(FontConfiguration):  # type: ignore[misc]
    def __init__(self) -> None:
        self._process = os.getpid()
        self.parsed: tuple[list[Any], dict[str, Any], dict[str, Any]] | None = None
        super().__init__()

    def add_font_face(self, *face: Any) -> None:
        # After the style sheets, it is a drawing's own font: no other PDF may have it, and what was measured lacked it.
        if self.parsed is not None:
            forget()
            self.strut_layouts.clear()
        super().add_font_face(*face)

    def __del__(self) -> None:
        # A fork must not remove the files that its parent still uses.
        if self._process == os.getpid():
            super().__del__()


def fonts_for(html: Any, assets_key: str) -> FontConfiguration:
    """The same for every document that has the same style sheets, in the same order."""
    sheets = []
    for element in (each for each in html.etree_element.iter() if each.tag in ("style", "link")):
        text = "".join(element.itertext())
        base = html.base_url if "url(" in text.lower() or "@import" in text.lower() else ""
        attributes = element.attrib | {"href": urljoin(html.base_url, element.get("href") or "/")}
        sheets.append((text, base, *attributes.items()))
    # Pango's threads do not survive a fork, so a worker loads fonts of its own.
    return _shared(os.getpid(), assets_key, tuple(sheets))


@lru_cache(maxsize=6)
def _shared(*key: object) -> _SharedFonts:
    return _SharedFonts()


@atexit.register
def forget() -> None:
    _shared.cache_clear()
    lines.forget()


def _find_stylesheets(
    root: Any, media: str, fetcher: Any, base_url: str, fonts: Any, counter_styles: Any, profiles: Any, *rest: Any
) -> list[Any]:
    if fonts.parsed is None:
        sheets = list(_stock_find(root, media, fetcher, base_url, fonts, counter_styles, profiles, *rest))
        fonts.parsed = sheets, dict(counter_styles), dict(profiles)
    counter_styles.update(fonts.parsed[1])
    profiles.update(fonts.parsed[2])
    return list(fonts.parsed[0])


SHORTCUTS = [(css, "find_stylesheets", _find_stylesheets)]
