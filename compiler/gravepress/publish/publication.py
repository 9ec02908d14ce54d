"""All that the rest of a build needs of one source. It is kept, so that an unchanged source is not even read."""

import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gravepress.edition.editions import Edition
from gravepress.model.source import Audience, EditionKind
from gravepress.publish.cache import Cache
from gravepress.publish.formats import Format
from gravepress.publish.manifest import Output
from gravepress.publish.tickets import Ticket


def stem(edition: Edition, kind: EditionKind) -> str:
    """The path of an edition's PDFs, up to the format."""
    return f"{edition.folder}/{edition.slug}-{kind.name}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Publication:
    """`path` is None for a built-in source. `files` are its pages and images, but for the page of downloads.

    A story's `abstracts` are its editions without their prose, for packs and blank sheets. They, and the `pictures`
    that each audience is shown, are names in the cache.
    """

    path: str | None
    is_story: bool
    in_packs: bool
    kinds: tuple[EditionKind, ...]
    public: Edition
    files: tuple[Output, ...]
    tickets: Mapping[tuple[str, Format], Ticket]
    abstracts: Mapping[Audience, str]
    pictures: Mapping[Audience, Mapping[str, str]]

    @property
    def system(self) -> str:
        return str(self.public.game["id"])

    def abstract(self, audience: Audience, cache: Cache) -> Edition:
        edition: Edition = (
            self.public if audience == "public" else pickle.loads(cache.content(self.abstracts[audience]))
        )
        return edition

    def stored(self) -> Iterator[str]:
        """Every file of the cache that it needs."""
        yield from (each.entry.sha256 for each in self.files)
        yield from (name for ticket in self.tickets.values() for name in ticket.files)
        yield from self.abstracts.values()
        yield from (name for pictures in self.pictures.values() for name in pictures.values())
