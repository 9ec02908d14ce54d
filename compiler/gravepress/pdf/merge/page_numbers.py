"""Changes the page numbers of a finished PDF, so that a pack need not lay a story out again.

Page numbers, at the foot of a page and in cross-references alike, are set in a font family that nothing else uses, with
room to either side. Each run of that font is read, moved on by the story's place in the pack, and centred again.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pikepdf

from gravepress.pdf.jobs import FOLIO_FAMILY, FolioFont

_SET_FONT, _SET_WIDTH, _SHOW_TEXT = map(pikepdf.Operator, ("Tf", "Tz", "TJ"))
_MAPPING = re.compile(rb"<([0-9a-f]{4})> <([0-9a-f]{4})>", re.IGNORECASE)
# WeasyPrint names the font again after each of these, so only the few pieces that name ours need be parsed.
_END_OF_TEXT = b"\nET\n"
_ROOMY_DIGITS = 3
_ZLIB_LEVEL = 4

_Numbering = Callable[[re.Match[str]], str]


def read_folio_font(page: pikepdf.Page) -> FolioFont | None:
    font = fullest_folio_font(page)
    if font is None:
        return None
    mappings = _MAPPING.findall(font.ToUnicode.read_bytes().partition(b"beginbfchar")[2])
    runs = list(font.DescendantFonts[0].W.as_list())
    widths = (
        (f"{int(first) + index:04x}", float(width))
        for first, run in zip(runs[::2], runs[1::2], strict=True)
        for index, width in enumerate(run.as_list())
    )
    return FolioFont(tuple((glyph.decode().lower(), chr(int(code, 16))) for glyph, code in mappings), tuple(widths))


def fullest_folio_font(page: pikepdf.Page) -> pikepdf.Object | None:
    """Bold or italic page numbers make a second font, of the same glyphs."""
    return max(folio_fonts(page).values(), key=lambda font: len(font.ToUnicode.read_bytes()), default=None)


def folio_fonts(page: pikepdf.Page) -> dict[str, pikepdf.Object]:
    fonts = page.obj.Resources.get("/Font", {}).items()
    return {name: font for name, font in fonts if str(font.get("/BaseFont")).partition("+")[2].startswith(FOLIO_FAMILY)}


def renumber(
    pdf: pikepdf.Pdf, pages: list[pikepdf.Page], offset: int, complete: FolioFont, numbers: Mapping[int, int]
) -> None:
    """`pages` came from one PDF, and so share their fonts. `complete` has every digit, and must replace theirs.

    `numbers` has the book's number for each of its own, and for each reference. Any other moves by the `offset`.
    """
    names = set(folio_fonts(pages[0]))

    def moved(number: re.Match[str]) -> str:
        return str(numbers.get(int(number[0]), int(number[0]) + offset))

    def rewritten(piece: bytes) -> bytes:
        if not any(name.encode() in piece for name in names):
            return piece
        instructions = pikepdf.parse_content_stream(pdf.make_stream(piece))
        return pikepdf.unparse_content_stream(list(_renumbered(instructions, names, moved, complete)))

    for page in pages if names else ():
        content = _END_OF_TEXT.join(map(rewritten, page.obj.Contents.read_bytes().split(_END_OF_TEXT)))
        page.obj.Contents = pdf.make_stream(zlib.compress(content, _ZLIB_LEVEL), Filter=pikepdf.Name.FlateDecode)


def _renumbered(instructions: list[Any], names: set[str], moved: _Numbering, font: FolioFont) -> Iterator[Any]:
    is_folio = False
    for instruction in instructions:
        if instruction.operator == _SET_FONT:
            is_folio = str(instruction.operands[0]) in names
        if is_folio and instruction.operator == _SHOW_TEXT:
            yield from _moved_on(instruction.operands[0], moved, font)
        else:
            yield instruction


def _moved_on(run: Any, moved: _Numbering, font: FolioFont) -> list[tuple[list[object], pikepdf.Operator]]:
    """The instructions that show the new number, centred on the old one, and narrowed if it is very long."""
    old = b"".join(bytes(each) for each in run if isinstance(each, pikepdf.String)).hex(" ", 2).split()
    characters, widths = dict(font.characters), dict(font.widths)
    text = "".join(characters.get(glyph, "") for glyph in old)
    text = re.sub(r"\d+", moved, text)
    glyphs = {character: glyph for glyph, character in font.characters}
    new = [glyphs[character] for character in text]
    scale = min(1, (_ROOMY_DIGITS + 0.2) / max(sum(map(str.isdigit, text)), 1))
    growth = scale * sum(widths[glyph] for glyph in new) - sum(widths.get(glyph, 0) for glyph in old)
    shown = pikepdf.Array([round(growth / 2 / scale), pikepdf.String(bytes.fromhex("".join(new)))])
    return [([round(100 * scale)], _SET_WIDTH), ([shown], _SHOW_TEXT), ([100], _SET_WIDTH)]
