"""Reading PDFs back, as a reader sees them."""

import re
from collections import Counter
from dataclasses import dataclass

import pikepdf
import pypdfium2

MARKER = re.compile(r"zq\d{4}", re.IGNORECASE)
MARGIN = 15 / 25.4 * 72


class Markers:
    """Hands out words that are each unlike any other, to be found again in the output."""

    def __init__(self):
        self.issued = []

    def __call__(self, count=1):
        words = [f"zq{number:04}" for number in range(len(self.issued), len(self.issued) + count)]
        self.issued += words
        return " ".join(words)


@dataclass(frozen=True)
class Word:
    """In points, from the top left corner of its page."""

    text: str
    left: float
    right: float
    top: float
    bottom: float


@dataclass(frozen=True)
class Page:
    number: int
    width: float
    height: float
    words: list

    @property
    def text(self):
        return " ".join(word.text for word in self.words)


def pages_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [_read(page, number) for number, page in enumerate(pdf, 1)]


def _read(page, number):
    (width, height), letters = page.get_size(), page.get_textpage()
    text = "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(letters, index)) for index in range(letters.count_chars()))
    words = []
    # \x02 is a hyphen at the end of a line.
    for word in re.finditer(r"[^\s\x02]+", text):
        left, bottom, _, top = letters.get_charbox(word.start(), loose=True)
        right = letters.get_charbox(word.end() - 1, loose=True)[2]
        words.append(Word(word[0], left, right, height - top, height - bottom))
    return Page(number, width, height, words)


def page_texts(path):
    return [page.text for page in pages_of(path)]


def picture_of(path, number, scale=0.5):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[number - 1].render(scale=scale).to_pil().convert("RGB")


def marker_counts(path):
    return Counter(marker.lower() for text in page_texts(path) for marker in MARKER.findall(text))


def bookmarks(path):
    """(depth, title, page from 1) for each."""

    def flatten(items, depth):
        for item in items:
            yield depth, item.title, numbers[item.destination[0].objgen]
            yield from flatten(item.children, depth + 1)

    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
        return list(flatten(outline.root, 0))


@dataclass(frozen=True)
class Link:
    """From a rectangle on one page to another page, both counted from 1."""

    page: int
    area: Word
    target: int

    def touches(self, word):
        middle = (word.top + word.bottom) / 2
        return self.area.top < middle < self.area.bottom and word.left < self.area.right and self.area.left < word.right


def links(path):
    with pikepdf.open(path) as pdf:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
        names = list(pdf.Root.Names.Dests.Names) if "/Names" in pdf.Root else []
        named = dict(zip(map(str, names[::2]), names[1::2], strict=True))
        found = []
        for number, page in enumerate(pdf.pages, 1):
            for note in (note for note in page.get("/Annots", ()) if "/Dest" in note):
                place = named[str(note.Dest)] if isinstance(note.Dest, pikepdf.String) else note.Dest
                left, first, right, second = map(float, note.Rect)
                top, bottom = sorted(float(page.mediabox[3]) - edge for edge in (first, second))
                found.append(Link(number, Word("", left, right, top, bottom), numbers[place[0].objgen]))
        return found


def everything_in(path):
    """The text of the pages, and every string and stream in the file: bookmarks, tags, forms and metadata."""
    with pikepdf.open(path) as pdf:
        objects = [each.stream_dict if isinstance(each, pikepdf.Stream) else each for each in pdf.objects]
        strings = [each.to_json().decode() for each in objects if isinstance(each, pikepdf.Object)]
        strings += [pdf.Root.Metadata.read_bytes().decode()] if "/Metadata" in pdf.Root else []
    return " ".join([*page_texts(path), *strings])
