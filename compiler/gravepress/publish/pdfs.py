"""The PDFs of a build: which to lay out, which to put together from others, and which are current already."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from gravepress.model.source import Audience
from gravepress.publish.cache import Cache
from gravepress.publish.folder import OutputFolder
from gravepress.publish.formats import BOOKLET, Format
from gravepress.publish.manifest import BuiltFile, Output
from gravepress.publish.printing import Made, adopt, fold, lay_out
from gravepress.publish.tickets import Ticket, fingerprint
from gravepress.publish.workers import Task, Workers
from gravepress.publish.workshop import Workshop

T = TypeVar("T")

# After so many PDFs a worker holds a few hundred megabytes, which binding a book of them will need.
_MANY = 500


@dataclass(eq=False, kw_only=True)
class Pdf:
    """A PDF that could be made: laid out from its ticket, or else put together from its finished `parts`.

    `assemble` gives the task that does that. Such a PDF may have a ticket too, for what else it depends on. `stem` is
    its path, up to the format.
    """

    stem: str
    format: Format
    kind: str
    audience: Audience
    source: str | None = None
    # The title of the game whose rules or blank sheets these are.
    game: str | None = None
    # Sheets, cards and handouts are given out one by one, so only what is read through becomes a booklet.
    folds: bool = False
    write_ticket: Callable[[], Ticket] | None = None
    parts: Sequence[Pdf] = ()
    assemble: Callable[[PrintShop, Pdf], Task[Made]] | None = None
    # What a spare core can do towards it, given its path, while its parts are laid out.
    head_start: Callable[[Workshop, str], None] | None = None

    @property
    def path(self) -> str:
        return f"{self.stem}-{self.format.suffix}.pdf"

    @property
    def described(self) -> str:
        return f"{self.path}, from {self.source}" if self.source else self.path

    @property
    def depth(self) -> int:
        return 1 + max(part.depth for part in self.parts) if self.parts else 0

    @cached_property
    def ticket(self) -> Ticket | None:
        return self.write_ticket() if self.write_ticket else None

    @cached_property
    def fingerprint(self) -> str:
        own = self.ticket.fingerprint if self.ticket else ""
        return fingerprint(self.path, own, *(part.fingerprint for part in self.parts)) if self.parts else own

    def booklet(self) -> Pdf:
        def assemble(shop: PrintShop, pdf: Pdf) -> Task[Made]:
            return Task(f"folding {pdf.described}", fold, (shop.made[self], pdf.fingerprint))

        return Pdf(
            stem=self.stem,
            format=Format(self.format.paper, BOOKLET),
            kind=self.kind,
            audience=self.audience,
            source=self.source,
            parts=[self],
            assemble=assemble,
        )

    def as_output(self, made: Made) -> Output:
        kind = "-".join(filter(None, (self.kind, self.format.variant)))
        return Output(BuiltFile(self.path, self.source, kind, self.audience, self.format.paper, made.pages, made.name))


@dataclass
class PrintShop:
    cache: Cache
    workers: Workers
    made: dict[Pdf, Made] = field(default_factory=dict)

    def make(self, wanted: Iterable[Pdf]) -> None:
        needed: dict[Pdf, None] = {}
        for pdf in wanted:
            self._need(pdf, needed)
        to_lay_out = [(pdf, pdf.ticket) for pdf in needed if pdf.ticket and not pdf.parts]
        # The longest first, so that no core is left idle at the end while another works.
        to_lay_out.sort(key=lambda pair: -pair[1].length)
        tasks = [Task(f"laying out {pdf.described}", lay_out, (ticket,)) for pdf, ticket in to_lay_out]
        # Workers take tasks in order, so each of these goes to the worker that will later bind that book.
        early = [Task(f"binding {pdf.path}", pdf.head_start, (pdf.path,)) for pdf in needed if pdf.head_start]
        spare = max(self.workers.count - len(tasks), 0) if tasks else 0
        self._finish("Printing", [pdf for pdf, _ in to_lay_out], tasks, early[:spare])
        for depth in sorted({pdf.depth for pdf in needed} - {0}):
            pdfs = [pdf for pdf in needed if pdf.depth == depth]
            tasks = [pdf.assemble(self, pdf) for pdf in pdfs if pdf.assemble]
            if len(to_lay_out) > _MANY:
                self.workers.renew()
            self._finish("Binding", pdfs, tasks)

    def keep_if_current(self, pdf: Pdf, folder: OutputFolder) -> bool:
        """Whether it has been made, or the last build left one that is still right."""
        if pdf not in self.made and (kept := folder.intact(pdf.path)):
            entry, content = kept
            known = self._recall(("pdf", pdf.fingerprint))
            made = known or adopt(content, entry.pages or 0, pdf.fingerprint, self.cache)
            if made and made.name == entry.sha256:
                self.made[pdf] = made
        return pdf in self.made

    def lay_out(self, ticket: Ticket) -> Made:
        task = Task(f"laying out {ticket.path}", lay_out, (ticket,))
        return (
            self._recall(("pdf", ticket.fingerprint)) or self._run("Printing", [(("pdf", ticket.fingerprint), task)])[0]
        )

    def files(self, stage: str, work: Sequence[tuple[tuple[object, ...], Task[str]]]) -> list[str]:
        """Each task makes a file in the cache that depends only on its key, and is run if there is none."""
        names: list[str | None] = [self.cache.get(key) for key, _ in work]
        names = [name if name and self.cache.has([name]) else None for name in names]
        made = iter(self._run(stage, [each for each, name in zip(work, names, strict=True) if name is None]))
        return [name or next(made) for name in names]

    def _finish(self, stage: str, pdfs: list[Pdf], tasks: list[Task[Made]], first: Sequence[Task[Any]] = ()) -> None:
        work = [(("pdf", pdf.fingerprint), task) for pdf, task in zip(pdfs, tasks, strict=True)]
        self.made.update(zip(pdfs, self._run(stage, work, first), strict=True))

    def _run(
        self, stage: str, work: Sequence[tuple[tuple[object, ...], Task[T]]], first: Sequence[Task[Any]] = ()
    ) -> list[T]:
        tasks = [Task(task.doing, _and_keep, (key, task)) for key, task in work]
        return self.workers.run(stage, [*first, *tasks])[len(first) :]

    def _recall(self, key: tuple[object, ...]) -> Made | None:
        made: Made | None = self.cache.get(key)
        return made if made and self.cache.has([made.name]) else None

    def _need(self, pdf: Pdf, needed: dict[Pdf, None]) -> None:
        if pdf in needed or pdf in self.made:
            return
        if made := self._recall(("pdf", pdf.fingerprint)):
            self.made[pdf] = made
            return
        for part in pdf.parts:
            self._need(part, needed)
        needed[pdf] = None


def _and_keep(workshop: Workshop, key: tuple[object, ...], task: Task[T]) -> T:
    """Each result is kept at once, so that an interrupted build has not worked in vain."""
    result = task.function(workshop, *task.arguments)
    workshop.cache.put(key, result)
    return result
