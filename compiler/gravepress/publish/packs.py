"""An anthology: its own front and back matter, bound with the finished PDFs of its stories."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from gravepress.core.problems import counted
from gravepress.edition.editions import Data, Edition
from gravepress.edition.forewords import copy_foreword
from gravepress.files.images import Image
from gravepress.model.source import Audience
from gravepress.pdf.jobs import Bookmark
from gravepress.pdf.merge.outlines import Part, outline, starts
from gravepress.project.packs import Pack
from gravepress.publish.cache import Cache
from gravepress.publish.formats import Format
from gravepress.publish.pdfs import Pdf, PrintShop
from gravepress.publish.printing import Made, make_part, merge_book, open_book
from gravepress.publish.publication import Publication
from gravepress.publish.tickets import Ticket, fingerprint, write_ticket
from gravepress.publish.workers import Task
from gravepress.theme.covers import draw_cover
from gravepress.theme.rendering import Theme

_MOST_LAYOUTS = 3


class Anthology:
    def __init__(self, pack: Pack, stories: Sequence[Publication], theme: Theme, cache: Cache) -> None:
        self.pack, self.stories, self._theme, self._cache = pack, stories, theme, cache
        self.games = list(dict.fromkeys(story.system for story in stories))
        self._look = self.games[0] if len(self.games) == 1 else None

    def pdf(self, format: Format, editions: Sequence[Pdf], sheets: Sequence[Pdf]) -> Pdf:
        parts = list(editions)
        for game in (game for game in self.games if f"{game}/reference.html" in self._theme.files):
            own = f"{game}/appendix.html"
            parts.append(self._back_matter(own if own in self._theme.files else "appendix.html", game, format))
        return Pdf(
            stem=self.pack.stem,
            format=format,
            kind="pack",
            audience="keeper",
            folds=True,
            write_ticket=partial(self._before_binding, format),
            parts=[*parts, *sheets, self._back_matter("pack-credits.html", None, format)],
            assemble=self._bind,
            head_start=open_book,
        )

    def _before_binding(self, format: Format) -> Ticket:
        """The contents are not known yet, so the templates stand in for what they will make of them."""
        ticket = self.front_matter(format, [])
        templates = [(name, file.digest) for name, file in self._theme.files.items() if name.endswith(".html")]
        return replace(ticket, fingerprint=fingerprint(ticket.fingerprint, templates))

    def _bind(self, shop: PrintShop, pdf: Pdf) -> Task[Made]:
        made = [shop.made[part] for part in pdf.parts]
        parts = [
            Part(
                each.contents,
                "Handouts to print" if part.audience == "handout" else None,
                None if self._look else part.game,
            )
            for part, each in zip(pdf.parts, made, strict=True)
        ]
        # The contents give page numbers, which depend on how long the contents are.
        length = 3 if self.pack.foreword else 2
        for _ in range(_MOST_LAYOUTS):
            front = shop.lay_out(self.front_matter(pdf.format, outline(parts, length)))
            if front.contents.length == length:
                break
            length = front.contents.length
        parts, made, doing = [Part(front.contents), *parts], [front, *made], f"binding {pdf.path}"
        work = [
            (("part", each.name, start, front.digits), Task(doing, make_part, (each, start, front.digits)))
            for each, start in zip(made, starts(parts), strict=True)
        ]
        return Task(doing, merge_book, (pdf.path, parts, shop.files("Numbering", work), front, pdf.fingerprint))

    @cached_property
    def _cover(self) -> Image | None:
        return self.pack.cover or draw_cover(self._theme.files, self.pack.slug, [self._look] if self._look else [])

    def front_matter(self, format: Format, contents: list[Bookmark]) -> Ticket:
        foreword, images = copy_foreword(self.pack.foreword, self.pack.foreword_images)
        images |= {self._cover.file_name: self._cover} if self._cover else {}
        edition = self._edition({"title": self.pack.title, "foreword": foreword})
        pictures = {name: self._cache.add(image.content) for name, image in images.items()}
        values = {
            "edition": edition,
            "stories": [story.public for story in self.stories],
            "contents": _entries(contents),
        }
        return self._ticket("pack-front.html", self._look, format, pictures, **values)

    def _back_matter(self, template: str, game: str | None, format: Format) -> Pdf:
        def ticket() -> Ticket:
            audience: Audience = "keeper" if game else "public"
            stories = [story for story in self.stories if game in (None, story.system)]
            editions = [story.abstract(audience, self._cache) for story in stories]
            # Frames and credits may have pictures, which the templates look for in the pack's own folder.
            pictures = {name: stored for story in stories for name, stored in story.pictures[audience].items()}
            edition = replace(self._edition({"title": self.pack.title}), game=editions[0].game, aids=editions[0].aids)
            return self._ticket(template, game or self._look, format, pictures, edition=edition, stories=editions)

        stem = f"packs/{self.pack.slug}/{game or 'credits'}"
        title = next((story.public.game["title"] for story in self.stories if story.system == game), None)
        return Pdf(stem=stem, format=format, kind="pack", audience="keeper", game=title, write_ticket=ticket)

    def _edition(self, about: Data) -> Edition:
        first = self.stories[0].public
        blank: Data = dict.fromkeys(first.about) | {"authors": [], "content_warnings": [], "lang": first.about["lang"]}
        cover = self._cover.file_name if self._cover else None
        game = first.game if self._look else first.game | {"title": counted(len(self.games), "game")}
        return Edition("keeper", self.pack.slug, "pack", "packs", game, blank | about, cover)

    def _ticket(
        self, template: str, game: str | None, format: Format, pictures: Mapping[str, str], **values: object
    ) -> Ticket:
        paths = {f"packs/images/{name}": stored for name, stored in pictures.items()}
        return write_ticket(self._theme, self._cache, template, f"{self.pack.stem}.pdf", game, format, paths, **values)


def _entries(marks: Iterable[Bookmark]) -> list[Data]:
    return [{"title": mark.title, "page": mark.page + 1, "children": _entries(mark.children)} for mark in marks]
