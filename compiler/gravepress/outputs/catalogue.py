"""The site's first page."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.core.content_warnings import subjects_of
from gravepress.edition.editions import Edition
from gravepress.engine.editions import Publication
from gravepress.engine.packs import pack_lists
from gravepress.engine.plan import Download, File, Output, Site
from gravepress.engine.queries import Context, cached_query
from gravepress.engine.themes import render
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
    stories = {each.source: _listed(context, each) for each in publications if each.is_story}
    subjects = subjects_of(each.lower() for story in stories.values() for each in story.about["content_warnings"])
    html = render(
        context,
        "catalogue.html",
        PATH,
        None,
        stories=list(stories.values()),
        subjects=[each._asdict() for each in subjects],
        others=[_listed(context, each) for each in publications if not each.is_story],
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
            {"title": each.title, "game": each.story.abstract(context).game, "pdfs": pdfs[each.stem]}
            for each in blank_sheets(context, publications)
            if each.stem in pdfs
        ],
    )
    return File.of(context, html.encode())


def _listed(context: Context, publication: Publication) -> Edition:
    public = publication.abstract(context)
    title = f"{public.about['title']} (draft)" if publication.draft else public.about["title"]
    return replace(public, about=public.about | {"title": title})
