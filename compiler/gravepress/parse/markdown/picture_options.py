"""The braces after a picture: `{.wide width=60% credit="Ida Crow"}`.

They are taken whole or not at all. Braces that are not understood stay as text, since `{.gm-only}` must never seem to
have worked.
"""

import re
from dataclasses import dataclass, field

from gravepress.core import limits
from gravepress.core.names import near_misses
from gravepress.core.problems import listed, quoted

PLACINGS = ("wide", "page", "left", "right")

_KEYS = ("width", "credit", "caption")
# A picture is centred unless it is told otherwise.
_CENTRED = ("center", "centre")
_WORDS = "|".join((*PLACINGS, *_CENTRED))
_LONGEST = 3 * limits.CAPTION_LETTERS
# After a gap, braces may be the story's own.
_OPENING = re.compile(
    rf"\{{|\s{{1,4}}\{{(?=[: ]{{0,3}}(?:\.\w|\}}|(?:{_WORDS})\b|[a-z]{{1,20}} ?=|credit:|width:))", re.I
)
_INSIDE = re.compile(rf"[^{{}}]{{0,{_LONGEST}}}+\}}")
_GAP = re.compile(r"[\s,;:]*+")
_NEXT = rf"[\s,;]*+\Z|[\s,;]++(?:\.[a-z]|(?:{'|'.join(_KEYS)}|align)\s?:|[a-z-]{{1,20}}\s?=)"
_AFTER_QUOTE = rf"(?={_NEXT}|[\s,;]++(?:{_WORDS})\b)"
_PART = re.compile(
    rf"""(?P<key>[a-z-]++)\s?[=:]\s?
        (?:["“”„«](?P<double>.*?)["“”»]{_AFTER_QUOTE}|['‘’](?P<single>.*?)['‘’]{_AFTER_QUOTE}
        |(?P<size>[\d.]++\s?(?:%|px|in|[cm]m))(?![^\s,;])|(?P<bare>.*?)(?={_NEXT}))
        |\.?(?P<word>[^\s,;.]++)|\.""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_WIDTH = re.compile(r"([0-9]{1,5}(?:\.[0-9]{1,9})?)\s?(%|px|in|cm|mm|)", re.IGNORECASE)
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_CHOICES = f"the choices are {listed([*(f'.{each}' for each in PLACINGS), *(f'{each}=' for each in _KEYS)], 'and')}"

Span = tuple[int, int]


class SlipError(Exception):
    def __init__(self, span: Span, message: str, help: str) -> None:
        self.span, self.message, self.help = span, message, help


@dataclass
class Options:
    """`words` say where the caption and the credit are. With a `slip`, only the `span` is of use."""

    span: Span
    placing: str = ""
    share: float = 0
    pixels: int = 0
    words: dict[str, Span] = field(default_factory=dict)
    slip: SlipError | None = None


def read_options(text: str, start: int, end: int) -> Options | None:
    """Those of the picture that ends at `start`, if it has any."""
    opening = _OPENING.match(text, start, end)
    if opening is None:
        return None
    inside = _INSIDE.match(text, opening.end(), end)
    options = Options((opening.end() - 1, inside.end() if inside else opening.end()))
    try:
        if inside is None:
            raise SlipError(options.span, "this picture's { is never closed", "end its options with }")
        _read_parts(text, opening.end(), inside.end() - 1, options)
    except SlipError as slip:
        options.slip = slip
    return options


def _read_parts(text: str, position: int, end: int, options: Options) -> None:
    given: set[str] = set()
    while (gap := _GAP.match(text, position, end)) and (part := _PART.match(text, gap.end(), end)):
        position = part.end()
        key = (part["key"] or "").lower()
        value = next((name for name in ("double", "single", "size", "bare", "word") if part[name] is not None), 0)
        if key in given:
            raise SlipError(part.span(), f"{quoted(key)} is given twice", "keep one of the two")
        if key in ("", "align", "class"):
            _place(part[value].lower().lstrip("."), part.span(), options)
            continue
        given.add(key)
        if key == "width":
            _size(part[value], part.span(), options)
        elif key in _KEYS:
            _check_words(key, part[value], value == "bare", part.span())
            options.words[key] = part.span(value)
        else:
            near = near_misses(key, _KEYS) or ["width"] * (key == "height")
            help = f"did you mean {near[0]}=?" if near else _CHOICES
            raise SlipError(part.span("key"), f"a picture has no option {quoted(key)}", help)


def _place(word: str, span: Span, options: Options) -> None:
    if word in _CENTRED:
        return
    if word not in PLACINGS:
        near = [
            *(f".{each}" for each in near_misses(word, PLACINGS)),
            *(f"{each}=" for each in near_misses(word, _KEYS)),
        ]
        near += [f"width={word}"] * bool(_WIDTH.fullmatch(word)) + [f"{word}="] * (word in _KEYS)
        help = f"did you mean {near[0]}?" if near else _CHOICES
        raise SlipError(span, f"a picture has no option {quoted(word)}", help)
    if options.placing not in ("", word) and {options.placing, word} != {"wide", "page"}:
        raise SlipError(span, f"a picture cannot be both .{options.placing} and .{word}", "keep one of the two")
    options.placing = "page" if options.placing == "page" else word


def _size(typed: str, span: Span, options: Options) -> None:
    width = _WIDTH.fullmatch(typed.strip())
    if width and width[2] == "%" and 1 <= float(width[1]) <= 100:
        options.share = float(width[1])
    elif width and width[2] != "%" and (pixels := float(width[1]) * _PIXELS[width[2].lower()]) > 1:
        options.pixels = round(pixels)
    else:
        help = "give a share from 1% to 100%, such as width=60%; to cross both columns, write .wide"
        raise SlipError(span, f"a picture's width cannot be {quoted(typed)}", help)


def _check_words(key: str, words: str, is_bare: bool, span: Span) -> None:
    if is_bare and words.startswith(tuple("\"“”„«'‘")):
        raise SlipError(span, f"the quotation marks round this {key} do not pair", f'write {key}="…"')
    if len(words) > limits.CAPTION_LETTERS:
        message = f"this {key} has more than {limits.CAPTION_LETTERS} letters"
        raise SlipError(span, message, "move some of it into the text")
