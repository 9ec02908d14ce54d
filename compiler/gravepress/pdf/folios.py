"""Changes the page numbers of a finished PDF, so that a pack need not lay a story out again.

Page numbers, at the foot of a page and in cross-references alike, are set in a font family that nothing else uses, with
room to either side. Each run of that font is read, moved on by the story's place in the pack, and centred again.
"""

import re
import zlib
from dataclasses import dataclass

import pikepdf

from gravepress.pdf.jobs import FOLIO_FAMILY

_FONT_OR_TEXT = re.compile(rb"(/[^\s/]+) [\d.]+ Tf|\[([<>0-9a-fA-F.\s-]*)\] TJ")
_MAPPING = re.compile(rb"<([0-9a-f]{4})> <([0-9a-f]{4})>", re.IGNORECASE)
_ROOMY_DIGITS = 3
_ZLIB_LEVEL = 4


@dataclass(frozen=True)
class FolioFont:
    """The font as one PDF holds it, which is only the characters used there. Widths are in thousandths of an em."""

    characters: dict[str, str]
    widths: dict[str, float]

    @classmethod
    def read(cls, page: pikepdf.Page) -> "FolioFont | None":
        font = next(iter(folio_fonts(page).values()), None)
        if font is None:
            return None
        mappings = _MAPPING.findall(font.ToUnicode.read_bytes().partition(b"beginbfchar")[2])
        runs = list(font.DescendantFonts[0].W.as_list())
        widths = {
            f"{int(first) + index:04x}": float(width)
            for first, run in zip(runs[::2], runs[1::2], strict=True)
            for index, width in enumerate(run.as_list())
        }
        return cls({glyph.decode().lower(): chr(int(code, 16)) for glyph, code in mappings}, widths)

    def glyphs(self, text: str) -> list[str]:
        by_character = {character: glyph for glyph, character in self.characters.items()}
        return [by_character[character] for character in text]


def folio_fonts(page: pikepdf.Page) -> dict[str, pikepdf.Object]:
    fonts = page.obj.Resources.get("/Font", {}).items()
    return {name: font for name, font in fonts if str(font.get("/BaseFont")).partition("+")[2].startswith(FOLIO_FAMILY)}


def renumber(pdf: pikepdf.Pdf, pages: list[pikepdf.Page], offset: int, complete: FolioFont) -> None:
    """`pages` came from one PDF, and so share their fonts. `complete` has every digit, and must replace theirs."""
    names = {name.encode() for name in folio_fonts(pages[0])}
    for page in pages if names else ():
        content = _renumbered(page.obj.Contents.read_bytes(), names, offset, complete)
        page.obj.Contents = pdf.make_stream(zlib.compress(content, _ZLIB_LEVEL), Filter=pikepdf.Name.FlateDecode)


def _renumbered(content: bytes, names: set[bytes], offset: int, font: FolioFont) -> bytes:
    is_folio = False

    def change(operation: re.Match[bytes]) -> bytes:
        nonlocal is_folio
        if operation[1]:
            is_folio = operation[1] in names
        return _moved_on(operation[2].decode(), offset, font) if is_folio and operation[2] else operation[0]

    return _FONT_OR_TEXT.sub(change, content)


def _moved_on(run: str, offset: int, font: FolioFont) -> bytes:
    old = re.findall("....", "".join(re.findall("<(.*?)>", run.lower())))
    text = "".join(font.characters.get(glyph, "") for glyph in old)
    text = re.sub(r"\d+", lambda number: str(int(number[0]) + offset), text)
    new = font.glyphs(text)
    scale = min(1, (_ROOMY_DIGITS + 0.2) / max(sum(map(str.isdigit, text)), 1))
    growth = scale * sum(font.widths[glyph] for glyph in new) - sum(font.widths.get(glyph, 0) for glyph in old)
    return f"{100 * scale:.0f} Tz [{growth / 2 / scale:.0f}<{''.join(new)}>] TJ 100 Tz".encode()
