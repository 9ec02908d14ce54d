"""A game's blank sheets: one PDF for each of its templates named `blank-….html`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from gravepress.edition.editions import Edition
from gravepress.publish.cache import Cache
from gravepress.publish.formats import Format
from gravepress.publish.pdfs import Pdf
from gravepress.publish.publication import Publication
from gravepress.publish.tickets import Ticket, write_ticket
from gravepress.theme.rendering import Theme


@dataclass(eq=False)
class BlankSheets:
    """They are given the `aids` that the players of one `story` have, for the rules' numbers."""

    story: Publication
    template: str
    edition: Edition
    theme: Theme
    cache: Cache
    _pdfs: dict[Format, Pdf] = field(default_factory=dict)

    @property
    def game(self) -> str:
        return self.story.system

    @property
    def stem(self) -> str:
        return f"sheets/{self.game}-{self.edition.slug}"

    def pdf(self, format: Format) -> Pdf:
        new = Pdf(
            stem=self.stem,
            format=format,
            kind="sheet",
            game=self.edition.game["title"],
            audience="public",
            write_ticket=partial(self._ticket, format),
        )
        return self._pdfs.setdefault(format, new)

    def _ticket(self, format: Format) -> Ticket:
        edition = replace(self.edition, aids=self.story.abstract("players", self.cache).aids)
        return write_ticket(
            self.theme, self.cache, self.template, f"{self.stem}.pdf", self.game, format, {}, edition=edition
        )


def blank_sheets(stories: Sequence[Publication], theme: Theme, cache: Cache) -> Iterator[BlankSheets]:
    for game, story in sorted({story.system: story for story in stories}.items()):
        for template in (name for name in theme.files if name.startswith(f"{game}/blank-") and name.endswith(".html")):
            slug = template.removeprefix(f"{game}/").removesuffix(".html")
            about = {"title": slug.replace("-", " ").capitalize(), "lang": "en", "authors": []}
            edition = Edition("public", slug, "sheet", "sheets", story.public.game, about, None)
            yield BlankSheets(story, template, edition, theme, cache)
