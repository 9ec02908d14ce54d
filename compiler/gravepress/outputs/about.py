"""A source's public page: its blurb, warnings and downloads."""

from collections.abc import Iterator

from gravepress.engine.editions import Publication
from gravepress.engine.plan import Download, File, Output, Site
from gravepress.engine.queries import Context, cached_query
from gravepress.engine.themes import render


def outputs(context: Context, site: Site) -> Iterator[Output]:
    for each in (each for each in site.publications if not each.is_page):
        path = f"{each.folder}/index.html"
        query = _page.of(path, each, tuple(site.downloads.get(each.stem(kind), ()) for kind in each.kinds))
        yield Output(path=path, kind="about", audience="public", source=each.path, query=query)


@cached_query
def _page(context: Context, path: str, about: Publication, downloads: tuple[tuple[Download, ...], ...]) -> File:
    editions = [
        {
            "label": kind.label,
            "audience": kind.audience,
            "page": f"{about.folder}/{kind.name}.html" if kind.html else None,
            "pdfs": [each._asdict() for each in pdfs],
        }
        for kind, pdfs in zip(about.kinds, downloads, strict=True)
    ]
    html = render(context, "about.html", path, about.system, edition=about.abstract(context), editions=editions)
    return File.of(context, html.encode())
