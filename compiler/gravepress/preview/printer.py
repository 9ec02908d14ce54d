"""The queue of PDFs. One thread waits on the worker processes, so that no page has to."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from gravepress.core.problems import UsageError
from gravepress.preview.pages import unexpected
from gravepress.preview.proofing import Commission, Proof, make_proof
from gravepress.publish.cache import CacheFaultError
from gravepress.publish.workers import WorkerDiedError, Workers

_MOST_JOBS = 50
_MOST_WORKERS = 4
# The typesetter's memory is given back once its workers have been idle so long, or have made so many PDFs.
_IDLE_SECONDS = 600.0
_JOBS_A_SHIFT = 100


@dataclass
class Job:
    """`opened` tells which revision it is of. `last_good` is the newest PDF of this path, by its name in the cache."""

    opened: float
    commission: Commission | None
    last_good: str | None
    progress: str = "Laying out the PDF"
    proof: Proof = field(default_factory=Proof)
    cache_fault: CacheFaultError | None = None
    ended: threading.Event = field(default_factory=threading.Event)


class _SetAsideError(Exception):
    """A newer job goes first. What this one has made so far is in the cache."""


class Printer:
    def __init__(self, on_proof: Callable[[str, Proof], None]) -> None:
        self._on_proof = on_proof
        self._jobs: dict[str, Job] = {}
        self._news = threading.Condition()
        self._closed = False
        self._current: Job | None = None
        self._workers: Workers | None = None
        self._hired_for: object = None
        self._jobs_done = 0
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def job(self, commission: Commission, opened: float) -> Job:
        """The job for this PDF in this revision, which is begun if there is none."""
        with self._news:
            earlier = self._jobs.get(commission.path)
            if earlier and earlier.opened == opened:
                return earlier
            for path in [commission.path, *list(self._jobs)[:-_MOST_JOBS]]:
                if dropped := self._jobs.pop(path, None):
                    dropped.ended.set()
            job = self._jobs[commission.path] = Job(opened, commission, earlier.last_good if earlier else None)
            self._news.notify()
            return job

    def last_good(self, path: str) -> str | None:
        with self._news:
            return self._jobs[path].last_good if path in self._jobs else None

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()
        # Again and again, since a worker may be just starting.
        for _ in range(200):
            if workers := self._workers:
                workers.kill()
            self._thread.join(0.05)
            if not self._thread.is_alive():
                break

    def _next(self) -> Job | None:
        with self._news:
            return next((job for job in reversed(self._jobs.values()) if not job.ended.is_set()), None)

    def _run(self) -> None:
        while not self._closed:
            with self._news:
                self._news.wait_for(lambda: self._closed or self._next(), _IDLE_SECONDS)
            job = self._current = self._next()
            if job and job.commission and not self._closed:
                self._print(job, job.commission)
            if job is None or self._jobs_done >= _JOBS_A_SHIFT:
                self._dismiss()
        self._dismiss()

    def _print(self, job: Job, commission: Commission) -> None:
        try:
            job.proof = make_proof(commission, self._hire(commission))
        except Exception as error:
            # Other tasks may be under way, and their results must not be taken for the next job's.
            self._dismiss()
            if isinstance(error, _SetAsideError) or self._closed:
                return
            if isinstance(error, CacheFaultError):
                job.cache_fault = error
            else:
                job.proof = Proof(failure=_explained(error, commission.path))
        self._jobs_done += 1
        job.last_good, job.commission = job.proof.stored or job.last_good, None
        self._on_proof(commission.path, job.proof)
        job.ended.set()

    def _progress(self, stage: str, done: int, total: int) -> None:
        if self._closed or (done < total and self._next() is not self._current):
            raise _SetAsideError
        if self._current and total > 1:
            self._current.progress = f"{stage}: {done} of {total}"

    def _hire(self, commission: Commission) -> Workers:
        needs = commission.theme.key, commission.cache
        if self._workers is None or self._hired_for != needs or not self._workers.are_alive:
            self._dismiss()
            # One core is left for the pages.
            count = max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS))
            self._workers, self._hired_for = Workers(commission.workshop(), count, self._progress, spawn=True), needs
        return self._workers

    def _dismiss(self) -> None:
        if self._workers:
            self._workers.close()
        self._workers, self._jobs_done = None, 0


def _explained(error: Exception, path: str) -> str:
    if isinstance(error, WorkerDiedError):
        return f"No PDF was made: {error.args[0]} Reload its page to try again."
    if isinstance(error, UsageError | OSError):
        return f"No PDF was made: {error}"
    return unexpected(path, f"{type(error).__name__}: {error}")
