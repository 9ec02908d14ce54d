"""A theme is layers of files: the base, each game's, a built-in look, and the project's own. A later file replaces an
earlier one of the same name."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from gravepress.core import limits
from gravepress.core.digests import digest
from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.core.places import SourceFile
from gravepress.core.problems import Log, quoted
from gravepress.core.resources import THEMES
from gravepress.files import css
from gravepress.files.drawings import clean_drawing
from gravepress.files.images import decode_image
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.parse.decoding import LINE_END, SavedText, readable, unmixed
from gravepress.plugins.interface import GameSystem
from gravepress.project.theme_choice import ThemeChoice
from gravepress.theme.fonts import font_assets
from gravepress.theme.paper_sizes import paper_sheets, with_css_sizes

_ASSETS = (".css", ".js", ".ttf", ".otf", ".woff", ".woff2", *IMAGE_SUFFIXES)


@dataclass(frozen=True)
class ThemeFile:
    """`shown_as` is the path to give in a message, and is set only for the project's own files.

    One of those has the built-in file that it `replaces`, if there is one.
    """

    content: bytes
    shown_as: str | None = None
    replaces: "ThemeFile | None" = None

    @property
    def has_built_in(self) -> bool:
        return not self.shown_as or self.replaces is not None

    @cached_property
    def digest(self) -> str:
        return digest(self.content)

    @cached_property
    def source(self) -> SourceFile:
        text = self.content.decode("utf-8-sig", "replace")
        return SourceFile(self.shown_as or "", readable(LINE_END.sub("\n", text)))


def load_layers(
    choice: ThemeChoice, games: Iterable[GameSystem], files: ProjectFiles, log: Log
) -> dict[str, ThemeFile]:
    """Every file of the theme by its name, earlier layers first."""
    layers = {path: ThemeFile(content) for path, content in font_assets().items()}
    layers |= {path: ThemeFile(text.encode()) for path, text in paper_sheets()}
    layers |= _built_in(THEMES / "base", only=("", "art/", "play/"))
    for game in games:
        layers |= {f"{game.id}/{path}": file for path, file in _built_in(game.templates).items()}
    layers |= _built_in(THEMES / choice.look)
    if choice.own_folder:
        own = _own_layer(files.root / choice.own_folder, files, log)
        layers |= {path: replace(file, replaces=layers.get(path)) for path, file in own.items()}
        for path in (path for path in own if path.endswith(".css")):
            _check_style_sheet(path, layers, log)
    sized = (path for path, file in layers.items() if path.endswith(".html") and b"page.paper" in file.content)
    return layers | {path: replace(layers[path], content=with_css_sizes(layers[path].content)) for path in sized}


def is_asset(path: str) -> bool:
    return path.lower().endswith(_ASSETS) or path.startswith("fonts/")


def _in_cascade_order(paths: Iterable[Path]) -> list[Path]:
    """`a.print.css` comes after `b.css`, and `a/a.css` after `b.css`: what is said for one medium or game wins."""
    return sorted(paths, key=lambda path: (len(path.suffixes), len(path.parts), path.as_posix()))


def _built_in(folder: Path, only: tuple[str, ...] | None = None) -> dict[str, ThemeFile]:
    names = [path.relative_to(folder).as_posix() for path in _in_cascade_order(folder.rglob("*.*")) if path.is_file()]
    wanted = (name for name in names if only is None or name[: name.rfind("/") + 1] in only)
    return {name: ThemeFile((folder / name).read_bytes()) for name in wanted}


def _own_layer(folder: Path, files: ProjectFiles, log: Log) -> dict[str, ThemeFile]:
    layer = {}
    for path in _in_cascade_order(files.walk(folder)):
        if path.suffix.lower() in (".html", *_ASSETS) or files.is_folder(path):
            try:
                content = _checked(files.read(path, limits.IMAGE_BYTES), path.name)
                layer[path.relative_to(folder).as_posix()] = ThemeFile(content, files.display_name(path))
            except FileError as error:
                error.report(SourceFile(files.display_name(path), "").place(), log)
    return layer


def _checked(content: bytes, name: str) -> bytes:
    if name.lower().endswith(".svg"):
        return clean_drawing(content, name, lambda picture: decode_image(picture, "a picture in a drawing"))
    if name.lower().endswith(IMAGE_SUFFIXES):
        decode_image(content, name)
    elif name.lower().endswith((".html", ".css", ".js")) and not content.startswith(b"@charset"):
        # What is checked, what is packed and what a browser reads must be the same text.
        return SavedText.of(unmixed(content)).text.encode()
    return content


def _check_style_sheet(path: str, layers: dict[str, ThemeFile], log: Log) -> None:
    """A theme may load only what is published with it."""
    source = layers[path].source
    for address, line, column in css.references(source.text):
        if address.startswith(("#", "data:image/png", "data:image/jpeg", "data:font/")):
            continue
        start, target = source.offset(line - 1, column - 1), css.target(address, f"assets/{path}")
        place = source.place(start, start + 3)
        if not target.startswith("assets/"):
            help = "copy the file into the theme's folder, and name the copy"
            log.report("outside-project", place, f"this would load {quoted(address)}, from outside the theme", help)
        elif target.removeprefix("assets/") not in layers:
            log.report("missing-file", place, f"the theme has no file {quoted(address)}", "add it, or correct its name")
