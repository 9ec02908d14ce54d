"""The PDFs of a build: which to lay out, which to put together from others, and which are current already."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gravepress.model.source import Audience, Source
from gravepress.pdf.booklets import impose
from gravepress.pdf.documents import identifier
from gravepress.pdf.jobs import FLAWED, Printed, PrintJob, fingerprint
from gravepress.pdf.press import print_all
from gravepress.publish.folder import OutputFolder
from gravepress.publish.manifest import Output, output
from gravepress.theme.rendering import Theme

BLEED, BOOKLET = "bleed", "booklet"

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Format:
    """`variant` is empty for the ordinary PDF."""

    paper: str
    variant: str = ""

    @property
    def suffix(self) -> str:
        return "-".join(filter(None, (self.paper, self.variant)))

    @property
    def label(self) -> str:
        return f"{self.paper.capitalize()} {({BLEED: 'with bleed', BOOKLET: 'booklet'}).get(self.variant, 'PDF')}"


def print_job(
    theme: Theme,
    template: str,
    path: str,
    game: str | None,
    format: Format,
    pictures: Mapping[str, bytes],
    **values: object,
) -> PrintJob:
    html = theme.render(template, path, game, format.paper, format.variant == BLEED, **values)
    return PrintJob(path, html, {**theme.assets(for_print=True), **pictures})


@dataclass(eq=False, kw_only=True)
class Pdf:
    """A PDF that could be made: laid out from its `job`, or by `assemble` from its finished `parts`.

    One that is assembled may have a job too, for what else it depends on. `stem` is its path, up to the format.
    """

    stem: str
    format: Format
    kind: str
    audience: Audience
    source: Source | None = None
    # Sheets, cards and handouts are given out one by one, so only what is read through becomes a booklet.
    folds: bool = False
    job: Callable[[], PrintJob] | None = None
    parts: Sequence[Pdf] = ()
    assemble: Callable[[list[bytes], str], Printed] | None = None

    @property
    def path(self) -> str:
        return f"{self.stem}-{self.format.suffix}.pdf"

    @cached_property
    def fingerprint(self) -> str:
        own = [self.job().fingerprint] if self.job else []
        return fingerprint([self.path, *own, *(part.fingerprint for part in self.parts)]) if self.assemble else own[0]

    def booklet(self) -> Pdf:
        return Pdf(
            stem=self.stem,
            format=Format(self.format.paper, BOOKLET),
            kind=self.kind,
            audience=self.audience,
            source=self.source,
            parts=[self],
            assemble=lambda parts, fingerprint: impose(parts[0], fingerprint),
        )

    def as_output(self, printed: Printed) -> Output:
        kind = "-".join(filter(None, (self.kind, self.format.variant)))
        source = self.source.path if self.source else None
        return output(self.path, printed.content, kind, self.audience, source, self.format.paper, printed.pages)


@dataclass
class PrintShop:
    """With `reuse`, a PDF of the last build stands for a new one if nothing that it depends on has changed."""

    folder: OutputFolder
    workers: int
    progress: Progress
    reuse: bool
    made: dict[Pdf, Printed] = field(default_factory=dict)

    def make(self, wanted: Iterable[Pdf]) -> None:
        needed: dict[Pdf, None] = {}
        for pdf in wanted:
            self._need(pdf, needed)
        to_lay_out = [(pdf, pdf.job()) for pdf in needed if pdf.job and not pdf.assemble]
        # The longest first, so that no core is left idle at the end while another works.
        to_lay_out.sort(key=lambda pair: -len(pair[1].html))
        results = print_all([job for _, job in to_lay_out], self.workers)
        for done, ((pdf, _), printed) in enumerate(zip(to_lay_out, results, strict=True), 1):
            self.made[pdf] = printed
            self.progress(done, len(needed))
        for done, pdf in enumerate((pdf for pdf in needed if pdf.assemble), len(to_lay_out) + 1):
            assert pdf.assemble is not None
            self.made[pdf] = pdf.assemble([self.made[part].content for part in pdf.parts], pdf.fingerprint)
            self.progress(done, len(needed))

    def keep_if_current(self, pdf: Pdf, flawed_too: bool = True) -> bool:
        if pdf not in self.made and (kept := self.folder.intact(pdf.path)):
            entry, content = kept
            if identifier(content) in (pdf.fingerprint, *([pdf.fingerprint + FLAWED] if flawed_too else [])):
                self.made[pdf] = Printed(content, entry.pages or 0)
        return pdf in self.made

    def _need(self, pdf: Pdf, needed: dict[Pdf, None]) -> None:
        """Parts come before what is made of them."""
        if pdf not in needed and not (self.reuse and self.keep_if_current(pdf, flawed_too=False)):
            for part in pdf.parts:
                self._need(part, needed)
            needed[pdf] = None
