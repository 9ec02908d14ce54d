"""Recalls a query's answer if what it read still holds, and otherwise runs it, here or in a worker."""

from __future__ import annotations

import pickle
import tempfile
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from gravepress.core.digests import digest
from gravepress.core.problems import UsageError
from gravepress.engine.cache import Cache, CacheFaultError, cache_folder
from gravepress.engine.inputs import View, digest_of
from gravepress.engine.pool import Pool, Progress
from gravepress.engine.queries import Context, DiagnosedError, Query, Trace

T = TypeVar("T")

# So that an undo, another branch or another project does not push out the answer that will be wanted next.
_ANSWERS_A_QUERY = 4


@dataclass
class _Answer:
    digest: str
    pickled: bytes = b""

    @cached_property
    def value(self) -> Any:
        """Always unpickled, so that a fresh answer is just like a recalled one."""
        return pickle.loads(self.pickled)


@dataclass
class _InMemory:
    value: Any
    context: Context
    revision: object


class Engine:
    """For one thread at a time. A revision lasts from one `update` to the next, and sees each source in one state."""

    cache: Cache

    def __init__(
        self,
        view: View,
        use_cache: bool = True,
        pool: Pool | None = None,
        progress: Progress = lambda *_: None,
        cache: Cache | None = None,
    ) -> None:
        self._pool, self._progress, self._ending = pool, progress, ExitStack()
        self.use(cache or (Cache(cache_folder()) if use_cache else self._temporary_cache()))
        self._is_temporary = not use_cache
        # Why the user's cache was given up, if it was.
        self.cache_fault: str | None = None
        self.update(view)
        if pool:
            pool.inherited = {"engine": self}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.close()
        self._ending.close()

    def update(self, view: View) -> None:
        """Anything may have changed. Each file is read again when it is next needed."""
        self.view, self._revision = view, object()
        self._answers: dict[Query[Any], _Answer] = {}
        vars(self).pop("_for_workers", None)

    def run(self, work: Callable[[Context], T]) -> T:
        """If the cache fails, `work` starts again: first with the damage removed, then with a temporary cache."""
        is_swept = False
        while True:
            try:
                return work(Context(self))
            except CacheFaultError as fault:
                if not is_swept:
                    self.cache.sweep()
                elif self._is_temporary:
                    raise UsageError(f"{fault}. Try again once that is mended.") from None
                else:
                    self.cache, self._is_temporary, self.cache_fault = self._temporary_cache(), True, str(fault)
                is_swept = True
                self.use(self.cache)
                self.update(self.view)

    def answer(self, query: Query[T]) -> tuple[T, tuple[Query[Any], str] | Context]:
        """With what its reader is to record."""
        if query.definition.kept == "memory":
            kept = self._in_memory(query)
            return kept.value, kept.context
        if self._pool and query.definition.doing and not self._recall(query):
            self._share_out(self._pool, [query], "")
        answer = self._recall(query) or self._compute(query)
        return answer.value, (query, answer.digest)

    def prepare(self, queries: Sequence[Query[Any]], stage: str) -> None:
        """A lone query that needs no worker runs here, where it can share out queries of its own."""
        stale = [each for each in dict.fromkeys(queries) if each.definition.kept == "cache" and not self._recall(each)]
        if self._pool and (len(stale) > 1 or any(each.definition.doing for each in stale)):
            self._share_out(self._pool, stale, stage)
            return
        for done, query in enumerate(stale, 1):
            self.answer(query)
            self._progress(stage, done, len(stale))

    def warm_up(self, queries: Sequence[Query[Any]]) -> None:
        """Runs them for nothing, in every worker, so that the first save does not wait for libraries and fonts."""
        if self._pool:
            list(self._pool.run(_warm_up_worker, [("warming up", (*self._for_workers, queries))] * self._pool.size))
        else:
            list(map(self._run, queries))

    def is_running(self, query: Query[Any]) -> bool:
        return query in self._running

    def use(self, cache: Cache) -> None:
        self.cache = cache
        self._memory: dict[object, OrderedDict[Query[Any], _InMemory]] = defaultdict(OrderedDict)
        self._running: set[Query[Any]] = set()

    def _temporary_cache(self) -> Cache:
        folder = tempfile.TemporaryDirectory(prefix="gravepress-", ignore_cleanup_errors=True)
        return Cache(Path(self._ending.enter_context(folder)))

    def _in_memory(self, query: Query[Any]) -> _InMemory:
        recent = self._memory[query.definition]
        kept = recent.pop(query, None)
        if not (kept and (kept.revision is self._revision or self._holds(kept.context.trace()))):
            del kept
            while query.definition.most and len(recent) >= query.definition.most:
                recent.popitem(last=False)
            kept = _InMemory(*self._run(query), self._revision)
        kept.revision, recent[query] = self._revision, kept
        return kept

    def _run(self, query: Query[Any]) -> tuple[Any, Context]:
        context = Context(self)
        self._running.add(query)
        try:
            return query.run(context), context
        except DiagnosedError as error:
            return DiagnosedError(*error.args), context
        finally:
            self._running.discard(query)

    def _compute(self, query: Query[Any]) -> _Answer:
        value, context = self._run(query)
        if query.definition.kept == "revision":
            answer = _Answer(digest_of(value))
            answer.value = value
        else:
            pickled = pickle.dumps(value)
            answer = _Answer(digest(pickled), pickled)
            earlier = self.cache.get(query) or []
            self.cache.put(query, [(context.trace(), answer.digest, pickled), *earlier[: _ANSWERS_A_QUERY - 1]])
        self._answers[query] = answer
        return answer

    def _recall(self, query: Query[Any]) -> _Answer | None:
        answer = self._answers.get(query)
        if answer is None and query.definition.kept == "cache":
            kept = (_Answer(*rest) for trace, *rest in self.cache.get(query) or () if self._holds(trace))
            if answer := next(kept, None):
                self._answers[query] = answer
        return answer

    def _holds(self, trace: Trace) -> bool:
        """In the order of reading, since an earlier read may be the reason for a later one."""
        for query, was in trace.reads:
            answer = self._recall(query)
            if answer is None and not (self._pool and query.definition.doing):
                answer = self._compute(query)
            if answer is None or answer.digest != was:
                return False
        return self.cache.has(trace.files)

    def _share_out(self, pool: Pool, queries: Sequence[Query[Any]], stage: str) -> None:
        """Answers come back through the cache, so one that was made from a newer save than ours is not taken."""
        tasks = [(each.doing or stage.lower(), (*self._for_workers, each)) for each in queries]
        for done, _ in enumerate(pool.run(_answer_in_worker, tasks), 1):
            self._progress(stage, done, len(tasks))

    @cached_property
    def _for_workers(self) -> tuple[Cache, str]:
        return self.cache, self.cache.add(pickle.dumps((time.time_ns(), self.view)))


def _workers_engine(state: dict[str, Any], cache: Cache, revision: str) -> Engine:
    """`state` lasts as long as the worker, so that its engine stays warm from one revision to the next."""
    if state.get("revision") != revision:
        _, view = pickle.loads(cache.content(revision))
        engine = state["engine"] = state.get("engine") or Engine(view)
        # A fork has its parent's engine, with all that it has parsed, but none of the work that it had in hand.
        engine._pool, engine._progress, engine._running = None, lambda *_: None, set()
        if engine.cache != cache:
            engine.use(cache)
        engine.update(view)
        state["revision"] = revision
    return cast(Engine, state["engine"])


def _answer_in_worker(state: dict[str, Any], cache: Cache, revision: str, query: Query[Any]) -> None:
    _workers_engine(state, cache, revision).answer(query)


def _warm_up_worker(state: dict[str, Any], cache: Cache, revision: str, queries: Sequence[Query[Any]]) -> None:
    _workers_engine(state, cache, revision).warm_up(queries)
