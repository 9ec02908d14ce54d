"""The fonts that `look` names: a family that comes with the product, or a file of the project and its kin."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gravepress.core.digests import Memory, digest
from gravepress.core.limits import PATH_LENGTH
from gravepress.core.names import fold
from gravepress.core.problems import Log, listed, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.fonts import FACES
from gravepress.files.own_fonts import FONT_BYTES, FONT_SUFFIXES, FontFacts, inspect_font
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.schema.values import Value

_MOST_KIN = 40
_STYLE_IN_NAME = re.compile(
    r"(?:[-_ ]?(?:regular|roman|book|normal|medium|light|variablefont.*|\[.*))*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Font:
    """`path` is its name in the theme. One that comes with the product is there already, and has no `content`."""

    path: str
    shown_as: str
    facts: FontFacts
    content: bytes | None = None


@dataclass(frozen=True)
class Family:
    name: str
    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None


def built_in_families() -> list[str]:
    """Those with letters to read. Folio is kept for page numbers."""
    return sorted({face.family for face in FACES if not re.search("Folio|Symbol|Math|Emoji", face.family)})


def read_family(value: Value, files: ProjectFiles, remember: Memory, log: Log) -> Family | None:
    typed, families = value.text, built_in_families()
    if family := next((each for each in families if fold(each) == fold(typed)), None):
        return built_in_family(family, remember)
    if len(typed) > PATH_LENGTH or not re.search(r"[/\\]|\.\w{2,5}$", typed):
        help = f"give the path of a font in the project, such as fonts/mine.ttf, or write {listed(families)}"
        log.add("invalid-value", misspelt(typed, families, f"no font {quoted(typed)} comes with Gravepress", help))
        return None
    try:
        path = files.root / typed.replace("\\", "/").replace("\0", "")
        font = _own_font(path, files, remember)
        return _with_kin(font, path, files, remember) if value.key == "text" else Family(font.facts.family, font)
    except FileError as error:
        error.report(value.place, log)
        return None


def built_in_family(name: str, remember: Memory) -> Family:
    fonts = {}
    for face in (face for face in FACES if face.family == name):
        fonts[face.weight, face.style] = Font(face.path, name, _facts(face.installed.read_bytes(), name, remember))
    regular = fonts["400", "normal"]
    bold = fonts.get(("700", "normal"), regular if regular.facts.has_all_weights else None)
    return Family(name, regular, bold, fonts.get(("400", "italic")), fonts.get(("700", "italic")))


def _facts(content: bytes, name: str, remember: Memory) -> FontFacts:
    facts: FontFacts = remember(("font", digest(content)), lambda: inspect_font(content, name))
    return facts


def _own_font(path: Path, files: ProjectFiles, remember: Memory) -> Font:
    content = files.read(path, FONT_BYTES)
    facts = _facts(content, path.name, remember)
    return Font(f"fonts/{digest(content)[:16]}{facts.suffix}", path.name, facts, content)


def _with_kin(regular: Font, path: Path, files: ProjectFiles, remember: Memory) -> Family:
    """Its bold and italics are the files beside it whose names start alike, and which say they are of its family."""
    start, kin = _STYLE_IN_NAME.sub("", path.stem).casefold(), [regular]
    beside = (each for each in files.matching(files.confine(path.parent), "[!.]*") if each.name != path.name)
    alike = [each for each in beside if each.suffix.lower() in FONT_SUFFIXES and each.name.casefold().startswith(start)]
    for each in alike[:_MOST_KIN]:
        with suppress(FileError):
            kin.append(_own_font(each, files, remember))

    def nearest(weight: int, is_italic: bool) -> Font | None:
        def distance(font: Font) -> int:
            return 1 if font.facts.has_all_weights else abs(font.facts.weight - weight)

        fits = (each for each in kin if (each.facts.family, each.facts.is_italic) == (regular.facts.family, is_italic))
        return min((each for each in fits if distance(each) <= 100), key=distance, default=None)

    return Family(regular.facts.family, regular, nearest(700, False), nearest(400, True), nearest(700, True))
