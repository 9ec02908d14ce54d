"""A source, read: the part that every game shares, and the `content` that its game makes of the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

from gravepress.core.names import Names, unlinked
from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, Problem, listed, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.images import Image
from gravepress.languages.language import ENGLISH, Language
from gravepress.model.about import About
from gravepress.model.headings import Headings, SectionKind
from gravepress.model.odds import OddsRow
from gravepress.model.pictures import CoverChoice
from gravepress.model.sections import Handout, Section
from gravepress.model.things import Directory, Thing
from gravepress.parse.markdown.parser import parse_field
from gravepress.parse.prose import Element, Prose
from gravepress.schema.printed_words import english_for
from gravepress.schema.values import Value

T = TypeVar("T")
Audience = Literal["public", "players", "handout", "keeper"]
Fields = Mapping[str, object]


@dataclass(frozen=True, eq=False)
class Roll:
    """A fenced roll, validated against the game's roll schema. `section` is None outside the story."""

    value: Value
    section: Section | None


def hidden(**options: Any) -> Any:
    """Declares a dataclass field that no edition or export has, not even the keeper's. It takes `field`'s options.

    Games may also write `field(repr=False)`, so that must go on meaning the same.
    """
    return field(repr=False, **options)


class Content:
    """What a game makes of one source.

    Fields may hold text, numbers, Prose, dataclasses, and lists and maps of them. A dataclass field declared with
    `hidden()` is left out of every edition.
    """

    def about(self, about: About) -> About:
        """The public facts, with those that the game works out filled in."""
        return about

    def things(self) -> Iterable[Thing]:
        """What this source defines that can be linked to."""
        return ()

    def terms(self) -> Iterable[Thing]:
        """What the game defines, and prints in this source's keeper's edition.

        It is asked for only once this source has been read, so it may ask for companions of its own kind.
        """
        return ()

    def keywords(self) -> Iterable[str]:
        """Words such as a card's tags: a link to one is styled, and leads nowhere. Asked for as late as `terms`.

        A map may give for each word the sources that hold it, as `{slug: "Burn deck"}`. Those are named after it.
        """
        return ()

    def keywords_lost(self) -> bool:
        """Whether a mistake that is reported elsewhere hides some keywords. If so, unknown links are not reported."""
        return False

    def handouts(self) -> Iterable[Handout]:
        """Handouts that the game makes from the front matter."""
        return ()

    def view(self, audience: Audience) -> object:
        """What the writer wrote that `keeper` or `players` may see, as a map or a dataclass. `export` prints it too."""
        return {}

    def aids(self, audience: Audience) -> Fields:
        """What the game adds for that audience's pages: sums, tables, the rules' numbers."""
        return {}

    def roll_view(self, roll: Roll) -> object:
        """What the writer set in a roll: `roll` in the game's `roll.html`."""
        return {}

    def roll_aids(self, roll: Roll) -> Fields:
        """What the game works out for a roll: `aids` in its `roll.html`."""
        return {}

    def roll_odds(self, roll: Roll) -> Sequence[OddsRow]:
        """What an editor shows over a roll. Unless a game says otherwise, the first list of `OddsRow`s in its aids."""
        lists = (each for each in self.roll_aids(roll).values() if isinstance(each, (list, tuple)))
        return next((each for each in lists if each and isinstance(each[0], OddsRow)), ())


@dataclass(frozen=True)
class EditionKind:
    """A page and a PDF that a kind of source is published as. `template` is in the game's template folder."""

    name: str
    audience: Audience
    template: str
    label: str
    _: KW_ONLY
    html: bool = True
    pdf: bool = True
    # One file that holds its own styles, scripts and pictures, so that it can be carried off on a phone.
    standalone: bool = False
    # False for pages that are cut up or handed out, which `--booklet` would spoil.
    booklet: bool = True
    # The edition's list of characters, such as `content.characters`. Each then has this page with only itself listed.
    characters: str = ""


PLAY_PAGE = EditionKind("play", "keeper", "play.html", "Run it at the table", pdf=False, standalone=True)


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A kind of source, such as an installment or a frame. It is published under `folder`.

    `boxes` gives the title of each type of box that the game adds; they are the keeper's. A kind that is not the
    scenario may be `in_packs`, after its game's stories.
    """

    name: str
    schema: Path
    read: Callable[[Reading], Content]
    editions: tuple[EditionKind, ...]
    sections: tuple[SectionKind, ...] = ()
    roll_schema: Path | None = None
    folder: str = "library"
    boxes: tuple[tuple[str, str], ...] = ()
    in_packs: bool = False


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What a game is given to make its Content from.

    `settings` are the project's for this game. `companions` gives the game's sources of a kind other than its
    scenario, the project's before the built-in ones. `companion` gives only the one that a name means, so that an edit
    to another leaves this source alone. `unreadable` are the slugs and titles of files too broken to be among them.
    `names_lost` if a name in this source could not be read, so that an unknown one proves nothing.
    """

    front: Value
    about: About
    sections: tuple[Section, ...]
    handouts: tuple[Handout, ...]
    rolls: tuple[Roll, ...]
    settings: Value
    log: Log
    companions: Callable[[str], Sequence[Source]]
    companion: Callable[[str, str], Source | None]
    unreadable: Names[str]
    names_lost: bool
    _extra_prose: list[Prose]
    language: Language = ENGLISH

    def prose(self, text: Text) -> Prose:
        """Read part of a value as Markdown, to be checked with the rest of the source's prose."""
        self._extra_prose.append(parse_field(text.excerpt, self.log))
        return self._extra_prose[-1]

    def in_english(self, typed: Text, names: Names[T]) -> Text:
        """One of the game's own `names`, if it was typed as the source's language prints it. Otherwise as typed."""
        games_own = (name for name in names.names if not isinstance(name, Text) or name.message)
        meant = None if names.fitting(typed) else english_for(typed, games_own, self.language)
        return Text(meant, typed.place) if meant else typed

    def resolve(self, typed: Text, names: Names[T], what: str) -> T | None:
        """The one thing that a name means. Otherwise None, and the problem is logged."""
        fits = names.fitting(typed) or names.fitting_plainly(typed) or names.fitting(self.in_english(typed, names))
        if len(fits) == 1:
            return fits[0][1]
        if not self.names_lost:
            self.log.add("unknown-reference", unresolved(typed, [name for name, _ in fits], names.names, what))
        return None


def unresolved(typed: Text, fits: list[str], names: list[str], what: str) -> Problem:
    if fits:
        message = f"{quoted(unlinked(typed))} could mean {listed([quoted(name) for name in fits])}"
        return Problem(typed.place, message, "write more of the name")
    choices = f"the choices are {listed(names, 'and')}" if names else "add it to the front matter, or remove this"
    return misspelt(typed, names, f"{quoted(unlinked(typed))} is not {what}", choices)


@dataclass(frozen=True, eq=False)
class Footnote:
    """`shareable` if it was written where players can read."""

    element: Element
    shareable: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Source:
    """`path` is from the project's folder, and None for a built-in source. `prose` is all of it, wherever it stands.

    `images` include portraits, and those of the sources that it draws on. `embeds` are its `![[ ]]` that name pages.
    `headings` are those that its story is held to: only the English, if it is headed in English.
    """

    slug: str
    path: str | None
    file: SourceFile
    system: str
    kind: Kind
    front: Value
    about: About
    content: Content
    sections: tuple[Section, ...]
    handouts: tuple[Handout, ...]
    rolls: Mapping[Element, Roll]
    footnotes: Mapping[str, Footnote]
    prose: tuple[Prose, ...]
    directory: Directory
    anchors: Mapping[Section | Element, str]
    images: Mapping[Element, Image]
    maps: tuple[Element, ...]
    cover: Image | None
    names_lost: bool
    headings: Headings = field(default_factory=Headings)
    embeds: tuple[Element, ...] = ()
    language: Language = ENGLISH

    @property
    def draft(self) -> bool:
        return self.front["draft"].flag

    @property
    def is_page(self) -> bool:
        """A game's own kind may be called `page` too, and is not one."""
        return not self.system

    @property
    def is_keepers_page(self) -> bool:
        """Even its title is kept from players."""
        return self.is_page and not self.front["public"].flag

    @property
    def cover_choice(self) -> CoverChoice:
        return CoverChoice.read(self.front["cover"])

    def elements(self) -> Iterable[Element]:
        return (element for prose in self.prose for element in prose.walk())
