"""Images: found, proved to be images, and made fit to publish."""

import io
import os
import unicodedata
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import unquote
from weakref import WeakValueDictionary

import PIL.Image
import PIL.ImageFile
import PIL.ImageOps

from gravepress.core import limits
from gravepress.core.digests import Memory, digest, forgetful
from gravepress.core.names import unlinked
from gravepress.core.places import Place
from gravepress.core.problems import Log, quoted
from gravepress.files.css import is_absolute
from gravepress.files.drawings import clean_drawing
from gravepress.files.reader import FileError, ProjectFiles

# Pillow reads many more, some by starting other programs.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
# Enough for the width of a page at 300 pixels an inch.
_LONGEST_SIDE = 2550
_MOST_SEARCHED = 5_000


@dataclass(frozen=True)
class Image:
    """`pixels` is None for a drawing, which has no resolution."""

    content: bytes
    suffix: str
    pixels: tuple[int, int] | None

    @cached_property
    def file_name(self) -> str:
        """Named for its content, since a writer's file name may give a secret away."""
        return digest(self.content)[:16] + self.suffix


ImageLoader = Callable[[str, Place, Log], Image | None]


class Images:
    """A project's images, each decoded once."""

    def __init__(self, files: ProjectFiles, remember: Memory = forgetful) -> None:
        self._files, self._remember = files, remember
        self._decoded: WeakValueDictionary[tuple[str, bool], Image] = WeakValueDictionary()
        self._digests: dict[Path, str] = {}

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        """Obsidian finds a picture by its name alone, so its users are told where theirs is."""
        return {path.name.casefold(): path for path in islice(self._files.walk(self._files.root), _MOST_SEARCHED)}

    def load(
        self, folder: Path, typed: str, place: Place, log: Log, seen: dict[str, str | None] | None = None
    ) -> Image | None:
        """None if it cannot be used, and the problem is logged at the place that named it.

        `seen` is told the digest of the file that was read.
        """
        seen = {} if seen is None else seen
        seen[typed] = None
        try:
            path = self._path(folder, typed)
            image = self._decoded.get((self._digests.get(path, ""), _is_drawing(path.name))) or self._decode(path)
        except FileError as error:
            error.report(place, log)
            return None
        seen[typed] = self._digests[path]
        return image

    def digest(self, folder: Path, typed: str) -> str | None:
        """Of the file that `load` would read."""
        try:
            path = self._path(folder, typed)
            if path not in self._digests:
                self._digests[path] = digest(self._files.read(path, limits.IMAGE_BYTES))
        except FileError:
            return None
        return self._digests[path]

    def _decode(self, path: Path) -> Image:
        content = self._files.read(path, limits.IMAGE_BYTES)
        self._digests[path] = digest(content)
        key = self._digests[path], _is_drawing(path.name)
        image = self._decoded[key] = self._remember(("image", *key), lambda: decode_image(content, path.name))
        return image

    def _path(self, folder: Path, typed: str) -> Path:
        if is_absolute(typed):
            raise FileError(
                "outside-project",
                f"the image {quoted(typed)} is not a file of this project",
                "save a copy in the project, and give its path from this file's folder, such as art/map.png",
            )
        if len(typed) > limits.PATH_LENGTH:
            raise FileError("missing-file", f"{quoted(typed)} is too long to be a path", "give the file's name")
        path = _locate(folder, unlinked(typed).replace("\\", "/").replace("\0", ""))
        if not os.path.lexists(path) and (elsewhere := self._by_name.get(path.name.casefold())):
            self._files.confine(path)
            meant = Path(os.path.relpath(elsewhere, folder)).as_posix()
            help = f"did you mean “{meant}”? A path starts from this file's folder, and capitals matter"
            raise FileError("missing-file", f"there is no file {quoted(typed)}", help)
        return path


def _locate(folder: Path, typed: str) -> Path:
    """Editors write `%20` for a space, and macOS may store an accent apart from its letter."""
    forms = (typed, unquote(typed).replace("\0", ""))
    spellings = [*forms, *(unicodedata.normalize(form, text) for text in forms for form in ("NFC", "NFD"))]
    return next((folder / text for text in spellings if os.path.lexists(folder / text)), folder / typed)


def _is_drawing(name: str) -> bool:
    return name.lower().endswith(".svg")


def decode_image(content: bytes, name: str) -> Image:
    if _is_drawing(name):
        return Image(clean_drawing(content, name, lambda picture: _open_picture(picture, name)), ".svg", None)
    return _republish(_open_picture(content, name))


def _open_picture(content: bytes, name: str) -> PIL.Image.Image:
    too_large = FileError(
        "limit", f"{quoted(name)} has more than {limits.IMAGE_PIXELS // 1_000_000} megapixels", "scale it down"
    )
    # WeasyPrint, once loaded, tells Pillow to accept half a picture. It is only ever given whole ones.
    PIL.ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = PIL.Image.open(io.BytesIO(content), formats=_FORMATS)
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise too_large
            picture.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
            picture.load()
            PIL.ImageOps.exif_transpose(picture, in_place=True)
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except FileError:
        raise
    except Exception:  # Pillow's decoders raise many types for a damaged file.
        is_pointer = content.startswith(b"version https://git-lfs")
        help = "it is a Git LFS pointer: run git lfs pull" if is_pointer else "save it as PNG, JPEG, GIF, WebP or SVG"
        raise FileError("bad-image", f"{quoted(name)} is not an image that can be read", help) from None
    return picture


def _republish(picture: PIL.Image.Image) -> Image:
    """Scaled to what print needs, and without the camera's or the editor's notes."""
    is_photo = picture.format in ("JPEG", "MPO", "WEBP") and not picture.has_transparency_data
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.mode != "L" or picture.has_transparency_data:
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    picture.info = {}
    saved = io.BytesIO()
    picture.save(saved, "JPEG" if is_photo else "PNG", quality=90)
    return Image(saved.getvalue(), ".jpg" if is_photo else ".png", picture.size)
