"""From a template to a PDF. A layout depends on its HTML and files alone, wherever those came from."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gravepress.core.digests import key_of
from gravepress.engine.formats import Format
from gravepress.engine.plan import Pdf, PdfFile, PdfJob
from gravepress.engine.queries import Context, cached_query, memory_query, worker_query
from gravepress.engine.themes import assets, render
from gravepress.engine.tools import printing_tools
from gravepress.pdf.jobs import Printed, PrintJob
from gravepress.pdf.loading import load_typesetter
from gravepress.theme.page_setup import InPack


class _Layout(NamedTuple):
    """`html`, `assets` and the `pictures`, which are by path from the site's root, are names in the cache."""

    path: str
    html: str
    assets: str
    pictures: tuple[tuple[str, str], ...]
    fingerprint: str


def fingerprint(*ingredients: object) -> str:
    return key_of([printing_tools(), *ingredients])[:32]


def layout_job(
    context: Context,
    template: str,
    stem: str,
    game: str | None,
    format: Format,
    pictures: Mapping[str, str],
    source: str | None = None,
    in_pack: InPack | None = None,
    **values: object,
) -> PdfJob:
    path = f"{stem}.pdf"
    html = render(context, template, path, game, format, in_pack, **values)
    # A picture is named for its content, so the HTML says all that there is to know of those that it shows.
    shown = tuple((path, name) for path, name in pictures.items() if path.rpartition("/")[2] in html)
    parts = path, context.store(html.encode()), _print_assets(context)
    described = f"{stem}-{format.suffix}.pdf" + (f", from {source}" if source else "")
    layout = _Layout(*parts, shown, fingerprint(*parts))
    return PdfJob(layout.fingerprint, lay_out.of(described, layout), effort=len(html))


def print_pdfs(context: Context, pdfs: list[Pdf]) -> dict[Pdf, PdfFile]:
    return dict(zip(pdfs, finish(context, [context.get(pdf.job) for pdf in pdfs]), strict=True))


def finish(context: Context, jobs: list[PdfJob]) -> list[PdfFile]:
    """Parts come before what is made of them. The longest go first, so that no core is left idle at the end."""
    by_depth: dict[int, list[PdfJob]] = {}

    def depth_of(job: PdfJob) -> int:
        depth = 1 + max(map(depth_of, job.parts), default=-1)
        by_depth.setdefault(depth, []).append(job)
        return depth

    for job in jobs:
        depth_of(job)
    for depth, each in sorted(by_depth.items()):
        queries = [job.query for job in sorted(each, key=lambda job: -job.effort)]
        context.engine.prepare(queries, "Merging" if depth else "Printing")
    return [context.get(job.query) for job in jobs]


@cached_query
def _print_assets(context: Context) -> str:
    return context.store(json.dumps({path: file.sha256 for path, file in assets(context, True).items()}).encode())


@memory_query(most=1)
def _loaded_assets(context: Context, listing: str) -> dict[str, bytes]:
    content = context.engine.cache.content
    return {path: content(name) for path, name in json.loads(content(listing)).items()}


@worker_query("laying out {0}")
def lay_out(context: Context, described: str, layout: _Layout) -> PdfFile:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.documents import contents, open_pdf
    from gravepress.pdf.merge.page_numbers import read_folio_font

    content = context.engine.cache.content
    resources = _loaded_assets(context, layout.assets) | {path: content(name) for path, name in layout.pictures}
    job = PrintJob(layout.path, content(layout.html).decode(), resources, layout.assets, layout.fingerprint)
    printed = load_typesetter()(job)
    with open_pdf(printed.content) as pdf:
        found, digits = contents(pdf), read_folio_font(pdf.pages[0])
    words = context.store_object(printed.words[: found.length])
    found = replace(found, references=printed.references, words=words)
    return stored(context, printed, flaws=printed.flaws, contents=found, digits=digits)


def stored(context: Context, printed: Printed, **facts: Any) -> PdfFile:
    name, size = context.store(printed.content), len(printed.content)
    return PdfFile(name, size, pages=printed.pages, **facts)
