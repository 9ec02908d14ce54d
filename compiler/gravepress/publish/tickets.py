"""A print job, written down: small enough to keep for every PDF, and to send to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass

from gravepress.core.digests import key_of
from gravepress.pdf.jobs import PrintJob
from gravepress.publish.cache import Cache
from gravepress.publish.formats import BLEED, Format
from gravepress.publish.tools import printing_tools
from gravepress.theme.rendering import Theme


@dataclass(frozen=True)
class Ticket:
    """`html` and the `pictures`, which are by path from the site's root, are names in the cache."""

    path: str
    html: str
    length: int
    pictures: Mapping[str, str]
    fingerprint: str

    @property
    def files(self) -> list[str]:
        return [self.html, *self.pictures.values()]

    def job(self, theme: Theme, cache: Cache) -> PrintJob:
        resources = theme.assets(for_print=True) | {path: cache.content(name) for path, name in self.pictures.items()}
        return PrintJob(self.path, cache.content(self.html).decode(), resources, theme.print_key, self.fingerprint)


def fingerprint(*ingredients: object) -> str:
    return key_of([printing_tools(), *ingredients])[:32]


def write_ticket(
    theme: Theme,
    cache: Cache,
    template: str,
    path: str,
    game: str | None,
    format: Format,
    pictures: Mapping[str, str],
    **values: object,
) -> Ticket:
    html = theme.render(template, path, game, format.paper, format.variant == BLEED, **values)
    # A picture is named for its content, so the HTML says all that there is to know of those that it shows.
    shown = {path: name for path, name in pictures.items() if path.rpartition("/")[2] in html}
    name = cache.add(html.encode())
    return Ticket(path, name, len(html), shown, fingerprint(path, name, theme.print_key))
