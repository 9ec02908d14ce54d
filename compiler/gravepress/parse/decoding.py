"""Bytes to text, whatever editor saved them."""

import codecs
import re
from dataclasses import dataclass

from gravepress.core.places import SourceFile
from gravepress.core.problems import Log, ReadError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Each character becomes exactly one, so that columns stay true.
_READABLE = {
    **{code: " " for code in (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029) if chr(code) not in "\t\n"},
    **dict.fromkeys((*range(0xD800, 0xE000), *range(0xFDD0, 0xFDF0), 0xFFFE, 0xFFFF), "\ufffd"),
    **{0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)},
    0xFEFF: "\u2060",
}
_UNREADABLE = re.compile(f"[{''.join(map(chr, _READABLE))}]")

LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True)
class SavedText:
    """A file's text in a form that encodes back to the very same bytes."""

    mark: bytes
    codec: str
    text: str

    @classmethod
    def of(cls, content: bytes) -> "SavedText":
        mark, codec = next((pair for pair in _MARKS if content.startswith(pair[0])), (b"", _unmarked_codec(content)))
        body = content[len(mark) :]
        if codec != "utf-8":
            return cls(mark, codec, body.decode(codec, "surrogatepass"))
        text = body.decode(codec, "surrogateescape")
        strays = len(_STRAY_BYTE.findall(text))
        # Mostly good UTF-8 with a pasted byte or two stays UTF-8; otherwise a pair that happens to be valid is chance.
        if strays and strays > len(text) - len(text.encode("ascii", "ignore")) - strays:
            return cls(mark, "cp1252", body.decode("ascii", "surrogateescape"))
        return cls(mark, codec, text)

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec, "surrogateescape" if self.is_bytewise else "surrogatepass")

    @property
    def is_bytewise(self) -> bool:
        return self.codec in ("utf-8", "cp1252")


def _unmarked_codec(content: bytes) -> str:
    """UTF-16 without its mark shows as a zero in every other byte, since a source starts with plain letters."""
    start = content[:8]
    if len(start) == 8 and not any(start[1::2]) and all(start[::2]):
        return "utf-16-le"
    if len(start) == 8 and not any(start[::2]) and all(start[1::2]):
        return "utf-16-be"
    return "utf-8"


def readable(text: str) -> str:
    return _UNREADABLE.sub(lambda found: _READABLE[ord(found[0])], text)


def decode(content: bytes, name: str, log: Log) -> SourceFile:
    try:
        saved = SavedText.of(content)
    except UnicodeDecodeError:
        saved = None
    if saved is None or "\0" in saved.text[:4096]:
        raise ReadError(
            "front-matter",
            SourceFile(name, "").place(),
            "this is not a text file, or it is damaged",
            "save it as plain text (UTF-8); a Word file does not become Markdown by being renamed",
        )
    text = LINE_END.sub("\n", saved.text)
    file = SourceFile(name, readable(text))
    if saved.is_bytewise and (stray := _STRAY_BYTE.search(text)):
        log.report(
            "encoding",
            file.place(*stray.span()),
            f"this file is not UTF-8, so this character was read as Windows-1252: “{file.text[stray.start()]}”",
            "save the file as UTF-8 (in most editors: Save As, then Encoding)",
        )
    return file
