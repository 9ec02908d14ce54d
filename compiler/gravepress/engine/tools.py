"""The versions of all that makes a build, so that nothing made by other tools is taken for current."""

import ctypes
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points, requires, version
from pathlib import Path

from gravepress.core.digests import digest, key_of
from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.core.resources import SCHEMAS, THEMES
from gravepress.plugins.registry import installed_games

_PACKAGE = Path(__file__).parent.parent
_PRINTING = (
    "cssselect2",
    "fonttools",
    "pikepdf",
    "pillow",
    "pydyf",
    "pyphen",
    "pypdfium2",
    "tinycss2",
    "tinyhtml5",
    "weasyprint",
)
_SYSTEM_LIBRARIES = {
    "pango_version_string": ("libpango-1.0.so.0", "libpango-1.0.0.dylib", "libpango-1.0-0.dll"),
    "hb_version_string": ("libharfbuzz-subset.so.0", "libharfbuzz-subset.0.dylib", "libharfbuzz-subset-0.dll"),
}
_CODE = (".py", ".json", ".yaml", ".yml", ".md", ".toml", ".csv", ".txt", ".html", ".css", ".js", ".po", ".pot")
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "C:/Windows/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
)


@cache
def printing_tools() -> str:
    """What turns HTML into a PDF."""
    return key_of([*_code(_PACKAGE / "pdf"), *map(version, _PRINTING), *_system_libraries()])


@cache
def all_tools() -> str:
    folders = {_PACKAGE, SCHEMAS, THEMES, *_other_games_folders()}
    outermost = (folder for folder in folders if not any(parent in folders for parent in folder.parents))
    code = sorted(key_of(_code(folder)) for folder in outermost)
    games = sorted(each.value for each in entry_points(group="gravepress.systems"))
    required = (re.split(r"[^\w.-]", each)[0] for each in requires("gravepress") or () if ";" not in each)
    libraries = map(version, (*required, "markupsafe", "mdurl"))
    return key_of([sys.version, *code, *games, *libraries, printing_tools(), *_system_fonts()])


def _other_games_folders() -> Iterator[Path]:
    """Loading the games is slow, and our own lie in folders that are known."""
    for entry in entry_points(group="gravepress.systems"):
        if not entry.module.startswith("gravepress."):
            game, package = installed_games()[entry.name], sys.modules[entry.module.partition(".")[0]]
            yield from map(Path, getattr(package, "__path__", [package.__file__]))
            yield from (path.parent for path in (game.settings, *(kind.schema for kind in game.kinds)) if path)
            yield from filter(None, (game.built_in, game.templates))


def _code(place: Path) -> Iterator[tuple[str, str]]:
    """Content rather than a version, which stays the same in an install from git."""
    paths = (f"{folder}{os.sep}{name}" for folder, _, names in os.walk(place) for name in names)
    # A game's built-in sources may show pictures.
    for path in sorted(path for path in (*paths, str(place)) if path.lower().endswith((*_CODE, *IMAGE_SUFFIXES))):
        yield path.removeprefix(str(place)).replace(os.sep, "/"), digest(Path(path).read_bytes())


def _system_fonts() -> list[str]:
    """They print what the theme's fonts lack. Few PDFs use one, so they are no part of a PDF's own identifier."""
    folders = (os.path.expanduser(folder) for folder in _FONT_FOLDERS)  # noqa: PTH111 (Path's fails with no home)
    return sorted(name for folder in folders for _, _, names in os.walk(folder) for name in names if name[0] != ".")


def _system_libraries() -> Iterator[bytes]:
    for function, names in _SYSTEM_LIBRARIES.items():
        for name in names:
            with suppress(OSError, AttributeError):
                ask = getattr(ctypes.CDLL(name), function)
                ask.restype = ctypes.c_char_p
                yield ask()
                break
