"""Where a relative link, `[words](address)`, leads."""

import posixpath
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from gravepress.model.source import Source
from gravepress.model.things import Listing, Thing, short_slug

WEB_SCHEMES = ("http:", "https:", "mailto:")

_SOURCE_SUFFIXES = (".md", ".yaml", ".yml")
_SITE_FOLDERS = ("assets", "packs")


def names_a_source(href: str) -> bool:
    path = href.partition("#")[0].lower()
    return path.endswith(_SOURCE_SUFFIXES) and not path.startswith((*WEB_SCHEMES, "/"))


def link_target(href: str, source: Source) -> Thing | Listing | None:
    """The heading or the source that a link names as an editor writes it: `#act-two`, `the-attic.md`."""
    path, _, fragment = (unquote(part) for part in href.partition("#"))
    if not path:
        return source.directory.named_here(fragment)
    listing = source.directory.other_source(PurePosixPath(path).stem) if names_a_source(href) else None
    if listing and listing.slug == source.slug and (here := source.directory.named_here(fragment)):
        return here
    return listing if listing and listing.page else None


def is_published(href: str, source: Source) -> bool:
    """Whether an address, taken from this source's pages, may be something that a build makes or that lies beyond."""
    if href.lower().startswith((*WEB_SCHEMES, "/")):
        return True
    address = urlsplit(href)
    if not address.path:
        things = (*source.directory.things, *source.directory.terms)
        return unquote(address.fragment) in ("", "top", *source.anchors.values(), *(thing.anchor for thing in things))
    own = f"{source.kind.folder}/{source.slug}"
    parts = posixpath.normpath(posixpath.join(own, unquote(address.path))).split("/")
    if parts[0] in ("..", *_SITE_FOLDERS) or parts in (["."], ["index.html"]):
        return True
    folder, name = "/".join(parts[:2]), "/".join(parts[2:])
    if folder == own:
        pages = [f"{edition.name}.html" for edition in source.kind.editions if edition.html]
        pages += [f"handouts/{short_slug(handout.title)}.html" for handout in source.handouts]
        return name in ("", "index.html", *pages) or (name.startswith(f"{source.slug}-") and name.endswith(".pdf"))
    listing = source.directory.other_source(parts[1]) if len(parts) > 1 else None
    return bool(listing and listing.page == folder) and (not name or name.endswith((".html", ".pdf")))
