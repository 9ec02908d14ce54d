"""A pack as the two files that a print-on-demand printer takes: its interior and its cover."""

from collections.abc import Iterator
from dataclasses import dataclass

from gravepress.core.messages import message
from gravepress.core.papers import paper_title
from gravepress.core.printers import PRINTERS
from gravepress.engine.formats import Format
from gravepress.engine.plan import Pdf, Site
from gravepress.engine.queries import Context
from gravepress.outputs.packs.anthology import anthologies
from gravepress.outputs.printers.cover import cover_job
from gravepress.outputs.printers.interior import Interior, interior_job, interior_of


@dataclass(frozen=True, order=True)
class _Piece(Format):
    """The interior or the cover."""

    name: str = ""

    @property
    def suffix(self) -> str:
        return f"{super().suffix}-{self.name}"

    @property
    def label(self) -> str:
        paper, printer = paper_title(self.paper), PRINTERS[self.variant].title
        if self.name == "cover":
            return message("%(paper)s cover for %(printer)s", paper=paper, printer=printer)
        return message("%(paper)s interior for %(printer)s", paper=paper, printer=printer)


@dataclass(frozen=True, eq=False, kw_only=True)
class PrintersPdf(Pdf):
    interior: Interior

    @property
    def printed_as(self) -> Format:
        return _Piece(self.format.paper, self.format.variant, name=self.kind)


def pdfs(context: Context, site: Site, formats: list[Format]) -> Iterator[Pdf]:
    for book in anthologies(context, site) if formats else ():
        for format in formats:
            interior = interior_of(context, site, book, format)
            inside = interior_job.of(interior)
            for kind, job in (("interior", inside), ("cover", cover_job.of(book, format, inside))):
                yield PrintersPdf(
                    stem=book.stem, format=format, kind=kind, audience="keeper", job=job, interior=interior
                )
