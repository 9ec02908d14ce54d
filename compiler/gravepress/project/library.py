"""A project's sources, read together so that they can use each other, and checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gravepress.core.names import Names
from gravepress.core.problems import Log, ReadError, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.images import Image, Images
from gravepress.games.interface import GameSystem
from gravepress.games.registry import installed_games
from gravepress.lint.engine import Finding, fails, judge, lint
from gravepress.model.assembly import Setting, assemble
from gravepress.model.source import Kind, Source
from gravepress.model.things import Listing
from gravepress.parse.prose import Element
from gravepress.project.built_in import built_in_sources
from gravepress.project.discovery import Project
from gravepress.project.entries import Entry, open_entry
from gravepress.project.packs import read_packs
from gravepress.project.settings import read_settings
from gravepress.schema.validation import advice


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


class Library:
    """Reads no more of the project than is asked for, and each file once."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.settings_log = Log()
        self.settings = read_settings(project.files, self.settings_log)
        self.images = Images(project.files)
        self._element_images: dict[Element, Image] = {}
        self._checked: dict[Path, Checked] = {}
        self._begun: set[Entry] = set()
        opened = [open_entry(path, project.files, self.settings.system) for path in project.paths]
        self._entries = {entry.path: entry for entry in opened if not self._is_bystander(entry)}
        self._report_shared_slugs()
        load_image = partial(self.images.load, project.files.root)
        self.packs = read_packs(self.settings.packs, list(self._entries.values()), load_image, self.settings_log)
        self._listings = Names(self._listed())
        # Only a file whose own error will be shown, and will stop a build, can excuse a name that leads nowhere.
        chosen = [entry for entry in self._entries.values() if entry.path in project.chosen]
        unread = [entry for entry in chosen if entry.reader is None and not entry.draft]
        self._unreadable = Names((name, name) for entry in unread for name in (entry.slug, entry.title))

    @property
    def paths(self) -> list[Path]:
        return list(self._entries)

    def settings_findings(self) -> list[Finding]:
        return judge(self.settings_log, self.settings.severities)

    def check(self, path: Path) -> Checked:
        if path not in self._checked:
            entry = self._entries[path]
            if source := self._read(entry):
                lint(source, installed_games()[source.system].rules, entry.log)
                self._report_required(source, entry.log)
            findings = self.judge(entry.log, source, report_unknown=True)
            self._checked[path] = Checked(path, source, entry.draft, findings)
        return self._checked[path]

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
        for entry in self._entries.values():
            wanted = entry.reader and entry.reader[1] is game and entry.reader[2].name == kind
            if wanted and (drafts or not entry.draft) and (source := self._read(entry)):
                by_slug.setdefault(source.slug, source)
        built_in = (each for each in built_in_sources(game.id) if each.kind.name == kind and each.slug not in by_slug)
        return [*by_slug.values(), *built_in]

    def is_companion(self, path: Path) -> bool:
        return self._entries[path].is_companion

    def built_in_for(self, sources: list[Source]) -> list[Source]:
        """The built-in sources of these sources' games, but for those that one of them replaces."""
        systems = sorted({source.system for source in sources})
        taken = {(source.kind.folder, source.slug) for source in sources}
        built_in = (source for system in systems for source in built_in_sources(system))
        return [source for source in built_in if (source.kind.folder, source.slug) not in taken]

    def _is_bystander(self, entry: Entry) -> bool:
        """Beside a lone file, only frames and the like are of interest."""
        return self.project.loose and entry.path not in self.project.chosen and not entry.is_companion

    def _read(self, entry: Entry) -> Source | None:
        # Marked before it is read, so that sources which ask for each other do not do so for ever.
        if entry.reader and entry not in self._begun:
            self._begun.add(entry)
            document, game, kind = entry.reader
            try:
                entry.source = assemble(document, self._setting(entry, game, kind), entry.log)
            except ReadError as error:
                entry.log.add(error.rule, error.problem)
        return entry.source

    def _setting(self, entry: Entry, game: GameSystem, kind: Kind) -> Setting:
        return Setting(
            slug=entry.slug,
            path=entry.path.relative_to(self.project.files.root).as_posix(),
            system=game.id,
            kind=kind,
            game_settings=self.settings.systems[game.id],
            companions=partial(self.companions, game, drafts=entry.draft),
            unreadable=self._unreadable,
            others=self._listings,
            load_image=partial(self.images.load, entry.path.parent),
            images=self._element_images,
        )

    def _listed(self) -> Iterator[tuple[str, Listing]]:
        listings = []
        for entry in self._entries.values():
            page = f"{entry.reader[2].folder}/{entry.slug}" if entry.reader and not entry.draft else ""
            listings.append(Listing(entry.slug, entry.title, page))
        for system in sorted({entry.reader[1].id for entry in self._entries.values() if entry.reader}):
            for source in built_in_sources(system):
                listings.append(Listing(source.slug, source.about.title, f"{source.kind.folder}/{source.slug}"))
        return ((name, listing) for listing in listings for name in (listing.title, listing.slug))

    def _report_shared_slugs(self) -> None:
        first_with: dict[str, Entry] = {}
        # The chosen files come last, so that the problem is reported even if only one of the two was asked for.
        for entry in sorted(self._entries.values(), key=lambda entry: (entry.draft, entry.path in self.project.chosen)):
            first = first_with.setdefault(entry.slug, entry)
            if first is not entry and entry.slug:
                message = f"this file and {first.file.name} would both be published as “{entry.slug}”"
                entry.log.report("duplicate-slug", entry.file.place(0, 0), message, "rename one of the two files")

    def _report_required(self, source: Source, log: Log) -> None:
        schemas = source.front.schema["properties"]
        for key in self.settings.require:
            if key in schemas and (source.front[key].absent or source.front[key].data == []):
                message = f"this project requires “{key}” in every source"
                log.report("missing-key", source.front.key.place, message, f"add it: {advice(key, schemas[key])}")


def check_projects(projects: list[Project]) -> list[Finding]:
    findings = []
    for project in projects:
        library = Library(project)
        findings += library.settings_findings()
        findings += [finding for path in sorted(project.chosen) for finding in library.check(path).findings]
    return findings
