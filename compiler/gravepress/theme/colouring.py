"""The colours of one game's pages in one medium: a style sheet that sets them, and the theme's drawings in them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from gravepress.core.colours import read_colour
from gravepress.theme.layers import ThemeFile
from gravepress.theme.palettes import Palette
from gravepress.theme.variables import page_variables

_RECIPES = "colours.toml"
_SECTIONS = ("usual", "paper", "details", "dark")
_FALLBACK = re.compile(r"var\(--([\w-]+), (#\w+)\)")
_HEX = re.compile(rb"#[0-9a-fA-F]{6}\b")
_REFERENCE = re.compile(r"var\(\s*--([\w-]+)\s*\)")
_LONGEST_CHAIN = 8


@dataclass(frozen=True)
class Colouring:
    """`inks` are for drawings: the new colour for each usual one, with the only drawing that it is for, or “”."""

    light: dict[str, str] = field(default_factory=dict)
    dark: dict[str, str] = field(default_factory=dict)
    inks: dict[tuple[str, str], str] = field(default_factory=dict)

    def touches(self, drawing: bytes) -> bool:
        return any(usual.encode() in drawing for usual, _ in self.inks)

    def recoloured(self, name: str, drawing: bytes) -> bytes:
        def ink(found: re.Match[bytes]) -> bytes:
            usual = found[0].decode().lower()
            new = self.inks.get((usual, name)) or self.inks.get((usual, ""))
            return new.encode() if new else found[0]

        return _HEX.sub(ink, drawing) if self.inks else drawing


def colouring(
    files: Mapping[str, ThemeFile], sheets: list[str], game: str | None, medium: str, given: Mapping[str, str]
) -> Colouring:
    own_texts = [files[name].source.text for name in sheets if files[name].shown_as]
    own = _colours(page_variables(own_texts, medium))
    if not (given or own):
        return Colouring()
    texts = [(files[name].replaces or files[name]).source.text for name in sheets if files[name].has_built_in]
    recipes = recipes_for(files, game)
    fallbacks = dict(each for text in texts for each in reversed(_FALLBACK.findall(text)))
    usual = {name: each for name, each in _colours(fallbacks | page_variables(texts, medium)).items() if each}
    # A theme's own variables are left as they are; only `look` has the rest of the documented ones follow.
    light = Palette((recipes["paper"] if given else {}) | recipes["details"], recipes["usual"] | usual, given, own)
    changes = light.changes()
    inks = {
        (old, recipe.get("in", "")): new
        for name, recipe in light.recipes.items()
        if (new := light.changed(name))
        for old in recipe.get("drawn", ())
    }
    dark: dict[str, str] = {}
    if given and medium == "screen":
        at_night = {name: each for name, each in _colours(page_variables(texts, medium, dark=True)).items() if each}
        palette = Palette(recipes["dark"], usual | at_night, given, _colours(page_variables(own_texts, medium, True)))
        kept = {name: at_night[name] for name in changes if name in at_night and name not in palette.own}
        dark = kept | palette.changes()
    return Colouring({name: each for name, each in changes.items() if not name.startswith("drawn-")}, dark, inks)


def has_own_recipes(files: Mapping[str, ThemeFile], game: str | None) -> bool:
    return f"{game}/{_RECIPES}" in files and not files[f"{game}/look.css"].shown_as


def recipes_for(files: Mapping[str, ThemeFile], game: str | None) -> dict[str, dict[str, Any]]:
    """A game's lie over the theme's. The details of a style sheet that the project has replaced no longer hold."""
    theme = _read(files[_RECIPES].source.text)
    own = _read(files[f"{game}/{_RECIPES}"].source.text) if has_own_recipes(files, game) else {}
    if files[theme["for"]].shown_as:
        theme = theme | {"details": {}}
    elif own:
        theme = theme | {"details": _shared(theme["details"])}
    return {section: theme.get(section, {}) | own.get(section, {}) for section in _SECTIONS}


def _shared(details: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    """A game with a look of its own has its own inks for drawings."""
    return {name: recipe | {"drawn": []} for name, recipe in details.items() if recipe.get("shared")}


@cache
def _read(recipes: str) -> dict[str, Any]:
    import tomllib  # Only a look of the project's own needs it.

    return tomllib.loads(recipes)


def _colours(variables: Mapping[str, str]) -> dict[str, str | None]:
    def followed(value: str) -> str:
        for _ in range(_LONGEST_CHAIN):
            if reference := _REFERENCE.fullmatch(value):
                value = variables.get(reference[1], "")
        return value

    return {name: read_colour(followed(value)) for name, value in variables.items()}
