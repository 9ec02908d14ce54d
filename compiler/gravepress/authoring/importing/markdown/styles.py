"""Whether CSS keeps text from being read, and what a style sheet hides."""

import re
from collections.abc import Iterator

from tinycss2.color3 import RGBA, parse_color

_UNSEEN = re.compile(
    r"""display ?: ?["']?none|visibility ?: ?["']?(?:hidden|collapse)|(?:opacity|font-size) ?: ?0(?![.\d])"""
    r"""|filter ?: ?["']?blur""",
    re.IGNORECASE,
)
# HTML's own attributes come with a space in place of the colon.
_COLOUR = re.compile(
    r"""(?<![\w-])(?:(?P<ink>color)|background(?:-color)?|bgcolor)[ :=]++["']?(?P<value>#?\w++(?:\([^()]{0,60}+\))?)""",
    re.IGNORECASE,
)
_LEAST_CONTRAST = 0.12


def hides(style: str) -> bool:
    """Unless it says otherwise, the ink is black and the paper white."""
    style = " ".join(style.split())
    given = {bool(each["ink"]): parse_color(each["value"]) for each in _COLOUR.finditer(style)}
    paper = _over(given.get(False), (1, 1, 1))
    ink = _over(given[True], paper) if True in given else (0, 0, 0)
    # A colour that cannot be read here, such as a variable or a picture, shows nothing either way.
    is_known = all(isinstance(colour, RGBA) for colour in given.values())
    is_faint = is_known and max(abs(one - other) for one, other in zip(ink, paper, strict=True)) < _LEAST_CONTRAST
    return is_faint or bool(_UNSEEN.search(style))


def _over(colour: object, below: tuple[float, ...]) -> tuple[float, ...]:
    if not isinstance(colour, RGBA):
        return below
    return tuple(top * colour.alpha + under * (1 - colour.alpha) for top, under in zip(colour, below, strict=False))


def hidden_names(css: str) -> Iterator[str]:
    """The classes, ids and tags that it hides, on any page or screen. Of `.page .aside p`, that is `aside`."""
    for rule in re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", css).lower().split("}"):
        *_, selectors, style = ["", *rule.split("{")]
        for selector in selectors.rpartition(";")[2].split(",") if hides(style) else ():
            if not re.search(r":(?:before|after|first-l|marker)", selector):
                names = re.findall(r"[.#]([\w-]+)", selector.partition(":not(")[0])
                yield names[-1] if names else selector.strip()
