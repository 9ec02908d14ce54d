"""Worker processes that stay warm. If one dies or hangs, the error names what it was doing."""

import gc
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import Any

from gravepress.core.problems import UsageError

Progress = Callable[[str, int, int], None]

# A source at the size limit takes a few minutes.
MOST_SECONDS = 900.0

# After so many, a worker holds a few hundred megabytes, which merging a long pack will need.
_TASKS_A_POOL = 1500
_SPLIT_IT = "Try splitting a very long table or story."

# What a worker's tasks keep for each other. It stays empty in any other process.
_worker_state: dict[str, Any] = {}


class WorkerDiedError(UsageError):
    """Its one argument says what happened, without the advice, which is only for a build."""

    def __str__(self) -> str:
        return f"{self.args[0]} Build again, with --jobs 1 if memory is short."


class Pool:
    """It starts at its first task. A process that has threads must `spawn`, since a fork inherits their locks."""

    def __init__(self, size: int, spawn: bool = False) -> None:
        # A fork has the imports already, but only on Linux is it safe.
        self.size, self._method = size, "fork" if sys.platform == "linux" and not spawn else "spawn"
        self._processes: Any = None
        # What a forked worker's state begins as. It costs nothing, since it is not pickled.
        self.inherited: dict[str, Any] = {}
        self._tasks_done, self._ending, self._lock = 0, ExitStack(), threading.RLock()

    def run(self, function: Callable[..., None], tasks: Sequence[tuple[str, tuple[object, ...]]]) -> Iterator[None]:
        """Yields as each task ends. One is what it is doing, and the arguments that follow the worker's state.

        Only a few are queued at a time, so that a caller can give up on the rest.
        """
        processes, waiting = self._started(), iter(tasks)
        running: dict[Future[None], str] = {}
        for _ in tasks:
            for doing, arguments in islice(waiting, 2 * self.size - len(running)):
                running[processes.schedule(_attempt, (function, doing, arguments), timeout=MOST_SECONDS)] = doing
            ended = wait(running, return_when=FIRST_COMPLETED).done
            first = next(future for future in running if future in ended)
            _raise_failure(first, running.pop(first))
            self._tasks_done += 1
            yield

    def close(self) -> None:
        with self._lock:
            self._ending.close()
            self._processes, self._tasks_done = None, 0

    def _started(self) -> Any:
        # Imported here so that a build with nothing to do does not wait for them.
        import multiprocessing

        import pebble

        with self._lock, _deaf_to_ctrl_c(self._method):
            if self._processes and self._processes.active and self._tasks_done < _TASKS_A_POOL:
                return self._processes
            self.close()
            # Stopping waits for this long.
            pebble.CONSTS.sleep_unit = 0.02
            # A worker is killed rather than left to tidy up, so its temporary files are removed from here.
            scratch = self._ending.enter_context(tempfile.TemporaryDirectory("", "gravepress-", None, True))
            context: Any = multiprocessing.get_context(self._method)
            state = self.inherited if self._method == "fork" else {}
            self._processes = pebble.ProcessPool(self.size, 0, _begin, [scratch, state], context)
            self._ending.callback(self._processes.join)
            self._ending.callback(self._processes.stop)
            return self._processes.active and self._processes


@contextmanager
def _deaf_to_ctrl_c(method: str) -> Iterator[None]:
    """Workers inherit this. Otherwise Ctrl-C during their imports would print a traceback."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            if method == "spawn":
                from multiprocessing import resource_tracker

                # Starting it unblocks the signal, so it is started first.
                resource_tracker.ensure_running()
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def end_spawning() -> None:
    """Ends the process that Python starts beside spawned workers, which would outlive this one by a moment."""
    from multiprocessing import active_children, resource_tracker

    if not active_children():
        # It complains of any lock that has not been let go of.
        gc.collect()
        with suppress(AttributeError, OSError):
            resource_tracker._resource_tracker._stop()  # type: ignore[attr-defined]


def _raise_failure(future: Future[None], doing: str) -> None:
    from pebble import ProcessExpired

    try:
        future.result()
    except (ProcessExpired, BrokenExecutor) as error:
        how = f" (exit code {error.exitcode})" if isinstance(error, ProcessExpired) else ""
        raise WorkerDiedError(f"the process that was {doing} died{how}, perhaps for lack of memory.") from None
    except TimeoutError:
        late = f"had not finished after {MOST_SECONDS:.0f} seconds"
        raise UsageError(f"the process that was {doing} {late}, and was stopped. {_SPLIT_IT}") from None


def _begin(scratch: str, state: dict[str, Any]) -> None:
    tempfile.tempdir = scratch
    _worker_state.update(state)


def _attempt(function: Callable[..., None], doing: str, arguments: tuple[object, ...]) -> None:
    # Python 3.11 raises the second if it is a call that finds no memory.
    with suppress(MemoryError, SystemError):
        return function(_worker_state, *arguments)
    # Only now has the traceback let go of what the task made.
    gc.collect()
    raise UsageError(f"memory ran out while {doing}. {_SPLIT_IT}")
