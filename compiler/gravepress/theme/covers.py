"""A cover drawing for a source that has none, stacked from the theme's parts."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache

from gravepress.core.names import slugify
from gravepress.files.images import Image
from gravepress.theme.layers import ThemeFile

_PARTS = ("art/backdrops/", "art/motifs/", "art/foregrounds/")

# On a motif that fills the frame by itself.
_WHOLE_COVER = 'class="whole-cover"'
_FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600" width="800" height="600">\n{}</svg>\n'


def is_cover_part(name: str) -> bool:
    return name.startswith(_PARTS) or name.endswith("/motif.svg")


def draw_cover(files: Mapping[str, ThemeFile], slug: str, subjects: list[str]) -> Image | None:
    """The motif is the first of `subjects` that the theme, or the game of that id, has one for.

    The slug picks the rest, the same every time.
    """
    backdrops, _, foregrounds = ([name for name in sorted(files) if name.startswith(part)] for part in _PARTS)
    wanted = (
        name for each in (*subjects, "default") for name in (f"art/motifs/{slugify(each)}.svg", f"{each}/motif.svg")
    )
    motif = next((name for name in wanted if name in files), None)
    if not (backdrops and motif):
        return None
    seed = hashlib.sha256(slug.encode()).digest()
    foreground = [foregrounds[seed[1] % len(foregrounds)]] if foregrounds else []
    is_whole = _WHOLE_COVER in files[motif].source.text
    chosen = [motif] if is_whole else [backdrops[seed[0] % len(backdrops)], motif, *foreground]
    parts = [_own_ids(files[name].source.text, f"part{number}-") for number, name in enumerate(chosen)]
    return Image(_FRAME.format("".join(parts)).encode(), ".svg", None)


@lru_cache(maxsize=64)
def _own_ids(drawing: str, prefix: str) -> str:
    """Parts drawn apart may use the same ids."""
    return re.sub(r'\bid="|url\(#|href="#', rf"\g<0>{prefix}", drawing[drawing.find("<svg") :])
