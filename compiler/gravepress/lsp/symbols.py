"""What a name in a source stands for, where that is defined, and where else it is named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from gravepress.core.names import Names, fold, unlinked, words
from gravepress.core.places import Place, SourceFile, Text
from gravepress.core.problems import Log
from gravepress.core.resources import SCHEMAS
from gravepress.lsp.projects import OpenProject
from gravepress.model.links import link_target
from gravepress.model.sections import heading_text
from gravepress.model.source import Source
from gravepress.model.things import Keyword, Listing, Thing
from gravepress.parse.nodes import NodeBudget
from gravepress.parse.prose import Element, Tag
from gravepress.parse.yaml_reader import read_fenced_yaml
from gravepress.project.settings import SETTINGS_FILE
from gravepress.schema.library import load_schema
from gravepress.schema.reading import read_value
from gravepress.schema.values import Value

# How it is named: where it is defined; in `[[ ]]`; by a link's address; or as a value or a key in YAML.
Use = Literal["definition", "link", "address", "value"]

_LISTED = re.compile(r"(?:(?<=[-,] )|(?<=\[))\w[^,:\[\]{}#\n]*?(?= *(?:[,\]#]|$))", re.MULTILINE)
_DEFINING = ("name", "title")
# Their values are never the names of things.
_OWN_WORDS = ("system", "authors", "license", "content_warnings", "ignore", "lang", "cover", "portrait", "image")


@dataclass(frozen=True)
class Symbol:
    """`home` is the project's file that defines it, and None for what is the game's."""

    folded: str
    home: str | None
    is_source: bool = False
    name: str = field(default="", compare=False)
    kind: str = field(default="", compare=False)
    thing: Thing | None = field(default=None, compare=False)

    @classmethod
    def of(cls, name: str, home: str | None, kind: str, thing: Thing | None = None) -> "Symbol":
        return cls(fold(name), home, False, str(name), kind, thing)


@dataclass(frozen=True)
class Site:
    """From `start` to `end` in its file. `entry` is what a definition is the name of."""

    symbol: Symbol
    start: int
    end: int
    use: Use
    entry: Value | None = None


class Index:
    """The names in a project's sources as they now stand. Each file is read when it is first asked about."""

    def __init__(self, project: OpenProject) -> None:
        self.project = project
        self._files: dict[str, FileIndex | None] = {}

    def of(self, name: str) -> "FileIndex | None":
        if name not in self._files:
            source = self.project.source(name)
            self._files[name] = FileIndex(self, name, source) if source else None
        return self._files[name]

    def site_at(self, name: str, offset: int) -> Site | None:
        sites = (site for site in self.sites_in(name) if site.start <= offset <= site.end)
        return min(sites, key=lambda site: site.end - site.start, default=None)

    def sites_in(self, name: str) -> list[Site]:
        if name == SETTINGS_FILE:
            return list(self._in_packs())
        return found.sites if (found := self.of(name)) else []

    def _in_packs(self) -> Iterator[Site]:
        labels = self.project.labels().values()
        sources = Names((name, each.slug) for each in labels for name in (each.slug, each.title))
        for packs in re.finditer(r"^packs:.*(?:\n(?:[ #-].*)?$)*", text := self.project.file(SETTINGS_FILE).text, re.M):
            for item in _LISTED.finditer(text, *packs.span()):
                if (slug := sources.exact(item[0])) and (symbol := self.source_symbol(slug)):
                    yield Site(symbol, *item.span(), "value")

    def definition(self, symbol: Symbol) -> Site | None:
        found = self.of(symbol.home) if symbol.home else None
        return next((site for site in found.definitions if site.symbol == symbol), None) if found else None

    def files_naming(self, symbol: Symbol) -> Iterator[str]:
        """Those that have a word of its name, or its file's, since no other can name it."""
        slug = self.project.labels()[symbol.home].slug if symbol.is_source and symbol.home else ""
        wanted = {*words(symbol.name), *words(slug)} - {"the", "a", "an", "of"} or {symbol.folded}
        for name in (*self.project.source_names, SETTINGS_FILE):
            text = fold(self.project.file(name).text)
            if name == symbol.home or any(word in text for word in wanted):
                yield name

    def source_symbol(self, slug: str) -> Symbol | None:
        found = ((name, each) for name, each in self.project.labels().items() if each.slug == slug)
        return next((Symbol("", name, True, each.title, each.kind) for name, each in found), None)


class FileIndex:
    def __init__(self, index: Index, name: str, source: Source) -> None:
        self._index, self.name, self.source = index, name, source

    @cached_property
    def _maps(self) -> list[Value]:
        schema, log = load_schema(SCHEMAS / "map.json"), Log()
        nodes = (read_fenced_yaml(fence.attrs["source"], NodeBudget(), log) for fence in self.source.maps)
        return [read_value(node, schema, Text("map", node.place), log) for node in nodes if node]

    @cached_property
    def definitions(self) -> list[Site]:
        return list(filter(None, self._definitions()))

    def _definitions(self) -> Iterator[Site | None]:
        source, title = self.source, self.source.front["title"].text
        if symbol := self._index.source_symbol(source.slug):
            yield self._site(symbol, title, "definition", source.front)
        entries = {value[key].place: value for value in source.front.walk() for key in _DEFINING if value[key].text}
        own_terms = (
            term for term in source.directory.terms if isinstance(term.name, Text) and term.name.place not in entries
        )
        things = {fold(thing.name): thing for thing in (*own_terms, *source.directory.things)}
        for thing in things.values():
            if isinstance(thing.name, Text):
                symbol = Symbol.of(thing.name, self.name, thing.kind, thing)
                yield self._site(symbol, thing.name, "definition", entries.get(thing.name.place))
        for entry in (entry for entry in entries.values() if entry is not source.front):
            name = entry["name"].text or entry["title"].text
            kind = re.sub("^(?:This|The) ", "", entry.schema.get("title", "entry"))
            yield (
                None
                if fold(name) in things
                else self._site(Symbol.of(name, self.name, kind), name, "definition", entry)
            )
        for name in self._headings.values():
            yield self._site(Symbol.of(name, self.name, "heading"), name, "definition")
        for entry in (entry for found in self._maps for entry in found["places"]):
            name = entry.text or entry["name"].text
            name = Text(unlinked(name), name.place)
            yield self._site(Symbol.of(name, self.name, "place"), name, "definition", entry)

    @cached_property
    def _headings(self) -> dict[str, Text]:
        """By anchor: the words of each that are the writer's own."""
        found = {}
        for owner, anchor in self.source.anchors.items():
            if isinstance(owner, Element):
                found[anchor] = heading_text(owner)
            else:
                found[anchor] = Text(owner.subtitle or owner.heading, owner.heading.place)
        return {
            anchor: name
            for anchor, name in found.items()
            if name and not (self.source.is_page and anchor == next(iter(found)))
        }

    @cached_property
    def _places(self) -> Names[Symbol]:
        return Names(
            (site.symbol.name, site.symbol)
            for site in self.definitions
            if site.symbol.kind != "heading" and not site.symbol.is_source
        )

    def resolve(self, typed: str) -> Symbol | None:
        return self._symbol(self.source.directory.find(typed)) or self._places.find(typed)

    def _symbol(self, found: Thing | Keyword | Listing | None) -> Symbol | None:
        if found is None or isinstance(found, Listing):
            return self._index.source_symbol(found.slug) if found else None
        thing = found if isinstance(found, Thing) else None
        if thing and thing.kind == "heading":
            return Symbol.of(self._headings.get(thing.anchor, thing.name), self.name, "heading")
        symbol, kind = Symbol.of(found.name, self.name, ""), thing.kind if thing else "keyword"
        labels = self._index.project.labels().items()
        companions = (name for name, each in labels if each.is_companion and each.system == self.source.system)
        for home in filter(None, map(self._index.of, (self.name, *companions))):
            for defined in (site.symbol for site in home.definitions if site.symbol.kind != "heading"):
                if defined.is_source and not thing and fold(defined.name) == symbol.folded:
                    return defined
                if defined.folded == symbol.folded:
                    return Symbol.of(found.name, home.name, kind, thing)
        return Symbol.of(found.name, None, kind, thing)

    @cached_property
    def sites(self) -> list[Site]:
        uses = filter(None, (*self._in_prose(), *self._in_values()))
        return sorted(
            {(site.start, site.end): site for site in (*uses, *self.definitions)}.values(), key=lambda site: site.start
        )

    @cached_property
    def plain_values(self) -> list[tuple[int, int]]:
        """Where the front matter has a value that is no prose, such as `2 Ghouls with Axes`."""
        values = (value for value in self.source.front.walk() if value.text and not value.prose)
        return [value.place.in_file()[1:] for value in values if value.key not in (*_DEFINING, *_OWN_WORDS)]

    def _in_prose(self) -> Iterator[Site | None]:
        directory = self.source.directory
        for element in self.source.elements():
            if element.tag is Tag.LINK and (target := link_target(element.attrs["href"], self.source)):
                yield self._site(self._symbol(target), Text(element.attrs["href"], element.place), "address")
            elif element.tag is Tag.REFERENCE:
                name: Text = element.attrs["name"]
                symbol, (outer, inner) = self.resolve(name), directory.split(name)
                if inner and symbol and symbol.home and (other := self._index.of(symbol.home)):
                    yield self._site(symbol, Text(outer, name.place), "link")
                    heading = other._symbol(other.source.directory.named_here(inner))
                    yield self._site(heading, Text(inner, name.place), "link", from_the_end=True)
                else:
                    yield self._site(
                        symbol,
                        Text(name.rpartition("#")[2] if "#" not in getattr(symbol, "name", "") else name, name.place),
                        "link",
                        from_the_end=True,
                    )

    def _in_values(self) -> Iterator[Site | None]:
        roots = (self.source.front, *(roll.value for roll in self.source.rolls.values()))
        for root in (*roots, *self._maps):
            for value in (value for child in root.children if child.key not in _OWN_WORDS for value in child.walk()):
                own_keys = (
                    child.key
                    for child in value.children
                    if isinstance(value.data, dict) and child.key not in value.schema.get("properties", ())
                )
                is_name = value.text and not value.prose and "enum" not in value.schema and value.key not in _DEFINING
                for typed in (*own_keys, *([value.text] if is_name else [])):
                    typed = Text(unlinked(typed), typed.place)
                    yield self._site(self._named_by(value.key, typed, is_map=root not in roots), typed, "value")

    def _named_by(self, key: str, typed: str, is_map: bool) -> Symbol | None:
        """Any words may be the start of a heading or a title, so a value names one only under a key for that."""
        if len(typed) > 100:
            return None
        labels = self._index.project.labels().values()
        if of_kind := [each for each in labels if each.is_companion and each.kind == key]:
            found = Names((name, each) for each in of_kind for name in (each.title, each.slug)).find(typed)
            return self._index.source_symbol(found.slug) if found else None
        symbol = (is_map and self._places.find(typed)) or self.resolve(typed)
        return symbol if symbol and not symbol.is_source and symbol.kind not in ("heading", "rule") else None

    def _site(
        self, symbol: Symbol | None, typed: Text, use: Use, entry: Value | None = None, from_the_end: bool = False
    ) -> Site | None:
        span = span_of(typed, typed.place, self.source.file, from_the_end) if symbol else None
        return Site(symbol, *span, use, entry) if symbol and span else None


def extent(element: Element) -> tuple[int, int]:
    """A fence's own place is only its first line."""
    _, start, end = element.place.in_file()
    body = element.attrs["source"].origin if element.tag in (Tag.ROLL, Tag.MAP) else None
    return start, max(end, body.in_file()[2]) if body else end


def pattern_for(name: str) -> str:
    """A name as it may be typed: wrapped, perhaps in a box, and with any kind of quotation mark."""
    marks = {"'": "(?:''|['’‘])", "’": "(?:''|['’‘])", "‘": "['‘]", '"': r'\\?["“”]', "“": r'\\?["“]', "”": r'\\?["”]'}
    return r"(?:[ \t]+|[ \t]*\n[ \t>]*)".join(
        "".join(marks.get(each) or re.escape(each) for each in word) for word in name.split()
    )


def span_of(name: str, place: Place, own: SourceFile, from_the_end: bool) -> tuple[int, int] | None:
    """Where the name itself stands in a place, which may hold quotes or other words too."""
    file, start, end = place.in_file()
    found = list(re.compile(pattern_for(name), re.IGNORECASE).finditer(file.text, start, end)) if name.strip() else []
    is_heading = file.text[start:end].startswith("#")
    return found[-1 if from_the_end or is_heading else 0].span() if found and file.name == own.name else None
