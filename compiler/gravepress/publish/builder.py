"""A build: check, make everything in memory, and only then touch the output folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, ReadError, UsageError
from gravepress.games.registry import installed_games
from gravepress.lint.engine import Finding, fails
from gravepress.model.source import Source
from gravepress.pdf.jobs import Printed
from gravepress.project.discovery import SOURCES_FOLDER, Project
from gravepress.project.library import Library
from gravepress.project.theme_choice import choose_theme
from gravepress.publish.folder import OutputFolder
from gravepress.publish.manifest import BuiltFile, Output
from gravepress.publish.pdfs import BLEED, BOOKLET, Pdf, PrintShop, Progress
from gravepress.publish.proofs import Copy, Proofreader
from gravepress.publish.publication import AUDIENCES
from gravepress.publish.site import Site
from gravepress.theme.layers import load_layers
from gravepress.theme.rendering import Theme


@dataclass(frozen=True, kw_only=True)
class Options:
    out: Path | None = None
    only: str | None = None
    papers: Sequence[str] = ()
    theme: str | None = None
    audience: str | None = None
    booklet: bool = False
    bleed: bool = False
    strict: bool = False
    cache: bool = True
    jobs: int = 1


@dataclass
class Outcome:
    """`files` is None if the build was refused, and changed nothing."""

    folder: Path
    findings: list[Finding] = field(default_factory=list)
    files: list[BuiltFile] | None = None
    removed: list[str] = field(default_factory=list)


def build_project(project: Project, options: Options, progress: Progress = lambda done, total: None) -> Outcome:
    out = options.out or project.default_output
    if out.resolve().is_relative_to(project.files.root / SOURCES_FOLDER):
        raise UsageError(f"{out} is among the sources. Choose another folder with --out.")
    if options.only == "html" and (options.booklet or options.bleed):
        raise UsageError("booklets and copies with bleed are PDFs, so they cannot go with --only html.")
    return _Build(Library(project), options, progress, Outcome(out)).run()


@dataclass
class _Build:
    library: Library
    options: Options
    progress: Progress
    outcome: Outcome
    # A draft's problems are shown, but stop nothing.
    blocking: list[Finding] = field(default_factory=list)

    def run(self) -> Outcome:
        self._note(self.library.settings_findings())
        chosen = self._check()
        theme = self._theme()
        if fails(self.blocking, self.options.strict):
            return self.outcome
        with OutputFolder.locked(self.outcome.folder) as folder:
            try:
                outputs = self._make(chosen, theme, folder)
            except ReadError as error:
                self._note(self.library.judge(Log([(error.rule, error.problem)]), None))
                return self.outcome
            if not fails(self.blocking, self.options.strict):
                folder.replace_with(outputs)
                self.outcome.files = sorted((each.entry for each in outputs), key=lambda entry: entry.path)
                self.outcome.removed = sorted(folder.previous.keys() - {each.entry.path for each in outputs})
        return self.outcome

    def _note(self, findings: list[Finding], blocking: bool = True) -> None:
        self.outcome.findings += findings
        self.blocking += findings if blocking else []

    def _check(self) -> list[Source]:
        sources = []
        for path in self.library.paths:
            if path in self.library.project.chosen or self.library.is_companion(path):
                checked = self.library.check(path)
                self._note(checked.findings, blocking=not checked.draft)
                sources += [checked.source] if checked.source and not checked.draft else []
        return sources

    def _theme(self) -> Theme:
        library, log, given = self.library, Log(), self.options.theme
        choice = library.settings.theme
        if given:
            choice = choose_theme(Text(given, SourceFile("--theme", given).place()), library.project.files, log)
            for _, problem in log.entries:
                raise UsageError(f"{problem.message}: {problem.help}")
        layers = load_layers(choice, installed_games().values(), library.project.files, log)
        self._note(library.judge(log, None))
        return Theme(layers, library.settings.title)

    def _make(self, chosen: list[Source], theme: Theme, folder: OutputFolder) -> list[Output]:
        library, options = self.library, self.options
        sources = [*chosen, *self._built_before(folder)]
        if fails(self.blocking, options.strict):
            return []
        sources += library.built_in_for(sources)
        audiences = AUDIENCES[:2] if options.audience == "players" else AUDIENCES
        site = Site(library.project.files.root, sources, library.packs, theme, audiences)
        made = self._print(site, set(chosen), folder)
        if options.only != "html":
            self._proofread(chosen, made, theme)
        outputs = [pdf.as_output(printed) for pdf, printed in made.items()]
        # Pages cost little, so those of an earlier build are brought up to date rather than left stale.
        if options.only != "pdf" or "index.html" in folder.previous:
            outputs += site.pages(made)
        return outputs

    def _built_before(self, folder: OutputFolder) -> Iterator[Source]:
        """Building one source leaves the rest of its project in the site, so an error there stops it too."""
        before = {entry.source for entry in folder.previous.values()}
        for path in self.library.paths:
            is_new = path not in self.library.project.chosen and not self.library.is_companion(path)
            if is_new and path.relative_to(self.library.project.files.root).as_posix() in before:
                checked = self.library.check(path)
                if not checked.draft:
                    self._note([] if checked.sound else checked.findings)
                    yield from [checked.source] if checked.source else []

    def _print(self, site: Site, chosen: set[Source], folder: OutputFolder) -> dict[Pdf, Printed]:
        options, project = self.options, self.library.project
        papers = options.papers or self.library.settings.papers
        variants = ["", *([BLEED] if options.bleed else []), *([BOOKLET] if options.booklet else [])]
        is_whole = project.chosen >= set(self.library.paths) and not project.one_file

        def is_wanted(pdf: Pdf) -> bool:
            is_asked_for = options.only != "html" and pdf.format.paper in papers and pdf.format.variant in variants
            return is_asked_for and (pdf.source in chosen if pdf.source else is_whole)

        # A build of only a part keeps whatever else is still current.
        is_partial = options.only or options.papers or not is_whole
        all_papers = list(dict.fromkeys([*self.library.settings.papers, *papers]))
        pdfs = list(site.pdfs(all_papers, (BLEED, BOOKLET) if is_partial else variants))
        shop = PrintShop(folder, options.jobs, self.progress, reuse=options.cache)
        shop.make(filter(is_wanted, pdfs))
        return {pdf: shop.made[pdf] for pdf in pdfs if shop.keep_if_current(pdf)}

    def _proofread(self, sources: list[Source], made: dict[Pdf, Printed], theme: Theme) -> None:
        proofreader = Proofreader(theme)
        for source in sources:
            flaws = [printed.flaws for pdf, printed in made.items() if pdf.source is source]
            self._note(self.library.judge(proofreader.read(Copy.of_source(source), flaws), source))
        for pack in self.library.packs:
            flaws = [printed.flaws for pdf, printed in made.items() if pdf.stem == pack.stem]
            if flaws and pack.settings:
                self._note(self.library.judge(proofreader.read(Copy.of_pack(pack, pack.settings), flaws), None))
