"""Makes one PDF just as a build would, and finds what went wrong in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gravepress.core.problems import Log, ReadError
from gravepress.lint.engine import Finding, fails
from gravepress.preview.revision import Revision, Subject
from gravepress.project.discovery import Project
from gravepress.project.library import Library
from gravepress.publish.cache import Cache
from gravepress.publish.compositor import Order
from gravepress.publish.formats import Format
from gravepress.publish.pdfs import PrintShop
from gravepress.publish.proofreading import proofread
from gravepress.publish.site import Site
from gravepress.publish.workers import Task, Workers
from gravepress.publish.workshop import Prepared, Workshop
from gravepress.theme.rendering import Theme

_SOURCES_A_TASK = 10


@dataclass(frozen=True)
class Commission:
    """A PDF that was asked for. It shares nothing with the Revision that a second thread may not use."""

    path: str
    format: Format
    subjects: Sequence[Subject]
    drafts: bool
    project: Project
    theme: Theme
    cache: Cache

    def workshop(self) -> Workshop:
        return Workshop(Library(self.project, self.cache.remember, self.drafts), self.theme, self.cache)


@dataclass(frozen=True)
class Proof:
    """`stored` is the PDF's name in the cache. With neither that nor anything wrong, there is no such PDF."""

    stored: str | None = None
    findings: list[Finding] = field(default_factory=list)
    failure: str | None = None


def commission(revision: Revision, path: str) -> Commission | None:
    """None if no PDF could have this path."""
    format = next((each for each in revision.formats if path.endswith(f"-{each.suffix}.pdf")), None)
    subjects = _drawn_on(revision, path.removesuffix(f"-{format.suffix}.pdf")) if format else []
    if not (format and subjects):
        return None
    # Anything else is made with the drafts left out, as in a build, where a link to one is plain text.
    drafts = revision.is_draft(subjects[0])
    return Commission(path, format, subjects, drafts, revision.project, revision.theme, revision.cache)


def _drawn_on(revision: Revision, stem: str) -> list[Subject]:
    labels = revision.without_drafts.labels
    if pack := next((each for each in revision.without_drafts.packs if each.stem == stem), None):
        games = {None, *(labels[path].system for path in pack.stories)}
        others = [path for path, label in labels.items() if label.is_companion or label.system is None]
        return [*pack.stories, *(path for path in others if labels[path].system in games and not labels[path].draft)]
    if stem.startswith("sheets/"):
        stories = [path for path, label in labels.items() if not label.is_companion]
        stories = [path for path in stories if stem.startswith(f"sheets/{labels[path].system}-blank-")]
        return [*([path for path in stories if not labels[path].draft] or stories)]
    own = revision.published_in(stem.rpartition("/")[0])[:1]
    return [*own, *(path for subject in own for path in revision.broken_companions(subject))]


def make_proof(job: Commission, workers: Workers) -> Proof:
    workshop = job.workshop()
    library = workshop.library
    prepared = _prepared(job, workshop, workers)
    publications = [each for result in prepared.values() for each in result.publications]
    faults = [
        each for result in prepared.values() if not result.draft for each in result.findings + result.theme_faults
    ]
    faults = [each for each in faults if fails([each], strict=False)]
    faults += [each for result in prepared.values() for each in result.unprintable]
    # Blank sheets need only one story of their game.
    if faults and not (job.path.startswith("sheets/") and publications):
        return Proof(findings=faults)
    try:
        pdfs = Site(library, publications, job.theme, job.cache).pdfs([job.format])
        if (pdf := next((each for each in pdfs if each.path == job.path), None)) is None:
            return Proof()
        shop = PrintShop(job.cache, workers)
        shop.make([pdf, *pdf.parts])
    except ReadError as error:
        return Proof(findings=library.judge(Log([(error.rule, error.problem)]), None))
    printed = {each.source for each in shop.made}
    sources = {
        path: each for path, each in prepared.items() if isinstance(path, Path) and library.name_of(path) in printed
    }
    return Proof(shop.made[pdf].name, list(proofread(workshop, sources, shop.made)))


def _prepared(job: Commission, workshop: Workshop, workers: Workers) -> dict[Subject, Prepared]:
    # The order of a plain build, so that each finds the other's work in the cache.
    order = Order(formats=tuple(sorted(map(Format, workshop.library.settings.papers))))
    recalled = {subject: workshop.recall(subject, order) for subject in job.subjects}
    stale = [subject for subject, prepared in recalled.items() if prepared is None]
    tasks = [
        Task(f"reading the sources of {job.path}", _prepare, (job.project, job.drafts, batch, order))
        for batch in (stale[start : start + _SOURCES_A_TASK] for start in range(0, len(stale), _SOURCES_A_TASK))
    ]
    recalled |= zip(stale, (each for batch in workers.run("Reading", tasks) for each in batch), strict=True)
    return {subject: prepared for subject, prepared in recalled.items() if prepared}


def _prepare(first: Workshop, project: Project, drafts: bool, subjects: list[Subject], order: Order) -> list[Prepared]:
    """A worker outlives many saves, so it keeps only its theme, and is sent the sources afresh."""
    workshop = Workshop(Library(project, first.cache.remember, drafts), first.theme, first.cache)
    return [workshop.prepare(subject, order) for subject in subjects]
