"""A game's blank sheets: one PDF for each of its templates named `blank-….html`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from gravepress.edition.editions import Edition
from gravepress.pdf.jobs import PrintJob
from gravepress.publish.pdfs import Format, Pdf, print_job
from gravepress.publish.publication import Publication
from gravepress.theme.rendering import Theme


@dataclass(eq=False)
class BlankSheets:
    game: str
    template: str
    edition: Edition
    theme: Theme
    _pdfs: dict[Format, Pdf] = field(default_factory=dict)

    @property
    def stem(self) -> str:
        return f"sheets/{self.game}-{self.edition.slug}"

    def pdf(self, format: Format) -> Pdf:
        new = Pdf(stem=self.stem, format=format, kind="sheet", audience="public", job=partial(self._job, format))
        return self._pdfs.setdefault(format, new)

    def _job(self, format: Format) -> PrintJob:
        path = self.pdf(format).path
        return print_job(self.theme, self.template, path, self.game, format, {}, edition=self.edition)


def blank_sheets(stories: Sequence[Publication], theme: Theme) -> Iterator[BlankSheets]:
    for game, story in sorted({story.source.system: story for story in stories}.items()):
        players = story.edition("players")
        for template in (name for name in theme.files if name.startswith(f"{game}/blank-") and name.endswith(".html")):
            slug = template.removeprefix(f"{game}/").removesuffix(".html")
            about = {"title": slug.replace("-", " ").capitalize(), "lang": "en", "authors": []}
            edition = Edition("public", slug, "sheet", "sheets", players.game, about, None, aids=players.aids)
            yield BlankSheets(game, template, edition, theme)
