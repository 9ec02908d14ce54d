"""What a plan is made of: each path that could be published, with the query that gives its content."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from gravepress.core.digests import digest
from gravepress.engine.formats import Format
from gravepress.engine.queries import Context, Query, memory_query
from gravepress.model.source import Audience
from gravepress.pdf.jobs import Contents, Flaws, FolioFont

if TYPE_CHECKING:
    from gravepress.engine.editions import Publication


@dataclass(frozen=True)
class File:
    """Its content is in the cache: under its digest, or else in `pieces`, which other files may share."""

    sha256: str
    size: int
    pieces: tuple[str, ...] = ()
    pages: int | None = None

    @staticmethod
    def of(context: Context, *pieces: bytes) -> File:
        names, size = tuple(map(context.store, pieces)), sum(map(len, pieces))
        return File(names[0], size) if len(names) == 1 else File(digest(b"".join(pieces)), size, names)


@dataclass(frozen=True, kw_only=True)
class PdfFile(File):
    """`digits` is its font for page numbers."""

    flaws: Flaws = field(default_factory=Flaws)
    contents: Contents = field(default_factory=lambda: Contents(0))
    digits: FolioFont | None = None


class PdfJob(NamedTuple):
    """`fingerprint` covers all that the PDF depends on, and becomes its identifier.

    `effort` orders the layouts. A PDF that is put together from the results of other jobs has those as its `parts`.
    """

    fingerprint: str
    query: Query[PdfFile]
    effort: int = 0
    parts: tuple[PdfJob, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Output:
    """`source` is None unless it comes from one file of the project. What `is_laid_out` is slow to make."""

    path: str
    kind: str
    audience: Audience
    source: str | None = None
    paper: str | None = None
    is_laid_out: bool = False
    query: Query[File]


@dataclass(frozen=True, eq=False, kw_only=True)
class Pdf:
    """A PDF that could be made. `stem` is its path, up to the format.

    `format` is the one that calls for it. What keeps its `true_size` is the same file for several formats.
    """

    stem: str
    format: Format
    kind: str
    audience: Audience
    source: str | None = None
    job: Query[PdfJob]
    # Sheets, cards and handouts are given out one by one, so only what is read through becomes a booklet.
    folds: bool = False
    true_size: bool = False

    @property
    def printed_as(self) -> Format:
        return self.format.on_full_sheet if self.true_size else self.format

    @property
    def path(self) -> str:
        return f"{self.stem}-{self.printed_as.suffix}.pdf"

    def output(self, made: File | None) -> Output:
        kind, query = "-".join(filter(None, (self.kind, self.format.variant))), _printed.of(self.job)
        query = ready.of(File(made.sha256, made.size, pages=made.pages)) if made else query
        listed = Output(path=self.path, kind=kind, audience=self.audience, source=self.source, query=query)
        return replace(listed, paper=self.printed_as.paper, is_laid_out=True)

    def identifier_in(self, content: bytes) -> str:
        """The fingerprint of the job that made it."""
        # Imported here so that only a build that keeps a PDF waits for pikepdf.
        from gravepress.pdf.documents import identifier

        return identifier(content)


class Download(NamedTuple):
    """A PDF as templates list it. One that has not been laid out has no pages and no size."""

    path: str
    label: str
    pages: int
    size: int


@dataclass
class Site:
    """What each kind of output is told. It has the `pdfs` of the kinds before it; `downloads` are by stem."""

    publications: Sequence[Publication]
    formats: Sequence[Format]
    epub: bool = False
    pdfs: list[Pdf] = field(default_factory=list)
    downloads: dict[str, tuple[Download, ...]] = field(default_factory=dict)

    @property
    def stories(self) -> list[Publication]:
        return [each for each in self.publications if each.is_story]

    @property
    def laid_out(self) -> list[Format]:
        return [each for each in self.formats if each == each.laid_out]

    def offer(self, pdf: Pdf, file: File | None) -> None:
        """Lists it among the downloads, once, however many formats call for it."""
        listed = self.downloads.get(pdf.stem, ())
        if all(each.path != pdf.path for each in listed):
            pages, size = (file.pages or 0, file.size) if file else (0, 0)
            self.downloads[pdf.stem] = (*listed, Download(pdf.path, pdf.printed_as.label, pages, size))


@memory_query(most=1)
def ready(context: Context, file: File) -> File:
    """For a file that is known already."""
    return file


@memory_query(most=1)
def _printed(context: Context, job: Query[PdfJob]) -> File:
    return context.get(context.get(job).query)
