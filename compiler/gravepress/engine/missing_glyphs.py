"""Characters that none of the theme's fonts has."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from gravepress.core.media_types import media_type
from gravepress.core.places import Text
from gravepress.core.problems import Log, listed
from gravepress.theme.fonts import FALLBACK_FONTS, SYMBOLS

if TYPE_CHECKING:
    from gravepress.theme.rendering import Theme

_BEYOND_LATIN_1 = re.compile("[^\x00-\xff–—‘’“”…]")
_MOST_REPORTS = 10


def missing_glyphs(texts: Iterable[Text], theme: Theme) -> Log:
    log = Log()
    seen: set[str] = set()
    for text in texts:
        marks = [mark for mark in _BEYOND_LATIN_1.finditer(text) if mark[0] not in seen and _is_missing(mark[0], theme)]
        if marks and len(log.entries) < _MOST_REPORTS:
            missing = list(dict.fromkeys(mark[0] for mark in marks))
            seen.update(missing)
            names = listed([f"“{each}” (U+{ord(each):04X})" for each in missing], most=4)
            help = "it may print as an empty box; use another character, or add a font that has it to your theme"
            log.report("missing-glyph", text.part(*marks[0].span()).place, f"the theme's fonts have no {names}", help)
    return log


def _is_missing(character: str, theme: Theme) -> bool:
    if character in SYMBOLS:
        return False
    if unicodedata.category(character) in ("Cf", "Zs") or "VARIATION" in unicodedata.name(character, ""):
        return False
    own = (name for name, file in theme.files.items() if file.shown_as and media_type(name).startswith("font/"))
    return not any(ord(character) in _repertoire(theme.files[name].content) for name in (*FALLBACK_FONTS, *own))


@cache
def _repertoire(font: bytes) -> frozenset[int]:
    # Imported here, since most sources have no character that calls for it.
    from fontTools.ttLib import TTFont, TTLibError

    try:
        return frozenset(TTFont(io.BytesIO(font), lazy=True).getBestCmap() or ())
    except (TTLibError, KeyError, AssertionError):
        return frozenset()
