"""Worker processes that stay warm for a whole build. If one dies or hangs, the error names its task."""

import gc
import multiprocessing
import signal
import sys
import tempfile
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, Self, TypeVar

from gravepress.core.problems import UsageError

T = TypeVar("T")
Progress = Callable[[str, int, int], None]

# A source at the size limit takes a few minutes.
MOST_SECONDS = 900.0


class WorkerDiedError(UsageError):
    """Its one argument says what happened, without the advice, which is only for a build."""

    def __str__(self) -> str:
        return f"{self.args[0]} Build again, with --jobs 1 if memory is short."


@dataclass(frozen=True)
class Task(Generic[T]):
    """`function` is given the workers' state, then the `arguments`. `doing` completes “the process that was”."""

    doing: str
    function: Callable[..., T]
    arguments: tuple[object, ...] = ()


@dataclass
class _Worker:
    process: BaseProcess
    pipe: Connection
    task: int | None = None
    deadline: float = 0


class _Sent:
    """The state follows by the pipe. As an argument, it would hang `start` if the worker died before reading it."""


class Workers:
    """With a `count` of 0, tasks run in this process. No process is started until there is a task for it.

    A process that has threads must ask to `spawn` its workers, since a fork would inherit locks that they hold.
    """

    def __init__(self, state: object, count: int, progress: Progress, spawn: bool = False) -> None:
        # A fork has the imports and the open project already. Only on Linux is it safe; otherwise the state is sent.
        self._forks = sys.platform == "linux" and not spawn
        self.count, self._state, self._progress = count, state, progress
        self._workers: list[_Worker] = []
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def are_alive(self) -> bool:
        return all(worker.process.is_alive() for worker in self._workers)

    def kill(self) -> None:
        """Another thread may call this, to end a `run`."""
        for worker in self._workers:
            worker.process.kill()

    def close(self) -> None:
        self.kill()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()
        if self._scratch:
            self._scratch.cleanup()

    def renew(self) -> None:
        """The next tasks get new processes."""
        self.close()
        self._workers, self._scratch = [], None

    def run(self, stage: str, tasks: Sequence[Task[T]]) -> list[T]:
        """The results, in the order of the tasks. An exception in one is raised here."""
        inline = ((number, task.function(self._state, *task.arguments)) for number, task in enumerate(tasks))
        results: dict[int, T] = {}
        for number, result in self._shared_out(tasks) if self.count else inline:
            results[number] = result
            self._progress(stage, len(results), len(tasks))
        return [results[number] for number in range(len(tasks))]

    def _shared_out(self, tasks: Sequence[Task[T]]) -> Iterator[tuple[int, T]]:
        while len(self._workers) < min(self.count, len(tasks)):
            self._start()
        waiting = deque(range(len(tasks)))
        while True:
            for worker in self._workers:
                if worker.task is None and waiting:
                    worker.task, worker.deadline = waiting.popleft(), time.monotonic() + MOST_SECONDS
                    # If it has died, reading from it says so.
                    with suppress(OSError):
                        worker.pipe.send(tasks[worker.task])
            busy = {worker.task: worker for worker in self._workers if worker.task is not None}
            if not busy:
                return
            patience = min(worker.deadline for worker in busy.values()) - time.monotonic()
            ready = wait([worker.pipe for worker in busy.values()], max(patience, 0))
            for number, worker in busy.items():
                if worker.pipe in ready:
                    yield number, _result(worker, tasks[number])
                elif time.monotonic() >= worker.deadline:
                    raise UsageError(
                        f"the process that was {tasks[number].doing} had not finished after {MOST_SECONDS:.0f} "
                        "seconds, and was stopped. Try splitting a very long table or story."
                    )

    def _start(self) -> None:
        context: Any = multiprocessing.get_context("fork" if self._forks else "spawn")
        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="gravepress-", ignore_cleanup_errors=True)
        ours, theirs = context.Pipe()
        inherited = [ours, *(worker.pipe for worker in self._workers)] if self._forks else []
        state = self._state if self._forks else _Sent
        process = context.Process(target=_work, args=(state, theirs, inherited, self._scratch.name), daemon=True)
        with _deaf_to_ctrl_c(self._forks):
            process.start()
            theirs.close()
            self._workers.append(_Worker(process, ours))
        if not self._forks:
            with suppress(OSError):
                ours.send(self._state)


@contextmanager
def _deaf_to_ctrl_c(forks: bool) -> Iterator[None]:
    """A spawned worker inherits this. Otherwise Ctrl-C during its imports would print a traceback."""
    if forks or sys.platform == "win32":
        yield
        return
    # Starting it unblocks the signal, so it is started first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_spawning() -> None:
    """Ends the process that Python starts beside spawned workers, which would outlive this one by a moment."""
    if not multiprocessing.active_children():
        with suppress(AttributeError, OSError):
            resource_tracker._resource_tracker._stop()  # type: ignore[attr-defined]


def _result(worker: _Worker, task: Task[T]) -> T:
    try:
        result, error = worker.pipe.recv()
    except (EOFError, OSError):
        worker.process.join(5)
        raise WorkerDiedError(
            f"the process that was {task.doing} died (exit code {worker.process.exitcode}), perhaps for lack of memory."
        ) from None
    worker.task = None
    if error:
        raise error
    return result  # type: ignore[no-any-return]


def _work(state: object, pipe: Connection, inherited: list[Connection], scratch: str) -> None:
    # Ctrl-C is the parent's to handle. With these closed, its death ends the pipe, and so the worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for end in inherited:
        end.close()
    # A worker is killed rather than left to tidy up, so the parent removes its temporary files.
    tempfile.tempdir = scratch
    with suppress(EOFError, OSError):
        state = pipe.recv() if state is _Sent else state
        while True:
            task = pipe.recv()
            pipe.send(_attempt(task, state))


def _attempt(task: Task[T], state: object) -> tuple[T | None, Exception | None]:
    try:
        return task.function(state, *task.arguments), None
    # Python 3.11 raises the second if it is a call that finds no memory.
    except (MemoryError, SystemError):
        # There is no room to say anything until the traceback has let go of what the task made.
        pass
    except Exception as error:
        error.add_note(f"While {task.doing}:\n{traceback.format_exc()}")
        return None, error
    gc.collect()
    return None, UsageError(f"memory ran out while {task.doing}. Try splitting a very long table or story.")
