"""Reading and saving finished PDFs."""

import io
from collections.abc import Iterable
from dataclasses import replace

import pikepdf

from gravepress.pdf.jobs import Bookmark, Contents, Printed

# A PDF's pages from this anchor on are for when it stands alone: a story's own rules and credits.
LEFT_OUT = "not-in-packs"


def open_pdf(content: bytes) -> pikepdf.Pdf:
    # Ours have every attribute on the page itself, and looking for inherited ones reads the whole file.
    return pikepdf.open(io.BytesIO(content), inherit_page_attributes=False)


def identifier(content: bytes) -> str:
    try:
        with open_pdf(content) as pdf:
            return str(pdf.trailer.ID[0])
    except (pikepdf.PdfError, AttributeError):
        return ""


def contents(pdf: pikepdf.Pdf, whole: bool = False) -> Contents:
    numbers = _page_numbers(pdf)

    def mark(title: str, destination: pikepdf.Object) -> Bookmark:
        return Bookmark(title, numbers[destination[0].objgen], (float(destination[2]), float(destination[3])))

    def read(items: Iterable[pikepdf.OutlineItem]) -> tuple[Bookmark, ...]:
        marks = ((mark(item.title, item.obj.Dest), item) for item in items if item.obj is not None)
        return tuple(replace(each, children=read(item.children)) for each, item in marks if each.page < length)

    names = list(pdf.Root.Names.Dests.Names.as_list()) if "/Dests" in pdf.Root.get("/Names", {}) else []
    anchors = {str(name): mark(str(name), place) for name, place in zip(names[::2], names[1::2], strict=True)}
    length = anchors[LEFT_OUT].page if LEFT_OUT in anchors and not whole else len(pdf.pages)
    kept = {name: anchor for name, anchor in anchors.items() if anchor.page < length}
    return Contents(length, read(pdf.open_outline().root), kept)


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
    pdf.save(
        saved,
        deterministic_id=True,
        # Object streams would be filled in the order that objects were copied in, which differs from build to build.
        object_stream_mode=pikepdf.ObjectStreamMode.disable,
        min_version="1.7",
        stream_decode_level=pikepdf.StreamDecodeLevel.none,
    )
    return Printed(saved.getvalue(), len(pdf.pages))
