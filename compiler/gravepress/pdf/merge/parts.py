"""A finished PDF, made ready to be merged in at a certain page.

That is most of the work of merging, and need not be done again while it starts there.
"""

import io
from collections.abc import Container, Sequence

import pikepdf

from gravepress.core.book_links import BOOK_LINK, PAGE_LINK
from gravepress.core.digests import key_of
from gravepress.pdf.documents import open_pdf
from gravepress.pdf.jobs import FIRST_REFERENCE, Bookmark, Contents, FolioFont
from gravepress.pdf.merge.page_numbers import renumber

_DRAWINGS = ("/XObject", "/Pattern")
# The resources that only text, and colour spaces other than that of patterns, need.
_ONLY_FOR_OTHERS = ("/Font", "/ColorSpace")


def prepare_part(
    content: bytes,
    contents: Contents,
    start: int,
    digits: FolioFont | None,
    referred: Sequence[int] = (),
    order: Sequence[int | None] = (),
) -> bytes:
    """`order` has the pages to take, rising from 0, with None for a blank. Without it, they are the first ones.

    Besides its fields, its `/AcroForm` lists their `/Fonts`, its `/Drawings`, and the `/Loose` links out of it.
    """
    order = order or range(contents.length)
    numbers = {page + 1: number for number, page in enumerate(order, start + 1) if page is not None}
    is_renumbered = digits is not None and any(old != new for old, new in numbers.items())
    with open_pdf(content) as pdf:
        needs_appearances = "/NeedAppearances" in pdf.Root.get("/AcroForm", {})
        _strip(pdf, numbers)
        if digits and is_renumbered:
            renumber(pdf, list(pdf.pages), start, digits, numbers | dict(enumerate(referred, FIRST_REFERENCE)))
        for place in (place for place, page in enumerate(order) if page is None):
            pdf.pages.insert(place, blank_like(pdf, pdf.pages[0]))
        pages = list(pdf.pages)
        fields, loose = [], []
        for note in (note for page in pages for note in page.obj.get("/Annots", ())):
            if "/T" in note:
                # So that two stories' boxes are not one.
                note.T = f"page{start + 1}-{note.T}"
                fields.append(note)
            elif "/Dest" in note and (mark := contents.anchors.get(str(note.Dest))):
                note.Dest = destination(mark, pages)
            elif "/Dest" in note or ("/A" in note and str(note.A.get("/URI", "")).startswith((PAGE_LINK, BOOK_LINK))):
                loose.append(note)
        appearances = {str(field.get("/DA", "")) for field in fields}
        resources = pages[0].obj.Resources
        fonts = resources.get("/Font", {}).items()
        form = pikepdf.Dictionary(Fields=fields, NeedAppearances=needs_appearances, Loose=loose)
        form.Renumbered = is_renumbered
        form.Fonts = {name: font for name, font in fonts if any(name in each for each in appearances)}
        form.Drawings = _drawings(resources)
        pdf.Root.AcroForm = pdf.make_indirect(form)
        saved = io.BytesIO()
        pdf.save(saved, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        return saved.getvalue()


def _strip(pdf: pikepdf.Pdf, kept: Container[int]) -> None:
    """Only the pages with those numbers are carried over. Without these keys, nothing drags the tags along."""
    for number in (number for number in range(len(pdf.pages), 0, -1) if number not in kept):
        del pdf.pages[number - 1]
    for key in set(pdf.Root.keys()) - {"/Type", "/Pages"}:
        del pdf.Root[key]
    for holder in (each for page in pdf.pages for each in (page.obj, *page.obj.get("/Annots", ()))):
        for key in ("/StructParents", "/StructParent", "/P"):
            if key in holder:
                del holder[key]


def _drawings(resources: pikepdf.Object) -> pikepdf.Dictionary:
    """The digest of each drawing that is made of nothing but paths, by its kind of resource and its name."""
    digests = {kind: {name: _digest(each) for name, each in resources.get(kind, {}).items()} for kind in _DRAWINGS}
    plain = {kind: {name: key for name, key in named.items() if key} for kind, named in digests.items()}
    return pikepdf.Dictionary(plain)


def _digest(drawing: pikepdf.Object) -> str | None:
    """It also drops the resources that WeasyPrint lists for every drawing, and that this one does not use."""
    if "/Resources" not in drawing:
        return None
    if any(each.operands[0] != "/Pattern" for each in pikepdf.parse_content_stream(drawing, "Tf cs CS")):
        return None
    own = {kind: named for kind, named in drawing.Resources.items() if len(named) and kind not in _ONLY_FOR_OTHERS}
    drawing.Resources = pikepdf.Dictionary(own)
    inner = {(kind, name): _digest(each) for kind in _DRAWINGS for name, each in own.get(kind, {}).items()}
    rest = [pikepdf.Dictionary({key: value for key, value in drawing.items() if key != "/Resources"}).unparse()]
    rest += [named.unparse(resolved=True) for kind, named in own.items() if kind not in _DRAWINGS]
    # A reference's number means nothing outside this PDF.
    is_whole = all(inner.values()) and not any(b" 0 R" in each for each in rest)
    return key_of([drawing.read_bytes(), inner, rest]) if is_whole else None


def blank_like(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Page:
    blank = pikepdf.Dictionary(
        Type=pikepdf.Name.Page,
        MediaBox=list(page.mediabox),
        BleedBox=list(page.bleedbox),
        TrimBox=list(page.trimbox),
        Resources=pikepdf.Dictionary(),
        Contents=pdf.make_stream(b""),
    )
    return pikepdf.Page(pdf.make_indirect(blank))


def destination(mark: Bookmark, pages: Sequence[pikepdf.Page]) -> pikepdf.Array:
    view = (pikepdf.Name.XYZ, *mark.point, 0) if mark.point else (pikepdf.Name.Fit,)
    return pikepdf.Array([pages[mark.page].obj, *view])
