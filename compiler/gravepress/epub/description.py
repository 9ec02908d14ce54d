"""What is to be said of a book and of its chapters. Every build loads this, so it imports no library."""

from dataclasses import dataclass, field

from gravepress.core.messages import message
from gravepress.languages.language import Language


@dataclass(frozen=True)
class Labels:
    """The words that a book has besides its chapters'."""

    cover: str = "Cover"
    contents: str = "Contents"
    untitled: str = "Untitled"

    @classmethod
    def of(cls, language: Language) -> "Labels":
        said = message("Cover", context="in an e-book’s contents"), message("Contents"), message("Untitled")
        return cls(*(str(language.say(each)) for each in said))


@dataclass(frozen=True, kw_only=True)
class Metadata:
    """The book's identifier follows from its `name` alone. `dates` are as the writers typed them."""

    name: tuple[str, ...]
    title: str
    lang: str
    subtitle: str = ""
    authors: tuple[str, ...] = ()
    editors: tuple[str, ...] = ()
    publisher: str = ""
    rights: str = ""
    description: str = ""
    subjects: tuple[str, ...] = ()
    dates: tuple[str, ...] = ()
    printed_isbn: str = ""
    labels: Labels = field(default_factory=Labels)


@dataclass(frozen=True, kw_only=True)
class Place:
    """Where a chapter stands in its book.

    Links find it by any of its `paths` on the site. A link to an id that it lacks tries the chapters with the paths
    `also_in`. The contents list it by its `title`, with its headings of the level `listed`, and under the chapter
    before if it `is_part`; without a title, they list its main headings, followed by `of`. `role` is an `epub:type`.
    """

    title: str = ""
    paths: tuple[str, ...] = ()
    also_in: tuple[str, ...] = ()
    listed: str = "h2"
    is_part: bool = False
    of: str = ""
    colon: str = ":"
    role: str = ""
    stamp: str = ""
