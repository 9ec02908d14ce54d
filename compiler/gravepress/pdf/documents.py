"""Reading and saving finished PDFs."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import pikepdf

from gravepress.pdf.jobs import Printed


@dataclass(frozen=True)
class Bookmark:
    """`page` counts from 0. `view` is the rest of a PDF destination: where on the page to look."""

    title: str
    page: int
    view: tuple[object, ...] = (pikepdf.Name.Fit,)
    children: tuple["Bookmark", ...] = ()


def open_pdf(content: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(content))


def identifier(content: bytes) -> str:
    try:
        with open_pdf(content) as pdf:
            return str(pdf.trailer.ID[0])
    except (pikepdf.PdfError, AttributeError):
        return ""


def anchors(pdf: pikepdf.Pdf) -> dict[str, Bookmark]:
    if "/Dests" not in pdf.Root.get("/Names", {}):
        return {}
    numbers = _page_numbers(pdf)
    names = pdf.Root.Names.Dests.Names.as_list()
    pairs = ((str(names[index]), names[index + 1].as_list()) for index in range(0, len(names), 2))
    return {name: Bookmark(name, numbers[place[0].objgen], tuple(place)[1:]) for name, place in pairs}


def bookmarks(pdf: pikepdf.Pdf) -> tuple[Bookmark, ...]:
    numbers = _page_numbers(pdf)

    def read(items: Iterable[pikepdf.OutlineItem]) -> tuple[Bookmark, ...]:
        places = ((item, list(item.obj.Dest.as_list())) for item in items if item.obj is not None)
        return tuple(
            Bookmark(item.title, numbers[place[0].objgen], tuple(place[1:]), read(item.children))
            for item, place in places
        )

    return read(pdf.open_outline().root)


def _page_numbers(pdf: pikepdf.Pdf) -> dict[tuple[int, int], int]:
    return {page.obj.objgen: number for number, page in enumerate(pdf.pages)}


def finish(pdf: pikepdf.Pdf, like: pikepdf.Pdf, fingerprint: str) -> Printed:
    """Save a PDF that was put together here, with the title and language of another."""
    pdf.docinfo["/Title"] = str(like.docinfo.get("/Title", ""))
    pdf.Root.Lang = str(like.Root.get("/Lang", "en"))
    pdf.Root.ViewerPreferences = pdf.Root.get("/ViewerPreferences", pikepdf.Dictionary())
    pdf.Root.ViewerPreferences.DisplayDocTitle = True
    pdf.trailer.ID = pikepdf.Array([fingerprint, fingerprint])
    saved = io.BytesIO()
    pdf.save(saved, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate, min_version="1.7")
    return Printed(saved.getvalue(), len(pdf.pages))
