"""Everything that a project could publish."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gravepress.model.source import Audience, Source
from gravepress.pdf.jobs import Printed
from gravepress.project.packs import Pack
from gravepress.publish.manifest import Output, output
from gravepress.publish.packs import Anthology
from gravepress.publish.pdfs import BLEED, BOOKLET, Format, Pdf
from gravepress.publish.publication import Publication, downloads
from gravepress.publish.sheets import blank_sheets
from gravepress.theme.rendering import Theme


class Site:
    """`root` is the project's folder. A pack is left out unless all its stories are among the `sources`."""

    def __init__(
        self, root: Path, sources: Sequence[Source], packs: Sequence[Pack], theme: Theme, audiences: Sequence[Audience]
    ) -> None:
        self._theme = theme
        publications = (Publication(source, theme, audiences) for source in sources)
        self.publications = sorted((each for each in publications if each.kinds), key=_by_title)
        self._stories = [each for each in self.publications if each.is_story]
        self._sheets = list(blank_sheets(self._stories, theme))
        by_path = {root / each.source.path: each for each in self.publications if each.source.path}
        extras = [each for each in self.publications if each.source.kind.in_packs and each.source.path]
        self._anthologies = [
            Anthology(pack, [by_path[path] for path in pack.stories], extras, self._sheets, theme)
            for pack in packs
            if "keeper" in audiences and by_path.keys() >= set(pack.stories)
        ]

    def pdfs(self, papers: Sequence[str], variants: Sequence[str]) -> Iterator[Pdf]:
        for paper in papers:
            for format in (Format(paper), *([Format(paper, BLEED)] if BLEED in variants else [])):
                pdfs = [pdf for each in self.publications for pdf in each.pdfs(format)]
                pdfs += [sheets.pdf(format) for sheets in self._sheets]
                pdfs += [anthology.pdf(format) for anthology in self._anthologies]
                yield from pdfs
                if BOOKLET in variants and not format.variant:
                    yield from (pdf.booklet() for pdf in pdfs if pdf.folds)

    def pages(self, made: Mapping[Pdf, Printed]) -> Iterator[Output]:
        for publication in self.publications:
            yield from publication.pages(made)
        packs = [
            {"title": each.pack.title, "stories": len(each.stories), "pdfs": downloads(made, each.pack.stem)}
            for each in self._anthologies
        ]
        sheets = [
            {"title": each.edition.about["title"], "game": each.edition.game, "pdfs": downloads(made, each.stem)}
            for each in self._sheets
        ]
        catalogue = self._theme.render(
            "catalogue.html",
            "index.html",
            None,
            stories=[each.edition("public") for each in self._stories],
            others=[each.edition("public") for each in self.publications if each not in self._stories],
            packs=[pack for pack in packs if pack["pdfs"]],
            sheets=[sheet for sheet in sheets if sheet["pdfs"]],
        )
        yield output("index.html", catalogue, "catalogue", "public")
        for path, content in self._theme.assets(for_print=False).items():
            yield output(path, content, "asset", "public")


def _by_title(publication: Publication) -> tuple[str, str]:
    return publication.source.about.title.casefold(), publication.folder
