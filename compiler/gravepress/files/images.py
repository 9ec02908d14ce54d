"""Images: found, proved to be images, and made fit to publish."""

import os
import unicodedata
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote

from gravepress.core import limits
from gravepress.core.digests import Memory, digest, forgetful
from gravepress.core.names import unlinked
from gravepress.core.places import Place
from gravepress.core.problems import Log, listed, quoted
from gravepress.files.css import is_absolute
from gravepress.files.reader import FileError, ProjectFiles, loosely


@dataclass(frozen=True)
class Image:
    """`aspect` is width over height.

    A drawing has no `pixels`, as it is always sharp enough. It may have a `width` of its own, in CSS pixels, and
    `flaws`: what could not be drawn rightly, each with its cure.
    """

    content: bytes
    suffix: str
    pixels: tuple[int, int] | None
    _: KW_ONLY
    aspect: float = 1
    width: int | None = None
    flaws: tuple[tuple[str, str], ...] = ()
    see_through: bool = False

    @cached_property
    def file_name(self) -> str:
        """Named for its content, since a writer's file name may give a secret away."""
        return digest(self.content)[:16] + self.suffix


class ImageLoader(Protocol):
    def __call__(self, typed: str, place: Place, log: Log, small: bool = False) -> Image | None: ...


class Images:
    """Loads the images of one source, each once."""

    def __init__(self, files: ProjectFiles, remember: Memory = forgetful) -> None:
        self._files, self._remember = files, remember
        self._loaded: dict[tuple[Path, bool], Image] = {}

    def load(self, folder: Path, typed: str, place: Place, log: Log, small: bool = False) -> Image | None:
        """None if it cannot be used, and the problem is logged. A name in `[[ ]]` may be anywhere in the project.

        A `small` one is never printed larger than a playing card, so it is published with fewer pixels.
        """
        try:
            path = self._path(folder, typed)
            if (path, small) not in self._loaded:
                content = self._files.read(path, limits.IMAGE_BYTES)
                key = "image", digest(content), _is_drawing(path.name), small
                self._loaded[path, small] = self._remember(key, lambda: decode_image(content, path.name, small))
        except FileError as error:
            error.report(place, log)
            return None
        for what, cure in self._loaded[path, small].flaws:
            log.report("incomplete-drawing", place, f"{quoted(path.name)} {what}", cure)
        return self._loaded[path, small]

    def _path(self, folder: Path, typed: str) -> Path:
        if is_absolute(typed):
            help = "save a copy in the project, and give its path from this file's folder, such as art/map.png"
            raise FileError("outside-project", f"the image {quoted(typed)} is not a file of this project", help)
        if len(typed) > limits.PATH_LENGTH:
            raise FileError("missing-file", f"{quoted(typed)} is too long to be a path", "give the file's name")
        name = unlinked(typed).replace("\\", "/").replace("\0", "")
        path = _locate(self._files, folder, name)
        if self._files.exists(path) or not (namesakes := self._files.namesakes(path.parent / unquote(path.name))):
            return path
        self._files.confine(path)
        fits = [each for each in namesakes if loosely(each.as_posix()).endswith(loosely(f"/{name}"))]
        fits = [each for each in fits if each.parent == (self._files.root / name).parent != self._files.root] or fits
        is_by_name = unlinked(typed) != typed
        if is_by_name and len(fits) == 1:
            return fits[0]
        meant = listed([f"“{Path(os.path.relpath(each, folder)).as_posix()}”" for each in fits or namesakes], most=4)
        if is_by_name and fits:
            raise FileError("missing-file", f"several files are called {quoted(name)}", f"say which: {meant}")
        help = f"did you mean {meant}? A path starts from this file's folder, and capitals matter"
        raise FileError("missing-file", f"there is no file {quoted(name)}", help)


def _locate(files: ProjectFiles, folder: Path, typed: str) -> Path:
    """Editors write `%20` for a space, and macOS may store an accent apart from its letter."""
    forms = (typed, unquote(typed).replace("\0", ""))
    spellings = [*forms, *(unicodedata.normalize(form, text) for text in forms for form in ("NFC", "NFD"))]
    return next((folder / text for text in spellings if files.exists(folder / text)), folder / typed)


def _is_drawing(name: str) -> bool:
    return name.lower().endswith(".svg")


def decode_image(content: bytes, name: str, small: bool = False) -> Image:
    # Imported here so that a project without pictures does not wait for Pillow.
    from gravepress.files.pictures import LONGEST_SIDE, SMALL_SIDE, is_see_through, open_picture, republish

    if not _is_drawing(name):
        picture = open_picture(content, name)
        published, suffix, pixels = republish(picture, SMALL_SIDE if small else LONGEST_SIDE)
        return Image(published, suffix, pixels, aspect=pixels[0] / pixels[1], see_through=is_see_through(picture))
    from gravepress.files.rasterising import rasterise

    return rasterise(content, name, small)
