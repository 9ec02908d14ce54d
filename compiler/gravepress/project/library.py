"""A project's sources, read together so that they can use each other, and checked."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from gravepress.core import limits
from gravepress.core.digests import Memory, digest, forgetful, key_of
from gravepress.core.names import Names
from gravepress.core.places import SourceFile
from gravepress.core.problems import Log, ReadError, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.images import Image, Images
from gravepress.files.reader import FileError
from gravepress.lint.engine import Finding, fails, judge, lint
from gravepress.model.assembly import Setting, assemble
from gravepress.model.source import Kind, Source
from gravepress.model.things import Listing
from gravepress.parse.prose import Element
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.registry import installed_games
from gravepress.project.built_in import built_in_sources
from gravepress.project.discovery import Project
from gravepress.project.entries import Entry, Label, open_entry
from gravepress.project.listings import WatchedListings, list_sources
from gravepress.project.packs import read_packs
from gravepress.project.settings import SETTINGS_FILE, read_settings
from gravepress.schema.validation import advice
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Checked:
    """A source file and what is wrong with it. `source` is None if it could not be read."""

    path: Path
    source: Source | None
    draft: bool
    findings: list[Finding]

    @property
    def sound(self) -> bool:
        return self.source is not None and not fails(self.findings, strict=False)


@dataclass(frozen=True)
class Lookups:
    """What a source turned out to depend on, besides what its `key` covers.

    `images` are digests, by the file that named each and the path that it gave. `listings` is None for a source that
    looked for no other.
    """

    images: dict[str, dict[str, str | None]]
    listings: str | None


class Library:
    """Reads no more of the project than is asked for, and each file once. With `drafts`, they count as finished."""

    def __init__(self, project: Project, remember: Memory = forgetful, drafts: bool = False) -> None:
        self.project, self._remember, self.drafts = project, remember, drafts
        self.settings_log = Log()
        self.settings = read_settings(project.files, self.settings_log)
        self.images = Images(project.files, remember)
        self._element_images: dict[Element, Image] = {}
        self._entries: dict[Path, Entry] = {}
        self._checked: dict[Path, Checked] = {}
        self._images_seen: dict[Path, dict[str, str | None]] = {}
        self._watched: dict[Path, WatchedListings] = {}
        labels = {path: self._label(path) for path in project.paths}
        self.labels = {path: label for path, label in labels.items() if not self._is_bystander(path, label)}
        self._companions = [path for path, label in self.labels.items() if label.is_companion]
        self._twins = self._shared_slugs()
        load_image = partial(self.images.load, project.files.root)
        self.packs = read_packs(self.settings.packs, self.labels, load_image, self.settings_log)
        # Only a file whose own error will be shown, and will stop a build, can excuse a name that leads nowhere.
        chosen = [label for path, label in self.labels.items() if path in project.chosen]
        self.unreadable = [label for label in chosen if label.system is None and not label.draft]
        self._unreadable = Names((name, name) for label in self.unreadable for name in (label.slug, label.title))

    @property
    def paths(self) -> list[Path]:
        return list(self.labels)

    def with_companions(self) -> list[Path]:
        """The chosen sources, and the frames and the like of their games."""
        games = {self.labels[path].system for path in self.project.chosen}
        return sorted({*self.project.chosen, *(path for path in self._companions if self.labels[path].system in games)})

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.project.files.root).as_posix()

    def file_of(self, path: Path) -> SourceFile:
        return self._entry(path).file

    def settings_findings(self) -> list[Finding]:
        return judge(self.settings_log, self.settings.severities)

    def check(self, path: Path) -> Checked:
        if path not in self._checked:
            entry = self._entry(path)
            if twin := self._twins.get(path):
                message = f"this file and {twin} would both be published as “{entry.slug}”"
                entry.log.report("duplicate-slug", entry.file.place(0, 0), message, "rename one of the two files")
            if source := self._read(entry):
                lint(source, installed_games()[source.system].rules, entry.log)
                self._report_required(source, entry.log)
            findings = self.judge(entry.log, source, report_unknown=True)
            self._checked[path] = Checked(path, source, entry.draft and not self.drafts, findings)
        return self._checked[path]

    def release(self, path: Path) -> None:
        """Lets go of a scenario, so that memory does not grow with the project."""
        if not self.labels[path].is_companion and path in self._entries:
            source = self._entries.pop(path).source
            for element in source.elements() if source else ():
                self._element_images.pop(element, None)
            self._checked.pop(path, None)
            self._watched.pop(path, None)

    def key(self, path: Path) -> str:
        """Of what a source is known to depend on before it is read."""
        label, files = self.labels[path], self.project.files
        own = self._digest(path), self.name_of(path), files.display_name(path), self._twins.get(path)
        return key_of([*own, self._shared_key, self._companion_keys.get(label.system)])

    def lookups(self, path: Path) -> Lookups:
        """Ask once the source has been checked and its editions made."""
        system = self.labels[path].system
        read = [path, *(each for each in self._companions if self.labels[each].system == system)]
        images = {self.name_of(each): dict(seen) for each in read if (seen := self._images_seen.get(each))}
        return Lookups(images, self._listings_key if path in self._watched and self._watched[path].consulted else None)

    def still_gives(self, lookups: Lookups) -> bool:
        return lookups.listings in (None, self._listings_key) and all(
            self.images.digest((self.project.files.root / name).parent, typed) == was
            for name, seen in lookups.images.items()
            for typed, was in seen.items()
        )

    def judge(self, log: Log, source: Source | None, report_unknown: bool = False) -> list[Finding]:
        rules = Names((name, name) for name in self.settings.severities)
        ignored = {typed: rules.exact(typed) for typed in (source.front["ignore"].texts if source else ())}
        for typed in (typed for typed, rule in ignored.items() if rule is None and report_unknown):
            message = f"there is no rule {quoted(typed)}"
            log.add("invalid-value", misspelt(typed, rules.names, message, "“gravepress explain” lists the rules"))
        return judge(log, self.settings.severities, filter(None, ignored.values()))

    def companions(self, game: GameSystem, kind: str, drafts: bool = False) -> list[Source]:
        """The game's sources of one kind: the project's, then the built-in ones that those do not replace."""
        by_slug: dict[str, Source] = {}
        for path in self._companions:
            label = self.labels[path]
            wanted = (label.system, label.kind) == (game.id, kind) and (drafts or not label.draft)
            if wanted and (source := self._read(self._entry(path))):
                by_slug.setdefault(source.slug, source)
        built_in = (each for each in built_in_sources(game.id) if each.kind.name == kind and each.slug not in by_slug)
        return [*by_slug.values(), *built_in]

    def _is_bystander(self, path: Path, label: Label) -> bool:
        """Beside a lone file, only frames and the like are of interest."""
        return self.project.loose and path not in self.project.chosen and not label.is_companion

    def _digest(self, path: Path) -> str:
        try:
            return digest(self.project.files.read(path, limits.SOURCE_BYTES))
        except FileError as error:
            return error.message

    def _label(self, path: Path) -> Label:
        ingredients = ("label", path.name, self._digest(path), self.settings.system)
        label = self._remember(ingredients, lambda: self._entry(path).label())
        return replace(label, draft=False) if self.drafts else label

    @cached_property
    def _shared_key(self) -> str:
        return key_of([self._digest(self.project.files.root / SETTINGS_FILE), self.unreadable, self.drafts])

    @cached_property
    def _companion_keys(self) -> dict[str | None, str]:
        by_game: dict[str | None, list[tuple[str, str]]] = {}
        for path in self._companions:
            by_game.setdefault(self.labels[path].system, []).append((self.name_of(path), self._digest(path)))
        return {system: key_of(files) for system, files in by_game.items()}

    @cached_property
    def _listings(self) -> Names[Listing]:
        return list_sources(self.labels.values())

    @cached_property
    def _listings_key(self) -> str:
        return key_of(self.labels.values())

    def _entry(self, path: Path) -> Entry:
        if path not in self._entries:
            self._entries[path] = open_entry(path, self.project.files, self.settings.system)
        return self._entries[path]

    def _read(self, entry: Entry) -> Source | None:
        # Watched from before it is read, so that sources which ask for each other do not do so for ever.
        if entry.reader and entry.path not in self._watched:
            self._watched[entry.path] = WatchedListings(lambda: self._listings)
            document, game, kind = entry.reader
            try:
                entry.source = assemble(document, self._setting(entry, game, kind), entry.log)
            except ReadError as error:
                entry.log.add(error.rule, error.problem)
        return entry.source

    def _setting(self, entry: Entry, game: GameSystem, kind: Kind) -> Setting:
        return Setting(
            slug=entry.slug,
            path=self.name_of(entry.path),
            system=game.id,
            kind=kind,
            game_settings=_own_copy(self.settings.systems[game.id]),
            companions=partial(self.companions, game, drafts=entry.draft),
            unreadable=self._unreadable,
            others=self._watched[entry.path],
            load_image=partial(self.images.load, entry.path.parent, seen=self._images_seen.setdefault(entry.path, {})),
            images=self._element_images,
        )

    def _shared_slugs(self) -> dict[Path, str]:
        """Each file whose slug is taken, with the name of the file that took it."""
        first_with: dict[str, Path] = {}
        twins = {}
        # The chosen files come last, so that the problem is reported even if only one of the two was asked for.
        for path in sorted(self.labels, key=lambda path: (self.labels[path].draft, path in self.project.chosen)):
            first = first_with.setdefault(self.labels[path].slug, path)
            if first != path and self.labels[path].slug:
                twins[path] = self.project.files.display_name(first)
        return twins

    def _report_required(self, source: Source, log: Log) -> None:
        schemas = source.front.schema["properties"]
        for key in self.settings.require:
            if key in schemas and (source.front[key].absent or source.front[key].data == []):
                message = f"this project requires “{key}” in every source"
                log.report("missing-key", source.front.key.place, message, f"add it: {advice(key, schemas[key])}")


def _own_copy(value: Value) -> Value:
    """A game may reject a house rule as it reads a source, and the next source must still find the fault."""
    if isinstance(value.data, dict):
        return replace(value, data={key: _own_copy(child) for key, child in value.data.items()})
    return replace(value, data=list(map(_own_copy, value.data)) if isinstance(value.data, list) else value.data)


def check_projects(projects: list[Project]) -> list[Finding]:
    findings: list[Finding] = []
    for project in projects:
        library = Library(project)
        found = library.settings_findings()
        for path in library.with_companions():
            checked = library.check(path)
            # An error in what a source draws on would stop its build.
            found += checked.findings if path in project.chosen or not (checked.sound or checked.draft) else []
        # Every source of a game finds the same fault in its house rules.
        findings += {finding.diagnostic: finding for finding in found}.values()
    return findings
