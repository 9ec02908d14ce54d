"""The named things of a source, and what a `[[link]]` leads to."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import TypeVar

from gravepress.core.messages import READ
from gravepress.core.names import Names, fold, slugify
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.word_lists import phrases_in
from gravepress.model.headings import Headings

T = TypeVar("T")

_MOST_MARKS = 4


@dataclass(frozen=True)
class Stat:
    """A number that prose may restate, which `stat-mismatch` checks.

    A rating gives its right `values`. A `distinctive` one, such as an ability, needs no owner named beside it.
    `explained` says in words what it is, if there is more than one right value.

    A column of a wargame's stat line gives instead each right way for it to be `written`, such as `5`, `5/10` or
    `1d6+2`, and what it is `also_called`. It is found in runs and tables too. A signed number is a modifier there.
    """

    label: str
    values: tuple[int, ...] = ()
    _: KW_ONLY
    distinctive: bool = False
    explained: str = ""
    written: tuple[str, ...] = ()
    also_called: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Thing:
    """Something that can be linked to. The keeper's template must give its `anchor` to an element.

    `name` is a Text if the source defines it. `must_appear` is for a character that the story ought to use.
    """

    name: str
    kind: str
    _: KW_ONLY
    secret: bool = False
    must_appear: bool = False
    stats: tuple[Stat, ...] = ()
    own_anchor: str = ""

    @property
    def anchor(self) -> str:
        return self.own_anchor or anchor_for(self.name)


@dataclass(frozen=True, eq=False)
class Keyword:
    """A word of the game's that is printed nowhere in this source, so a link to it is only styled.

    `homes` are the other sources that hold it, each as its slug and the words to call it by.
    """

    name: str
    homes: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, eq=False)
class Listing:
    """Another source, as far as a link needs to know it. `page` is empty if it is not published.

    `file` is the web page in that folder that has its headings. Only a page can be `public`.
    """

    slug: str
    title: str
    page: str
    file: str = "index.html"
    public: bool = False


def glossary(words_by_anchor: Mapping[str, Iterable[str]]) -> list[Thing]:
    """Terms that link to the headings of a game's rules reference."""
    return [Thing(word, "rule", own_anchor=anchor) for anchor, words in words_by_anchor.items() for word in words]


def short_slug(name: str) -> str:
    """A slug that any file system takes, even for a name that is very long or has no letters."""
    slug = slugify(name)
    if slug and len(slug.encode()) <= 100:
        return slug
    return "-".join(filter(None, (slug[:20].rstrip("-"), hashlib.sha256(name.encode()).hexdigest()[:8])))


def distinct_slugs(names: Iterable[str]) -> list[str]:
    """One that is taken gets its place in the list added."""
    slugs: dict[str, None] = {}
    for slug in map(short_slug, names):
        while slug in slugs:
            slug = f"{slug}-{len(slugs) + 1}"
        slugs[slug] = None
    return list(slugs)


def anchor_for(name: str) -> str:
    return f"to-{short_slug(name)}"


def readings(name: str) -> Iterator[tuple[str, str]]:
    """Each way to take a name for a source and a heading in it, as Obsidian writes them: `folder/note.md#heading`.

    A title may have a # of its own, so the longest comes first.
    """
    marks = [index for index, letter in enumerate(name) if letter == "#"][:_MOST_MARKS]
    for end in (len(name), *reversed(marks)):
        typed = name[:end].strip().removesuffix(".md")
        for note in dict.fromkeys((typed, typed.rpartition("/")[2])):
            if note:
                yield note, name[end + 1 :].strip()


def source_named(name: str, names: Names[T], exactly: bool = False) -> tuple[T, str, str] | None:
    """The source, its name as typed, and the heading."""
    for note, heading in readings(name):
        for own_name, found in names.fitting(note)[:2] if not exactly or names.exact(note) else ():
            # Names are matched without their punctuation, and “The Attic#Door” is not “The Attic Door”.
            if "#" not in note or "#" in own_name:
                return (found, note, heading) if names.find(note) is not None else None
    return None


class Directory:
    """Finds a name in this file, else among what the game defines, else among the other sources."""

    def __init__(
        self,
        things: Iterable[Thing],
        headings: Iterable[tuple[str, Thing]],
        terms: Callable[[], Iterable[Thing]],
        keywords: Callable[[], Iterable[str]],
        others: Names[Listing],
        understood: Headings,
        language: Language = ENGLISH,
    ) -> None:
        self.understood, self._language = understood, language
        self.things, self._find_terms, self._find_keywords = tuple(things), terms, keywords
        self._own = Names((thing.name, thing) for thing in self.things)
        self.headings = tuple(headings)
        self._headings = Names(self.headings)
        self._others = others

    @cached_property
    def terms(self) -> tuple[Thing, ...]:
        return tuple(self._find_terms())

    @cached_property
    def _terms(self) -> Names[Thing]:
        return Names((term.name, term) for term in self.terms)

    @cached_property
    def _as_printed(self) -> Names[Thing]:
        """What the game or one of its frames defines, by its translated name."""
        ours = (*self.terms, *(each for each in self.things if getattr(each.name, "message", None)))
        by_name = {fold(each.name): each for each in reversed(ours)}
        found = ((key, by_name.get(fold(key.english))) for key in self._language.entries if len(key.english) < 60)
        return Names(
            (words, thing)
            for key, thing in found
            if thing and (key.context == f"{READ}rule" or not key.context.startswith(READ))
            for wording in self._language.wordings(key)
            for words in (phrases_in(wording) if key.context.startswith(READ) else [wording])
        )

    @cached_property
    def _keywords(self) -> Names[Keyword]:
        found = self._find_keywords()
        homes = found if isinstance(found, Mapping) else {}
        return Names((name, Keyword(name, tuple(homes.get(name, {}).items()))) for name in found if name)

    @property
    def names(self) -> list[str]:
        return [*self._own.names, *self._headings.names, *self._terms.names, *self._keywords.names, *self._others.names]

    def fitting(self, name: str) -> list[tuple[str, Thing | Keyword | Listing]]:
        exact = self._own.exact(name) or self._headings.exact(name)
        is_whole = "#" not in name or (exact and "#" in exact.name)
        if not is_whole and (other := source_named(name, self._others, exactly=True)):
            return [(other[0].title, other[0])]
        if exact:
            return [(exact.name, exact)]
        if fits := self._own.fitting(name):
            return list(fits)
        if term := self._terms.exact(name) or self._keywords.exact(name):
            return [(term.name, term)]
        for names in (self._headings, self._terms, self._others):
            if found := names.fitting(name):
                return list(found)
        if meant := self._meant_by(name) or (self._language.entries and self._as_printed.exact(name)):
            return [(meant.name, meant)]
        if (kind := self.understood.in_english.kind_of(name)) and self._headings.exact(kind.title):
            return []
        outer, _, inner = name.partition("#")
        if inner and self._headings.fitting(outer) and (heading := self._headings.exact(inner)):
            return [(heading.name, heading)]
        # Obsidian writes `[[note#heading]]`, and may add a folder and an extension.
        note = outer.rpartition("/")[2].removesuffix(".md")
        if note != name:
            return list(self._others.fitting(note)) if fold(note) else []
        return list(self._own.fitting_plainly(name) or self._headings.fitting_plainly(name))

    def split(self, name: str) -> tuple[str, str]:
        """A name that leads to another source, as that source's name and the heading's, which may be empty."""
        found = source_named(name, self._others) if "#" in name else None
        return found[1:] if found else (name, "")

    def named_here(self, name: str) -> Thing | None:
        return self._headings.exact(name) or self._own.exact(name) or self._own.exact(name.removeprefix("handout"))

    def _meant_by(self, name: str) -> Thing | None:
        """The section or the handout that has this heading in other words: Act One, for “Act 1” or “Acte I”."""
        found = (self._headings.exact(each) or self._own.exact(each) for each in self.understood.english_names(name))
        return next(filter(None, found), None)

    def other_source(self, name: str) -> Listing | None:
        return self._others.exact(name)

    def find(self, name: str) -> Thing | Keyword | Listing | None:
        fits = self.fitting(name)
        return fits[0][1] if len(fits) == 1 else None
