"""The project as it stands between two saves. A source is prepared only when something asks for it."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from gravepress.core import limits
from gravepress.core.problems import Log
from gravepress.files.reader import FileError, Snapshot
from gravepress.lint.engine import fails
from gravepress.plugins.registry import installed_games
from gravepress.preview.stores import Store
from gravepress.project.built_in import built_in_sources
from gravepress.project.discovery import Project
from gravepress.project.library import Library
from gravepress.project.theme_choice import ThemeChoice
from gravepress.publish.builder import open_theme
from gravepress.publish.cache import CacheFaultError
from gravepress.publish.compositor import Order
from gravepress.publish.formats import Format
from gravepress.publish.workshop import Prepared, Workshop
from gravepress.theme.rendering import Theme

# A source's path, or a game's name for its built-in sources.
Subject = Path | str

_PAGES_ONLY = Order()


@dataclass(frozen=True)
class _Look:
    chosen: tuple[Path, ThemeChoice, str]
    theme: Theme
    log: Log


class Revision:
    """`findings` are about the settings and the theme. While they have errors, the last theme without any is used."""

    def __init__(self, project: Project, store: Store, earlier: Revision | None, only_sources_changed: bool) -> None:
        self.project = replace(project, files=Snapshot(project.files.root))
        self.cache, self._store = store.cache, store
        self.library = library = Library(self.project, store.remember, drafts=True)
        self._look: _Look = self._open_look(earlier._look if earlier else None, only_sources_changed)
        self.findings = [*library.settings_findings(), *library.judge(self._look.log, None)]
        self.is_sound = not fails(self.findings, strict=False)
        last_sound_theme = earlier._sound_theme if earlier else None
        self._sound_theme: Theme | None = self._look.theme if self.is_sound else last_sound_theme
        self.theme = self._sound_theme or self._look.theme
        self.formats = [Format(paper) for paper in library.settings.papers]
        self.chosen = library.with_companions()
        self.prepared: dict[Subject, Prepared] = {}
        self.crashes: dict[Subject, str] = {}
        # It also tells one revision from the next, so it takes the finest clock.
        self.opened = time.perf_counter()
        self._workshop = Workshop(library, self.theme, self.cache)

    @cached_property
    def without_drafts(self) -> Library:
        """The library as a build sees it."""
        return Library(self.project, self._store.remember)

    @cached_property
    def subjects(self) -> list[Subject]:
        """All that the catalogue lists."""
        return [*self.chosen, *self._games(self.chosen)]

    @property
    def unprepared(self) -> list[Subject]:
        return [subject for subject in self.subjects if subject not in self.prepared]

    def prepare(self, subject: Subject) -> Prepared:
        if subject not in self.prepared:
            try:
                prepared = self._workshop.recall(subject, _PAGES_ONLY) or self._workshop.prepare(subject, _PAGES_ONLY)
            except CacheFaultError:
                raise
            except Exception as error:  # A build never composes beside a broken frame or deck, but a preview tries.
                self.crashes[subject] = f"{type(error).__name__}: {error}"
                prepared = Prepared(sound=False)
            self.prepared[subject] = prepared
        return self.prepared[subject]

    def rehearse(self, subject: Subject) -> None:
        """A page that came from the cache has loaded no schema or template, and its first save would wait for them."""
        if subject in self.library.labels and self.prepare(subject).publications:
            self._workshop.prepare(subject, _PAGES_ONLY)

    def name_of(self, subject: Subject) -> str:
        return self.project.files.display_name(subject) if isinstance(subject, Path) else subject

    def is_draft(self, subject: Subject) -> bool:
        return isinstance(subject, Path) and self.without_drafts.labels[subject].draft

    def published_in(self, folder: str) -> list[Subject]:
        """More than one only if their slugs clash. A file too broken to know its kind answers for any."""
        shelf, _, slug = folder.partition("/")
        labels = self.library.labels
        own: list[Subject] = [path for path in self.with_slug(slug) if labels[path].folder in (shelf, "")]
        return own or [
            game
            for game in self._games(self.library.paths)
            if any((each.kind.folder, each.slug) == (shelf, slug) for each in built_in_sources(game))
        ]

    def with_slug(self, slug: str) -> list[Path]:
        return [path for path, label in self.library.labels.items() if label.slug == slug]

    def main_page(self, path: Path) -> str:
        """Where the most of a source is to be read."""
        label = self.library.labels[path]
        if not label.slug:
            return ""
        if label.system is None:
            return f"library/{label.slug}/keeper.html"
        kind = next(each for each in installed_games()[label.system].kinds if each.name == label.kind)
        pages = sorted((each for each in kind.editions if each.html), key=lambda each: each.audience != "keeper")
        return f"{label.folder}/{label.slug}/{pages[0].name if pages else 'index'}.html"

    def broken_companions(self, subject: Subject) -> list[Path]:
        """The frames and the like that have errors, and that this source names or could not be composed beside."""
        labels = self.library.labels
        if not isinstance(subject, Path) or labels[subject].is_companion:
            return []
        suspects = [
            path
            for path, label in labels.items()
            if (label.is_companion and label.system == labels[subject].system)
            or (label.system is None and path.suffix != ".md" and path != subject)
        ]
        if suspects and subject not in self.crashes:
            text = self._text(subject)
            names = {path: (labels[path].slug, labels[path].title.strip("\"'").casefold()) for path in suspects}
            suspects = [path for path in suspects if any(name and name in text for name in names[path])]
        return [path for path in suspects if not self.prepare(path).sound]

    def _text(self, path: Path) -> str:
        try:
            return self.project.files.read(path, limits.SOURCE_BYTES).decode(errors="replace").casefold()
        except FileError:
            return ""

    def _games(self, paths: list[Path]) -> list[str]:
        return sorted({system for path in paths if (system := self.library.labels[path].system)})

    def _open_look(self, earlier: _Look | None, only_sources_changed: bool) -> _Look:
        settings = self.library.settings
        chosen = self.project.files.root, settings.theme, settings.title
        if earlier and earlier.chosen == chosen and only_sources_changed:
            return earlier
        log = Log()
        theme = open_theme(self.library, None, self.cache, log)
        # The earlier one has its templates compiled, and its styles packed for the play page.
        return _Look(chosen, earlier.theme if earlier and earlier.theme.key == theme.key else theme, log)
