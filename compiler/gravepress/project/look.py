"""`look` and `host`, of the settings."""

import re
from dataclasses import dataclass, field

from gravepress.core.colours import read_colour
from gravepress.core.digests import Memory
from gravepress.core.places import Excerpt, SourceFile
from gravepress.core.problems import Log, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.images import Image, Images
from gravepress.files.reader import ProjectFiles
from gravepress.project.look_fonts import Family, read_family
from gravepress.schema.values import Value

USUAL_TEXT_SIZE = 10
LARGE_PRINT = 16

_POINTS = re.compile(r"(\d{1,4}(?:[.,]\d{1,2})?) ?(?:pts?|points?)?", re.IGNORECASE)
_LOOK = re.compile(r"""^["']?look["']? ?:.*(?:\n(?:[ \t#}].*)?$)*""", re.MULTILINE | re.IGNORECASE)
_BARE_HASH = re.compile(r"""(\b(?:main|second|boxes)["']? ?:[ \t]+)#(?=\w)""", re.IGNORECASE)


@dataclass(frozen=True)
class Host:
    name: str
    portrait: Image | None = None


@dataclass(frozen=True)
class Look:
    """`colours` has those of `main`, `second` and `boxes` that are given."""

    colours: dict[str, str] = field(default_factory=dict)
    display: Family | None = None
    text: Family | None = None
    text_size: float = USUAL_TEXT_SIZE
    odds: str = "full"
    host: Host | None = None


class _Covered(SourceFile):
    """A file with some characters changed for others. Places in it are traced to the file as it was typed."""

    def __init__(self, file: SourceFile, text: str) -> None:
        Excerpt.__init__(self, text, file.place(), [(0, 0)])
        self.name = file.name


def without_bare_hashes(file: SourceFile) -> SourceFile:
    """YAML would take `main: #14532d` for a comment, and the digits alone mean the same."""
    text = _LOOK.sub(lambda look: _BARE_HASH.sub(r"\1 ", look[0]), file.text)
    return file if text == file.text else _Covered(file, text)


def read_look(look: Value, host: Value, files: ProjectFiles, remember: Memory, log: Log) -> Look:
    fonts = {str(each.key): read_family(each, files, remember, log) for each in look["fonts"]}
    return Look(
        colours={str(each.key): colour for each in look["colours"] if (colour := _colour(each, log))},
        display=fonts.get("display"),
        text=fonts.get("text"),
        text_size=_text_size(look["text_size"], log),
        odds=str(look["odds"].text or "full"),
        host=_host(host, files, remember, log),
    )


def _colour(value: Value, log: Log) -> str | None:
    if colour := read_colour(value.text):
        return colour
    from tinycss2.color4 import _COLOR_KEYWORDS

    names = [name for name in _COLOR_KEYWORDS if read_colour(name)]
    help = 'write a name such as darkgreen, or six hex digits such as "#14532d"'
    log.add("invalid-value", misspelt(value.text, names, f"{quoted(value.text)} is not a solid colour", help))
    return None


def _text_size(value: Value, log: Log) -> float:
    if not value.given:
        return USUAL_TEXT_SIZE
    least, most, typed = value.schema["minimum"], value.schema["maximum"], _POINTS.fullmatch(value.text)
    if typed and least <= (points := float(typed[1].replace(",", "."))) <= most:
        return points
    help = f"write a number of points from {least} to {most}; the usual size is {USUAL_TEXT_SIZE}"
    log.report("invalid-value", value.place, f"“text_size” cannot be {quoted(value.text)}", help)
    return USUAL_TEXT_SIZE


def _host(host: Value, files: ProjectFiles, remember: Memory, log: Log) -> Host | None:
    name, typed = host.text or host["name"].text, host["portrait"]
    images = Images(files, remember)
    portrait = images.load(files.root, typed.text, typed.place, log, small=True) if typed.given else None
    return Host(str(name), portrait) if name else None
