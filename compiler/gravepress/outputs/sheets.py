"""A game's blank sheets: one PDF for each of its templates named `blank-….html`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gravepress.edition.editions import Edition
from gravepress.engine.editions import Publication
from gravepress.engine.formats import Format
from gravepress.engine.plan import Pdf, PdfJob, Site
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, cached_query
from gravepress.engine.themes import templates
from gravepress.outputs.true_size import keeps_true_size


class BlankSheets(NamedTuple):
    """They are given the `aids` that the players of one `story` have, for the rules' numbers."""

    story: Publication
    slug: str

    @property
    def title(self) -> str:
        return self.slug.replace("-", " ").capitalize()

    @property
    def stem(self) -> str:
        return f"sheets/{self.story.system}-{self.slug}"

    @property
    def template(self) -> str:
        return f"{self.story.system}/{self.slug}.html"

    def edition(self, context: Context) -> Edition:
        players, about = self.story.abstract(context, "players"), {"title": self.title, "lang": "en", "authors": []}
        return Edition("public", self.slug, "sheet", "sheets", players.game, about, None, aids=players.aids)

    def pdf(self, format: Format, true_size: bool = False) -> Pdf:
        job = _job.of(self, format.on_full_sheet if true_size else format)
        return Pdf(stem=self.stem, format=format, kind="sheet", audience="public", job=job, true_size=true_size)


def blank_sheets(context: Context, publications: Iterable[Publication]) -> Iterator[BlankSheets]:
    for game, story in sorted({each.system: each for each in publications if each.is_story}.items()):
        for name in (name for name in templates(context) if name.startswith(f"{game}/blank-")):
            yield BlankSheets(story, name.removeprefix(f"{game}/").removesuffix(".html"))


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    for format in site.laid_out:
        for each in blank_sheets(context, site.publications):
            yield each.pdf(format, keeps_true_size(context, format, each))


@cached_query
def _job(context: Context, sheets: BlankSheets, format: Format) -> PdfJob:
    edition = sheets.edition(context)
    return layout_job(context, sheets.template, sheets.stem, sheets.story.system, format, {}, edition=edition)
