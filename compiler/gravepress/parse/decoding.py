"""Bytes to text, whatever editor saved them."""

import math
import re
from dataclasses import dataclass

from gravepress.core.places import SourceFile
from gravepress.core.problems import Edit, Log, ReadError

# In order of preference. Latin-1 takes any bytes, and stands for Windows-1252 as it does in browsers.
_CODECS = ["utf_8", "utf_16", "utf_32", "latin_1", "utf_16_le", "utf_16_be"]
_PLAIN = re.compile("[\t-~]")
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


@dataclass(frozen=True)
class SavedText:
    """A file's text in a form that encodes back to the very same bytes."""

    mark: str
    codec: str
    text: str

    @classmethod
    def of(cls, content: bytes) -> "SavedText":
        from charset_normalizer import from_bytes

        found = from_bytes(content, threshold=math.inf, cp_isolation=_CODECS, preemptive_behaviour=False)
        # Its own ranking takes UTF-8 with many symbols for something else, so the reading that starts plainest wins.
        valid = (each for match in found for each in (match, *match.submatch))
        best = min(valid, key=lambda each: (-len(_PLAIN.findall(str(each), 0, 4)), _CODECS.index(each.encoding)))
        order = "le" if content.startswith(b"\xff") else "be"
        exact = {"latin_1": "cp1252", "utf_16": f"utf_16_{order}", "utf_32": f"utf_32_{order}"}
        text = content.decode(codec := exact.get(best.encoding, best.encoding), "surrogateescape")
        return cls(text[: best.bom], codec, text[best.bom :])

    def encode(self, text: str) -> bytes:
        return (self.mark + text).encode(self.codec, "surrogateescape")

    def mended(self) -> "SavedText":
        """All in UTF-8, if this is UTF-8 with Windows-1252 pasted into it. A few valid pairs are only chance."""
        text = self.encode(self.text).decode("utf-8", "surrogateescape") if self.codec == "cp1252" else ""
        strays, not_ascii = len(_STRAY_BYTE.findall(text)), len(text) - len(text.encode("ascii", "ignore"))
        is_mixed = text.startswith("\ufeff") or 0 < strays <= not_ascii - strays
        return SavedText.of(text.translate(_AS_WINDOWS).encode()) if is_mixed else self


def readable(text: str) -> str:
    return _UNREADABLE.sub(lambda found: _READABLE[ord(found[0])], text)


def decode(content: bytes, name: str, log: Log) -> SourceFile:
    saved = SavedText.of(content)
    if "\0" in saved.text[:4096]:
        help = "save it as plain text (UTF-8); a Word file does not become Markdown by being renamed"
        raise ReadError("front-matter", SourceFile(name, "").place(), "this is not a text file, or it is damaged", help)
    file = SourceFile(name, readable(LINE_END.sub("\n", (mended := saved.mended()).text)))
    if saved.codec == "cp1252":
        text = content.decode("ascii" if mended is saved else "utf-8-sig", "surrogateescape")
        place = file.place(*next(_STRAY_BYTE.finditer(LINE_END.sub("\n", text))).span())
        if mended is saved:
            message = f"this file is not UTF-8, so this character was read as Windows-1252: “{place.raw}”"
            log.report("encoding", place, message, "save the file as UTF-8 (in most editors: Save As, then Encoding)")
        else:
            message = f"this file is UTF-8, but this character is in another encoding: “{place.raw}”"
            help = "run gravepress check --fix, which mends every such character"
            log.report("mixed-encoding", place, message, help, (Edit(place, place.raw),))
    return file
