"""One source's pages, pictures and PDFs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gravepress.edition.editions import Edition, make_edition
from gravepress.files.images import Image
from gravepress.model.source import Audience, EditionKind, Source
from gravepress.pdf.jobs import PrintJob
from gravepress.publish.manifest import Output, output
from gravepress.theme.covers import draw_cover
from gravepress.theme.rendering import Theme

AUDIENCES: tuple[Audience, ...] = ("public", "players", "handout", "keeper")

_HANDOUTS = EditionKind("handouts", "handout", "handouts.html", "Handouts", html=False)


@dataclass(frozen=True)
class PlannedPdf:
    path: str
    paper: str
    kind: EditionKind


class Publication:
    """`audiences` are those that this build serves; no edition is made for any other."""

    def __init__(self, source: Source, theme: Theme, audiences: Sequence[Audience]) -> None:
        self.source, self._theme, self._audiences = source, theme, audiences
        self._editions: dict[Audience, tuple[Edition, dict[str, Image]]] = {}
        kinds = (*source.kind.editions, *([_HANDOUTS] if source.handouts else []))
        self.kinds = [kind for kind in kinds if kind.audience in audiences]

    @cached_property
    def _drawn_cover(self) -> Image | None:
        source = self.source
        subjects = [source.about.frame or source.about.title, source.system]
        return None if source.cover else draw_cover(self._theme.files, source.slug, subjects)

    def edition(self, audience: Audience) -> Edition:
        if audience not in self._editions:
            edition, images = make_edition(self.source, audience)
            if cover := self._drawn_cover:
                edition, images = replace(edition, cover=cover.file_name), images | {cover.file_name: cover}
            self._editions[audience] = edition, images
        return self._editions[audience][0]

    @property
    def folder(self) -> str:
        return self.edition("public").folder

    def pdfs(self, papers: Sequence[str]) -> Iterator[PlannedPdf]:
        for kind in (kind for kind in self.kinds if kind.pdf):
            for paper in papers:
                yield PlannedPdf(f"{self.folder}/{self.source.slug}-{kind.name}-{paper}.pdf", paper, kind)

    def print_job(self, pdf: PlannedPdf) -> PrintJob:
        html = self._render(self._template(pdf.kind), pdf.path, pdf.kind.audience, pdf.paper)
        images = {self._image_path(name): image.content for name, image in self._editions[pdf.kind.audience][1].items()}
        return PrintJob(pdf.path, html, self._theme.assets(for_print=True) | images)

    def pages(self, pdfs: Sequence[Output]) -> Iterator[Output]:
        """`pdfs` are those of this source that the folder will hold."""
        path = self.source.path
        editions = [
            {
                "name": kind.name,
                "label": kind.label,
                "audience": kind.audience,
                "page": f"{self.folder}/{kind.name}.html" if kind.html else None,
                "pdfs": [
                    {
                        "path": pdf.entry.path,
                        "label": f"{(pdf.entry.paper or '').capitalize()} PDF",
                        "pages": pdf.entry.pages,
                        "size": len(pdf.content),
                    }
                    for pdf in pdfs
                    if pdf.entry.kind == kind.name
                ],
            }
            for kind in self.kinds
        ]
        index = f"{self.folder}/index.html"
        yield output(index, self._render("about.html", index, "public", editions=editions), "about", "public", path)
        for kind in (kind for kind in self.kinds if kind.html):
            page = f"{self.folder}/{kind.name}.html"
            yield output(page, self._render(self._template(kind), page, kind.audience), kind.name, kind.audience, path)
        if "handout" in self._audiences:
            yield from self._handout_pages()
        yield from self._images()

    def _handout_pages(self) -> Iterator[Output]:
        edition = self.edition("handout")
        for handout in edition.handouts:
            page = f"{self.folder}/handouts/{handout['name']}.html"
            # Its reader has been shown this one, and no other.
            alone = replace(edition, handouts=[handout])
            html = self._theme.render("handouts.html", page, self.source.system, edition=alone)
            yield output(page, html, "handout", "handout", self.source.path)

    def _images(self) -> Iterator[Output]:
        seen = set()
        for audience in (audience for audience in AUDIENCES if audience in self._editions):
            for name, image in self._editions[audience][1].items():
                if name not in seen:
                    seen.add(name)
                    yield output(self._image_path(name), image.content, "image", audience, self.source.path)

    def _image_path(self, name: str) -> str:
        return f"{self.folder}/images/{name}"

    def _template(self, kind: EditionKind) -> str:
        return kind.template if kind is _HANDOUTS else f"{self.source.system}/{kind.template}"

    def _render(self, template: str, path: str, audience: Audience, paper: str | None = None, **values: object) -> str:
        return self._theme.render(template, path, self.source.system, paper, edition=self.edition(audience), **values)
