"""An Edition is all that a template sees. What its audience may not know is not in it, so no theme can leak it."""

from dataclasses import dataclass, field
from typing import Any

from gravepress.edition.passages import EditionCopier, Passage
from gravepress.files.images import Image
from gravepress.model.source import Audience, Source
from gravepress.model.things import anchor_for, short_slug
from gravepress.plugins.registry import installed_games

Data = dict[str, Any]


@dataclass(frozen=True)
class Edition:
    """`folder` is where the source is published, from the site's root; `cover` names a file in its `images`."""

    audience: Audience
    slug: str
    kind: str
    folder: str
    game: Data
    about: Data
    cover: str | None
    content: Data = field(default_factory=dict)
    aids: Data = field(default_factory=dict)
    sections: list[Data] = field(default_factory=list)
    handouts: list[Data] = field(default_factory=list)
    notes: Passage = field(default_factory=Passage)


def make_edition(source: Source, audience: Audience) -> tuple[Edition, dict[str, Image]]:
    """The edition, and the images that it shows, by file name."""
    public, copier = EditionCopier.of(source, "public"), EditionCopier.of(source, audience)
    game = installed_games()[source.system]
    parts: Data = {}
    if audience in ("keeper", "players"):
        parts["content"] = copier.copy(source.content.view(audience))
        parts["aids"] = copier.copy(source.content.aids(audience))
        parts["sections"] = _sections(source, copier, audience)
    if audience in ("keeper", "handout"):
        parts["handouts"] = _handouts(source, copier, audience)
    edition = Edition(
        audience=audience,
        slug=source.slug,
        kind=source.kind.name,
        folder=f"{source.kind.folder}/{source.slug}",
        game={"id": game.id, "title": game.title, "credit": game.credit},
        # The keeper reads a blurb as written; for anyone else, its boxes and links are as in all that players see.
        about=(copier if audience == "keeper" else public).copy(source.about),
        cover=source.cover.file_name if source.cover else None,
        notes=copier.uncalled_notes(),
        **parts,
    )
    cover = {source.cover.file_name: source.cover} if source.cover else {}
    return edition, cover | public.images | copier.images


def _sections(source: Source, copier: EditionCopier, audience: Audience) -> list[Data]:
    return [
        copier.copy({
            "key": section.key,
            "title": section.title,
            "subtitle": section.subtitle,
            "who": section.who,
            "anchor": source.anchors[section],
            "body": section.body,
        })
        for section in source.sections
        if audience == "keeper" or (section.kind and section.kind.for_players)
    ]  # fmt: skip


def _handouts(source: Source, copier: EditionCopier, audience: Audience) -> list[Data]:
    taken: set[str] = set()
    handouts = []
    for handout in source.handouts:
        if handout.print_only and audience == "keeper":
            continue
        # Each is read alone, so each has its own footnotes.
        own = copier if audience == "keeper" else EditionCopier.of(source, audience)
        name = short_slug(handout.title)
        name = f"{name}-{len(taken) + 1}" if name in taken else name
        taken.add(name)
        anchor = anchor_for(handout.title) if handout.linkable else f"handout-{name}"
        parts = {"title": handout.title, "style": handout.style, "name": name, "anchor": anchor, "body": handout.body}
        handouts.append(own.copy(parts | {"print_only": handout.print_only}))
        copier.images |= own.images
    return handouts
