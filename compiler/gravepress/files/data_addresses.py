"""Files that are written out inside an address: `data:image/png;base64,…`."""

import base64
import binascii
from urllib.parse import unquote_to_bytes


def read_data_address(address: str) -> bytes:
    """Empty if it is damaged."""
    head, _, body = address.partition(",")
    content = unquote_to_bytes(body)
    try:
        return base64.b64decode(content + b"==") if head.lower().endswith("base64") else content
    except binascii.Error:
        return b""


def data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
