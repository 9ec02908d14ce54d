"""Copies a Word file's pictures, or marks the place of one that cannot be copied."""

import re
from typing import Any

from gravepress.authoring.importing.manuscript import PICTURE_FOLDER, escape, tidy
from gravepress.core import limits
from gravepress.files.images import decode_image
from gravepress.files.reader import FileError

_SUFFIXES = {"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp"}
_MOST_PICTURES = 100


class Pictures:
    def __init__(self) -> None:
        self.saved: dict[str, bytes] = {}
        self.lost = 0
        self._names: dict[bytes, str] = {}
        self._seen = 0

    def markdown(self, image: Any) -> str:
        alt = " ".join(re.sub(r"[\[\]|•\\<%]", " ", tidy(image.alt_text or "")).split())
        self._seen += 1
        name = self._save(image) if self._seen <= _MOST_PICTURES else None
        if name is None:
            self.lost += 1
            return f"(TODO a picture was here{': ' * bool(alt)}{escape(re.sub('[()]', '', alt))})"
        return f"![{alt}]({PICTURE_FOLDER}/{name})"

    def _save(self, image: Any) -> str | None:
        if image.content_type not in _SUFFIXES:
            return None
        try:
            with image.open() as file:
                content = file.read(limits.IMAGE_BYTES + 1)
            if content not in self._names and len(content) <= limits.IMAGE_BYTES:
                name = f"picture-{len(self._names) + 1}{_SUFFIXES[image.content_type]}"
                decode_image(content, name)
                self._names[content], self.saved[name] = name, content
        # mammoth refuses a linked file with ValueError, and a missing part is a KeyError.
        except (FileError, KeyError, ValueError):
            return None
        return self._names.get(content)
