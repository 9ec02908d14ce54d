"""The one module that imports WeasyPrint, which is slow to load and needs Pango."""

import logging
import mimetypes
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote, unquote

import weasyprint
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from gravepress.pdf.jobs import Printed, PrintJob

# A name that is reserved never to exist. It only gives relative addresses something to start from.
_SITE = "https://gravepress.invalid/"
_TIGHTEST = 3
# Each level of a list that is nested to the limit takes several dozen frames of layout.
_STACK_FRAMES = 10_000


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
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return URLFetcherResponse(url, self._resources[path], {"Content-Type": f"{kind}; charset=utf-8"})


def typeset(job: PrintJob) -> Printed:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _STACK_FRAMES))
    options = {"pdf_variant": "pdf/ua-1", "pdf_forms": True, "pdf_identifier": job.fingerprint.encode()}
    with _warnings() as warnings:
        document = _lay_out(job, set(), options)
        # A part between the anchors `fit-NAME` and `fitted-NAME` is set smaller until it stays on one page.
        steps: set[str] = set()
        for step in range(1, _TIGHTEST + 1):
            if spilling := _spilling(document):
                steps |= {f"{name}-{step}" for name in spilling}
                document = _lay_out(job, steps, options)
        content = document.write_pdf(**options)
    return Printed(content, len(document.pages), tuple(dict.fromkeys(warnings)))


def _lay_out(job: PrintJob, steps: set[str], options: dict[str, Any]) -> Any:
    html = weasyprint.HTML(string=job.html, base_url=_SITE + quote(job.path), url_fetcher=_Resources(job.resources))
    html.etree_element.set("data-tighten", " ".join(sorted(steps)))
    return html.render(font_config=FontConfiguration(), **options)


def _spilling(document: Any) -> set[str]:
    pages = {anchor: number for number, page in reversed(list(enumerate(document.pages))) for anchor in page.anchors}
    names = (anchor.removeprefix("fit-") for anchor in pages if anchor.startswith("fit-"))
    return {name for name in names if pages.get(f"fitted-{name}") != pages[f"fit-{name}"]}


@contextmanager
def _warnings() -> Iterator[list[str]]:
    said: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            said.append(record.getMessage().replace(_SITE, ""))

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield said
    finally:
        logger.removeHandler(collector)
