"""A source's outline: its cast, its sections with their word counts, and the rolls in them."""

from collections.abc import Callable, Iterator

from lsprotocol.types import DocumentSymbol, Range, SymbolKind

from gravepress.core.places import Place
from gravepress.core.problems import counted
from gravepress.lsp.symbols import FileIndex, extent
from gravepress.model.source import Source
from gravepress.parse.prose import Prose, Tag

Ranges = Callable[[int, int], Range]


def outline(indexed: FileIndex, between: Ranges) -> list[DocumentSymbol]:
    source = indexed.source
    named = (site for site in indexed.definitions if site.entry and site.entry is not source.front)
    symbols = [
        DocumentSymbol(site.symbol.name, SymbolKind.Object, where, where, site.symbol.kind)
        for site in named
        if site.symbol.kind != "place" and (where := between(site.start, site.end))
    ]
    parts = [(each.heading.place, each.heading or "(the beginning)", each.body) for each in source.sections]
    handouts = (each for each in source.handouts if each.linkable and each.style != "map")
    parts += [(each.title.place, f"Handout: {each.title}", each.body) for each in handouts]
    symbols += [_part(source, between, *part) for part in parts if part[0].in_file()[0] is source.file]
    return sorted(symbols, key=lambda symbol: symbol.range.start)


def _part(source: Source, between: Ranges, heading: Place, title: str, body: Prose) -> DocumentSymbol:
    _, start, end = heading.in_file()
    inner = list(_within(source, between, body))
    whole = between(start, max([end, *(extent(block)[1] for block in body.blocks[-1:])]))
    inner = [each for each in inner if whole.start <= each.range.start and each.range.end <= whole.end]
    words = counted(_words(source, body), "word")
    return DocumentSymbol(title, SymbolKind.Module, whole, between(start, end), words, children=inner)


def _within(source: Source, between: Ranges, body: Prose) -> Iterator[DocumentSymbol]:
    for element in body.walk():
        if roll := source.rolls.get(element):
            where = between(*extent(element))
            yield DocumentSymbol(roll.value["goal"].prose.plain_text or "…", SymbolKind.Event, where, where, "roll")
        elif element.tag is Tag.HEADING:
            where = between(*extent(element))
            yield DocumentSymbol(element.plain_text.strip() or "…", SymbolKind.String, where, where)


def _words(source: Source, body: Prose) -> int:
    """Those that are printed, with the text of its rolls."""
    rolls = (source.rolls[element] for element in body.walk() if element in source.rolls)
    texts = [body, *(value.prose for roll in rolls for value in roll.value.walk())]
    return sum(any(map(str.isalnum, word)) for prose in texts for word in prose.plain_text.split())
