"""Lays a job out with WeasyPrint, which is slow to load and needs Pango, and so is imported only when needed."""

import gc
import logging
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import quote, unquote

import weasyprint
from weasyprint.urls import URLFetcher, URLFetcherResponse

from gravepress.core.media_types import media_type
from gravepress.pdf.jobs import TWO_SIDED, Flaws, Printed, PrintJob
from gravepress.pdf.weasy.cross_references import number_links, unlink_what_is_left_out
from gravepress.pdf.weasy.fitting import fit, is_large
from gravepress.pdf.weasy.inspection import bursting, coarse_pictures, fixed_numbers, overflowing, spilling
from gravepress.pdf.weasy.line_breaks import mended_line_breaks
from gravepress.pdf.weasy.list_tags import give_list_items_bodies
from gravepress.pdf.weasy.page_words import page_words
from gravepress.pdf.weasy.painted_drawings import painted_drawings
from gravepress.pdf.weasy.story import story_breaks
from gravepress.pdf.weasy.tuning import tuned
from gravepress.pdf.weasy.tuning.sheets import fonts_for, forget

# A name that is reserved never to exist. It only gives relative addresses something to start from.
_SITE = "https://gravepress.invalid/"
_OPTIONS = {"pdf_variant": "pdf/ua-1", "pdf_forms": True}
# Each level of a list that is nested to the limit takes several dozen frames of layout.
_STACK_FRAMES = 10_000
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class _Resources(URLFetcher):  # type: ignore[misc]
    """Serves a job's resources from memory. There is no way from here to the disk or the network."""

    def __init__(self, resources: Mapping[str, bytes]) -> None:
        super().__init__(allowed_protocols=("data",))
        self._resources = resources

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url)
        path = unquote(url.removeprefix(_SITE).partition("#")[0].partition("?")[0])
        if path not in self._resources:
            raise ValueError("it is not a file of the theme or of this edition")
        return URLFetcherResponse(url, self._resources[path], {"Content-Type": media_type(path)})


def typeset(job: PrintJob) -> Printed:
    # Boxes live until the PDF is written. Collecting before they are let go would only make them old, and so last.
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        printed = _typeset(job)
    finally:
        gc.set_threshold(*thresholds)
    if is_large(job):
        gc.collect()
    return printed


def _typeset(job: PrintJob) -> Printed:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _STACK_FRAMES))
    with _warnings() as warnings, tuned(), painted_drawings(), mended_line_breaks(), story_breaks():
        document = fit(job, partial(_lay_out, job))
        too_full = bursting(document, job.html)
        flaws = Flaws(
            overflowing=tuple(dict.fromkeys(overflowing(document, too_full))),
            spilling=tuple(sorted(spilling(document))),
            bursting=tuple(sorted(too_full)),
            coarse=tuple(sorted(set(coarse_pictures(document)))),
            fixed_numbers=fixed_numbers(document),
        )
        words, references = page_words(document), number_links(document)
        content = document.write_pdf(pdf_identifier=job.fingerprint.encode(), finisher=_finish, **_OPTIONS)
    if warnings:
        # A parsed style sheet gives its warnings only once.
        forget()
    flaws = replace(flaws, warnings=tuple(dict.fromkeys(warnings)))
    return Printed(content, len(document.pages), flaws, references, words)


def _finish(document: Any, pdf: Any) -> None:
    give_list_items_bodies(pdf)
    if any(TWO_SIDED in page.anchors for page in document.pages):
        pdf.catalog["ViewerPreferences"].update(PrintScaling="/None", Duplex="/DuplexFlipLongEdge")
    # Asked to draw the fields afresh, poppler draws no ticks. Only text that a theme fills in needs that.
    if form := pdf.catalog.get("AcroForm"):
        fields = (pdf.objects[int(reference.split()[0])] for reference in form["Fields"])
        if not any(field["FT"] != "/Btn" and getattr(field.get("V"), "string", "") for field in fields):
            del form["NeedAppearances"]


def _lay_out(job: PrintJob, steps: set[str], shrunk: Mapping[str, int]) -> Any:
    html = weasyprint.HTML(string=job.html, base_url=_SITE + quote(job.path), url_fetcher=_Resources(job.resources))
    html.etree_element.set("data-tighten", " ".join(sorted(steps)))
    if "data-abridged" in job.html:
        unlink_what_is_left_out(html.etree_element)
    for element in html.etree_element.iter() if shrunk else ():
        if element.get("data-shrink") in shrunk:
            element.set("data-shrunk", str(shrunk[element.get("data-shrink")]))
    return html.render(font_config=fonts_for(html, job.assets_key), **_OPTIONS)


@contextmanager
def _warnings() -> Iterator[list[str]]:
    said: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            # A missing glyph is found in the source, where it can be pointed at.
            if ".notdef" not in record.getMessage():
                said.append(record.getMessage().replace(_SITE, ""))

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield said
    finally:
        logger.removeHandler(collector)
