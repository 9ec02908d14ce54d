"""A game's blank sheets: one PDF for each of its templates named `blank-….html`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from gravepress.edition.editions import Edition, make_edition
from gravepress.engine import settings
from gravepress.engine.editions import Publication
from gravepress.engine.formats import Format
from gravepress.engine.languages import language
from gravepress.engine.plan import Pdf, PdfJob, Site
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, cached_query, worker_query
from gravepress.engine.sources import sound_source
from gravepress.engine.themes import templates
from gravepress.engine.untranslated import messages
from gravepress.languages.language import base_of
from gravepress.outputs.true_size import keeps_true_size


class BlankSheets(NamedTuple):
    """They are given the `aids` that the players of one `story` have, for the rules' numbers."""

    story: Publication
    slug: str
    lang: str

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
        is_in_language = self.story.lang == self.lang
        players = self.story.abstract(context, "players") if is_in_language else _in_language(context, self)
        title = language(context, self.lang, self.story.system).label(self.title)
        about = {"title": title, "lang": self.lang, "authors": []}
        return Edition("public", self.slug, "sheet", "sheets", players.game, about, None, aids=players.aids)

    def pdf(self, format: Format, true_size: bool = False) -> Pdf:
        job = _job.of(self, format.on_full_sheet if true_size else format)
        return Pdf(stem=self.stem, format=format, kind="sheet", audience="public", job=job, true_size=true_size)


def blank_sheets(context: Context, publications: Iterable[Publication]) -> Iterator[BlankSheets]:
    """In the project's language, or else in that of the game's first story."""
    stories = [each for each in publications if each.is_story]
    for game in sorted({each.system for each in stories}):
        own = [each for each in stories if each.system == game]
        lang = settings.lang(context) or own[0].lang
        story = next((each for each in reversed(own) if each.lang == lang), own[-1])
        for name in (name for name in templates(context) if name.startswith(f"{game}/blank-")):
            yield BlankSheets(story, name.removeprefix(f"{game}/").removesuffix(".html"), lang)


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    for format in site.laid_out:
        for each in blank_sheets(context, site.publications):
            yield each.pdf(format, keeps_true_size(context, format, each))


@cached_query
def _job(context: Context, sheets: BlankSheets, format: Format) -> PdfJob:
    edition = sheets.edition(context)
    values = {"edition": edition, "page_lang": _really_in(context, sheets.lang, sheets.story.system)}
    return layout_job(context, sheets.template, sheets.stem, sheets.story.system, format, {}, None, None, **values)


@worker_query("reading {0.story.source}")
def _in_language(context: Context, sheets: BlankSheets) -> Edition:
    words = language(context, sheets.lang, sheets.story.system)
    players = make_edition(sound_source(context, sheets.story.source), "players", language=words).edition
    return replace(players, content={}, sections=[])


def _really_in(context: Context, lang: str, game: str) -> str:
    """A sheet has only the game's own words, which stay English if the language lacks most of them."""
    if base_of(lang) == "en":
        return lang
    translated = [each.key in language(context, lang, game).entries for each in messages(context, game)]
    return lang if 2 * sum(translated) > len(translated) else "en"
