"""The anthologies that a project's settings ask for, or else one for each game."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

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
from gravepress.project.pack_keys import read_isbn, read_spine
from gravepress.schema.values import Value

_A_PAGE = "a page of this project"


class Cover(NamedTuple):
    image: Image | None = None
    credit: str = ""
    as_is: bool = False


@dataclass(frozen=True)
class Pack:
    """`stories`, `front` and `back` are the paths of its sources, in order. Drafts are not among them.

    `images` are those of the `foreword` and the `blurb`. `spine` is in inches.
    """

    slug: str
    title: str
    stories: tuple[str, ...]
    _: KW_ONLY
    front: tuple[str, ...] = ()
    back: tuple[str, ...] = ()
    subtitle: str = ""
    editors: tuple[str, ...] = ()
    publisher: str = ""
    isbn: str = ""
    cover: Cover = Cover()  # noqa: RUF009
    back_cover: Cover = Cover()  # noqa: RUF009
    foreword: Prose = field(default_factory=Prose)
    blurb: Prose = field(default_factory=Prose)
    images: Mapping[Element, Image] = field(default_factory=dict)
    index: bool = False
    leave_out: tuple[str, ...] = ()
    spine: float | None = None
    settings: Value | None = None

    @property
    def picture_credits(self) -> list[str]:
        """Those of the foreword and the blurb."""
        shown = (each for prose in (self.foreword, self.blurb) for each in prose.walk(keepers=False))
        return [each.attrs["credit"].plain_text for each in shown if each in self.images and "credit" in each.attrs]

    @property
    def stem(self) -> str:
        return f"packs/{self.slug}"


def read_packs(packs: Value, labels: Mapping[str, Label], load_image: ImageLoader, log: Log) -> list[Pack]:
    stories = {path: label for path, label in labels.items() if not (label.is_companion or label.is_page)}
    if not packs.given:
        return _one_for_each_game(stories)

    story_names = _names(stories)
    page_names = _names({path: label for path, label in labels.items() if label.is_page or not label.kind})
    found: dict[str, Pack] = {}
    for pack in (pack for pack in packs if pack["title"].given):
        title = pack["title"].text
        if short_slug(title) in found:
            log.report("duplicate-slug", title.place, f"there is already a pack {quoted(title)}", "retitle one of them")
        taken: set[str] = set()
        lists = (
            _listed(pack["installments"].texts, story_names, "a story of this project", taken, log),
            *(_listed(pack[key].texts, page_names, _A_PAGE, taken, log) for key in ("front", "back")),
        )
        own, front, back = (tuple(path for path in each if not labels[path].draft) for each in lists)
        found[short_slug(title)] = Pack(
            short_slug(title),
            str(title),
            own,
            front=front,
            back=back,
            subtitle=str(pack["subtitle"].text),
            editors=tuple(map(str, pack["editors"].texts)),
            publisher=str(pack["publisher"].text),
            isbn=read_isbn(pack["isbn"], log),
            cover=_cover(pack["cover"], load_image, log),
            back_cover=_cover(pack["back_cover"], load_image, log),
            foreword=pack["foreword"].prose,
            blurb=pack["blurb"].prose,
            images=_checked_prose(pack, "foreword", load_image, log) | _checked_prose(pack, "blurb", load_image, log),
            index=pack["index"].flag,
            leave_out=tuple(sorted(set(map(str, pack["leave_out"].texts)))),
            spine=read_spine(pack["spine"], log),
            settings=pack,
        )
    return [pack for pack in found.values() if pack.stories]


def _names(labels: Mapping[str, Label]) -> Names[str]:
    return Names((name, path) for path, each in labels.items() for name in (each.slug, Path(path).name, each.title))


def _cover(value: Value, load_image: ImageLoader, log: Log) -> Cover:
    said = CoverChoice.read(value)
    return Cover(load_image(said.image, said.image.place, log) if said.image else None, str(said.credit), said.as_is)


def _checked_prose(pack: Value, key: str, load_image: ImageLoader, log: Log) -> dict[Element, Image]:
    """Its pictures."""
    prose = pack[key].prose
    if re.fullmatch(r"\S+\.(?:md|txt)", pack[key].text):
        help = "write the words themselves, after a | and on indented lines"
        log.report("invalid-value", pack[key].place, f"a {key} is text, not the name of a file", help)
    for problem in unsafe_in_foreword(prose):
        log.add("unsafe-handout", problem)
    for problem in slips_in(prose.walk()):
        log.add("picture-options", problem)
    for picture in filter(has_bare_caption, prose.walk(keepers=False)):
        log.add("hidden-caption", caption_withheld(picture))
    loaded = {each: load_image(each.image_name, each.place, log) for each in prose.walk() if each.tag is Tag.IMAGE}
    return {element: image for element, image in loaded.items() if image}


def _listed(typed_names: Sequence[Text], names: Names[str], what: str, taken: set[str], log: Log) -> list[str]:
    paths: list[str] = []
    for typed in typed_names:
        fits = names.fitting(typed)
        if len(fits) != 1:
            slugs = [name for name in names.names if (path := names.exact(name)) and name == slug_of(Path(path))]
            problem = unresolved(typed, [name for name, _ in fits], slugs, what)
            if what == _A_PAGE and not slugs:
                problem = replace(problem, help="a page is a file among the stories, with a title and “kind: page”")
            log.add("unknown-reference", problem)
        elif fits[0][1] in taken:
            log.report("duplicate-name", typed.place, f"{quoted(typed)} is already in this pack", "list it once")
        else:
            paths.append(fits[0][1])
            taken.add(fits[0][1])
    return paths


def _one_for_each_game(stories: Mapping[str, Label]) -> list[Pack]:
    in_order = sorted((path for path in stories if not stories[path].draft), key=lambda p: stories[p].title.casefold())
    packs = [
        Pack(game.id, game.title, tuple(path for path in in_order if stories[path].system == game.id))
        for game in installed_games().values()
    ]
    return [pack for pack in packs if pack.stories]
