"""A pack's index."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from gravepress.core.alphabets import Alphabet
from gravepress.core.messages import message
from gravepress.core.names import fold
from gravepress.edition.editions import Data
from gravepress.engine.editions import Publication
from gravepress.engine.formats import Format
from gravepress.engine.index_terms import Term, index_terms
from gravepress.engine.labels import SourceId
from gravepress.engine.plan import PdfJob
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, cached_query
from gravepress.outputs.packs.anthology import Anthology, pack_edition
from gravepress.outputs.packs.mentions import mentions
from gravepress.pdf.merge.outlines import Part, starts

INDEX = message("Index")
_IN_AN_INDEX = "in an index"
# The usual kinds of Thing, for the catalogue. A game lists any other in the same way.
KINDS = (
    message("character", context="in an index"),
    message("supporting character", context="in an index"),
    message("PC", context="in an index"),
    message("NPC", context="in an index"),
    message("SC", context="in an index"),
    message("Threat", context="in an index"),
    message("monster", context="in an index"),
    message("power", context="in an index"),
    message("spell", context="in an index"),
    message("cult", context="in an index"),
    message("table", context="in an index"),
    message("clue", context="in an index"),
    message("handout", context="in an index"),
    message("location", context="in an index"),
    message("place", context="in an index"),
)


class IndexEntry(NamedTuple):
    """`name` has its article last. A place that is only on a map has no `anchor`."""

    name: str
    initial: str
    kind: str
    source: Publication
    term: Term

    @property
    def folder(self) -> str:
        return self.source.folder

    @property
    def anchor(self) -> str:
        return self.term.anchor


def index_entries(context: Context, book: Anthology) -> list[IndexEntry]:
    """In the order of the book's language, and then of its stories."""
    alphabet, words, entries = Alphabet(book.lang), book.language(context), []
    for source in (*book.stories, *book.extras):
        own = Alphabet(source.lang)
        for term in index_terms(context, source.source):
            article, bare = own.split_article(term.names[0])
            name = ", ".join(filter(None, (bare, article)))
            kind = words.label(term.kind, _IN_AN_INDEX)
            entries.append((alphabet.key(bare), IndexEntry(name, alphabet.initial(bare), kind, source, term)))
    return [entry for _, entry in sorted(entries, key=lambda pair: pair[0])]


def index_job(context: Context, book: Anthology, format: Format, parts: Sequence[Part]) -> PdfJob:
    placed: dict[str, list[tuple[Part, int]]] = defaultdict(list)
    cut_outs: dict[str, int] = {}
    for part, start in zip(parts, starts(parts), strict=True):
        placed[part.folder].append((part, start + 1))
        cut_outs |= {name: start + 1 + mark.page for name, mark in part.contents.anchors.items() if not part.folder}
    sources = (each for each in (*book.stories, *book.extras))
    pages = {each.folder: _pages(context, each, placed[each.folder], cut_outs) for each in sources}
    entries = [(each, pages[each.folder][each.term]) for each in index_entries(context, book)]
    letters = groupby((pair for pair in entries if pair[1]), lambda pair: pair[0].initial)
    index = [{"initial": initial, "entries": list(_grouped(list(pairs)))} for initial, pairs in letters]
    edition, _ = pack_edition(context, book)
    return layout_job(context, "pack-index.html", book.stem, book.look, format, {}, edition=edition, index=index)


def _pages(
    context: Context, source: Publication, parts: Sequence[tuple[Part, int]], cut_outs: Mapping[str, int]
) -> dict[Term, list[Data]]:
    """The first of its `parts` is the keeper's. A place that is only on a map is defined where it is first named."""
    terms, lang = index_terms(context, source.source), source.lang
    named: dict[Term, set[int]] = {each: set() for each in terms}
    for part, first in parts:
        for term, pages in _mentions(context, source.source, lang, part.contents.words).items():
            named[term].update(first + each for each in pages)
    found = {}
    for term, numbers in named.items():
        marks = ((part.contents.anchors.get(term.anchor), first) for part, first in parts)
        defining = next((first + mark.page for mark, first in marks if mark), min(numbers, default=0))
        numbers |= {defining, cut_outs.get(f"{source.slug}--{term.anchor}", 0)}
        found[term] = list(_runs(sorted(numbers - {0}), defining))
    return found


@cached_query
def _mentions(context: Context, source: SourceId, lang: str, words: str) -> dict[Term, list[int]]:
    found = mentions(index_terms(context, source), context.stored_object(words), Alphabet(lang))
    return {term: sorted(numbers) for term, numbers in found.items()}


def _runs(numbers: list[int], defining: int) -> Iterator[Data]:
    """Pages in a row are one run, but the defining page stands alone."""
    for (_, is_defining), run in groupby(enumerate(numbers), lambda each: (each[1] - each[0], each[1] == defining)):
        pages = [number for _, number in run]
        yield {"first": pages[0], "last": pages[-1], "defining": is_defining}


def _grouped(entries: list[tuple[IndexEntry, list[Data]]]) -> Iterator[Data]:
    """Those of one name, which are told apart by their stories."""
    for _, same in groupby(entries, lambda pair: fold(pair[0].name)):
        pairs = list(same)
        uses = [
            {"kind": each.kind, "story": each.source.title, "lang": each.source.lang, "pages": pages}
            for each, pages in pairs
        ]
        yield {"name": pairs[0][0].name, "uses": uses}
