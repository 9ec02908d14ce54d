"""What a project's template or script leaves out, it gets from the built-in one that it replaces.

A copy that was made from an earlier release lacks whatever has been added since, and other files may ask it for that.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from jinja2 import Template
from jinja2.environment import TemplateModule

from gravepress.theme.layers import ThemeFile

# Before a template's name, it means the built-in one, though the project has replaced it.
BUILT_IN = "built-in:"

_EXPORT = re.compile(r"(?m)^export\s*(?:(?:async|function|class|const|let|var)[\s*]+)*(\w+|\[[^\]]*\]|\{[^}]*\})")


class InheritingTemplate(Template):
    """The built-in one is run only if an importer asks for something that this one lacks."""

    def make_module(self, *arguments: Any, **named: Any) -> TemplateModule:
        def built_in() -> TemplateModule:
            return self.environment.get_template(f"{BUILT_IN}{self.name}").make_module(*arguments, **named)

        module = _InheritingModule(self, self.new_context(*arguments, **named))
        module._built_in = cache(built_in)
        return module


class _InheritingModule(TemplateModule):
    _built_in: Callable[[], TemplateModule]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._built_in(), name)


def inheriting_scripts(layers: Mapping[str, ThemeFile]) -> dict[str, ThemeFile]:
    """Each of the project's modules that lacks an export, made to pass on the built-in one's, and that one too."""
    scripts: dict[str, ThemeFile] = {}
    for path, file in layers.items():
        if path.endswith(".js") and file.replaces and _exports(file.replaces) - _exports(file):
            built_in = f"{path.removesuffix('.js')}.built-in.js"
            # A module's own exports win over those that it passes on.
            line = f'\nexport * from "./{posixpath.basename(built_in)}";\n'
            scripts |= {path: replace(file, content=file.content + line.encode()), built_in: file.replaces}
    return scripts


def _exports(script: ThemeFile) -> set[str]:
    names = " ".join(_EXPORT.findall(script.source.text))
    return set(re.findall(r"\w+", re.sub(r"\w+\s+as\s", "", names)))
