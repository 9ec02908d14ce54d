"""Links for the names in words that a template prints itself, such as who makes a roll."""

import re
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from gravepress.languages.typography import Typography

_LINK = Markup('<a class="thing" href="#{}">{}</a>')


def with_links(text: str, anchors: Mapping[str, str], typography: Typography) -> Markup:
    """A name that is in a longer one, or in a longer word, is left alone."""
    pieces = _splitter(tuple(anchors)).split(text) if anchors else [text]
    return Markup().join(
        _LINK.format(quote(anchors[piece]), typography.name(piece)) if number % 2 else typography.name(piece)
        for number, piece in enumerate(pieces)
    )


@lru_cache(maxsize=4)
def _splitter(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)({longest_first})(?!\w)")
