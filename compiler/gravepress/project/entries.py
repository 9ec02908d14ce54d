"""The first look at a source file: enough to know its game, its kind and what links call it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from gravepress.core import limits
from gravepress.core.names import fold, is_writers_own, near_misses, slugify
from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, ReadError, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.languages.language import CODE
from gravepress.model.pages import PAGE
from gravepress.model.source import Kind
from gravepress.parse.decoding import decode
from gravepress.parse.document import Document, parse_document
from gravepress.parse.nodes import Scalar, Sequence
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.no_game import NO_GAME, game_of
from gravepress.plugins.registry import installed_games
from gravepress.project.guessing import refuse_if_mislabelled

T = TypeVar("T")

_LONGEST_SLUG_BYTES = 200


def slug_of(path: Path) -> str:
    """The name of the folder that a source is published in."""
    return slugify(path.stem)


@dataclass(frozen=True)
class Label:
    """What the rest of a project needs to know of a source. With no `kind`, it cannot be read that far.

    `folder` is where it is published, and `page` where the most of it is to be read.
    """

    slug: str
    title: str
    draft: bool
    system: str = ""
    kind: str = ""
    folder: str = ""
    page: str = ""
    # Of a kind that scenarios draw on, such as a frame.
    is_companion: bool = False
    # As it is typed.
    frame: str = ""
    # Of a page.
    public: bool = False
    warnings: tuple[str, ...] = ()
    lang: str = ""

    @property
    def is_page(self) -> bool:
        """A game's own kind may be called `page` too, and is not one."""
        return bool(self.kind) and not self.system

    @classmethod
    def of(cls, slug: str, title: str, draft: bool, system: str, kind: Kind) -> "Label":
        pages = sorted((each for each in kind.editions if each.html), key=lambda each: each.audience != "keeper")
        folder, is_companion = f"{kind.folder}/{slug}", kind is not game_of(system).kinds[0]
        page = f"{folder}/{pages[0].name if pages else 'index'}.html"
        return cls(slug, title, draft, system, kind.name, folder, page, is_companion)


@dataclass(eq=False)
class Entry:
    """A source file on its way to being a Source. `reader` is None if it cannot be read that far."""

    path: Path
    file: SourceFile
    log: Log = field(default_factory=Log)
    reader: tuple[Document, GameSystem, Kind] | None = None

    @property
    def slug(self) -> str:
        return slug_of(self.path)

    @property
    def lang(self) -> Text | None:
        typed = _top_level(self.reader[0], "lang") if self.reader else None
        return typed if typed and CODE.fullmatch(typed) else None

    def label(self) -> Label:
        facts = self.slug, "".join(self._peek("title")), self._says("draft")
        if self.reader:
            document, game, kind = self.reader
            frame, public = "".join(self._peek("frame")), kind is PAGE and self._says("public")
            label = replace(Label.of(*facts, game.id, kind), frame=frame, public=public, warnings=_warnings(document))
            return replace(label, lang=(self.lang or "").replace("_", "-"))
        return Label(*facts, page=f"library/{self.slug}/keeper.html" if self.slug else "")

    def _says(self, key: str) -> bool:
        return fold(self._peek(key)) in ("true", "yes", "on")

    def _peek(self, key: str) -> str:
        """A key's text, even from a file whose YAML is broken."""
        if self.reader:
            return _top_level(self.reader[0], key) or ""
        line = re.search(rf"^{key} ?: (.*)", self.file.text, re.IGNORECASE | re.MULTILINE)
        return line[1].partition(" #")[0].strip() if line else ""


def open_entry(path: Path, files: ProjectFiles, default_system: str) -> Entry:
    entry = Entry(path, SourceFile(files.display_name(path), ""))
    try:
        entry.file = decode(files.read(path, limits.SOURCE_BYTES), entry.file.name, entry.log)
        _check_slug(entry)
        document = parse_document(entry.file, is_markdown=path.suffix.lower() == ".md")
        if not document.front.pairs and document.body is None:
            help = "start with a line such as title: The Well; if the file is only notes, start its name with _"
            raise ReadError("front-matter", entry.file.place(0, 0), "this file has no keys", help)
        games = installed_games()
        if game := _choose(document, "system", games, games[default_system], entry.log):
            kinds = {kind.name: kind for kind in game.kinds}
            kinds.setdefault(PAGE.name, PAGE)
            kind = _choose(document, "kind", kinds, game.kinds[0], entry.log)
            if kind is PAGE:
                entry.reader = document, NO_GAME, PAGE
            elif kind:
                said = {key for key in ("system", "kind") if _top_level(document, key)}
                refuse_if_mislabelled(document.front, game, kind, said)
                entry.reader = document, game, kind
    except FileError as error:
        error.report(entry.file.place(), entry.log)
    except ReadError as error:
        entry.log.add(error.rule, error.problem)
    return entry


def _check_slug(entry: Entry) -> None:
    if not 0 < len(entry.slug.encode(errors="replace")) <= _LONGEST_SLUG_BYTES:
        message = "this file's name is too long for an address" if entry.slug else "this file's name has no letters"
        raise ReadError("invalid-value", entry.file.place(0, 1), message, "rename it after the story's title")


def _top_level(document: Document, key: str) -> Text | None:
    values = {name.text: value for name, value in document.front.pairs if isinstance(name, Scalar)}
    values = {name: value for name, value in values.items() if not is_writers_own(name)}
    # With a misspelt `system`, every other key would look wrong.
    names = [name for name in values if fold(name) == key] or [name for name in values if near_misses(name, [key])]
    if not names:
        return None
    value = values[names[0]]
    return Text(value.text if isinstance(value, Scalar) else value.place.raw, value.place)


def _warnings(document: Document) -> tuple[str, ...]:
    values = (
        value for key, value in document.front.pairs if isinstance(key, Scalar) and fold(key.text) == "contentwarnings"
    )
    value = next(values, None)
    if isinstance(value, Scalar):
        return tuple(filter(None, map(str.strip, value.text.split(","))))
    return tuple(item.text for item in value.items if isinstance(item, Scalar)) if isinstance(value, Sequence) else ()


def _choose(document: Document, key: str, choices: Mapping[str, T], default: T, log: Log) -> T | None:
    typed = _top_level(document, key)
    if not typed:
        return default
    chosen = next((choice for name, choice in choices.items() if fold(name) == fold(typed)), None)
    if chosen is None:
        log.add("invalid-value", misspelt(typed, list(choices), f"there is no {key} {quoted(typed)}"))
    return chosen
