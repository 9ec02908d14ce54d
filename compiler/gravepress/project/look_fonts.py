"""The fonts that `look` names: a family that comes with the product, or a file of the project and its kin."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from gravepress.core.digests import Memory, digest
from gravepress.core.limits import PATH_LENGTH
from gravepress.core.names import fold
from gravepress.core.problems import Log, listed, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.fonts import FACES, LOOK_FACES
from gravepress.files.own_fonts import FONT_BYTES, FONT_SUFFIXES, FontFacts, at_weight, inspect_font
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.schema.values import Value

_MOST_KIN = 40
_STYLE_IN_NAME = re.compile(r"[-_ ]?(?:regular|roman|book|normal|medium|light|variablefont.*|\[.*)$", re.IGNORECASE)


@dataclass(frozen=True)
class Font:
    """`path` is its name in the theme."""

    path: str
    shown_as: str
    facts: FontFacts
    content: bytes


@dataclass(frozen=True)
class Family:
    name: str
    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None


def built_in_families() -> list[str]:
    """Folio is kept for page numbers."""
    return sorted({face.family for face in FACES} - {"Folio"})


def read_family(value: Value, files: ProjectFiles, remember: Memory, log: Log) -> Family | None:
    """For `display`, only its `regular` is of use, and that is the bold of a family that has one."""
    typed, families = value.text, built_in_families()
    family = next((each for each in families if fold(each) == fold(typed)), None)
    if not family and (len(typed) > PATH_LENGTH or not re.search(r"[/\\]|\.\w{2,5}$", typed)):
        help = f"give the path of a font in the project, such as fonts/mine.ttf, or write {listed(families)}"
        log.add("invalid-value", misspelt(typed, families, f"no font {quoted(typed)} comes with Gravepress", help))
        return None
    path = files.root / typed.replace("\\", "/").replace("\0", "")
    try:
        fonts = _built_in(family, remember) if family else [_own(files.read(path, FONT_BYTES), path.name, remember)]
        name, first = family or fonts[0].facts.family, fonts[0]
        if value.key == "display":
            return Family(name, _nearest(fonts, 700, False, remember) or _fixed(first, 700, remember))
        if not family:
            fonts += (each for each in _beside(path, files, remember) if each.facts.family == name)
        others = (_nearest(fonts, *style, remember) for style in ((700, False), (400, True), (700, True)))
        return Family(name, _fixed(first, 400, remember), *others)
    except FileError as error:
        error.report(value.place, log)
        return None


def _built_in(family: str, remember: Memory) -> list[Font]:
    faces = (face for face in LOOK_FACES if face.family == family)
    return [replace(_own(face.installed.read_bytes(), family, remember), path=face.path) for face in faces]


def _own(content: bytes, name: str, remember: Memory) -> Font:
    key = digest(content)
    facts = remember(("font", key), lambda: inspect_font(content, name))
    return Font(f"fonts/{key[:16]}{facts.suffix}", name, facts, content)


def _beside(path: Path, files: ProjectFiles, remember: Memory) -> Iterator[Font]:
    """The fonts in its folder whose names start as its own does."""
    start = _STYLE_IN_NAME.sub("", path.stem).casefold()
    others = (each for each in files.matching(files.confine(path.parent), "[!.]*") if each.name != path.name)
    alike = [each for each in others if each.suffix.lower() in FONT_SUFFIXES and each.name.casefold().startswith(start)]
    for each in alike[:_MOST_KIN]:
        with suppress(FileError):
            yield _own(files.read(each, FONT_BYTES), each.name, remember)


def _nearest(fonts: list[Font], weight: int, is_italic: bool, remember: Memory) -> Font | None:
    def distance(font: Font) -> int:
        return 1 if font.facts.has_all_weights else abs(font.facts.weight - weight)

    fits = (each for each in fonts if each.facts.is_italic == is_italic and distance(each) <= 100)
    found = min(fits, key=distance, default=None)
    return found and _fixed(found, weight, remember)


def _fixed(font: Font, weight: int, remember: Memory) -> Font:
    if not font.facts.has_all_weights or font.facts.weight == weight:
        return font
    content = remember(("weight", digest(font.content), weight), lambda: at_weight(font.content, weight, font.shown_as))
    return _own(content, font.shown_as, remember)
