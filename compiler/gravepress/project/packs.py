"""The anthologies that a project's settings ask for, or else one for each game."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gravepress.core.names import Names
from gravepress.core.places import Text
from gravepress.core.problems import Log, quoted
from gravepress.files.images import Image, ImageLoader
from gravepress.lint.rules.pictures import caption_withheld, slips_in
from gravepress.lint.unsafe_prose import unsafe_in_foreword
from gravepress.model.pictures import CoverChoice, has_bare_caption
from gravepress.model.source import unresolved
from gravepress.model.things import short_slug
from gravepress.parse.prose import Element, Prose, Tag
from gravepress.plugins.registry import installed_games
from gravepress.project.entries import Label, slug_of
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Pack:
    """`stories` are the paths of its sources, in order. Drafts are not among them."""

    slug: str
    title: str
    stories: tuple[str, ...]
    cover: Image | None = None
    foreword: Prose = field(default_factory=Prose)
    foreword_images: Mapping[Element, Image] = field(default_factory=dict)
    settings: Value | None = None
    cover_credit: str = ""
    cover_as_is: bool = False

    @property
    def picture_credits(self) -> list[str]:
        """Those of the foreword."""
        shown = (each for each in self.foreword.walk(keepers=False) if each in self.foreword_images)
        return [each.attrs["credit"].plain_text for each in shown if "credit" in each.attrs]

    @property
    def stem(self) -> str:
        return f"packs/{self.slug}"


def read_packs(packs: Value, labels: Mapping[str, Label], load_image: ImageLoader, log: Log) -> list[Pack]:
    stories = {path: label for path, label in labels.items() if not label.is_companion}
    if not packs.given:
        return _one_for_each_game(stories)

    names = Names((name, path) for path, each in stories.items() for name in (each.slug, Path(path).name, each.title))
    found: dict[str, Pack] = {}
    for pack in (pack for pack in packs if pack["title"].given):
        title, cover, foreword = pack["title"].text, CoverChoice.read(pack["cover"]), pack["foreword"].prose
        if short_slug(title) in found:
            log.report("duplicate-slug", title.place, f"there is already a pack {quoted(title)}", "retitle one of them")
        if re.fullmatch(r"\S+\.(?:md|txt)", pack["foreword"].text):
            help = "write the words themselves, after a | and on indented lines"
            log.report("invalid-value", pack["foreword"].place, "a foreword is text, not the name of a file", help)
        _check_foreword(foreword, log)
        images = (each for each in foreword.walk() if each.tag is Tag.IMAGE)
        pictures = {each: load_image(each.image_name, each.place, log) for each in images}
        found[short_slug(title)] = Pack(
            slug=short_slug(title),
            title=str(title),
            stories=tuple(path for path in _listed(pack["installments"].texts, names, log) if not labels[path].draft),
            cover=load_image(cover.image, cover.image.place, log) if cover.image else None,
            foreword=foreword,
            foreword_images={element: picture for element, picture in pictures.items() if picture},
            settings=pack,
            cover_credit=str(cover.credit),
            cover_as_is=cover.as_is,
        )
    return [pack for pack in found.values() if pack.stories]


def _check_foreword(foreword: Prose, log: Log) -> None:
    for problem in unsafe_in_foreword(foreword):
        log.add("unsafe-handout", problem)
    for problem in slips_in(foreword.walk()):
        log.add("picture-options", problem)
    for picture in filter(has_bare_caption, foreword.walk(keepers=False)):
        log.add("hidden-caption", caption_withheld(picture))


def _listed(typed_names: Sequence[Text], names: Names[str], log: Log) -> list[str]:
    paths: list[str] = []
    for typed in typed_names:
        fits = names.fitting(typed)
        if len(fits) != 1:
            slugs = [name for name in names.names if (path := names.exact(name)) and name == slug_of(Path(path))]
            problem = unresolved(typed, [name for name, _ in fits], slugs, "a story of this project")
            log.add("unknown-reference", problem)
        elif fits[0][1] in paths:
            log.report("duplicate-name", typed.place, f"{quoted(typed)} is already in this pack", "list it once")
        else:
            paths.append(fits[0][1])
    return paths


def _one_for_each_game(stories: Mapping[str, Label]) -> list[Pack]:
    in_order = sorted((path for path in stories if not stories[path].draft), key=lambda p: stories[p].title.casefold())
    packs = [
        Pack(game.id, game.title, tuple(path for path in in_order if stories[path].system == game.id))
        for game in installed_games().values()
    ]
    return [pack for pack in packs if pack.stories]
