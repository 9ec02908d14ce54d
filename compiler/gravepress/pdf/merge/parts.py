"""A finished PDF, made ready to be merged in at a certain page.

That is most of the work of merging, and need not be done again while it starts there.
"""

import io
from collections.abc import Container, Sequence

import pikepdf

from gravepress.core.book_links import BOOK_LINK, PAGE_LINK
from gravepress.core.digests import digest, key_of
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
    lang: str = "",
) -> bytes:
    """`order` has the pages to take, rising from 0, with None for a blank. Without it, they are the first ones.

    Besides its fields, its `/AcroForm` names their `/Fonts`, what can be `/Shared`, and the `/Loose` links out of it.
    If it is not in the book's `lang`, each page says what it is in.
    """
    order = order or range(contents.length)
    numbers = {page + 1: number for number, page in enumerate(order, start + 1) if page is not None}
    is_renumbered = digits is not None and any(old != new for old, new in numbers.items())
    with open_pdf(content) as pdf:
        needs_appearances = "/NeedAppearances" in pdf.Root.get("/AcroForm", {})
        own_lang = str(pdf.Root.get("/Lang", lang))
        _strip(pdf, numbers)
        if digits and is_renumbered:
            renumber(pdf, list(pdf.pages), start, digits, numbers | dict(enumerate(referred, FIRST_REFERENCE)))
        if lang and own_lang.lower() != lang.lower():
            _mark_language(pdf, own_lang)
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
        appearances = " ".join(str(field.get("/DA", "")) for field in fields)
        resources = pages[0].obj.Resources
        _share_ticks(fields)
        form = pikepdf.Dictionary(Fields=fields, NeedAppearances=needs_appearances, Loose=loose)
        form.Renumbered = is_renumbered
        form.Fonts = [name for name in sorted(resources.get("/Font", {}).keys()) if name in appearances]
        form.Shared = _shared(resources)
        pdf.Root.AcroForm = pdf.make_indirect(form)
        saved = io.BytesIO()
        pdf.save(saved, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        return saved.getvalue()


def _mark_language(pdf: pikepdf.Pdf, lang: str) -> None:
    start = b"/Span <</Lang %s>> BDC\n" % pikepdf.String(lang).unparse()
    for page in pdf.pages:
        page.obj.Contents = pdf.make_stream(start + page.obj.Contents.read_bytes() + b"\nEMC\n")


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


def _share_ticks(fields: Sequence[pikepdf.Object]) -> None:
    """WeasyPrint draws each box's tick afresh, and a long pack would hold tens of thousands."""
    ticks: dict[bytes, pikepdf.Object] = {}
    for states in (field.AP.N for field in fields if field.FT == "/Btn" and "/AP" in field):
        for state, tick in states.items():
            states[state] = ticks.setdefault(tick.BBox.unparse() + tick.read_raw_bytes(), tick)


def _shared(resources: pikepdf.Object) -> pikepdf.Dictionary:
    """The digest of each font, picture and wordless drawing, by its kind of resource and its name."""
    named = {kind: resources.get(kind, {}).items() for kind in ("/Font", *_DRAWINGS)}
    return pikepdf.Dictionary(
        {kind: {name: key_of([_whole(each)]) for name, each in named[kind] if _stands_alone(each)} for kind in named}
    )


def _stands_alone(drawing: pikepdf.Object) -> bool:
    """It also drops the resources that WeasyPrint lists for every drawing, and that this one does not use."""
    if "/Resources" not in drawing:
        return True
    # Most name no font or colour space at all, and need not be parsed.
    if any(operator in drawing.read_bytes() for operator in (b"Tf", b"cs", b"CS")) and any(
        each.operands[0] != "/Pattern" for each in pikepdf.parse_content_stream(drawing, "Tf cs CS")
    ):
        return False
    own = {kind: named for kind, named in drawing.Resources.items() if len(named) and kind not in _ONLY_FOR_OTHERS}
    drawing.Resources = pikepdf.Dictionary(own)
    return all(_stands_alone(each) for kind in _DRAWINGS for _, each in own.get(kind, {}).items())


def _whole(each: object) -> object:
    """With what it refers to in place of the references, whose numbers mean nothing outside this PDF."""
    if isinstance(each, pikepdf.Stream):
        return _whole(each.stream_dict), digest(each.read_raw_bytes())
    if isinstance(each, pikepdf.Object) and b" 0 R" not in (flat := each.unparse(resolved=True)):
        return flat
    if isinstance(each, pikepdf.Dictionary):
        return sorted((key, _whole(value)) for key, value in each.items())
    return [_whole(item) for item in each.as_list()] if isinstance(each, pikepdf.Array) else each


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
