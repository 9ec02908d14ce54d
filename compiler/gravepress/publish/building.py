"""A build: check, make all of the plan in the cache, and only then touch the output folder."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from gravepress.core import limits
from gravepress.core.findings import Finding, Report, fails
from gravepress.core.printers import PRINTERS
from gravepress.core.problems import UsageError
from gravepress.engine.cache import cache_folder
from gravepress.engine.editions import AUDIENCES, publication
from gravepress.engine.evaluation import Engine
from gravepress.engine.formats import BLEED, BOOKLET, Format
from gravepress.engine.inputs import View, source_files
from gravepress.engine.labels import chosen_with_companions, is_left_out, labels, unreadable, with_built_in
from gravepress.engine.plan import File, Pdf, PdfFile
from gravepress.engine.pool import Pool, Progress
from gravepress.engine.print_checks import after_printing, before_printing, plainly_too_long
from gravepress.engine.printing import print_pdfs
from gravepress.engine.queries import Context, DiagnosedError, Query
from gravepress.engine.settings import papers, theme_choice
from gravepress.engine.sources import check, source_findings
from gravepress.outputs import Selection, catalogue, plan, prepare
from gravepress.outputs.printers import PrintersPdf
from gravepress.outputs.printers.lengths import bindable
from gravepress.project.discovery import SOURCES_FOLDER, Project
from gravepress.publish.checking import project_findings, published_sources
from gravepress.publish.folder import OutputFolder
from gravepress.publish.manifest import BuiltFile
from gravepress.publish.printer_options import no_pack, refuse_options, refuse_papers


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
    printers: Sequence[str] = ()
    epub: bool = False
    stamp: str = ""
    drafts: bool = False
    strict: bool = False
    cache: bool = True
    jobs: int = 0


@dataclass
class Outcome:
    """`files` is None if the build was refused, and changed nothing. `cache_fault` says why the cache was not used.

    `left_out` names the drafts that were asked for. `of_printing` are the findings that `check` does not give.
    `samples` are a small page and a small PDF of the keeper's, to warm the workers with.
    """

    folder: Path
    report: Report = field(default_factory=Report)
    files: list[BuiltFile] | None = None
    removed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    of_printing: list[Finding] = field(default_factory=list)
    cache_fault: str | None = None
    samples: list[Query[Any]] = field(default_factory=list)


class Builder:
    """It may build again and again, and keeps its engine and its workers warm meanwhile."""

    def __init__(self, project: Project, options: Options, progress: Progress = lambda *_: None) -> None:
        self.options, self.out = options, options.out or project.default_output
        if self.out.resolve().is_relative_to(project.files.root / SOURCES_FOLDER):
            raise UsageError(f"{self.out} is among the sources. Choose another folder with --out.")
        if options.only == "html" and (options.booklet or options.bleed):
            raise UsageError("booklets and copies with bleed are PDFs, so they cannot go with --only html.")
        if options.epub and options.audience == "players":
            raise UsageError("e-books hold the keeper’s secrets, so --epub cannot go with --audience players.")
        refuse_options(options.printers, options.only, options.audience)
        if len(options.stamp) > limits.STAMP:
            raise UsageError(f"the stamp has {len(options.stamp)} characters, and there is room for {limits.STAMP}.")
        if options.cache and cache_folder().resolve().is_relative_to(self.out.resolve()):
            where = f"the cache, {cache_folder()}, would be published with {self.out}"
            raise UsageError(f"{where}. Set GRAVEPRESS_CACHE elsewhere.")
        self.engine = Engine(View(project), options.cache, Pool(options.jobs) if options.jobs else None, progress)

    def build(self, project: Project) -> Outcome:
        started, engine = time.time(), self.engine
        engine.update(View(project, self.options.theme, self.options.drafts, " ".join(self.options.stamp.split())))
        # The project's folder may have been renamed since the last build.
        self.out = self.options.out or project.default_output
        with OutputFolder.locked(self.out) as folder:
            outcome = engine.run(lambda context: _Build(context, self.options, folder, Outcome(self.out)).run())
        engine.cache.prune_if_due(started)
        outcome.cache_fault = engine.cache_fault
        return outcome


def _endings(format: Format) -> tuple[str, ...]:
    return tuple(f"-{format.suffix}{piece}.pdf" for piece in (("-interior", "-cover") if format.printer else ("",)))


class _Build:
    def __init__(self, context: Context, options: Options, folder: OutputFolder, outcome: Outcome) -> None:
        self.context, self.options, self.folder, self.outcome = context, options, folder, outcome
        theme, root = theme_choice(context).own_folder, context.engine.view.project.files.root
        if theme and folder.path.is_relative_to(root / theme):
            raise UsageError(f"{outcome.folder} is in the theme, all of which is published. Choose another with --out.")
        self.chosen, self.labels = set(chosen_with_companions(context)), labels(context)
        self.is_whole = self.chosen >= set(self.labels) and not context.engine.view.project.one_file
        # A build of a part keeps what is current.
        self.earlier = folder.previous if options.only or options.papers or not self.is_whole else {}
        self.wanted, formats = self._formats()
        self.selection = Selection(
            formats,
            audiences=AUDIENCES[:2] if options.audience == "players" else AUDIENCES,
            # Pages cost little, so those of an earlier build are brought up to date rather than left stale.
            pages=options.only != "pdf" or catalogue.PATH in folder.previous,
            epub=options.epub or any(path.endswith(".epub") for path in self.earlier),
        )

    @property
    def is_refused(self) -> bool:
        report = self.outcome.report
        return fails(report.findings if self.options.drafts else report.outside_drafts, self.options.strict)

    def run(self) -> Outcome:
        context, outcome = self.context, self.outcome
        # Building one source leaves the rest of its project in the site, so an error there stops it too.
        before = {entry.source for entry in self.folder.previous.values()}
        names = self._check([name for name in self.labels if name in self.chosen or name in before])
        if self.is_refused:
            return outcome
        try:
            asked = {name: self.labels[name] for name in names}
            sources = with_built_in(context, asked) if self.options.drafts else published_sources(context, names)
            publications = [publication(context, each) for each in sources]
            outputs = list(plan(context, publications, self.selection, self._finish).values())
            made = context.get_all((each.query for each in outputs), "Pages")
        except DiagnosedError as error:
            outcome.report += Report(error.findings)
        if self.is_refused:
            return outcome
        cache, key, files = context.engine.cache, ("stamps", self.folder.path), {}
        for each, file in zip(outputs, made, strict=True):
            entry = BuiltFile(each.path, each.source, each.kind, each.audience, each.paper, file.pages, file.sha256)
            files[entry] = partial(cache.content, file.sha256, file.pieces)
        known = cache.get(key) or set()
        if (stamps := self.folder.replace_with(files, known)) != known:
            cache.put(key, stamps)
        outcome.files = sorted(files, key=lambda entry: entry.path)
        outcome.removed = sorted(self.folder.previous.keys() - {each.path for each in files})
        pages = (pair for pair in zip(outputs, made, strict=True) if pair[0].kind == "keeper" and not pair[0].paper)
        outcome.samples += [each.query for each, _ in sorted(pages, key=lambda pair: pair[1].size)[:1]]
        asked_for, shown = source_files(context), context.engine.view.project.files
        drafts = (name for name in names if asked_for[name] and not self.options.drafts and check(context, name).draft)
        outcome.left_out = [shown.display_name(shown.root / name) for name in drafts]
        return outcome

    def _check(self, names: list[str]) -> list[str]:
        """Each source's pages are made while it is in hand, unless the build is already sure to be refused."""
        context, outcome = self.context, self.outcome
        outcome.report = Report(project_findings(context))
        finished = {name: self.labels[name] for name in names if not is_left_out(context, self.labels[name])}
        printed = [name for name in finished if name in self.chosen and self.wanted]
        too_long = {name: errors for name in printed if (errors := plainly_too_long(context, name))}
        names = [name for name in names if name not in too_long]
        # A game's code may fail on a story whose frame or deck has errors.
        companions = [check.of(name) for name, each in finished.items() if each.is_companion]
        are_sound = all(each.sound for each in context.get_all(companions, "Reading"))
        if are_sound and not (self.is_refused or too_long or unreadable(context)):
            prepare(context, list(with_built_in(context, finished)), self.selection, printed)
        context.engine.prepare([check.of(name) for name in names], "Reading")
        outcome.report += source_findings(context, names, self.chosen)
        self._note_printing([each for errors in too_long.values() for each in errors])
        for name in () if self.is_refused else printed:
            try:
                before_printing(context, name)
            except DiagnosedError as error:
                self._note_printing(error.findings)
        return names

    def _note_printing(self, findings: list[Finding]) -> None:
        self.outcome.report += Report(findings)
        self.outcome.of_printing += findings

    def _formats(self) -> tuple[set[Format], tuple[Format, ...]]:
        """Those asked for; and with them those that may be kept."""
        options, usual = self.options, papers(self.context)
        variants = ["", *([BLEED] if options.bleed else []), *([BOOKLET] if options.booklet else []), *options.printers]
        asked = () if options.only == "html" else options.papers or usual
        refuse_papers(options.printers, asked)
        wanted = {Format(paper, variant) for paper in asked for variant in variants}
        in_order = ("", BOOKLET, BLEED, *PRINTERS)
        known = [Format(paper, each) for paper in dict.fromkeys([*usual, *asked]) for each in in_order]
        kept = [each for each in known if any(path.endswith(_endings(each)) for path in self.earlier)]
        needed = {*wanted, *kept, *(format.laid_out for format in kept)}
        return wanted, tuple(format for format in known if format in needed)

    def _finish(self, pdfs: list[Pdf]) -> dict[Pdf, File | None]:
        if self.options.printers and not (self.is_whole and any(pdf.format.printer for pdf in pdfs)):
            raise no_pack(self.is_whole)
        chosen = (pdf for pdf in pdfs if (pdf.source in self.chosen if pdf.source else self.is_whole))
        wanted = [pdf for pdf in chosen if pdf.format in self.wanted]
        made = print_pdfs(self.context, [pdf for pdf in wanted if not pdf.format.printer])
        made |= self._paperbacks([pdf for pdf in wanted if isinstance(pdf, PrintersPdf)])
        keepers = (self.context.get(pdf.job) for pdf in made if pdf.kind == "keeper" and not pdf.format.variant)
        self.outcome.samples += [job.query for job in sorted(keepers, key=lambda job: job.effort)[:1]]
        self._note_printing(after_printing(self.context, made))
        return {pdf: file for pdf in pdfs if (file := made.get(pdf) or self._still_current(pdf))}

    def _paperbacks(self, pdfs: list[PrintersPdf]) -> dict[Pdf, PdfFile]:
        fitting, findings = bindable(self.context, (pdf.interior for pdf in pdfs))
        self._note_printing(findings)
        return {} if self.is_refused else print_pdfs(self.context, [pdf for pdf in pdfs if pdf.interior in fitting])

    def _still_current(self, pdf: Pdf) -> File | None:
        """One that an earlier build left, if its identifier is what it would be given now."""
        if kept := self.folder.intact(pdf.path):
            entry, content = kept
            with suppress(DiagnosedError):
                if self.context.get(pdf.job).fingerprint == pdf.identifier_in(content):
                    return File(entry.sha256, len(content), pages=entry.pages)
        return None
