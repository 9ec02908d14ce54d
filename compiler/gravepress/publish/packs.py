"""An anthology: its own front and back matter, bound with the finished PDFs of its stories."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gravepress.edition.editions import Data, Edition
from gravepress.edition.passages import Binder
from gravepress.model.source import Audience, Footnote
from gravepress.parse.prose import Tag
from gravepress.pdf.binding import Part, bind, outline
from gravepress.pdf.documents import Bookmark
from gravepress.pdf.jobs import FLAWED, Printed, PrintJob
from gravepress.pdf.press import load_typesetter
from gravepress.project.packs import Pack
from gravepress.publish.pdfs import Format, Pdf, print_job
from gravepress.publish.publication import Publication
from gravepress.publish.sheets import BlankSheets
from gravepress.theme.covers import draw_cover
from gravepress.theme.rendering import Theme

_MOST_LAYOUTS = 3


class Anthology:
    def __init__(
        self,
        pack: Pack,
        stories: Sequence[Publication],
        extras: Sequence[Publication],
        sheets: Sequence[BlankSheets],
        theme: Theme,
    ) -> None:
        self.pack, self.stories, self._theme = pack, stories, theme
        self._games = list(dict.fromkeys(story.source.system for story in stories))
        self._extras = [each for each in extras if each.source.system in self._games]
        self._look = self._games[0] if len(self._games) == 1 else None
        self._sheets = [each for each in sheets if each.game in self._games]
        self.cover = pack.cover or draw_cover(theme.files, pack.slug, self._games)

    def pdf(self, format: Format) -> Pdf:
        parts = [pdf for story in (*self.stories, *self._extras) for pdf in story.pack_parts(format)]
        for game in (game for game in self._games if f"{game}/reference.html" in self._theme.files):
            own = f"{game}/appendix.html"
            parts.append(self._back_matter(own if own in self._theme.files else "appendix.html", game, format))
        parts += [each.pdf(format) for each in self._sheets]
        parts.append(self._back_matter("pack-credits.html", None, format))
        return Pdf(
            stem=self.pack.stem,
            format=format,
            kind="pack",
            audience="keeper",
            folds=True,
            job=partial(self._front_matter, format, []),
            parts=parts,
            assemble=partial(self._bind, format, parts),
        )

    def _bind(self, format: Format, pdfs: list[Pdf], contents: list[bytes], fingerprint: str) -> Printed:
        parts = [
            Part(content, "Handouts to print" if pdf.audience == "handout" else None)
            for pdf, content in zip(pdfs, contents, strict=True)
        ]
        # The contents give page numbers, which depend on how long the contents are.
        length = 3 if self.pack.foreword else 2
        for _ in range(_MOST_LAYOUTS):
            printed = load_typesetter()(self._front_matter(format, outline(parts, length)))
            front = Part(printed.content)
            if front.length == length:
                break
            length = front.length
        return replace(bind([front, *parts], fingerprint + (FLAWED if printed.flaws else "")), flaws=printed.flaws)

    def _front_matter(self, format: Format, contents: list[Bookmark]) -> PrintJob:
        notes = (each for each in self.pack.foreword.walk() if each.tag is Tag.FOOTNOTE)
        home = replace(
            self.stories[0].source,
            images=self.pack.foreword_images,
            footnotes={note.attrs["label"]: Footnote(note, shareable=True) for note in notes},
        )
        binder = Binder(home, "public")
        about = {"title": self.pack.title, "foreword": binder.passage(self.pack.foreword)}
        images = binder.images | ({self.cover.file_name: self.cover} if self.cover else {})
        values = {"edition": self._edition(about), "stories": self._editions("public"), "contents": _entries(contents)}
        pictures = {f"packs/images/{name}": image.content for name, image in images.items()}
        return self._job("pack-front.html", self._look, format, pictures, **values)

    def _back_matter(self, template: str, game: str | None, format: Format) -> Pdf:
        def job() -> PrintJob:
            audience: Audience = "keeper" if game else "public"
            editions = [each for each in self._editions(audience) if game in (None, each.game["id"])]
            # Frames and credits may have pictures, which the templates look for in the pack's own folder.
            pictures = {
                f"packs/images/{name}": image.content
                for story in self.stories
                for name, image in story.images(audience).items()
            }
            edition = replace(self._edition({"title": self.pack.title}), game=editions[0].game, aids=editions[0].aids)
            return self._job(template, game or self._look, format, pictures, edition=edition, stories=editions)

        stem = f"packs/{self.pack.slug}/{game or 'credits'}"
        return Pdf(stem=stem, format=format, kind="pack", audience="keeper", job=job)

    def _editions(self, audience: Audience) -> list[Edition]:
        return [story.edition(audience) for story in self.stories]

    def _edition(self, about: Data) -> Edition:
        first = self.stories[0].edition("public")
        blank: Data = dict.fromkeys(first.about) | {"authors": [], "content_warnings": [], "lang": first.about["lang"]}
        cover = self.cover.file_name if self.cover else None
        return Edition("keeper", self.pack.slug, "pack", "packs", first.game, blank | about, cover)

    def _job(
        self, template: str, game: str | None, format: Format, pictures: dict[str, bytes], **values: object
    ) -> PrintJob:
        return print_job(self._theme, template, f"{self.pack.stem}.pdf", game, format, pictures, **values)


def _entries(marks: Iterable[Bookmark]) -> list[Data]:
    return [{"title": mark.title, "page": mark.page + 1, "children": _entries(mark.children)} for mark in marks]
