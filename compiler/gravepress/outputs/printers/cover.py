"""A printer's cover: back, spine and front in one piece."""

from dataclasses import replace

from gravepress.core.printers import BLEED, PRINTERS, SPINE_MARGIN, trim_size
from gravepress.engine.formats import Format
from gravepress.engine.packs import pack_at
from gravepress.engine.plan import PdfFile, PdfJob
from gravepress.engine.printing import fingerprint, layout_job, stored
from gravepress.engine.queries import Context, Query, cached_query, memory_query, worker_query
from gravepress.outputs.packs.anthology import Anthology, credited, pack_edition

# The `data-shrink` of its words in the template.
_SPINE = "the spine"
# In points.
_SMALLEST_TYPE, _LARGEST_TYPE = 6.5, 24


@memory_query(most=2)
def cover_job(context: Context, book: Anthology, format: Format, interior: Query[PdfJob]) -> PdfJob:
    """The spine is not known yet, so the interior stands in for it."""
    inside, pack = context.get(interior), pack_at(context, book.stem)
    layout = _layout(context, book, format, 1, _spine_words(context, book))
    identifier = fingerprint("cover", inside.fingerprint, layout.fingerprint, pack.spine)
    return PdfJob(identifier, _cover.of(book, format, inside.query, identifier), parts=(inside,))


@cached_query
def _cover(context: Context, book: Anthology, format: Format, interior: Query[PdfFile], identifier: str) -> PdfFile:
    printer, pages = PRINTERS[format.variant], context.get(interior).pages or 0
    spine = round(pack_at(context, book.stem).spine or printer.spine(pages), 4)
    has_room = pages >= printer.fewest_pages_for_spine_words and _type_size(spine) >= _SMALLEST_TYPE
    words = _spine_words(context, book) if has_room else ()
    for count in reversed(range(len(words) + 1)):
        query = _layout(context, book, format, spine, words[:count]).query
        if _SPINE not in context.get(query).flaws.bursting:
            break
    file = context.get(_pressed.of(f"{book.stem}-{format.suffix}-cover.pdf", query, identifier))
    return replace(file, flaws=context.get(query).flaws)


def _spine_words(context: Context, book: Anthology) -> tuple[str, ...]:
    """If they do not all fit, the last go first."""
    pack = pack_at(context, book.stem)
    return tuple(filter(None, (pack.title, ", ".join(pack.editors), pack.publisher)))


def _type_size(spine: float) -> float:
    return round(min((spine - 2 * SPINE_MARGIN) * 72, _LARGEST_TYPE), 2)


@cached_query
def _layout(context: Context, book: Anthology, format: Format, spine: float, words: tuple[str, ...]) -> PdfJob:
    (edition, own), (sources, pictures) = pack_edition(context, book), credited(context, book)
    width, height = trim_size(format.paper)
    cover = {"width": width, "height": height, "bleed": BLEED, "spine": spine}
    lettering = {"spine_words": words, "spine_size": _type_size(spine) if words else 0}
    values = {"edition": edition, "stories": sources[: len(book.stories)], "cover": cover | lettering}
    return layout_job(context, "pack-cover.html", book.stem, book.look, format, own | pictures, None, None, **values)


@worker_query("preparing {0}")
def _pressed(context: Context, path: str, laid_out: Query[PdfFile], identifier: str) -> PdfFile:
    # Imported here so that only a process that makes a printer's files waits for PDFium.
    from gravepress.pdf.press.finishing import cover

    cache = context.engine.cache
    return stored(context, cover(cache.content(context.get(laid_out).sha256), identifier, cache.remember))
