"""A build: check, make everything in the cache, and only then touch the output folder."""

import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Diagnostic, Log, ReadError, UsageError, printable
from gravepress.files.reader import Snapshot
from gravepress.lint.engine import Finding, fails
from gravepress.plugins.registry import installed_games
from gravepress.project.discovery import SOURCES_FOLDER, Project
from gravepress.project.library import Library
from gravepress.project.theme_choice import choose_theme
from gravepress.publish.cache import Cache, CacheFaultError, cache_folder
from gravepress.publish.compositor import AUDIENCES, Order
from gravepress.publish.folder import OutputFolder
from gravepress.publish.formats import BLEED, BOOKLET, Format
from gravepress.publish.manifest import BuiltFile, Output
from gravepress.publish.pdfs import PrintShop
from gravepress.publish.printing import warm_up
from gravepress.publish.proofreading import proofread
from gravepress.publish.publication import Publication
from gravepress.publish.site import Site, downloads
from gravepress.publish.workers import Progress, Task, Workers
from gravepress.publish.workshop import Prepared, Workshop
from gravepress.theme.layers import load_layers
from gravepress.theme.rendering import Theme

# One edit changes few PDFs.
_MOST_WARMED = 3


@dataclass(frozen=True, kw_only=True)
class Options:
    """With no `jobs`, the work is done in this process, where nothing watches over it."""

    out: Path | None = None
    only: str | None = None
    papers: Sequence[str] = ()
    theme: str | None = None
    audience: str | None = None
    booklet: bool = False
    bleed: bool = False
    strict: bool = False
    cache: bool = True
    jobs: int = 0


@dataclass
class Outcome:
    """`files` is None if the build was refused, and changed nothing. `cache_fault` says why the cache was not used.

    `drafts` names the sources that were asked for, and left out as such. `draft_files` names every draft that
    was read, as its diagnostics do. `beyond_check` are those of the `findings` that only a build can find.
    """

    folder: Path
    findings: list[Finding] = field(default_factory=list)
    files: list[BuiltFile] | None = None
    removed: list[str] = field(default_factory=list)
    drafts: list[str] = field(default_factory=list)
    cache_fault: str | None = None
    draft_files: set[str] = field(default_factory=set)
    beyond_check: list[Finding] = field(default_factory=list)


def build_project(project: Project, options: Options, progress: Progress = lambda stage, done, total: None) -> Outcome:
    out = options.out or project.default_output
    if out.resolve().is_relative_to(project.files.root / SOURCES_FOLDER):
        raise UsageError(f"{out} is among the sources. Choose another folder with --out.")
    if options.only == "html" and (options.booklet or options.bleed):
        raise UsageError("booklets and copies with bleed are PDFs, so they cannot go with --only html.")
    if options.cache and cache_folder().resolve().is_relative_to(out.resolve()):
        raise UsageError(f"the cache, {cache_folder()}, would be published with {out}. Set GRAVEPRESS_CACHE elsewhere.")

    def attempt(cache: Cache) -> Outcome:
        library = Library(replace(project, files=Snapshot(project.files.root)), cache.remember)
        return _Build(library, options, cache, Outcome(out)).run(progress)

    fault, cache, started = None, Cache(cache_folder()), time.time()
    for _ in range(2) if options.cache else ():
        try:
            outcome = attempt(cache)
        except CacheFaultError as error:
            fault = str(error)
            cache.sweep()
        else:
            cache.prune(started)
            return outcome
    try:
        with tempfile.TemporaryDirectory(prefix="gravepress-") as scratch:
            return replace(attempt(Cache(Path(scratch))), cache_fault=fault)
    except (CacheFaultError, OSError) as error:
        raise UsageError(f"{error}. Build again once that is mended.") from None


def open_theme(library: Library, given: str | None, cache: Cache, log: Log) -> Theme:
    choice = library.settings.theme
    if given:
        choice = choose_theme(Text(given, SourceFile("--theme", given).place()), library.project.files, log)
        for _, problem in log.entries:
            raise UsageError(f"{problem.message}: {problem.help}")
    layers = load_layers(choice, installed_games().values(), library.project.files, log)
    return Theme(layers, library.settings.title, cache.remember)


class _Build:
    def __init__(self, library: Library, options: Options, cache: Cache, outcome: Outcome) -> None:
        self.library, self.options, self.cache, self.outcome = library, options, cache, outcome
        # A draft's problems are shown, but stop nothing.
        self.blocking: list[Finding] = []
        self._said: set[Diagnostic] = set()
        self.prepared: dict[Path | str, Prepared] = {}
        log = Log()
        self.workshop = Workshop(library, open_theme(library, options.theme, cache, log), cache)
        self._note(library.settings_findings(), from_check=True)
        self._note(library.judge(log, None))
        project = library.project
        self.chosen = library.with_companions()
        self.is_whole = project.chosen >= set(library.paths) and not project.one_file

    @property
    def is_refused(self) -> bool:
        return fails(self.blocking, self.options.strict)

    def run(self, progress: Progress) -> Outcome:
        outcome = self.outcome
        with (
            OutputFolder.locked(outcome.folder) as folder,
            Workers(self.workshop, self.options.jobs, progress) as workers,
        ):
            try:
                outputs = self._make(folder, workers)
            except ReadError as error:
                self._note(self.library.judge(Log([(error.rule, error.problem)]), None))
                return outcome
            if not self.is_refused:
                folder.replace_with(outputs, self.cache.content)
                outcome.files = sorted((each.entry for each in outputs), key=lambda entry: entry.path)
                outcome.removed = sorted(folder.previous.keys() - {each.entry.path for each in outputs})
                project = self.library.project
                drafts = (path for path in sorted(project.chosen) if self.prepared[path].draft)
                outcome.drafts = list(map(project.files.display_name, drafts))
        return outcome

    def _note(self, findings: list[Finding], blocking: bool = True, from_check: bool = False) -> None:
        # Every source of a game finds the same fault in its house rules.
        new = [each for each in findings if each.diagnostic not in self._said]
        self.outcome.findings += new
        self.outcome.beyond_check += [] if from_check else new
        self._said.update(each.diagnostic for each in findings)
        self.blocking += findings if blocking else []

    def _make(self, folder: OutputFolder, workers: Workers) -> list[Output]:
        options = self.options
        wanted, formats = self._formats(folder)
        order = Order(
            audiences=AUDIENCES[:2] if options.audience == "players" else AUDIENCES,
            # Pages cost little, so those of an earlier build are brought up to date rather than left stale.
            pages=options.only != "pdf" or "index.html" in folder.previous,
            formats=tuple(sorted({format.laid_out for format in formats})),
        )
        publications = self._publications(order, folder, workers)
        if wanted:
            self._note([finding for path in self.chosen for finding in self.prepared[path].unprintable])
        if self.is_refused:
            return []
        site = Site(self.library, publications, self.workshop.theme, self.cache)
        pdfs, shop = list(site.pdfs(formats)), PrintShop(self.cache, workers)
        chosen = set(map(self.library.name_of, self.chosen))
        shop.make(
            pdf for pdf in pdfs if pdf.format in wanted and (pdf.source in chosen if pdf.source else self.is_whole)
        )
        made = {pdf: shop.made[pdf] for pdf in pdfs if shop.keep_if_current(pdf, folder)}
        if wanted:
            self._note(list(proofread(self.workshop, {path: self.prepared[path] for path in self.chosen}, made)))
        return [
            *(pdf.as_output(each) for pdf, each in made.items()),
            *(site.pages(downloads(made)) if order.pages else ()),
        ]

    def _formats(self, folder: OutputFolder) -> tuple[list[Format], list[Format]]:
        """Those asked for; and with them those that may be kept, since a build of a part keeps what is current."""
        options, usual = self.options, self.library.settings.papers
        variants = ["", *([BLEED] if options.bleed else []), *([BOOKLET] if options.booklet else [])]
        papers = () if options.only == "html" else options.papers or usual
        wanted = [Format(paper, variant) for paper in papers for variant in variants]
        known = [
            Format(paper, variant) for paper in dict.fromkeys([*usual, *papers]) for variant in ("", BLEED, BOOKLET)
        ]
        is_partial = options.only or options.papers or not self.is_whole
        kept = [
            each
            for each in known
            if is_partial and any(path.endswith(f"-{each.suffix}.pdf") for path in folder.previous)
        ]
        needed = {*wanted, *kept, *(format.laid_out for format in kept)}
        return wanted, [format for format in known if format in needed]

    def _publications(self, order: Order, folder: OutputFolder, workers: Workers) -> list[Publication]:
        library, before, chosen = self.library, {entry.source for entry in folder.previous.values()}, set(self.chosen)
        # Building one source leaves the rest of its project in the site, so an error there stops it too.
        paths = [path for path in library.paths if path in chosen or library.name_of(path) in before]
        labels = [library.labels[path] for path in paths]
        games = sorted({label.system for label in labels if label.system and not label.draft})
        # A story is composed only once the frames and the like that it may draw on are known to be sound.
        can_compose = not (self.is_refused or library.unreadable)
        self._prepare([path for path in paths if library.labels[path].is_companion], order, can_compose, workers)
        can_compose &= all(each.sound or each.draft for each in self.prepared.values())
        self._prepare([*(path for path in paths if path not in self.prepared), *games], order, can_compose, workers)
        for path in paths:
            each = self.prepared[path]
            if path in chosen or not (each.sound or each.draft):
                self._note(each.findings, blocking=not each.draft, from_check=True)
            if each.draft:
                self.outcome.draft_files.add(printable(library.project.files.display_name(path)))
        self._note(next((each.theme_faults for each in self.prepared.values() if each.theme_faults), []))
        return [publication for each in self.prepared.values() for publication in each.publications]

    def _prepare(self, subjects: Sequence[Path | str], order: Order, can_compose: bool, workers: Workers) -> None:
        recalled = {subject: self.workshop.recall(subject, order) for subject in subjects}
        stale = [subject for subject, prepared in recalled.items() if prepared is None]
        printed = set(self.chosen if self.options.only != "html" else ())
        orders = {subject: replace(order, must_print=subject in printed) for subject in stale if can_compose}
        tasks: list[Task[Prepared | None]] = [
            Task(f"reading {self._name(subject)}", Workshop.prepare, (subject, orders.get(subject)))
            for subject in stale
        ]
        # Cores that would stand idle load the typesetter meanwhile.
        idle = (
            min(workers.count - len(tasks), _MOST_WARMED)
            if tasks and can_compose and self.options.only != "html"
            else 0
        )
        warming: list[Task[Prepared | None]] = [Task("loading the typesetter", warm_up)] * idle
        recalled |= zip(stale, workers.run("Reading", [*tasks, *warming]), strict=False)
        self.prepared |= {subject: prepared for subject, prepared in recalled.items() if prepared}

    def _name(self, subject: Path | str) -> str:
        return self.library.name_of(subject) if isinstance(subject, Path) else f"what is built into {subject}"
