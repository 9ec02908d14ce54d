"""Decides what is worked on next: whatever a browser is waiting for, and in the pauses every other source."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

from gravepress.core.problems import UsageError
from gravepress.preview.journal import Journal, Terminal
from gravepress.preview.pages import CATALOGUE, Pages, problems_of, unexpected
from gravepress.preview.printer import Job, Printer
from gravepress.preview.proofing import commission
from gravepress.preview.revision import Revision, Subject
from gravepress.preview.stores import Store
from gravepress.preview.views import View, missing_page, proof_page
from gravepress.project.discovery import SUFFIXES, find_project
from gravepress.publish.cache import CacheFaultError

T = TypeVar("T")

# The other sources wait for the page that a save brings, and for the files that a page goes on to ask for.
_PAUSE_AFTER_SAVE = 0.25
_PAUSE_AFTER_REQUEST = 0.04


class Studio:
    """`announce` tells the open pages to ask again. The library is not for threads, so they take turns at it."""

    def __init__(self, given: Path | None, terminal: Terminal, announce: Callable[[], None]) -> None:
        self._given, self._announce = given, announce
        self.root = find_project(given).files.root
        self.store, self._journal, self._pages = Store(terminal.tell), Journal(terminal), Pages()
        self._printer = Printer(lambda path, proof: self._journal.note(path, proof.findings, proof.failure))
        self._revision: Revision | None = None
        self._unswept: list[Subject] = []
        self._last_viewed: Subject | None = None
        self._rehearsed: tuple[Subject, str] | None = None
        # Whether each change since the revision was opened was to a source. They are added without waiting for a turn.
        self._changes = [False]
        self._turn, self._waiting, self._pause_until = threading.Lock(), set[int](), 0.0
        self._has_work, self._closed = threading.Event(), False
        self._sweeper = threading.Thread(target=self._sweep, daemon=True)

    def start(self) -> str:
        """The path of the page to begin at."""
        path = self._with_revision(_first_page)
        self.changed([])
        self._sweeper.start()
        return path

    def close(self) -> None:
        self._closed = True
        self._has_work.set()
        self._printer.close()
        if self._sweeper.is_alive():
            self._sweeper.join(1)
        self.store.close()

    def changed(self, paths: Iterable[Path] | None) -> None:
        """With None, anything may have."""
        self._changes += [False] if paths is None else {path.suffix.lower() in SUFFIXES for path in paths}
        self._pause(_PAUSE_AFTER_SAVE)
        self._has_work.set()
        self._announce()

    def look_again(self) -> None:
        """For a page that is being loaded, so that it is current even if the watcher is late or has missed a save."""
        self._changes.append(False)
        self._has_work.set()

    def view(self, path: str) -> View:
        """For a PDF, the page that shows it."""
        return self._answer(path, self._proof_view if path.endswith(".pdf") else self._page_view)

    def pdf(self, path: str) -> View:
        """The PDF itself, once it has been made; or else a page that says why it cannot be."""
        jobs: list[Job] = []

        def attempt(revision: Revision, path: str) -> View:
            view, job = self._proof_view(revision, path), self._job(revision, path)
            if job and view.busy:
                jobs.append(job)
            elif job and job.proof.stored:
                return View(content=revision.cache.content(job.proof.stored))
            elif view.status is HTTPStatus.OK:
                view.status = HTTPStatus.UNPROCESSABLE_ENTITY
            return view

        while (view := self._answer(path, attempt)).busy:
            jobs.pop().ended.wait()
        return view

    def last_good_pdf(self, path: str, version: str) -> View:
        """The PDF that a page is showing, which must not wait for a newer one."""
        stored = self._printer.last_good(path)
        with suppress(CacheFaultError):
            if stored and stored.startswith(version):
                return View(content=self.store.cache.content(stored))
        return self.pdf(path)

    def _answer(self, path: str, make: Callable[[Revision, str], View]) -> View:
        with self._first_in_line():
            try:
                return self._with_revision(lambda revision: make(revision, path))
            except Exception as error:
                view = self._pages.without_a_project(path, self._failure(error))
                return replace(view, look=self._revision.theme.key) if view.held and self._revision else view

    def _page_view(self, revision: Revision, path: str) -> View:
        view = self._pages.view(revision, path)
        if not path.endswith(".html"):
            return view
        names = {revision.name_of(each): each for each in revision.chosen}
        for subject in revision.published_in("/".join(path.split("/")[:2])):
            self._note(revision, subject)
            self._last_viewed = subject
            names.pop(revision.name_of(subject), None)
        # A template of the catalogue or of a page of downloads fails only when that page is made.
        if path.endswith(CATALOGUE) and not view.busy:
            known = {each.diagnostic for each in problems_of(revision, list(revision.prepared))[0]}
            topic = "the catalogue" if path == CATALOGUE else "the page of downloads"
            self._journal.note(topic, [each for each in view.findings if each.diagnostic not in known])
        links = {name: revision.main_page(each) for name, each in names.items() if self._journal.has_errors(name)}
        return replace(view, links=links)

    def _job(self, revision: Revision, path: str) -> Job | None:
        wanted = commission(revision, path) if revision.is_sound else None
        return self._printer.job(wanted, revision.opened) if wanted else None

    def _proof_view(self, revision: Revision, path: str) -> View:
        folder, job = path.rpartition("/")[0], self._job(revision, path)
        sources = revision.published_in(folder)
        view = View(content=b"", is_proof=True, findings=revision.findings, draft=any(map(revision.is_draft, sources)))
        words = "This PDF cannot be made yet."
        if job and not job.ended.is_set():
            view.busy, words = job.progress, "The PDF is being laid out. A pack of many stories can take minutes."
        elif job and job.cache_fault:
            raise job.cache_fault
        elif job and (job.proof.stored or job.proof.findings or job.proof.failure):
            view.findings = [*revision.findings, *job.proof.findings]
            view.failures = [job.proof.failure] if job.proof.failure else []
        elif revision.is_sound:
            return missing_page()
        stored = self._printer.last_good(path)
        view.held = bool(stored and not view.busy and not (job and job.proof.stored))
        words = "This browser cannot show a PDF in a page. Save it, and open the file." if stored else words
        view.content = proof_page(path, f"{folder}/index.html" if sources else "", stored, words)
        return view

    def _with_revision(self, use: Callable[[Revision], T]) -> T:
        while True:
            try:
                return use(self._current())
            except CacheFaultError as fault:
                # The theme goes too, since it compiles its templates into the cache.
                self._revision = None
                self.store.recover(fault)

    def _current(self) -> Revision:
        changes = self._changes[:]
        if self._revision and not changes:
            return self._revision
        earlier = self._revision
        # One stays until the project has been opened, so that a failure is tried again.
        self._changes[: len(changes)] = [False]
        revision = self._revision = Revision(find_project(self._given), self.store, earlier, all(changes))
        del self._changes[0]
        self.root, self._unswept = revision.project.files.root, revision.subjects[::-1]
        self._pages.forget_all_but(revision)
        gone = earlier.library.labels.keys() - revision.library.labels.keys() if earlier else ()
        self._journal.forget({revision.name_of(path) for path in gone})
        self._journal.note("the project", [])
        self._journal.note("the settings and the theme", revision.findings)
        self._has_work.set()
        return revision

    def _note(self, revision: Revision, subject: Subject) -> None:
        prepared, failures = revision.prepare(subject), problems_of(revision, [subject])[1]
        self._journal.note(revision.name_of(subject), prepared.findings, failures[0] if failures else None)
        if prepared.theme_faults:
            self._journal.note("the templates", prepared.theme_faults)

    def _failure(self, error: Exception) -> str:
        if isinstance(error, UsageError):
            words = f"Nothing can be previewed: {error}"
        elif isinstance(error, OSError):
            words = f"Nothing can be previewed: {error.filename or 'the project'} cannot be used ({error.strerror})."
        else:
            words = unexpected("this project", f"{type(error).__name__}: {error}")
        self._journal.note("the project", [], words)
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

    def _sweep(self) -> None:
        while self._has_work.wait() and not self._closed:
            if self._waiting or time.monotonic() < self._pause_until:
                time.sleep(_PAUSE_AFTER_REQUEST / 2)
                continue
            self._has_work.clear()
            with self._turn:
                try:
                    has_more = self._with_revision(self._sweep_one)
                except Exception as error:
                    self._failure(error)
                    continue
            if has_more:
                self._has_work.set()
            else:
                self.store.prune_if_due()

    def _sweep_one(self, revision: Revision) -> bool:
        """Whether there was one left."""
        if self._last_viewed and self._rehearsed != (self._last_viewed, revision.theme.key):
            self._rehearsed = self._last_viewed, revision.theme.key
            revision.rehearse(self._last_viewed)
            return True
        if not self._unswept:
            if not any(each.theme_faults for each in revision.prepared.values()):
                self._journal.note("the templates", [])
            return False
        subject = self._unswept.pop()
        had_errors = self._journal.has_errors(revision.name_of(subject))
        self._pages.good_publications(revision, subject)
        self._note(revision, subject)
        if had_errors != self._journal.has_errors(revision.name_of(subject)):
            self._announce()
        return True


def _first_page(revision: Revision) -> str:
    return revision.main_page(min(revision.project.chosen)) if revision.project.one_file else ""
