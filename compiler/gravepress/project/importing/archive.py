"""Opens a Word file's archive, within limits, so that mammoth is given nothing that could be slow or huge."""

import io
import re
import zipfile
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from gravepress.core.problems import UsageError

FILE_BYTES = 100_000_000
# The highlight given to hidden text, which mammoth would not tell from any other.
HIDDEN = "hidden"

_UNPACKED_BYTES = 200_000_000
_XML_BYTES = 20_000_000
_XML_TAGS = 600_000
_PARTS = 2_000
_XML_START = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*+<")
_VANISH = re.compile(rb"""<w:vanish(?: w:val=["'](?:1|true|on)["'])? ?/>""")
_MARGIN = re.compile(r"word/(?:header|footer)\d*\.xml")


@dataclass(frozen=True)
class Archive:
    """`margins` are the lines of the headers and footers, which mammoth leaves out."""

    file: io.BytesIO
    margins: list[str]
    has_changes: bool


def open_archive(content: bytes, name: str) -> Archive:
    too_large = UsageError(f"{name} is too large once unpacked. Copy the one installment into a new document.")
    copy, xml_bytes, tags, has_changes = io.BytesIO(), 0, 0, False
    margins: list[str] = []
    with zipfile.ZipFile(io.BytesIO(content)) as original, zipfile.ZipFile(copy, "w") as checked:
        parts = {part.filename: part for part in original.infolist()}.values()
        if len(parts) > _PARTS or sum(part.file_size for part in parts) > _UNPACKED_BYTES:
            raise too_large
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("Word uses no other method, and the others unpack without a bound")
            with original.open(part) as file:
                # No more than it claims to hold, in case that is untrue.
                data = file.read(part.file_size)
            if _XML_START.match(data):
                xml_bytes, tags = xml_bytes + len(data), tags + data.count(b"<")
                if xml_bytes > _XML_BYTES or tags > _XML_TAGS:
                    raise too_large
                if b"<!ENTITY" in data.replace(b"\0", b"") and not part.filename.endswith(".svg"):
                    raise ValueError("an entity can name another file, or grow without a bound")
                data = _VANISH.sub(f'<w:highlight w:val="{HIDDEN}"/>'.encode(), data)
                has_changes = has_changes or b"<w:del " in data or b"<w:ins " in data
                margins += _lines(ElementTree.fromstring(data)) if _MARGIN.fullmatch(part.filename) else ()
            checked.writestr(part.filename, data)
    return Archive(copy, [line for line in dict.fromkeys(margins) if any(map(str.isalpha, line))], has_changes)


def _lines(root: Element) -> list[str]:
    pieces = {"p": "\n", "tab": " ", "br": " "}
    tags = ((each.tag.rpartition("}")[2], each.text or "") for each in root.iter())
    text = "".join(words if tag == "t" else pieces.get(tag, "") for tag, words in tags)
    return [" ".join(line.split()) for line in text.split("\n")]
