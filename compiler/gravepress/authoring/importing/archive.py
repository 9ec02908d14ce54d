"""Unpacks a Word file's archive, within limits, so that nothing after it could be slow or huge."""

import io
import re
import zipfile

FILE_BYTES = 100_000_000

_UNPACKED_BYTES = 200_000_000
_XML_BYTES = 20_000_000
_XML_TAGS = 600_000
_PARTS = 2_000
_XML_START = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*+<")


class TooLargeError(Exception):
    """The file unpacks, or repeats itself, to more than can be read quickly."""


def unpack(content: bytes) -> dict[str, bytes]:
    unpacked, xml_bytes, tags = {}, 0, 0
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {part.filename: part for part in archive.infolist()}.values()
        if len(parts) > _PARTS or sum(part.file_size for part in parts) > _UNPACKED_BYTES:
            raise TooLargeError
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("Word uses no other method, and the others unpack without a bound")
            with archive.open(part) as file:
                # No more than it claims to hold, in case that is untrue.
                data = file.read(part.file_size)
            if _XML_START.match(data):
                xml_bytes, tags = xml_bytes + len(data), tags + data.count(b"<")
                if xml_bytes > _XML_BYTES or tags > _XML_TAGS:
                    raise TooLargeError
                if b"<!ENTITY" in data.replace(b"\0", b"") and not part.filename.endswith(".svg"):
                    raise ValueError("an entity can name another file, or grow without a bound")
            unpacked[part.filename] = data
    return unpacked


def pack(parts: dict[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file
