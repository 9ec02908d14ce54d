"""The cover that a shop shows: the title above the picture and the names below it, in the theme's colours and type."""

import io
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import PIL.Image
import PIL.ImageOps
import resvg_py
import tinycss2
from fontTools.ttLib import TTFont

from gravepress.core.colours import contrast, read_colour
from gravepress.epub.markup import as_name
from gravepress.epub.pictures import opened, saved
from gravepress.files import css
from gravepress.files.fonts import FACES
from gravepress.files.images import Image
from gravepress.theme.variables import page_variables

_WIDTH, _HEIGHT, _MARGIN = 1600, 2560, 90
_ART_TOP, _ART_BOTTOM, _RULE = 800, 2280, 12
_LABEL_FAMILY, _TITLE_FAMILY = "Fira Sans Condensed", "Cover Title"
_LEADING = 1.12
_MOST_LETTERS = 300
_LEAST_CONTRAST = 3
# No font of ours has these, and a machine without one would draw empty boxes.
_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff]\ufe0f?\u200d?")
_VARIABLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,[^()]*)?\)")
# More than any theme's, and an end to variables that name each other.
_DEEPEST_VARIABLE = 8


class CoverWords(NamedTuple):
    label: str
    title: str
    subtitle: str
    byline: str


class CoverStyle(NamedTuple):
    ground: str
    ink: str
    title_font: bytes | None


def cover_style(sheets: Sequence[str], files: Mapping[str, bytes]) -> CoverStyle:
    """`sheets` are those of the book's web pages, in order. They and the `files` are by path from the site's root."""
    texts = {name: files[name].decode(errors="replace") for name in sheets if name in files}
    variables = page_variables(texts.values(), "screen")

    def value(name: str) -> str:
        said = variables.get(name, "")
        for _ in range(_DEEPEST_VARIABLE):
            said = _VARIABLE.sub(lambda found: variables.get(found[1], ""), said)[:1000]
        return said

    ground, ink = read_colour(value("band")) or "#ffffff", read_colour(value("on-band")) or "#000000"
    if contrast(ground, ink) < _LEAST_CONTRAST:
        ink = max("#000000", "#ffffff", key=lambda each: contrast(ground, each))
    faces = sorted((face for name, text in texts.items() for face in _font_faces(name, text)), key=lambda face: face[1])
    paths = {family: path for family, _, path in faces if path in files}
    families = (each.strip(" \"'").casefold() for each in value("display").split(","))
    return CoverStyle(ground, ink, next((files[paths[each]] for each in families if each in paths), None))


def _font_faces(path: str, text: str) -> Iterator[tuple[str, bool, str]]:
    """The family of each upright one, whether it is bold, and its file."""
    for rule in tinycss2.parse_stylesheet(text, skip_comments=True) if "@font-face" in text else ():
        if rule.type == "at-rule" and rule.lower_at_keyword == "font-face" and rule.content:
            parts = tinycss2.parse_blocks_contents(rule.content, skip_comments=True)
            declarations = (each for each in parts if each.type == "declaration")
            said = {each.lower_name: tinycss2.serialize(each.value).strip() for each in declarations}
            if said.get("font-style", "normal") == "normal" and "unicode-range" not in said:
                family, is_bold = said.get("font-family", "").strip("\"'"), said.get("font-weight") in ("700", "bold")
                for address, _, _ in css.references(said.get("src", "")):
                    yield family.casefold(), is_bold, css.target(address, path)


def titled_cover(words: CoverWords, art: Image | None, style: CoverStyle) -> Image:
    cover = PIL.Image.new("RGB", (_WIDTH, _HEIGHT), style.ground)
    if art:
        picture = opened(art.content, art.file_name).convert("RGB")
        cover.paste(PIL.ImageOps.fit(picture, (_WIDTH, _ART_BOTTOM - _ART_TOP)), (0, _ART_TOP))
    rules = (_ART_TOP - _RULE, _ART_BOTTOM) if art else (230, _ART_BOTTOM)
    for top in rules:
        cover.paste(style.ink, (0, top, _WIDTH, top + _RULE))
    top, bottom = (200, _ART_TOP - 60) if art else (600, 1700)
    title_bottom = bottom - (130 if art else 260) * bool(words.subtitle)
    with TemporaryDirectory(prefix="gravepress-") as folder:
        lettering = _Lettering(cover, style, Path(folder))
        lettering.write(words.label.upper(), _LABEL_FAMILY, 62, 70, 160)
        lettering.write(words.title, _TITLE_FAMILY, 300, top, title_bottom)
        lettering.write(words.subtitle, _LABEL_FAMILY, 84, title_bottom + 30, bottom + 20)
        lettering.write(words.byline, _LABEL_FAMILY, 96, _ART_BOTTOM + 50, _HEIGHT - 50)
    return saved(cover, "JPEG")


class _Lettering:
    """resvg shapes every script, and finds a font for a letter that the first lacks."""

    def __init__(self, cover: PIL.Image.Image, style: CoverStyle, folder: Path) -> None:
        self._cover, self._ink = cover, style.ink
        usual = [str(face.installed) for face in FACES if face.family in (_LABEL_FAMILY, "Noto Serif")]
        label = TTFont(next(path for path in usual if "Bold" in path), lazy=True)
        title = _renamed(style.title_font, folder / "title") if style.title_font else None
        self._fonts = {_LABEL_FAMILY: label, _TITLE_FAMILY: title or label}
        self._files = [*([str(folder / "title")] if title else []), *usual]

    def write(self, words: str, family: str, largest: int, top: int, bottom: int) -> None:
        """As large as fits between those heights, and centred."""
        words = as_name(_EMOJI.sub("", words))
        words = words if len(words) <= _MOST_LETTERS else f"{words[:_MOST_LETTERS]}…"
        if not words:
            return
        room = _WIDTH - 2 * _MARGIN, bottom - top
        widths = self._widths(words, family)
        size, lines = _best_lines(words, widths, room, largest)
        drawn = self._drawn(lines, family, size, has_all=widths.keys() >= set(words))
        if box := drawn.getbbox():
            drawn = drawn.crop(box)
            drawn.thumbnail(room)
            self._cover.paste(self._ink, ((_WIDTH - drawn.width) // 2, (top + bottom - drawn.height) // 2), drawn)

    def _widths(self, words: str, family: str) -> dict[str, float]:
        """In ems, of those letters that the font has."""
        font = self._fonts[family]
        names, em = font.getBestCmap() or {}, font["head"].unitsPerEm
        return {each: font["hmtx"][names[ord(each)]][0] / em for each in set(words) if ord(each) in names}

    def _drawn(self, lines: Sequence[str], family: str, size: float, has_all: bool) -> PIL.Image.Image:
        """As a mask, with room to spare for letters that are wider than was guessed."""
        rows = "".join(
            f'<text x="{_WIDTH}" y="{size * (1.5 + _LEADING * row):.1f}">{escape(line)}</text>'
            for row, line in enumerate(lines)
        )
        drawing = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * _WIDTH}" height="{size * (len(lines) + 1) * 1.2:.0f}"'
            f' font-family="{family}, {_LABEL_FAMILY}" font-size="{size:.1f}" font-weight="700" text-anchor="middle">'
            f"{rows}</svg>"
        )
        content = resvg_py.svg_to_bytes(drawing, font_files=self._files, skip_system_fonts=has_all)
        return PIL.Image.open(io.BytesIO(content)).convert("RGBA").getchannel("A")


def _renamed(content: bytes, path: Path) -> TTFont | None:
    """Saves it as a plain font file of the title's family. As in a browser, a damaged one is passed over."""
    try:
        font = TTFont(io.BytesIO(content))
        font.flavor = None
        for number in (1, 16):
            font["name"].removeNames(nameID=number)
        font["name"].setName(_TITLE_FAMILY, 1, 3, 1, 0x409)
        font.save(path)
        return font if font.getBestCmap() and font["hmtx"].metrics and font["head"].unitsPerEm else None
    except Exception:  # fontTools raises many types for a damaged file.
        return None


def _best_lines(
    words: str, widths: Mapping[str, float], room: tuple[int, int], largest: int
) -> tuple[float, list[str]]:
    """The breaks that allow the largest type. A word is broken only in a script without spaces, or if it is huge."""

    def ems(line: str) -> float:
        return sum(widths.get(each, 1 if unicodedata.east_asian_width(each) == "W" else 0.6) for each in line)

    def size(lines: list[str]) -> float:
        return min(largest, room[0] / max(*map(ems, lines), 0.1), room[1] / (len(lines) * _LEADING))

    is_spaced = not any(unicodedata.east_asian_width(each) == "W" for each in words)
    shortest = min(max(map(len, words.split(" "))), 30) if is_spaced else 1
    choices = (textwrap.wrap(words, letters) for letters in range(shortest, len(words) + 1))
    best = max(choices, key=lambda lines: (round(size(lines)), -len(lines)))
    return size(best), best
