"""Bytes to text, whatever editor saved them."""

import json
import logging
import re
from dataclasses import dataclass

from gravepress.core.places import SourceFile
from gravepress.core.problems import Edit, FatalProblem, Log, ReadError

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_AS_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
# Each character becomes exactly one, so that columns stay true.
_READABLE = {
    **{code: " " for code in (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029) if chr(code) not in "\t\n"},
    **dict.fromkeys((*range(0xD800, 0xE000), *range(0xFDD0, 0xFDF0), 0xFFFE, 0xFFFF), "\ufffd"),
    0xFEFF: "\u2060",
}
_UNREADABLE = re.compile(f"[{''.join(map(chr, _READABLE))}]")

LINE_END = re.compile(r"\r\n?|\n")

# It complains of an empty file, which would go to standard error.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class SavedText:
    """A file's text in a form that encodes back to the very same bytes."""

    mark: bytes
    codec: str
    text: str

    @classmethod
    def of(cls, content: bytes) -> "SavedText":
        # Imported here so that a build with nothing to read does not wait for it.
        from bs4.dammit import UnicodeDammit

        read = UnicodeDammit(content, user_encodings=[json.detect_encoding(content), "cp1252", "latin-1"])
        codec, text = read.original_encoding or "utf-8", read.unicode_markup or ""
        return cls(content[: len(content) - len(read.markup)], codec, text)

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)

    @property
    def is_unicode(self) -> bool:
        return self.codec.startswith("utf")


def unmixed(content: bytes) -> bytes:
    """All in UTF-8, if this is UTF-8 with Windows-1252 pasted into it. A few valid pairs are only chance."""
    text = content.decode("utf-8", "surrogateescape")
    strays, not_ascii = len(_STRAY_BYTE.findall(text)), len(text) - len(text.encode("ascii", "ignore"))
    is_mixed = "\0" not in text and (text.startswith("\ufeff") or strays <= not_ascii - strays)
    return text.translate(_AS_WINDOWS).encode() if strays and is_mixed else content


def readable(text: str) -> str:
    return _UNREADABLE.sub(lambda found: _READABLE[ord(found[0])], text)


def decode(content: bytes, name: str, log: Log) -> SourceFile:
    saved = SavedText.of(content)
    if "\0" in saved.text[:4096]:
        help = "save it as plain text (UTF-8); a Word file does not become Markdown by being renamed"
        raise ReadError("front-matter", SourceFile(name, "").place(), "this is not a text file, or it is damaged", help)
    if saved.is_unicode:
        return SourceFile(name, readable(LINE_END.sub("\n", saved.text)))
    is_mixed = unmixed(content) != content
    text = LINE_END.sub("\n", content.decode("utf-8-sig" if is_mixed else "ascii", "surrogateescape"))
    file = SourceFile(name, readable(text.translate(_AS_WINDOWS)))
    place = file.place(*next(_STRAY_BYTE.finditer(text)).span())
    if is_mixed:
        message = f"this file is UTF-8, but this character is in another encoding: “{place.raw}”"
        help = "run gravepress check --fix, which mends every such character"
        # Saving any fix mends them, so this one need change nothing.
        log.add("encoding", FatalProblem(place, message, help, (Edit(place, place.raw),)))
    else:
        message = f"this file is not UTF-8, so this character was read as Windows-1252: “{place.raw}”"
        log.report("encoding", place, message, "save the file as UTF-8 (in most editors: Save As, then Encoding)")
    return file
