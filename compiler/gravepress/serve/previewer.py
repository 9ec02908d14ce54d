"""Decides what is worked on next: whatever a browser is waiting for, and in the pauses every other source."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from typing import TypeVar

from gravepress.core.findings import fails
from gravepress.engine.cache import PRUNING_SECONDS, CacheFaultError
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.labels import SourceId, labels
from gravepress.engine.queries import Context
from gravepress.outputs import catalogue
from gravepress.project.discovery import find_project
from gravepress.publish.checking import project_findings
from gravepress.serve.answers import Answer, Problems, explained, missing_page, pdf_page
from gravepress.serve.pages import Pages, listed_sources, sources_at, warm_up
from gravepress.serve.pdfs import PdfQueue
from gravepress.serve.reporting import Reporter

T = TypeVar("T")

# The other sources wait for the page that a save brings, and for the files that a page goes on to ask for.
_PAUSE_AFTER_SAVE = 0.25
_PAUSE_AFTER_REQUEST = 0.04
_PIXELS_A_POINT = 2.5


class Previewer:
    """`announce` tells the open pages to ask again. The engine is not for threads, so they take turns at it."""

    def __init__(self, given: Path | None, reporter: Reporter, announce: Callable[[], None]) -> None:
        self._given, self._reporter, self._announce, self._pages = given, reporter, announce, Pages()
        self.engine = Engine(View(find_project(given), drafts=True))
        self._pdfs = PdfQueue(self.engine.view, self._reporter.note)
        self._unchecked: list[SourceId] = []
        self._names: set[str] = set()
        self._last_viewed: str | None = None
        self._is_warm, self._is_stale = False, True
        self._turn, self._waiting, self._pause_until = threading.Lock(), set[int](), 0.0
        self._has_work, self._closed = threading.Event(), False
        self._background = threading.Thread(target=self._work_in_pauses, daemon=True)

    def start(self) -> str:
        """The path of the page to begin at."""
        path = self._run(_first_page)
        self._pause(_PAUSE_AFTER_SAVE)
        self._background.start()
        return path

    def close(self) -> None:
        self._closed = True
        self._has_work.set()
        self._pdfs.close()
        if self._background.is_alive():
            self._background.join(1)
        self.engine.close()

    def saved(self) -> None:
        self._pause(_PAUSE_AFTER_SAVE)
        self.look_again()
        self._announce()

    def look_again(self) -> None:
        """For a page that is being loaded too, so that it is current even if the watcher is late or missed a save."""
        self._is_stale = True
        self._has_work.set()

    def answer(self, path: str) -> Answer:
        """For a PDF, the page that shows it."""
        with self._first_in_line():
            try:
                return self._run(lambda context: (self._pdf_page if is_laid_out(path) else self._page)(context, path))
            except Exception as error:
                return self._pages.without_a_project(path, self._failure(error))

    def pdf(self, path: str, version_shown: str = "") -> Answer:
        """The PDF itself, or a page that says why there is none. One that is being shown does not wait for a newer."""
        with suppress(CacheFaultError):
            if version_shown and (stored := self._pdfs.last_good(path)).startswith(version_shown):
                return Answer(content=self._pdfs.engine.cache.content(stored))
        while (answer := self.answer(path)).busy:
            self._pdfs.job(path, self.engine.view).ended.wait()
        with suppress(CacheFaultError):
            if answer.is_pdf and not answer.held and (stored := self._pdfs.last_good(path)):
                return Answer(content=self._pdfs.engine.cache.content(stored))
        return replace(answer, status=HTTPStatus.UNPROCESSABLE_ENTITY) if answer.is_pdf else answer

    def page_of_pdf(self, path: str, version_shown: str, number: int) -> Answer:
        """As a PNG. `number` is from 1."""
        # Imported here so that a preview of web pages does not wait for PDFium.
        from gravepress.pdf.pictures import page_picture

        if (whole := self.pdf(path, version_shown)).status is not HTTPStatus.OK:
            return whole
        picture = page_picture(whole.content, number - 1, _PIXELS_A_POINT)
        return Answer(content=picture) if picture else missing_page()

    def _page(self, context: Context, path: str) -> Answer:
        answer = self._pages.answer(context, path)
        if not path.endswith(".html") or answer.busy:
            return answer
        self._last_viewed, here = path, sources_at(context, path)
        others = {self._shown(source): each.page for source, each in labels(context).items() if source not in here}
        links = {name: page for name, page in others.items() if self._reporter.has_errors(name)}
        for name in (name for name in map(self._shown, here) if not self._reporter.has_errors(name)):
            if fails(own := [each for each in answer.findings if each.diagnostic.file == name]):
                self._reporter.note(name, Problems(own))
        if path == catalogue.PATH:
            # Its template fails only when it is made. The sources' problems have topics of their own.
            own = [each for each in answer.findings if each.diagnostic.file not in self._names]
            self._reporter.note("the catalogue", Problems(own))
        return replace(answer, links=links)

    def _pdf_page(self, context: Context, path: str) -> Answer:
        job, stored = self._pdfs.job(path, self.engine.view), self._pdfs.last_good(path)
        first = next(iter(sources_at(context, path).values()), None)
        answer = Answer(content=b"", is_pdf=True, draft=bool(first and first.draft))
        words = "This PDF cannot be made yet."
        if not job.ended.is_set():
            answer.busy, words = job.progress, "The PDF is being laid out. A pack of many stories can take minutes."
        elif job.stored or job.problems != Problems():
            answer.findings, answer.failures = job.problems.findings, job.problems.failures
            stored, answer.held = job.stored or stored, bool(stored and not job.stored)
        else:
            return missing_page()
        back = f"{first.folder}/index.html" if first and first.folder else ""
        answer.content = pdf_page(
            path, back, stored, self._pdfs.page_sizes(stored) if path.endswith(".pdf") else [], words
        )
        return answer

    def _run(self, work: Callable[[Context], T]) -> T:
        fault = self.engine.cache_fault
        if self._is_stale:
            self._is_stale = False
            try:
                self.engine.update(View(find_project(self._given), drafts=True))
                self.engine.run(self._begin_revision)
            except Exception:
                self._is_stale = True
                raise
        result = self.engine.run(work)
        if self.engine.cache_fault != fault:
            self._reporter.tell(
                f"Going on without the cache: {self.engine.cache_fault}. Set GRAVEPRESS_CACHE to another folder."
            )
        return result

    def _begin_revision(self, context: Context) -> None:
        self._unchecked = list(listed_sources(context))[::-1]
        before, self._names = self._names, set(map(self._shown, self._unchecked))
        self._reporter.forget(before - self._names)
        self._reporter.note("the project", Problems())
        self._reporter.note("the settings and the theme", Problems(project_findings(context)))
        self._has_work.set()

    def _shown(self, source: SourceId) -> str:
        files = self.engine.view.project.files
        return files.display_name(files.root / source) if isinstance(source, str) else str(source)

    def _failure(self, error: Exception) -> str:
        words = explained(error, "this project", "Nothing can be previewed")
        self._reporter.note("the project", Problems(failures=[words]))
        return words

    def _pause(self, seconds: float) -> None:
        self._pause_until = max(self._pause_until, time.monotonic() + seconds)

    @contextmanager
    def _first_in_line(self) -> Iterator[None]:
        self._waiting.add(threading.get_ident())
        try:
            with self._turn:
                yield
        finally:
            self._pause(_PAUSE_AFTER_REQUEST)
            self._waiting.discard(threading.get_ident())

    def _work_in_pauses(self) -> None:
        while self._has_work.wait() and not self._closed:
            if self._waiting or time.monotonic() < self._pause_until:
                time.sleep(_PAUSE_AFTER_REQUEST / 2)
                continue
            self._has_work.clear()
            with self._turn:
                try:
                    self._run(self._check_next)
                except Exception as error:
                    self._failure(error)
                    continue
            if self._unchecked:
                self._has_work.set()
            else:
                self.engine.cache.prune_if_due(time.time() - PRUNING_SECONDS)

    def _check_next(self, context: Context) -> None:
        if self._last_viewed and not self._is_warm:
            self._is_warm, self._last_viewed = warm_up(context, self._last_viewed), None
        if self._unchecked:
            name = self._shown(self._unchecked[-1])
            had_errors = self._reporter.has_errors(name)
            self._reporter.note(name, self._pages.make_all(context, self._unchecked[-1]))
            self._unchecked.pop()
            if had_errors != self._reporter.has_errors(name):
                self._announce()


def is_laid_out(path: str) -> bool:
    """A PDF, or a handout's picture."""
    return path.endswith(".pdf") or PurePosixPath(path).match("*/*/handouts/*.png")


def _first_page(context: Context) -> str:
    project = context.engine.view.project
    name = min(project.chosen).relative_to(project.files.root).as_posix() if project.one_file else None
    return labels(context)[name].page if name else ""
