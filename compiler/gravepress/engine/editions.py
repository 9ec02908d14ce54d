"""A source's editions, and the little that other pages and packs need to know of them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from gravepress.core import limits
from gravepress.core.names import fold
from gravepress.edition.editions import Edition, Made, make_edition, with_credits
from gravepress.edition.extracts import characters_of
from gravepress.edition.passages import Passage
from gravepress.engine.covers import story_design
from gravepress.engine.labels import SourceId
from gravepress.engine.languages import language, project_language
from gravepress.engine.plan import File
from gravepress.engine.queries import Context, memory_query, worker_query
from gravepress.engine.sources import drawn_on, outline, sound_source
from gravepress.engine.themes import theme
from gravepress.files.images import Image
from gravepress.languages.language import Language
from gravepress.model.pages import page_editions
from gravepress.model.source import Audience, EditionKind, Source
from gravepress.model.things import distinct_slugs
from gravepress.parse.prose import Tag
from gravepress.plugins.no_game import game_of
from gravepress.theme.cover_designs import Design

AUDIENCES: tuple[Audience, ...] = ("public", "players", "handout", "keeper")
HANDOUTS = EditionKind("handouts", "handout", "handouts.html", "Handouts", html=False)
_MOST_LESSER_LANDMARKS = 6


class Picture(NamedTuple):
    name: str
    audience: Audience
    file: File


@dataclass(frozen=True, kw_only=True)
class Publication:
    """An edit to a story's prose leaves this as it was, and so leaves the catalogue and a pack's own pages too.

    `abstracts` are its editions without the story, by their names in the cache. `handouts` name those with a page,
    and `pictured` those with a PNG. `characters` have a page each, and are pairs of an edition's name and theirs.
    `landmarks` are the headings that no other story is likely to have. `links_to` are the folders of the sources that
    the keeper's edition links to.
    """

    source: SourceId
    slug: str
    folder: str
    title: str
    system: str
    game_title: str
    lang: str
    is_story: bool
    is_page: bool = False
    in_packs: bool
    draft: bool
    kinds: tuple[EditionKind, ...]
    handouts: tuple[str, ...]
    pictured: tuple[str, ...]
    characters: tuple[tuple[str, str], ...]
    landmarks: tuple[str, ...]
    pictures: tuple[Picture, ...]
    abstracts: tuple[tuple[Audience, str], ...]
    picture_credits: tuple[str, ...]
    links_to: tuple[str, ...] = ()

    @property
    def path(self) -> str | None:
        return self.source if isinstance(self.source, str) else None

    def only_for(self, audiences: Collection[Audience]) -> "Publication":
        return replace(
            self,
            kinds=tuple(each for each in self.kinds if each.audience in audiences),
            handouts=self.handouts if "handout" in audiences else (),
            pictured=self.pictured if "handout" in audiences else (),
            pictures=tuple(each for each in self.pictures if each.audience in audiences),
        )

    def language(self, context: Context) -> Language:
        return language(context, self.lang, self.system)

    def abstract(self, context: Context, audience: Audience = "public") -> Edition:
        found: Edition = context.stored_object(dict(self.abstracts)[audience])
        return found

    def shown_to(self, audience: Audience, folder: str) -> dict[str, str]:
        """The pictures' names in the cache, by their paths as if it were published in that folder."""
        shown = (each for each in self.pictures if each.audience == audience)
        return {f"{folder}/images/{each.name}": each.file.sha256 for each in shown}

    def stem(self, kind: EditionKind) -> str:
        """The path of an edition's PDFs, up to the format."""
        return f"{self.folder}/{self.slug}-{kind.name}"

    def template(self, kind: EditionKind) -> str:
        return kind.template if kind == HANDOUTS or self.is_page else f"{self.system}/{kind.template}"

    def address(self, kind: EditionKind) -> str:
        """The path of an edition's web page."""
        return f"{self.folder}/{'index' if self.is_page and kind.name == 'page' else kind.name}.html"

    def characters_in(self, kind: EditionKind) -> list[tuple[str, str]]:
        """The name of each, and the path of its page."""
        names = [name for edition, name in self.characters if edition == kind.name]
        paths = (f"{self.folder}/{kind.name}/{slug}.html" for slug in distinct_slugs(names))
        return list(zip(names, paths, strict=True))


def drawn_cover(
    context: Context, slug: str, subjects: list[str], design: Design | None, is_pack: bool = False
) -> Image | None:
    """The last of the `subjects` is its game. A pack of several games has none."""
    # Imported here, as the theme is.
    from gravepress.theme.covers import draw_cover

    inks = theme(context).cover_inks(subjects[-1] if subjects else None)
    return draw_cover(theme(context).files, slug, subjects, design=design, is_pack=is_pack, inks=inks)


@memory_query(most=1)
def _cover(context: Context, source_id: SourceId) -> Image | None:
    source = sound_source(context, source_id)
    if source.is_page:
        return None
    subjects = [source.about.frame or source.about.title, source.system]
    return source.cover or drawn_cover(
        context, source.slug, subjects, story_design(context, source.system, source.slug)
    )


@memory_query(most=len(AUDIENCES))
def edition(context: Context, source: SourceId, audience: Audience) -> Made:
    read = sound_source(context, source)
    # A built-in source is read once for all projects, so it knows no language.
    words = read.language if read.path else project_language(context, read.system)
    made = make_edition(read, audience, partial(outline, context), words)
    made.edition.about["lang"] = words.code
    made = with_credits(made, drawn_on(context, source), words)
    if cover := _cover(context, source):
        return Made(replace(made.edition, cover=cover.file_name), made.images | {cover.file_name: cover}, made.places)
    return made


def _landmarks(source: Source, printed: Edition) -> list[str]:
    """Its maps, and the sections that the writer named; or, if the game named them all, the first headings in them."""
    titles = zip(source.sections, (each["title"] for each in printed.sections), strict=True)
    named = [f"{title} {each.subtitle}" for each, title in titles if each.subtitle or not each.kind]
    blocks = (block for each in source.sections for block in each.body.blocks)
    lesser = (each.plain_text for each in blocks if each.tag is Tag.HEADING)
    return [*(named or islice(lesser, _MOST_LESSER_LANDMARKS)), *(each.attrs["map"].title for each in source.maps)]


@worker_query("reading {0}")
def publication(context: Context, source_id: SourceId) -> Publication:
    source = sound_source(context, source_id)
    game, made = game_of(source.system), {each: edition(context, source_id, each) for each in AUDIENCES}
    shown = {each: made[each].edition for each in AUDIENCES}
    images = {name: image for each in made.values() for name, image in each.images.items()}
    files = {name: File.of(context, image.content) for name, image in images.items()}
    abstracts = {
        each: replace(shown[each], sections=[], handouts=[], notes=Passage(), anchors={}) for each in AUDIENCES
    }
    abstracts["handout"] = shown["handout"]
    props = shown["handout"].handouts
    kinds = page_editions(source) if source.is_page else source.kind.editions
    return Publication(
        source=source_id,
        slug=source.slug,
        folder=shown["public"].folder,
        title=str(shown["public"].about["title"]),
        system=game.id,
        game_title=game.title,
        lang=shown["public"].about["lang"],
        is_story=source.kind is game.kinds[0] and not source.is_page,
        is_page=source.is_page,
        in_packs=source.kind.in_packs,
        draft=source.draft,
        kinds=(*kinds, *([HANDOUTS] if source.handouts else [])),
        handouts=tuple(each["name"] for each in props if not each["print_only"]),
        pictured=tuple(each["name"] for each in props if len(str(each["body"])) <= limits.PICTURE_OF_A_HANDOUT_LETTERS),
        characters=tuple(
            (kind.name, each["name"]) for kind in kinds for each in characters_of(shown[kind.audience], kind)
        ),
        landmarks=() if source.is_page else tuple(map(fold, _landmarks(source, shown["keeper"]))),
        pictures=tuple(Picture(name, each, files[name]) for each in AUDIENCES for name in made[each].images),
        abstracts=tuple((each, context.store_object(abstracts[each])) for each in AUDIENCES),
        links_to=shown["keeper"].links_to,
        picture_credits=tuple(dict.fromkeys(shown["keeper"].picture_credits + shown["handout"].picture_credits)),
    )
