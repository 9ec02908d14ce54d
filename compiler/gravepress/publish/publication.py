"""One source's pages, pictures and PDFs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from gravepress.edition.editions import Data, Edition, make_edition
from gravepress.files.images import Image
from gravepress.games.registry import installed_games
from gravepress.model.source import Audience, EditionKind, Source
from gravepress.pdf.jobs import Printed, PrintJob
from gravepress.publish.manifest import Output, output
from gravepress.publish.pdfs import Format, Pdf, print_job
from gravepress.theme.covers import draw_cover
from gravepress.theme.rendering import Theme
from gravepress.theme.standalone import embed

AUDIENCES: tuple[Audience, ...] = ("public", "players", "handout", "keeper")

_HANDOUTS = EditionKind("handouts", "handout", "handouts.html", "Handouts", html=False)


def downloads(made: Mapping[Pdf, Printed], stem: str) -> list[Data]:
    """The formats that one PDF comes in, as templates list them."""
    return [
        {"path": pdf.path, "label": pdf.format.label, "pages": printed.pages, "size": len(printed.content)}
        for pdf, printed in made.items()
        if pdf.stem == stem
    ]


class Publication:
    """`audiences` are those that this build serves; no edition is made for any other."""

    def __init__(self, source: Source, theme: Theme, audiences: Sequence[Audience]) -> None:
        self.source, self._theme, self._audiences = source, theme, audiences
        self.folder = f"{source.kind.folder}/{source.slug}"
        self._editions: dict[Audience, tuple[Edition, dict[str, Image]]] = {}
        self._pdfs: dict[Format, list[Pdf]] = {}
        kinds = (*source.kind.editions, *([_HANDOUTS] if source.handouts else []))
        self.kinds = [kind for kind in kinds if kind.audience in audiences]

    @property
    def is_story(self) -> bool:
        return self.source.kind is installed_games()[self.source.system].kinds[0]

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

    def images(self, audience: Audience) -> dict[str, Image]:
        self.edition(audience)
        return self._editions[audience][1]

    def pdfs(self, format: Format) -> list[Pdf]:
        if format not in self._pdfs:
            self._pdfs[format] = [
                Pdf(
                    stem=self._stem(kind),
                    format=format,
                    kind=kind.name,
                    audience=kind.audience,
                    source=self.source,
                    folds=kind.booklet and kind.audience == "keeper",
                    job=partial(self._print_job, kind, format),
                )
                for kind in self.kinds
                if kind.pdf
            ]
        return self._pdfs[format]

    def pack_parts(self, format: Format) -> list[Pdf]:
        return [pdf for pdf in self.pdfs(format) if pdf.audience in ("keeper", "handout")]

    def pages(self, made: Mapping[Pdf, Printed]) -> Iterator[Output]:
        """`made` has the PDFs that the folder will hold."""
        editions = [
            {
                "label": kind.label,
                "audience": kind.audience,
                "page": f"{self.folder}/{kind.name}.html" if kind.html else None,
                "pdfs": downloads(made, self._stem(kind)),
            }
            for kind in self.kinds
        ]
        index, source = f"{self.folder}/index.html", self.source
        about = self._theme.render(
            "about.html", index, source.system, edition=self.edition("public"), editions=editions
        )
        yield output(index, about, "about", "public", source.path)
        for kind in (kind for kind in self.kinds if kind.html):
            page = f"{self.folder}/{kind.name}.html"
            html = self._theme.render(self._template(kind), page, source.system, edition=self.edition(kind.audience))
            if kind.standalone:
                html = embed(html, page, self._theme.assets(for_print=False) | self._pictures(kind.audience))
            yield output(page, html, kind.name, kind.audience, source.path)
        if "handout" in self._audiences:
            yield from self._handout_pages()
        yield from self._image_files()

    def _stem(self, kind: EditionKind) -> str:
        return f"{self.folder}/{self.source.slug}-{kind.name}"

    def _print_job(self, kind: EditionKind, format: Format) -> PrintJob:
        path, edition = f"{self._stem(kind)}.pdf", self.edition(kind.audience)
        pictures = self._pictures(kind.audience)
        return print_job(self._theme, self._template(kind), path, self.source.system, format, pictures, edition=edition)

    def _pictures(self, audience: Audience) -> dict[str, bytes]:
        return {self._image_path(name): image.content for name, image in self.images(audience).items()}

    def _handout_pages(self) -> Iterator[Output]:
        edition = self.edition("handout")
        for handout in (each for each in edition.handouts if not each["print_only"]):
            page = f"{self.folder}/handouts/{handout['name']}.html"
            # Its reader has been shown this one, and no other.
            alone = replace(edition, handouts=[handout])
            html = self._theme.render("handouts.html", page, self.source.system, edition=alone)
            yield output(page, html, "handout", "handout", self.source.path)

    def _image_files(self) -> Iterator[Output]:
        """Each is for the widest audience that is shown it."""
        seen = set()
        for audience in self._audiences:
            for name, image in self.images(audience).items():
                if name not in seen:
                    seen.add(name)
                    yield output(self._image_path(name), image.content, "image", audience, self.source.path)

    def _image_path(self, name: str) -> str:
        return f"{self.folder}/images/{name}"

    def _template(self, kind: EditionKind) -> str:
        return kind.template if kind is _HANDOUTS else f"{self.source.system}/{kind.template}"
