"""The other sources, as links find them."""

from collections.abc import Callable, Iterable, Iterator

from gravepress.core.names import Names
from gravepress.model.things import Listing
from gravepress.project.built_in import built_in_sources
from gravepress.project.entries import Label


def list_sources(labels: Iterable[Label]) -> Names[Listing]:
    return Names((name, listing) for listing in _listings(list(labels)) for name in (listing.title, listing.slug))


def _listings(labels: list[Label]) -> Iterator[Listing]:
    for label in labels:
        yield Listing(label.slug, label.title, f"{label.folder}/{label.slug}" * bool(label.system and not label.draft))
    for system in sorted({label.system for label in labels if label.system}):
        for source in built_in_sources(system):
            yield Listing(source.slug, source.about.title, f"{source.kind.folder}/{source.slug}")


class WatchedListings(Names[Listing]):
    """Most sources link to no other, and those need not be built again when another is added or retitled."""

    def __init__(self, listings: Callable[[], Names[Listing]]) -> None:
        self._listings = listings
        self.consulted = False

    def _consult(self) -> Names[Listing]:
        self.consulted = True
        return self._listings()

    @property
    def names(self) -> list[str]:
        return self._consult().names

    def exact(self, typed: str) -> Listing | None:
        return self._consult().exact(typed)

    def fitting(self, typed: str) -> list[tuple[str, Listing]]:
        return self._consult().fitting(typed)
