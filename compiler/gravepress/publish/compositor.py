"""Makes one source's pages and print jobs."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from gravepress.edition.editions import Edition, make_edition
from gravepress.edition.passages import Passage
from gravepress.files.images import Image
from gravepress.model.source import Audience, EditionKind, Source
from gravepress.plugins.registry import installed_games
from gravepress.publish.cache import Cache
from gravepress.publish.formats import Format
from gravepress.publish.manifest import BuiltFile, Output
from gravepress.publish.publication import Publication, stem
from gravepress.publish.tickets import Ticket, write_ticket
from gravepress.theme.covers import draw_cover
from gravepress.theme.rendering import Theme

AUDIENCES: tuple[Audience, ...] = ("public", "players", "handout", "keeper")

_HANDOUTS = EditionKind("handouts", "handout", "handouts.html", "Handouts", html=False)


@dataclass(frozen=True)
class Order:
    """What a build wants of each source. No edition is made for an audience that is not listed.

    If it `must_print`, one that is too much to print is only checked. Such a result is not kept, so that is no part
    of the cache's key.
    """

    audiences: tuple[Audience, ...] = AUDIENCES
    pages: bool = True
    formats: tuple[Format, ...] = ()
    must_print: bool = field(default=False, repr=False)


class Compositor:
    def __init__(self, source: Source, order: Order, theme: Theme, cache: Cache) -> None:
        self._source, self._order, self._theme, self._cache = source, order, theme, cache
        self._folder = f"{source.kind.folder}/{source.slug}"
        self._editions: dict[Audience, tuple[Edition, dict[str, Image]]] = {}
        self._stored: dict[str, str] = {}
        kinds = (*source.kind.editions, *([_HANDOUTS] if source.handouts else []))
        self._kinds = tuple(kind for kind in kinds if kind.audience in order.audiences)

    def publication(self) -> Publication | None:
        """None if it has nothing for these audiences."""
        if not self._kinds:
            return None
        source, order = self._source, self._order
        is_story = source.kind is installed_games()[source.system].kinds[0]
        shared: list[Audience] = [each for each in ("players", "keeper") if is_story and each in order.audiences]
        return Publication(
            path=source.path,
            is_story=is_story,
            in_packs=source.kind.in_packs,
            kinds=self._kinds,
            public=self._edition("public"),
            files=(*self._pages(), *self._handout_pages(), *self._image_files()) if order.pages else (),
            tickets={
                (kind.name, format): self._ticket(kind, format)
                for kind in self._kinds
                for format in (order.formats if kind.pdf else ())
            },
            abstracts={audience: self._abstract(audience) for audience in shared if order.formats},
            pictures={audience: self._pictures(audience) for audience in ("public", *shared)},
        )

    @cached_property
    def _drawn_cover(self) -> Image | None:
        source = self._source
        subjects = [source.about.frame or source.about.title, source.system]
        return None if source.cover else draw_cover(self._theme.files, source.slug, subjects)

    def _edition(self, audience: Audience) -> Edition:
        if audience not in self._editions:
            edition, images = make_edition(self._source, audience)
            if cover := self._drawn_cover:
                edition, images = replace(edition, cover=cover.file_name), images | {cover.file_name: cover}
            self._editions[audience] = edition, images
        return self._editions[audience][0]

    def _images(self, audience: Audience) -> dict[str, Image]:
        self._edition(audience)
        return self._editions[audience][1]

    def _pictures(self, audience: Audience) -> dict[str, str]:
        for name, image in self._images(audience).items():
            self._stored[name] = self._stored.get(name) or self._cache.add(image.content)
        return {name: self._stored[name] for name in self._images(audience)}

    def _abstract(self, audience: Audience) -> str:
        return self._cache.add(
            pickle.dumps(replace(self._edition(audience), sections=[], handouts=[], notes=Passage()))
        )

    def _ticket(self, kind: EditionKind, format: Format) -> Ticket:
        edition = self._edition(kind.audience)
        pictures = {self._image_path(name): stored for name, stored in self._pictures(kind.audience).items()}
        path, template = f"{stem(edition, kind)}.pdf", self._template(kind)
        return write_ticket(
            self._theme, self._cache, template, path, self._source.system, format, pictures, edition=edition
        )

    def _pages(self) -> Iterator[Output]:
        for kind in (kind for kind in self._kinds if kind.html):
            page, edition = f"{self._folder}/{kind.name}.html", self._edition(kind.audience)
            html = self._theme.render(self._template(kind), page, self._source.system, edition=edition)
            if kind.standalone:
                images = self._images(kind.audience).items()
                html = self._theme.standalone(
                    html, page, {self._image_path(name): each.content for name, each in images}
                )
            yield self._output(page, self._cache.add(html.encode()), kind.name, kind.audience)

    def _handout_pages(self) -> Iterator[Output]:
        if "handout" not in self._order.audiences:
            return
        edition = self._edition("handout")
        for handout in (each for each in edition.handouts if not each["print_only"]):
            page = f"{self._folder}/handouts/{handout['name']}.html"
            # Its reader has been shown this one, and no other.
            alone = replace(edition, handouts=[handout])
            html = self._theme.render("handouts.html", page, self._source.system, edition=alone)
            yield self._output(page, self._cache.add(html.encode()), "handout", "handout")

    def _image_files(self) -> Iterator[Output]:
        """Each is for the widest audience that is shown it."""
        seen = set()
        for audience in self._order.audiences:
            for name, stored in self._pictures(audience).items():
                if name not in seen:
                    seen.add(name)
                    yield self._output(self._image_path(name), stored, "image", audience)

    def _output(self, path: str, stored: str, kind: str, audience: Audience) -> Output:
        return Output(BuiltFile(path, self._source.path, kind, audience, None, None, stored))

    def _image_path(self, name: str) -> str:
        return f"{self._folder}/images/{name}"

    def _template(self, kind: EditionKind) -> str:
        return kind.template if kind is _HANDOUTS else f"{self._source.system}/{kind.template}"
