"""What kind of file a name stands for.

Python's own table is read from the system, and on Windows any program may have changed it.
"""

import posixpath

_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp")},
    **{f".{kind}": f"font/{kind}" for kind in ("ttf", "otf", "woff", "woff2")},
}
IMAGE_SUFFIXES = tuple(suffix for suffix, kind in _MEDIA_TYPES.items() if kind.startswith("image/"))


def media_type(path: str, default: str = "application/octet-stream") -> str:
    return _MEDIA_TYPES.get(posixpath.splitext(path)[1].lower(), default)
