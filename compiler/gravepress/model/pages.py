"""The kind of source that belongs to no game: a title and prose."""

from gravepress.core.resources import SCHEMAS
from gravepress.model.embeds import embedded_prose
from gravepress.model.source import Content, EditionKind, Kind, Source

_FOR_KEEPER = EditionKind("page", "keeper", "page.html", "Page", pdf=False)
_FOR_ALL = EditionKind("page", "public", "page.html", "Page", pdf=False)
_WITH_SECRETS = EditionKind("keeper", "keeper", "page.html", "Keeper’s copy", pdf=False)

PAGE = Kind(name="page", schema=SCHEMAS / "page.json", read=lambda _: Content(), editions=(), folder="pages")


def page_editions(page: Source) -> tuple[EditionKind, ...]:
    """The first is its `index.html`. What is taken out of a public page is still to be read in a second."""
    if page.is_keepers_page:
        return (_FOR_KEEPER,)
    elements = [each for prose in (*page.prose, *embedded_prose(page)) for each in prose.walk()]
    places = (place for each in elements if "map" in each.attrs for place in each.attrs["map"].places)
    has_secrets = any(each.is_keepers for each in elements) or any(each.secret for each in places)
    return (_FOR_ALL, _WITH_SECRETS) if has_secrets else (_FOR_ALL,)
