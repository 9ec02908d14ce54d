"""Everything that a project could publish."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from gravepress.edition.editions import Data
from gravepress.project.library import Library
from gravepress.publish.cache import Cache
from gravepress.publish.formats import BOOKLET, Format
from gravepress.publish.manifest import Output, output
from gravepress.publish.packs import Anthology
from gravepress.publish.pdfs import Pdf
from gravepress.publish.printing import Made
from gravepress.publish.publication import Publication, stem
from gravepress.publish.sheets import blank_sheets
from gravepress.theme.rendering import Theme

# The formats that each PDF comes in, by its stem, as templates list them.
Downloads = Mapping[str, list[Data]]


def downloads(made: Mapping[Pdf, Made]) -> Downloads:
    listed: dict[str, list[Data]] = {}
    for pdf, each in made.items():
        download = {"path": pdf.path, "label": pdf.format.label, "pages": each.pages, "size": each.size}
        listed.setdefault(pdf.stem, []).append(download)
    return listed


class Site:
    """A pack is left out unless all its stories are among the `publications`, in their keeper's editions."""

    def __init__(self, library: Library, publications: Sequence[Publication], theme: Theme, cache: Cache) -> None:
        self._theme = theme
        own = {each.public.folder for each in publications if each.path}
        self.publications = sorted(
            (each for each in publications if each.path or each.public.folder not in own), key=_by_title
        )
        self._stories = [each for each in self.publications if each.is_story]
        self._sheets = list(blank_sheets(self._stories, theme, cache))
        by_name = {each.path: each for each in self._stories if "keeper" in each.pictures}
        packs = ((pack, [by_name.get(library.name_of(path)) for path in pack.stories]) for pack in library.packs)
        self._anthologies = [
            Anthology(pack, list(filter(None, stories)), theme, cache) for pack, stories in packs if all(stories)
        ]

    def pdfs(self, formats: Sequence[Format]) -> Iterator[Pdf]:
        for format in (format for format in formats if format.variant != BOOKLET):
            editions = {each: list(_editions(each, format)) for each in self.publications}
            pdfs = [pdf for each in editions.values() for pdf in each]
            pdfs += [sheets.pdf(format) for sheets in self._sheets]
            for anthology in self._anthologies:
                extras = [each for each in editions if each.in_packs and each.path and each.system in anthology.games]
                bound = [pdf for each in (*anthology.stories, *extras) for pdf in editions[each]]
                sheets = [each.pdf(format) for each in self._sheets if each.game in anthology.games]
                pdfs.append(
                    anthology.pdf(format, [pdf for pdf in bound if pdf.audience in ("keeper", "handout")], sheets)
                )
            yield from pdfs
            if not format.variant and Format(format.paper, BOOKLET) in formats:
                yield from (pdf.booklet() for pdf in pdfs if pdf.folds)

    def pages(self, pdfs: Downloads) -> Iterator[Output]:
        """`pdfs` are those that the folder will hold."""
        for publication in self.publications:
            yield self.about(publication, pdfs)
            yield from publication.files
        yield self.catalogue(pdfs)
        for path, content in self._theme.assets(for_print=False).items():
            yield output(path, content, "asset", "public")

    def about(self, publication: Publication, pdfs: Downloads) -> Output:
        public = publication.public
        editions = [
            {
                "label": kind.label,
                "audience": kind.audience,
                "page": f"{public.folder}/{kind.name}.html" if kind.html else None,
                "pdfs": pdfs.get(stem(public, kind), []),
            }
            for kind in publication.kinds
        ]
        index = f"{public.folder}/index.html"
        about = self._theme.render("about.html", index, publication.system, edition=public, editions=editions)
        return output(index, about, "about", "public", publication.path)

    def catalogue(self, pdfs: Downloads) -> Output:
        packs = [
            {"title": each.pack.title, "stories": len(each.stories), "pdfs": pdfs.get(each.pack.stem)}
            for each in self._anthologies
        ]
        sheets = [
            {"title": each.edition.about["title"], "game": each.edition.game, "pdfs": pdfs.get(each.stem)}
            for each in self._sheets
        ]
        catalogue = self._theme.render(
            "catalogue.html",
            "index.html",
            None,
            stories=[each.public for each in self._stories],
            others=[each.public for each in self.publications if not each.is_story],
            packs=[pack for pack in packs if pack["pdfs"]],
            sheets=[sheet for sheet in sheets if sheet["pdfs"]],
        )
        return output("index.html", catalogue, "catalogue", "public")


def _editions(publication: Publication, format: Format) -> Iterator[Pdf]:
    for kind in (kind for kind in publication.kinds if kind.pdf):
        yield Pdf(
            stem=stem(publication.public, kind),
            format=format,
            kind=kind.name,
            audience=kind.audience,
            source=publication.path,
            folds=kind.booklet and kind.audience == "keeper",
            write_ticket=partial(publication.tickets.__getitem__, (kind.name, format)),
        )


def _by_title(publication: Publication) -> tuple[str, str]:
    return publication.public.about["title"].casefold(), publication.public.folder
