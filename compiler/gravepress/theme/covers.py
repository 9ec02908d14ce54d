"""A cover drawing for a source or a pack that has none, stacked from the theme's parts.

Each part is an 800 by 600 SVG. A cover shows about the middle 600 by 600, with a badge at its top right and a blurb
along its foot. A theme adds a part by putting a file in one of these places, and replaces one by using its name:

    art/backdrops/, art/foregrounds/     One of each is chosen.
    art/motifs/NAME.svg                  For the frame or the game of that name. A game's `motif.svg` comes next, and
                                         `default.svg` serves the rest.
    art/motifs/any/                      Shared out among stories that would otherwise repeat a built-in motif.
    art/covers/pack.svg                  The whole picture for a pack. A theme's own motif for the game, or own
                                         `default.svg`, comes before the built-in one.
    art/covers/GAME/                     A game with a manner of its own has `backdrops/`, `motifs/`, `foregrounds/`
                                         and `pack.svg` here, in place of all those. One of each is chosen.

A motif with `class="whole-cover"` is used alone. A theme's or a plug-in's drawings are never recoloured, moved or
mirrored, and such a motif in `art/motifs/` or `motif.svg` goes on every cover that it is named for.

Built-in parts are drawn in the first palette of the `manner.json` beside their `pack.svg`, and take another's colours
shade for shade. Its `arrangements` place the motif. One with `class="one-way"` has writing, so is not mirrored.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from gravepress.core.names import slugify
from gravepress.files.images import Image
from gravepress.theme.cover_designs import Design, choose_designs
from gravepress.theme.cover_palettes import Palette, in_inks, recolour
from gravepress.theme.layers import ThemeFile

T = TypeVar("T")
_Files = Mapping[str, ThemeFile]

_PART = re.compile(r"art/(covers/[^/]+/)?(backdrops|motifs|foregrounds)/|art/covers/([^/]+/)?pack\.svg$")
_COMMON = "art/covers/"
_DEFAULT = "art/motifs/default.svg"
_WHOLE_COVER = 'class="whole-cover"'
_ONE_WAY = 'class="one-way"'
_MIRROR = "matrix(-1 0 0 1 800 0)"
_FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600" width="800" height="600">\n{}</svg>\n'


class _Layer(NamedTuple):
    name: str
    is_mirrored: bool = False
    placing: str = ""


class _Manner(NamedTuple):
    palettes: list[Palette]
    arrangements: list[str]


def is_cover_part(name: str) -> bool:
    return bool(_PART.match(name)) or name.endswith("/motif.svg")


def draw_cover(
    files: _Files,
    slug: str,
    subjects: Sequence[str],
    *,
    design: Design | None = None,
    is_pack: bool = False,
    inks: tuple[str, str] | None = None,
) -> Image | None:
    """`subjects` are what a motif may be named after, best first: a title, then the id of the game.

    `design` is the slug's among its siblings, from `choose_designs`; without it, the slug is taken to have none. `inks`
    are a project's main and second colours, as `#rrggbb`. Ink-saver has no parts, so no covers.
    """
    if f"{_COMMON}manner.json" not in files:
        return None
    design = design or choose_designs({slug: None})[slug]
    folder, motif = _motif(files, subjects, design, is_pack)
    manner = _manner(files[f"{folder}manner.json"].content)
    palette = _nth(manner.palettes, design.palette)
    palette = in_inks(palette, inks, design.palette) if inks else palette
    parts = []
    for number, layer in enumerate(_layers(files, folder, motif, design, manner)):
        drawing = _own_ids(files[layer.name].source.text, f"part{number}-")
        is_built_in = _is_built_in(files, layer.name)
        parts.append(recolour(_placed(drawing, layer), manner.palettes[0], palette) if is_built_in else drawing)
    return Image(_FRAME.format("".join(parts)).encode(), ".svg", None)


def _motif(files: _Files, subjects: Sequence[str], design: Design, is_pack: bool) -> tuple[str, str]:
    """The folder of the manner that it is drawn in, and the motif."""
    game_folder = f"{_COMMON}{subjects[-1]}/" if subjects else _COMMON
    folder = game_folder if f"{game_folder}manner.json" in files else _COMMON
    wanted = [name for each in subjects for name in (f"art/motifs/{slugify(each)}.svg", f"{each}/motif.svg")]
    named = [name for name in wanted if name in files]
    stock = _drawings(files, f"{folder}motifs/")
    if folder == _COMMON:
        if named and design.shows_frame and not is_pack:
            return folder, named[0]
        named, stock = [*named, _DEFAULT], [_DEFAULT, *_drawings(files, "art/motifs/any/")]
    own, pack = next((name for name in named if not _is_built_in(files, name)), None), f"{folder}pack.svg"
    if is_pack and not (own and _is_built_in(files, pack)):
        return folder, pack
    # Those were drawn to go with the common backdrops.
    return (_COMMON, own) if own else (folder, _nth(stock, design.motif))


def _layers(files: _Files, folder: str, motif: str, design: Design, manner: _Manner) -> list[_Layer]:
    if motif == f"{folder}pack.svg" or _WHOLE_COVER in files[motif].source.text:
        return [_Layer(motif, design.is_mirrored)]
    parts = "art/" if folder == _COMMON else folder
    # A frame's motif is a whole scene, composed to the edges.
    is_scene = motif.rpartition("/")[0] == "art/motifs" and motif != _DEFAULT
    return [
        _Layer(_nth(_drawings(files, f"{parts}backdrops/"), design.backdrop), design.motif % 2 == 1),
        _Layer(motif, design.is_mirrored, "" if is_scene else _nth(manner.arrangements, design.arrangement)),
        _Layer(_nth(_drawings(files, f"{parts}foregrounds/"), design.foreground)),
    ]


def _placed(drawing: str, layer: _Layer) -> str:
    """As a group, since an `svg` would cut off what is drawn past its edges to be seen when it is moved."""
    start, _, rest = drawing.partition(">")
    mirror = _MIRROR if layer.is_mirrored and _ONE_WAY not in start else ""
    transform = f"{layer.placing} {mirror}".strip()
    group = f'<g transform="{transform}">' if transform else "<g>"
    return f"{group}{rest.rpartition('</svg>')[0]}</g>\n"


def _is_built_in(files: _Files, name: str) -> bool:
    return name.startswith("art/") and not files[name].shown_as


def _drawings(files: _Files, folder: str) -> list[str]:
    return sorted(name for name in files if name.startswith(folder) and name.lower().endswith(".svg"))


def _nth(choices: Sequence[T], index: int) -> T:
    return choices[index % len(choices)]


@lru_cache(maxsize=8)
def _manner(content: bytes) -> _Manner:
    manner = json.loads(content)
    return _Manner(list(manner["palettes"].values()), manner["arrangements"])


@lru_cache(maxsize=64)
def _own_ids(drawing: str, prefix: str) -> str:
    """Parts drawn apart may use the same ids."""
    return re.sub(r'\bid="|url\(#|href="#', rf"\g<0>{prefix}", drawing[drawing.find("<svg") :])
