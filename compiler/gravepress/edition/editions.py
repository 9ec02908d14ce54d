"""An Edition is all that a template sees. What its audience may not know is not in it, so no theme can leak it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gravepress.core.messages import Translation, message
from gravepress.core.places import Place
from gravepress.edition.pages import page_sections
from gravepress.edition.passages import EditionCopier, Passage
from gravepress.files.images import Image
from gravepress.languages.language import ENGLISH, Language
from gravepress.model.about import About
from gravepress.model.outlines import Outlines
from gravepress.model.sections import Section
from gravepress.model.source import Audience, Source
from gravepress.model.things import anchor_for, distinct_slugs
from gravepress.plugins.no_game import game_of

Data = dict[str, Any]


@dataclass(frozen=True)
class Edition:
    """`folder` is where the source is published, from the site's root; `cover` names a file in its `images`.

    So does the `file` of each of the `portraits`, which are by their characters' names. `links_to` are the folders of
    the sources that its links lead to. `borrowed` has the `title`, `authors`, `license` and `credits` of each frame,
    page or the like whose words it shows. `anchors` has the id of each character and the like, in the keeper's edition.
    """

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
    portraits: dict[str, Data] = field(default_factory=dict)
    picture_credits: list[str] = field(default_factory=list)
    cover_credit: str = ""
    cover_as_is: bool = False
    links_to: tuple[str, ...] = ()
    borrowed: list[Data] = field(default_factory=list)
    anchors: dict[str, str] = field(default_factory=dict)


class Made(NamedTuple):
    """An edition, the images that it shows, by file name, and the place of each block, by its origin."""

    edition: Edition
    images: dict[str, Image]
    places: dict[int, Place]


def make_edition(
    source: Source, audience: Audience, outlines: Outlines = lambda _: None, language: Language = ENGLISH
) -> Made:
    """`outlines` are for links to other sources' headings. Our own words are put in the `language`."""
    has_content = audience in ("keeper", "players")
    # First, since a game may only now draw on other sources, and on their portraits.
    games = {"content": source.content.view(audience), "aids": source.content.aids(audience)} if has_content else {}
    public, copier = (EditionCopier.of(source, each, outlines, language) for each in ("public", audience))
    public.places = copier.places
    game = game_of(source.system)
    parts: Data = copier.copy(games)
    if source.is_page:
        is_shown = audience == "keeper" or (audience != "handout" and not source.is_keepers_page)
        parts["sections"] = page_sections(source, copier) if is_shown else []
    elif has_content:
        parts["sections"] = _sections(source, copier, audience)
    if audience in ("keeper", "handout"):
        parts["handouts"] = _handouts(source, copier, audience)
    edition = Edition(
        audience=audience,
        slug=source.slug,
        kind=source.kind.name,
        folder=f"{source.kind.folder}/{source.slug}",
        game={"id": game.id, "title": game.title, "credit": language.label(game.credit)},
        # The keeper reads a blurb as written; for anyone else, its boxes and links are as in all that players see.
        about=(copier if audience == "keeper" else public).copy(source.about),
        cover=source.cover.file_name if source.cover else None,
        notes=copier.uncalled_notes(),
        portraits=copier.portraits,
        picture_credits=list(public.credits | copier.credits),
        cover_credit=str(source.cover_choice.credit),
        cover_as_is=source.cover_choice.as_is,
        links_to=tuple(sorted(copier.links.folders)),
        anchors=_anchors(source) if audience == "keeper" and source.rolls else {},
        **parts,
    )
    cover = {source.cover.file_name: source.cover} if source.cover else {}
    return Made(edition, cover | public.images | copier.images, copier.places)


def with_credits(made: Made, others: Iterable[Source], language: Language) -> Made:
    """Only those that this audience is shown, so that a credit gives nothing away."""
    credits = {each.front.place.in_file()[0].name: _credit(each.about, language) for each in others}
    credits = {name: each for name, each in credits.items() if each["authors"] or each["license"] or each["credits"]}
    shown = {place.in_file()[0].name for place in made.places.values()} if credits else ()
    return made._replace(edition=replace(made.edition, borrowed=[credits[name] for name in credits if name in shown]))


def _anchors(source: Source) -> dict[str, str]:
    things = (*source.directory.terms, *source.directory.things)
    return {str(each.name): each.anchor for each in things if each.name and each.kind != "rule"}


def _credit(about: About, language: Language) -> Data:
    label = language.say(message("%(label)s:", label=message("Based on")))
    lines = [f"{label} {line}" for line in about.based_on.lines(keepers=False)]
    lines += [str(line) for each in about.credits for line in each.lines(keepers=False)]
    people = {"authors": list(map(str, about.authors)), "credits": lines}
    return {"title": str(about.title), "license": str(about.license or ""), **people}


def _sections(source: Source, copier: EditionCopier, audience: Audience) -> list[Data]:
    return [
        copier.copy({
            "key": section.key,
            "title": _title(section, copier.language),
            "heading": _heading(section, source, copier.language),
            "subtitle": section.subtitle,
            "who": section.who,
            "anchor": source.anchors[section],
            "pin": copier.pin(section),
            "body": section.body,
        })
        for section in source.sections
        if audience == "keeper" or section.for_players
    ]  # fmt: skip


def _title(section: Section, language: Language) -> str:
    printed = section.meaning.printed(language) if section.meaning else section.title
    return section.title if printed == section.title else Translation.of(printed, section.title)


def _heading(section: Section, source: Source, language: Language) -> str:
    """The writer's own “Intro d’Odile” or “Intro des Fährmanns”, whose grammar no message could supply."""
    return section.meaning.lead if section.meaning and section.who and language == source.language else ""


def _handouts(source: Source, copier: EditionCopier, audience: Audience) -> list[Data]:
    handouts = []
    for handout, name in zip(source.handouts, distinct_slugs(each.title for each in source.handouts), strict=True):
        if handout.print_only and audience == "keeper":
            continue
        # Each is read alone, so each has its own footnotes.
        own = (
            copier
            if audience == "keeper"
            else EditionCopier.of(source, audience, copier.links.outlines, copier.language)
        )
        own.places = copier.places
        anchor = anchor_for(handout.title) if handout.linkable else f"handout-{name}"
        parts = {"title": handout.title, "style": handout.style, "name": name, "anchor": anchor, "body": handout.body}
        handouts.append(own.copy(parts | {"print_only": handout.print_only, "character": handout.character}))
        copier.images |= own.images
        copier.credits |= own.credits
    return handouts
