"""The site's first page."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from gravepress.core.alphabets import Alphabet
from gravepress.core.content_warnings import subjects_of
from gravepress.core.messages import english, message
from gravepress.core.warning_subjects import SUBJECT
from gravepress.edition.editions import Data, Edition
from gravepress.engine.editions import Publication
from gravepress.engine.languages import project_language
from gravepress.engine.packs import pack_lists
from gravepress.engine.plan import Download, File, Output, Site
from gravepress.engine.queries import Context, cached_query
from gravepress.engine.themes import render
from gravepress.languages.language import Language, base_of
from gravepress.outputs.sheets import blank_sheets

PATH = "index.html"


def outputs(context: Context, site: Site) -> Iterator[Output]:
    of_sources = {each.stem(kind) for each in site.publications for kind in each.kinds}
    of_sources |= {pdf.stem for pdf in site.pdfs if pdf.source}
    downloads = tuple(pair for pair in site.downloads.items() if pair[0] not in of_sources)
    yield Output(path=PATH, kind="catalogue", audience="public", query=_page.of(tuple(site.publications), downloads))


@cached_query
def _page(
    context: Context, publications: tuple[Publication, ...], downloads: tuple[tuple[str, tuple[Download, ...]], ...]
) -> File:
    pdfs = {stem: [each._asdict() for each in formats] for stem, formats in downloads}
    words = project_language(context, "")
    stories = {each.source: _listed(context, each, words) for each in publications if each.is_story}
    html = render(
        context,
        "catalogue.html",
        PATH,
        None,
        stories=list(stories.values()),
        subjects=_subjects(stories.values(), words),
        others=[_listed(context, each, words) for each in publications if not each.is_story],
        keepers_pages={
            each.folder: each.address(kind)
            for each in publications
            for kind in each.kinds
            if each.is_page and kind.audience == "keeper"
        },
        packs=[
            {"title": each.title, "stories": len(each.stories), "pdfs": pdfs[each.stem]}
            | {"folders": [stories[name].folder for name in each.stories]}
            for each in pack_lists(context)
            if each.stem in pdfs
        ],
        sheets=[
            {"title": words.label(each.title), "game": each.story.abstract(context).game, "pdfs": pdfs[each.stem]}
            for each in blank_sheets(context, publications)
            if each.stem in pdfs
        ],
    )
    return File.of(context, html.encode())


def _subjects(stories: Collection[Edition], words: Language) -> list[Data]:
    """A `name` is what the page remembers, and its `label` is for the reader, as are the warnings `shown`."""
    # German nouns must keep their capitals.
    warnings = {
        each.lower(): each if base_of(story.about["lang"]) == "de" else each.lower()
        for story in stories
        for each in story.about["content_warnings"]
    }
    languages = [
        (each.lower(), base_of(story.about["lang"])) for story in stories for each in story.about["content_warnings"]
    ]
    subjects = [
        each._asdict()
        | {"label": words.label(each.name, SUBJECT) if each.is_usual else each.name}
        | {"shown": [warnings[warning] for warning in each.warnings]}
        for each in subjects_of(warnings, languages)
    ]
    return (
        subjects if words.base == "en" else sorted(subjects, key=lambda each: Alphabet(words.code).key(each["label"]))
    )


def _listed(context: Context, publication: Publication, words: Language) -> Edition:
    """Our words are in the catalogue's language, so that stories in several have one frame and one credit."""
    public = publication.abstract(context)
    title, frame = public.about["title"], public.about["frame"]
    title = words.say(message("%(title)s (draft)", title=title)) if publication.draft else title
    about = public.about | {"title": title, "frame": frame and words.label(english(frame))}
    return replace(public, about=about, game=public.game | {"credit": words.label(english(public.game["credit"]))})
