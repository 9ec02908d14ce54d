"""A query is a function of its arguments and of what it reads through its Context, and of nothing else.

Its answer holds for as long as all that it read has the same digests.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable
from functools import update_wrapper
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar

from gravepress.core.findings import Finding

if TYPE_CHECKING:
    from gravepress.engine.evaluation import Engine

P = ParamSpec("P")
T = TypeVar("T")


class DiagnosedError(Exception):
    """A query has no answer because of a writer's mistake. This is kept as an answer would be."""

    @property
    def findings(self) -> list[Finding]:
        return list(self.args)


class Definition(Generic[P, T]):
    """Calling it asks the query. Arguments are positional and hashable, and their `repr` is their whole value."""

    def __init__(
        self,
        function: Callable[Concatenate[Context, P], T],
        kept: Literal["revision", "memory", "cache"],
        doing: str = "",
        most: int | None = None,
    ) -> None:
        self.function, self.kept, self.doing, self.most = function, kept, doing, most
        update_wrapper(self, function)

    def __call__(self, context: Context, /, *arguments: P.args, **named: P.kwargs) -> T:
        return context.get(Query(self, arguments))

    def of(self, *arguments: P.args, **named: P.kwargs) -> Query[T]:
        return Query(self, arguments)

    def __reduce__(self) -> str:
        return self.function.__name__

    def __repr__(self) -> str:
        return f"{self.function.__module__}.{self.function.__name__}"


class Query(NamedTuple, Generic[T]):
    definition: Definition[..., T]
    arguments: tuple[Any, ...]

    def run(self, context: Context) -> T:
        return self.definition.function(context, *self.arguments)

    @property
    def doing(self) -> str:
        return self.definition.doing.format(*self.arguments)


def input_query(function: Callable[Concatenate[Context, P], T]) -> Definition[P, T]:
    """Looks outside the engine, once in each revision. Its answer is bytes, or has a `repr` that is its whole value."""
    return Definition(function, "revision")


def cached_query(function: Callable[Concatenate[Context, P], T]) -> Definition[P, T]:
    """Its answer is pickled, so it holds no absolute path. If that comes out as before, its readers are not rerun."""
    return Definition(function, "cache")


def worker_query(doing: str) -> Callable[[Callable[Concatenate[Context, P], T]], Definition[P, T]]:
    """A cached query that is slow or may crash. `doing` completes “the process that was”, with the arguments."""
    return lambda function: Definition(function, "cache", doing=doing)


def memory_query(most: int | None = None) -> Callable[[Callable[Concatenate[Context, P], T]], Definition[P, T]]:
    """For objects that cannot be pickled. The `most` last used stay in memory. Its reads count as its reader's."""
    return lambda function: Definition(function, "memory", most=most)


class Trace(NamedTuple):
    """The digests that a query read, in order, and the files of the cache that its answer names."""

    reads: tuple[tuple[Query[Any], str], ...]
    files: tuple[str, ...]


class Context:
    """One run of one query. An object that keeps it, and reads on later, adds to the same trace."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._reads: dict[tuple[Query[Any], str] | Context, None] = {}
        self._files: list[str] = []

    def get(self, query: Query[T]) -> T:
        value, read = self.engine.answer(query)
        self._reads[read] = None
        if isinstance(value, DiagnosedError):
            raise DiagnosedError(*value.args)
        return value

    def get_all(self, queries: Iterable[Query[T]], stage: str) -> list[T]:
        """Those that are stale are shared among the workers. `stage` names them in the progress bar."""
        queries = list(queries)
        self.engine.prepare(queries, stage)
        return list(map(self.get, queries))

    def note(self, query: Query[Any], digest: str) -> None:
        """For an input that was read directly."""
        self._reads[query, digest] = None

    def store(self, content: bytes) -> str:
        self._files.append(self.engine.cache.add(content))
        return self._files[-1]

    def store_object(self, value: object) -> str:
        return self.store(pickle.dumps(value))

    def stored_object(self, name: str) -> Any:
        return pickle.loads(self.engine.cache.content(name))

    def trace(self) -> Trace:
        reads: dict[tuple[Query[Any], str], None] = {}
        contexts = {self: None}

        def gather(context: Context) -> None:
            for read in context._reads:
                if not isinstance(read, Context):
                    reads[read] = None
                # Bestiaries may draw on each other.
                elif read not in contexts:
                    contexts[read] = None
                    gather(read)

        gather(self)
        return Trace(tuple(reads), tuple(name for context in contexts for name in context._files))
