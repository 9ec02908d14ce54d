"""The kind of source that belongs to no game: a title and prose."""

from gravepress.core.resources import SCHEMAS
from gravepress.model.source import Content, EditionKind, Kind, Source

_FOR_KEEPER = EditionKind("page", "keeper", "page.html", "Page", pdf=False)
_FOR_ALL = EditionKind("page", "public", "page.html", "Page", pdf=False)
_WITH_KEEPERS_BOXES = EditionKind("keeper", "keeper", "page.html", "Keeper’s copy", pdf=False)

PAGE = Kind(name="page", schema=SCHEMAS / "page.json", read=lambda _: Content(), editions=(), folder="pages")


def page_editions(page: Source) -> tuple[EditionKind, ...]:
    """The first is its `index.html`. What is taken out of a public page is still to be read in a second."""
    if page.is_keepers_page:
        return (_FOR_KEEPER,)
    return (_FOR_ALL, _WITH_KEEPERS_BOXES) if any(each.is_keepers for each in page.elements()) else (_FOR_ALL,)
