"""A project that is open in an editor, with its unsaved text lying over the disk."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from gravepress.core import limits
from gravepress.core.findings import Finding
from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.core.places import SourceFile
from gravepress.engine import labels, sources
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.memory_cache import MemoryCache
from gravepress.engine.packs import settings_findings
from gravepress.engine.queries import Context
from gravepress.engine.themes import theme_findings
from gravepress.engine.untranslated import language_findings
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.lsp.positions import as_read
from gravepress.model.source import Source
from gravepress.parse.decoding import SavedText
from gravepress.project.discovery import Project, find_project
from gravepress.project.entries import Label
from gravepress.project.settings import SETTINGS_FILE

T = TypeVar("T")

_MOST_PICTURES = 2_000


class OpenProject:
    """Its files go by their paths from its folder. `unsaved` has the text of each that is open."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.unsaved: dict[str, SourceFile] = {}
        self._engine = Engine(View(self._on_disk), cache=MemoryCache())
        self._is_current = False
        self._last_read: dict[str, Source] = {}

    @cached_property
    def _on_disk(self) -> Project:
        return find_project(self.root) if self.root.is_dir() else Project(ProjectFiles(self.root), loose=False)

    @cached_property
    def _with_unsaved(self) -> Project:
        return self._with({})

    def _with(self, texts: Mapping[str, str]) -> Project:
        texts = {name: file.text for name, file in self.unsaved.items()} | dict(texts)
        return self._on_disk.with_unsaved({self.root / name: text.encode() for name, text in texts.items()})

    @cached_property
    def pictures(self) -> list[Path]:
        found = (path for paths in self._on_disk.files.by_name.values() for path in paths)
        return sorted(path for path in found if path.suffix.lower() in IMAGE_SUFFIXES)[:_MOST_PICTURES]

    def set_text(self, name: str, text: str | None) -> None:
        """None when the file is closed."""
        if text is None:
            self.unsaved.pop(name, None)
            self._last_read.pop(name, None)
        else:
            self.unsaved[name] = SourceFile(name, text)
        self._forget("_with_unsaved")

    def look_again(self) -> None:
        """The disk may have changed."""
        self._forget("_with_unsaved", "_on_disk", "pictures")

    def _forget(self, *properties: str) -> None:
        self._is_current = False
        for name in properties:
            vars(self).pop(name, None)

    @property
    def source_names(self) -> list[str]:
        return [path.relative_to(self.root).as_posix() for path in self._with_unsaved.paths]

    def knows(self, name: str) -> bool:
        return name == SETTINGS_FILE or self.root / name in self._with_unsaved.chosen

    def ask(self, work: Callable[[Context], T]) -> T:
        if not self._is_current:
            self._engine.update(View(self._with_unsaved))
            self._is_current = True
        return self._engine.run(work)

    def ask_quickly(self, work: Callable[[Context], T]) -> T:
        """As things stood a keystroke or two ago, which saves looking at every file again."""
        return self._engine.run(work)

    def findings(self, name: str) -> list[Finding]:
        """What checking this file finds, in it or in another."""
        return self.ask(lambda context: _findings(context, name))

    def ask_if(self, texts: Mapping[str, str], work: Callable[[Context], T]) -> T:
        """As things would stand if these files held this text."""
        self._engine.update(View(self._with(texts)))
        self._is_current = False
        return self._engine.run(work)

    def findings_if(self, texts: Mapping[str, str]) -> list[Finding]:
        return self.ask_if(texts, lambda context: [each for name in texts for each in _findings(context, name)])

    def source(self, name: str) -> Source | None:
        is_source = name != SETTINGS_FILE and self.knows(name)
        found = self.ask(lambda context: sources.loaded(context, [name])) if is_source else []
        if found and name in self.unsaved:
            self._last_read[name] = found[0]
        return next(iter(found), None)

    def last_read(self, name: str) -> Source | None:
        """For its names, while it is too broken to be read. Its places may be out of date."""
        return self._last_read.get(name) or self.source(name)

    def labels(self) -> dict[str, Label]:
        return self.ask(labels.labels)

    def file(self, name: str) -> SourceFile:
        if name in self.unsaved:
            return self.unsaved[name]
        try:
            saved = SavedText.of(self._on_disk.files.read(self.root / name, limits.SOURCE_BYTES))
            return SourceFile(name, as_read(saved.text))
        except FileError:
            return SourceFile(name, "")

    def name_of(self, shown: str) -> str | None:
        """From a file's name as a diagnostic or a place gives it. None for one that is built in."""
        path = Path.cwd() / shown
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) and path != self.root else None


def _findings(context: Context, name: str) -> list[Finding]:
    if name == SETTINGS_FILE:
        return [*settings_findings(context), *theme_findings(context), *language_findings(context)]
    return sources.check(context, name).findings
