"""The queue of PDFs. It has a thread, an engine and workers of its own, so that no page has to wait for one."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gravepress.core.findings import fails
from gravepress.engine.editions import Publication, publication
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.labels import is_left_out, labels, with_built_in
from gravepress.engine.plan import File, Pdf
from gravepress.engine.pool import Pool
from gravepress.engine.print_checks import after_printing
from gravepress.engine.printing import print_pdfs
from gravepress.engine.queries import Context, DiagnosedError
from gravepress.outputs import plan, prepare
from gravepress.publish.checking import project_findings, usual_selection
from gravepress.serve.answers import Problems, explained
from gravepress.serve.pages import sources_at

_MOST_JOBS = 50
_MOST_WORKERS = 4
# The typesetter's memory is given back once its workers have been idle so long.
_IDLE_SECONDS = 600.0


@dataclass
class Job:
    """`stored` and `last_good` are names in the cache. If it ends with no PDF and no problem, there is no such PDF."""

    path: str
    view: View
    last_good: str
    progress: str = "Laying out the PDF"
    stored: str = ""
    problems: Problems = field(default_factory=Problems)
    ended: threading.Event = field(default_factory=threading.Event)


class _SetAsideError(Exception):
    """A newer job goes first. What this one has made so far is in the cache."""


class PdfQueue:
    def __init__(self, view: View, on_end: Callable[[str, Problems], None]) -> None:
        # One core is left for the pages.
        self._pool = Pool(max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS)), spawn=True)
        self.engine, self._on_end = Engine(view, pool=self._pool, progress=self._progress), on_end
        self._jobs: dict[str, Job] = {}
        self._news, self._closed = threading.Condition(), False
        self._current: Job | None = None
        threading.Thread(target=self._run, daemon=True).start()

    def job(self, path: str, view: View) -> Job:
        """The job for this PDF in this revision, which is begun if there is none."""
        with self._news:
            if path not in self._jobs or self._jobs[path].view is not view:
                job = Job(path, view, self.last_good(path))
                for each in [path, *list(self._jobs)[:-_MOST_JOBS]]:
                    if dropped := self._jobs.pop(each, None):
                        dropped.ended.set()
                self._jobs[path] = job
                self._news.notify()
            return self._jobs[path]

    def last_good(self, path: str) -> str:
        with self._news:
            return self._jobs[path].stored or self._jobs[path].last_good if path in self._jobs else ""

    def page_sizes(self, stored: str) -> list[tuple[float, float]]:
        """In points. It is empty if there is no such PDF."""
        if not (stored and self.engine.cache.has([stored])):
            return []
        # Imported here so that a preview of web pages does not wait for PDFium.
        from gravepress.pdf.pictures import page_sizes

        return page_sizes(self.engine.cache.content(stored))

    def close(self) -> None:
        self._closed = True
        self.engine.close()

    def _next(self) -> Job | None:
        with self._news:
            return next((job for job in reversed(self._jobs.values()) if not job.ended.is_set()), None)

    def _run(self) -> None:
        while True:
            with self._news:
                job = self._current = self._news.wait_for(self._next, _IDLE_SECONDS)
            if self._closed:
                return
            if job is None:
                self._pool.close()
                continue
            with suppress(_SetAsideError):
                self._make(job)
                self._on_end(job.path, job.problems)
                job.ended.set()

    def _make(self, job: Job) -> None:
        try:
            # As in a build, where a link to a draft is plain text. Only a draft's own PDF is made with them.
            for drafts in (False, True):
                self.engine.update(replace(job.view, drafts=drafts))
                stored, job.problems = self.engine.run(lambda context: _printed(context, job.path))
                if stored or job.problems.findings:
                    job.stored = stored
                    return
        except _SetAsideError:
            raise
        except Exception as error:
            job.problems = Problems(failures=[explained(error, job.path, "No PDF was made")])

    def _progress(self, stage: str, done: int, total: int) -> None:
        if self._closed or (done < total and self._next() is not self._current):
            raise _SetAsideError
        if self._current and total > 1:
            self._current.progress = f"{stage}: {done} of {total}"


def _printed(context: Context, path: str) -> tuple[str, Problems]:
    if fails(findings := project_findings(context)):
        return "", Problems(findings)
    wanted = sources_at(context, path) or with_built_in(context, labels(context))
    sources = [source for source, label in wanted.items() if not is_left_out(context, label)]
    selection, errors = usual_selection(context, pages=False), []
    prepare(context, sources, selection)
    publications: list[Publication] = []
    for source in sources:
        try:
            publications.append(publication(context, source))
        except DiagnosedError as error:
            errors += error.findings

    def finish_one(pdfs: list[Pdf]) -> dict[Pdf, File | None]:
        made = print_pdfs(context, [pdf for pdf in pdfs if pdf.path == path])
        findings[:] = after_printing(context, made)
        return dict(made)

    try:
        output = plan(context, publications, selection, finish_one).get(path)
    except DiagnosedError as error:
        return "", Problems(error.findings)
    return (context.get(output.query).sha256, Problems(findings)) if output else ("", Problems(errors))
