"""A build: check, make everything in memory, and only then touch the output folder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, ReadError, UsageError
from gravepress.games.registry import installed_games
from gravepress.lint.engine import Finding, fails
from gravepress.model.source import Source
from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.press import print_all
from gravepress.project.discovery import SOURCES_FOLDER, Project
from gravepress.project.library import Library
from gravepress.publish.folder import OutputFolder
from gravepress.publish.manifest import BuiltFile, Output, output
from gravepress.publish.publication import AUDIENCES, PlannedPdf, Publication
from gravepress.theme.layers import load_layers
from gravepress.theme.rendering import Theme

Progress = Callable[[int, int], None]


@dataclass(frozen=True, kw_only=True)
class Options:
    out: Path | None = None
    only: str | None = None
    papers: Sequence[str] = ()
    theme: str | None = None
    audience: str | None = None
    strict: bool = False
    jobs: int = 1


@dataclass
class Outcome:
    """`files` is None if the build was refused, and changed nothing."""

    folder: Path
    findings: list[Finding] = field(default_factory=list)
    files: list[BuiltFile] | None = None


def build_project(project: Project, options: Options, progress: Progress = lambda done, total: None) -> Outcome:
    out = options.out or project.default_output
    if out.resolve().is_relative_to(project.files.root / SOURCES_FOLDER):
        raise UsageError(f"{out} is among the sources. Choose another folder with --out.")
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
        name = Text(given, SourceFile("--theme", given).place()) if given else library.settings.theme
        layers = load_layers(name, installed_games().values(), library.project.files, log)
        for _, problem in log.entries:
            if given and problem.place.within is name.place.within:
                raise UsageError(f"{problem.message}: {problem.help}")
        self._note(library.judge(log, None))
        return Theme(layers, library.settings.title)

    def _make(self, chosen: list[Source], theme: Theme, folder: OutputFolder) -> list[Output]:
        audiences = AUDIENCES[:2] if self.options.audience == "players" else AUDIENCES
        sources = [*chosen, *self._built_before(chosen, folder)]
        sources += self.library.built_in_for(sources)
        publications = [Publication(source, theme, audiences) for source in sources]
        publications = [publication for publication in publications if publication.kinds]
        pdfs = self._pdfs(publications, set(chosen), folder)
        outputs = [pdf for each in pdfs.values() for pdf in each]
        # Pages cost little, so those of an earlier build are brought up to date rather than left stale.
        if self.options.only != "pdf" or "index.html" in folder.previous:
            outputs += self._site(publications, pdfs, theme)
        return outputs

    def _built_before(self, chosen: list[Source], folder: OutputFolder) -> Iterator[Source]:
        """Building one source leaves the rest of its project in the site."""
        before = {entry.source for entry in folder.previous.values()} - {source.path for source in chosen}
        for path in self.library.paths:
            if path.relative_to(self.library.project.files.root).as_posix() in before:
                checked = self.library.check(path)
                yield from [checked.source] if checked.source and checked.sound and not checked.draft else []

    def _pdfs(
        self, publications: list[Publication], chosen: set[Source], folder: OutputFolder
    ) -> dict[Publication, list[Output]]:
        wanted_papers = self.options.papers or self.library.settings.papers
        papers = list(dict.fromkeys([*self.library.settings.papers, *wanted_papers]))
        made: dict[str, Output] = {}
        to_print: list[tuple[Publication, PlannedPdf, PrintJob]] = []
        for publication in publications:
            for pdf in publication.pdfs(papers):
                if self.options.only != "html" and pdf.paper in wanted_papers and publication.source in chosen:
                    to_print.append((publication, pdf, publication.print_job(pdf)))
                elif (kept := folder.intact(pdf.path)) and publication.print_job(pdf).fingerprint.encode() in kept[1]:
                    made[pdf.path] = _pdf_output(publication, pdf, kept[1], kept[0].pages)
        results = print_all([job for _, _, job in to_print], self.options.jobs)
        for done, ((publication, pdf, _), printed) in enumerate(zip(to_print, results, strict=True), 1):
            made[pdf.path] = _pdf_output(publication, pdf, printed.content, printed.pages)
            self.progress(done, len(to_print))
            for warning in printed.warnings:
                print("WARN", pdf.path, warning)
        return {each: [made[pdf.path] for pdf in each.pdfs(papers) if pdf.path in made] for each in publications}

    def _site(
        self, publications: list[Publication], pdfs: dict[Publication, list[Output]], theme: Theme
    ) -> Iterator[Output]:
        for publication in publications:
            yield from publication.pages(pdfs[publication])
        editions = sorted(
            (each.edition("public") for each in publications), key=lambda each: each.about["title"].casefold()
        )
        yield output(
            "index.html", theme.render("catalogue.html", "index.html", None, editions=editions), "catalogue", "public"
        )
        yield from (output(path, content, "asset", "public") for path, content in theme.assets(for_print=False).items())


def _pdf_output(publication: Publication, pdf: PlannedPdf, content: bytes, pages: int | None) -> Output:
    return output(pdf.path, content, pdf.kind.name, pdf.kind.audience, publication.source.path, pdf.paper, pages)
