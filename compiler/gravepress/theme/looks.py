"""A theme's layers with the project's `look` applied, and the style sheets that each page then has."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gravepress.core.digests import digest
from gravepress.files import css
from gravepress.project.look import LARGE_PRINT, USUAL_TEXT_SIZE, Look
from gravepress.theme.colouring import Colouring, colouring, has_own_recipes, recipes_for
from gravepress.theme.covers import is_cover_part
from gravepress.theme.layers import ThemeFile
from gravepress.theme.lettering import font_faces, font_variables, fonts_used, size_variables
from gravepress.theme.variables import page_variables

# A built-in sheet such as `look-large.print.css` is used only by a look that calls for it, and after the others.
_OPTIONAL = re.compile(r"(?:.*/)?look-(lettered|resized|large|brief|hosted)\.(?:\w+\.)?css")
# One such as `if-small.print.css` is used only for a page that has that condition.
_CONDITIONAL = re.compile(r"(?:.*/)?if-([\w-]+)\.(?:\w+\.)*css")
_SIZING = ("resized", "large")
_DRAWING_ADDRESS = re.compile(r'(?<=url\(")[^"]+\.svg(?="\))')


class Scope(NamedTuple):
    game: str | None
    medium: str


class StyledLayers:
    def __init__(self, layers: Mapping[str, ThemeFile], look: Look, games: Sequence[str]) -> None:
        self.look = look
        wanted = list(_options(look))
        self._layers = {name: file for name, file in layers.items() if _option(name, file) in ("", *wanted)}
        self.files = dict(self._layers)
        self._sheets = sorted((name for name in self.files if name.endswith(".css")), key=self._turn)
        self._styles: dict[Scope, list[str]] = {}
        self.portrait = self._add_portrait()
        for font in fonts_used(look):
            # Being `shown_as` something, it counts among the fonts that a character may be found in.
            self.files[font.path] = ThemeFile(font.content, font.shown_as)
        if look != Look() or any(self.files[name].shown_as for name in self._sheets):
            self._apply(games)

    def styles(self, game: str | None, medium: str, is_form: bool = False, conditions: Sequence[str] = ()) -> list[str]:
        """A blank form is ruled to fill its page, and keeps the usual text size."""
        names = self._styles.get(Scope(game, medium)) or self._sheets_of(Scope(game, medium))
        names = [name for name in names if not (is_form and _option(name, self.files[name]) in _SIZING)]
        needs = {name: self._condition(name) for name in names}
        called_for = [name for each in conditions for name in names if needs[name] == each]
        always = [name for name in names if not needs[name]]
        first_own = next((n for n, name in enumerate(always) if not self.files[name].has_built_in), len(always))
        return [*always[:first_own], *called_for, *always[first_own:]]

    def _condition(self, name: str) -> str:
        found = _CONDITIONAL.fullmatch(name) if "if-" in name and self.files[name].has_built_in else None
        return found[1] if found else ""

    def cover_inks(self, game: str | None) -> tuple[str, str] | None:
        if not {"main", "second"} & self.look.colours.keys():
            return None
        inks = recipes_for(self._layers, game)["usual"] | self.look.colours
        return (inks["main"], inks["second"]) if {"main", "second"} <= inks.keys() else None

    def _turn(self, name: str) -> tuple[bool, int]:
        option = _option(name, self.files[name])
        return not self.files[name].has_built_in, bool(option) + (option == "large")

    def _sheets_of(self, scope: Scope) -> list[str]:
        other = ".screen.css" if scope.medium == "print" else ".print.css"
        return [
            name for name in self._sheets if not name.endswith(other) and posixpath.dirname(name) in ("", scope.game)
        ]

    def _add_portrait(self) -> str | None:
        if not (portrait := self.look.host and self.look.host.portrait):
            return None
        self.files[f"look/{portrait.file_name}"] = ThemeFile(portrait.content)
        return f"assets/look/{portrait.file_name}"

    def _apply(self, games: Sequence[str]) -> None:
        scopes = [Scope(game, medium) for game in (None, *games) for medium in ("screen", "print")]
        colours = {each: colouring(self._layers, self._sheets_of(each), *each, self.look.colours) for each in scopes}
        built_in = (name for name, file in self._layers.items() if not file.shown_as)
        drawings = {name for name in built_in if name.endswith(".svg") and not is_cover_part(name)}
        for name in sorted(drawings):
            home = colours[Scope(next((game for game in games if game in name), None), "screen")]
            self.files[name] = ThemeFile(home.recoloured(name, self._layers[name].content))
        for scope in scopes:
            sheets = self._sheets_of(scope)
            shown = drawings
            if has_own_recipes(self._layers, scope.game):
                # It shows only those in its own inks.
                shown = {name for name in drawings if colours[scope].touches(self._layers[name].content)}
            names = [self._with_own_drawings(name, shown, colours[scope]) for name in sheets]
            if text := self._sheet(scope, colours[scope]):
                name = f"look/{scope.game or 'library'}.{scope.medium}.css"
                self.files[name] = ThemeFile(text.encode())
                names.insert(sum(self.files[each].has_built_in for each in sheets), name)
            self._styles[scope] = names

    def _with_own_drawings(self, sheet: str, drawings: set[str], colours: Colouring) -> str:
        """A theme may colour one game, or print, apart from the rest. That needs a copy of any drawing they share."""

        def address(found: re.Match[str]) -> str:
            name = css.target(found[0], sheet)
            content = colours.recoloured(name, self._layers[name].content) if name in drawings else None
            if content is None or content == self.files[name].content:
                return found[0]
            return posixpath.join(posixpath.dirname(found[0]), posixpath.basename(self._add_copy(name, content)))

        file = self.files[sheet]
        text = file.source.text if file.shown_as else _DRAWING_ADDRESS.sub(address, file.source.text)
        return sheet if text == file.source.text else self._add_copy(sheet, text.encode())

    def _add_copy(self, name: str, content: bytes) -> str:
        folder, base = posixpath.split(name)
        copy = posixpath.join(folder, base.replace(".", f".{digest(content)[:8]}.", 1))
        self.files[copy] = ThemeFile(content)
        return copy

    def _sheet(self, scope: Scope, colours: Colouring) -> str:
        variables = colours.light | size_variables(self.look, scope.medium)
        if self.look.display or self.look.text:
            files = [self._layers[name] for name in self._sheets_of(scope)]
            built_in = ((each.replaces or each).source.text for each in files if each.has_built_in)
            own = page_variables((each.source.text for each in files if each.shown_as), scope.medium)
            fonts = font_variables(self.look, page_variables(built_in, scope.medium))
            is_outdone = "display" in own
            variables |= {k: v for k, v in fonts.items() if k not in own and not (is_outdone and k.startswith("look-"))}
        dark = f"@media screen and (prefers-color-scheme: dark) {{\n{_rule('html:root', colours.dark)}}}\n"
        return font_faces(self.look, scope.medium) + _rule(":root", variables) + (dark if colours.dark else "")


def _rule(selector: str, variables: Mapping[str, str]) -> str:
    lines = "".join(f"  --{name}: {value};\n" for name, value in variables.items())
    return f"{selector} {{\n{lines}}}\n" if lines else ""


def _option(name: str, file: ThemeFile) -> str:
    return found[1] if "look-" in name and file.has_built_in and (found := _OPTIONAL.fullmatch(name)) else ""


def _options(look: Look) -> Iterator[str]:
    called_for = {
        "lettered": look.display,
        "resized": look.text_size != USUAL_TEXT_SIZE,
        "large": look.text_size >= LARGE_PRINT,
        "brief": look.odds == "brief",
        "hosted": look.host,
    }
    return (name for name, is_wanted in called_for.items() if is_wanted)
