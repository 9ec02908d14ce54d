"""Works out a look's colours from the writer's, by the recipes in its `colours.toml`. pulp's explains their form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gravepress.core.colours import Oklch, blended, contrast, readable, shifted, toned

Recipes = Mapping[str, Mapping[str, Any]]

_READABLE = 4.6
# Past this change of lightness, it is no longer the colour that was asked for.
_FURTHEST = 0.22


@dataclass
class Palette:
    """`usual` are the built-in colours, `given` those of `look`, and `own` what the project's style sheets set.

    An `own` colour that cannot be read here is None, and is left to CSS.
    """

    recipes: Recipes
    usual: Mapping[str, str]
    given: Mapping[str, str]
    own: Mapping[str, str | None]
    _made: dict[str, str | None] = field(default_factory=dict)

    def changes(self) -> dict[str, str]:
        """Each colour that has a recipe, and is now neither the usual one nor the project's own."""
        return {name: colour for name in self.recipes if name not in self.own and (colour := self.changed(name))}

    def colour(self, name: str) -> str:
        return name if name.startswith("#") else self.changed(name) or self._usual(name)

    def changed(self, name: str) -> str | None:
        if name in self.own:
            return self.own[name] if self.own[name] != self.usual.get(name) else None
        if name in self.given or name not in self.recipes:
            return self.given.get(name)
        if name not in self._made:
            self._made[name] = self._make(name, self.recipes[name])
        return self._made[name]

    def _usual(self, name: str) -> str:
        return self.usual.get(name) or str(self.recipes[name]["drawn"][0])

    def _make(self, name: str, recipe: Mapping[str, Any]) -> str | None:
        new = next(filter(None, (self._source(each, name, recipe) for each in recipe.get("from", ()))), None)
        against = recipe.get("on", ())
        # One with no usual colour is not used by this medium's style sheets.
        if not (against and (name in self.usual or recipe.get("drawn")) and (new or any(map(self.changed, against)))):
            return new
        wanted, ratio = new or self._usual(name), recipe.get("ratio", _READABLE)
        grounds = tuple(map(self.colour, against))
        found = readable(wanted, grounds, ratio)
        if abs(Oklch.of(found).lightness - Oklch.of(wanted).lightness) > _FURTHEST:
            others = map(self.colour, recipe.get("or", ()))
            found = next((each for each in others if all(contrast(each, on) >= ratio for on in grounds)), found)
        return found if new or found != wanted else None

    def _source(self, said: str, name: str, recipe: Mapping[str, Any]) -> str | None:
        match said.split():
            case ["own", source]:
                return self.changed(source) if source in self.own else None
            case ["tone", "of", source]:
                return (colour := self.changed(source)) and toned(colour, recipe.get("like") or self._usual(name))
            case ["shade", "of", source]:
                return (colour := self.changed(source)) and shifted(colour, self._usual(source), self._usual(name))
            case ["between", one, "and", other]:
                return (self.changed(one) or self.changed(other)) and blended(self.colour(one), self.colour(other))
        return self.changed(said)
