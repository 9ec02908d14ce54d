"""From a Document to a Source."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from gravepress.core import limits
from gravepress.core.names import Names, fold, near_misses
from gravepress.core.places import Text
from gravepress.core.problems import Log, quoted
from gravepress.core.spelling import misspelt
from gravepress.files.images import Image, ImageLoader
from gravepress.languages.language import CODE, ENGLISH, Language
from gravepress.model.about import About
from gravepress.model.embeds import NO_PAGES, Pages, find_embeds
from gravepress.model.headings import headings_of
from gravepress.model.map_fences import load_pictures, players_copies, read_fences
from gravepress.model.pictures import CoverChoice, picture_words, portraits_in
from gravepress.model.roll_tables import Dice, read_in_language
from gravepress.model.sections import Handout, Section, Story, heading_text, players_prose, split_story, whole_page
from gravepress.model.source import Footnote, Kind, Reading, Roll, Source
from gravepress.model.things import Directory, Listing, Thing, short_slug
from gravepress.parse.document import Document
from gravepress.parse.markdown.comments import ROLL_FENCES
from gravepress.parse.markdown.parser import parse_markdown
from gravepress.parse.prose import Element, Prose, Tag
from gravepress.schema.library import load_schema
from gravepress.schema.validation import names_lost, read_and_validate
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Setting:
    """All that a source knows of the project around it."""

    slug: str
    path: str | None
    system: str
    kind: Kind
    game_settings: Value
    companions: Callable[[str], Sequence[Source]]
    companion: Callable[[str, str], Source | None]
    unreadable: Names[str]
    others: Names[Listing]
    load_image: ImageLoader
    # Its own are added to those of its companions.
    images: dict[Element, Image]
    pages: Pages = NO_PAGES
    # The project's, for a source that names none.
    lang: str = ""
    language: Callable[[str], Language] = Language


def assemble(document: Document, setting: Setting, log: Log) -> Source:
    kind = setting.kind
    first_key = document.front.pairs[0][0].place if document.front.pairs else document.file.place(0, 3)
    whole = Text(kind.name, first_key)
    front = read_and_validate(document.front, load_schema(kind.schema), whole, log, partial(_language_of, setting))
    about = About.read(front, log, setting.lang)
    language = setting.language(about.lang)
    story, is_page = _story(document, front, log), not setting.system
    understood = headings_of(kind.sections, language)
    sections, handouts, held_to = (
        Story((whole_page(story, about.title, front["public"].flag),), (), understood)
        if is_page
        else split_story(story, understood, about.title, log)
    )

    fields = [value.prose for child in front if child.key != "sections" for value in child.walk() if value.prose]
    homes = [(section.body, section) for section in sections]
    homeless = [(prose, None) for prose in (*fields, *(handout.body for handout in handouts))]
    rolls = _rolls([*homes, *homeless], document, kind, language, log)
    outcomes = [value.prose for roll in rolls.values() for value in roll.value.walk() if value.prose]
    written = (*(body for body, _ in (*homes, *homeless)), *outcomes)
    read_in_language(written, language)

    extra_prose: list[Prose] = []
    reading = Reading(
        front=front,
        about=about,
        sections=sections,
        handouts=handouts,
        rolls=tuple(rolls.values()),
        settings=setting.game_settings,
        log=log,
        companions=setting.companions,
        companion=setting.companion,
        unreadable=setting.unreadable,
        names_lost=names_lost(front),
        language=language,
        _extra_prose=extra_prose,
    )
    content = kind.read(reading)

    prose = (*written, *extra_prose)
    prose += tuple(picture_words(element for each in prose for element in each.walk()))
    for element in (element for each in prose for element in each.walk()):
        _inspect(element, setting, log)
    for portrait in portraits_in(front):
        if image := setting.load_image(portrait.image_name, portrait.place, log, small=True):
            setting.images[portrait] = image
    cover = CoverChoice.read(front["cover"]).image
    bodies = [body for body, _ in homes]
    maps = read_fences(prose, bodies, handouts, front, document.budget, log)
    setting.images.update(load_pictures(maps, setting.load_image, log))
    handouts = (*handouts, *players_copies(() if is_page else maps), *content.handouts())
    things = [*content.things(), *(Thing(handout.title, "handout") for handout in handouts if handout.linkable)]
    anchors, headings = _headings(sections)
    directory = Directory(things, headings, content.terms, content.keywords, setting.others, understood, language)
    return Source(
        slug=setting.slug,
        path=setting.path,
        file=document.file,
        system=setting.system,
        kind=kind,
        front=front,
        about=content.about(about),
        content=content,
        sections=sections,
        handouts=handouts,
        rolls=rolls,
        footnotes=_footnotes(prose, sections, handouts, log),
        prose=prose,
        directory=directory,
        anchors=anchors,
        images=setting.images,
        maps=maps,
        cover=setting.load_image(cover, cover.place, log) if cover else None,
        names_lost=reading.names_lost,
        language=language,
        headings=held_to,
        embeds=find_embeds(prose, [*bodies, *(each.body for each in handouts)], front, setting.pages),
    )


def _language_of(setting: Setting, unchecked: Value) -> Language:
    typed = unchecked["lang"].text
    return setting.language(typed.replace("_", "-") if CODE.fullmatch(typed) else setting.lang or "en")


def _story(document: Document, front: Value, log: Log) -> list[Element]:
    blocks: list[Element] = []
    for section in front["sections"].children:
        words = Element(Tag.TEXT, section.key.place, text=section.key.lstrip("# "))
        # Level 0, so that any heading in the section's own Markdown is below it.
        blocks += [Element(Tag.HEADING, section.key.place, (words,), attrs={"level": 0}), *section.prose.blocks]
    return [*blocks, *(parse_markdown(document.body, log).blocks if document.body else ())]


def _rolls(
    homes: Iterable[tuple[Prose, Section | None]], document: Document, kind: Kind, language: Language, log: Log
) -> dict[Element, Roll]:
    # Imported here so that a build with nothing to read does not wait for PyYAML.
    from gravepress.parse.yaml_reader import read_fenced_yaml

    rolls = {}
    for prose, section in homes:
        for element in prose.walk():
            if element.tag is Tag.ROLL and kind.roll_schema:
                name = Text("roll", element.place)
                if node := read_fenced_yaml(element.attrs["source"], document.budget, log):
                    value = read_and_validate(node, load_schema(kind.roll_schema), name, log, lambda _: language)
                    rolls[element] = Roll(value, section)
    return rolls


def _inspect(element: Element, setting: Setting, log: Log) -> None:
    """Load an image; refuse dice that are too many, and a roll that would be printed as code for a slip in its name."""
    if element.tag is Tag.IMAGE and (image := setting.load_image(element.image_name, element.place, log)):
        setting.images[element] = image
    elif element.tag is Tag.TABLE and (dice := Dice.heading(element, ENGLISH)) and not dice.within_limits:
        help = f"roll at most {limits.RATING} dice, for a total of at most {limits.TABLE_RESULTS:,}"
        log.report("limit", element.children[0].children[0].place, "these dice are too many or too large", help)
    elif element.tag is Tag.CODE_BLOCK and near_misses(info := element.attrs.get("info", ""), ROLL_FENCES):
        typed = Text(element.place.raw, element.place)
        start = max(typed.find(info), 0)
        message = f"a block of {quoted(info)} is not a roll, and would be printed as it is"
        log.add("invalid-value", misspelt(typed.part(start, start + len(info)), ROLL_FENCES, message))


def _footnotes(
    prose: Sequence[Prose], sections: Iterable[Section], handouts: Iterable[Handout], log: Log
) -> dict[str, Footnote]:
    shareable = {element for each in players_prose(sections) for element in each.walk(keepers=False)}
    # Footnotes gather at the end of a file, in its last handout, so being there does not make one the players'.
    # It is theirs only if nothing else calls for it.
    in_handouts = {element for handout in handouts for element in handout.body.walk(keepers=False)}
    marks = (element for each in prose for element in each.walk() if element.tag is Tag.FOOTNOTE_MARK)
    called_elsewhere = {mark.attrs["label"] for mark in marks if mark not in in_handouts}
    shareable |= {element for element in in_handouts if element.attrs.get("label") not in called_elsewhere}
    notes: dict[str, Footnote] = {}
    for element in (element for each in prose for element in each.walk() if element.tag is Tag.FOOTNOTE):
        first = notes.setdefault(element.attrs["label"], Footnote(element, element in shareable)).element
        if first is not element:
            message = f"there is already a footnote [^{element.attrs['label']}], on line {first.place.line}"
            log.report("duplicate-name", element.place, message, "give this one another label")
    return notes


def _headings(sections: Iterable[Section]) -> tuple[dict[Section | Element, str], list[tuple[str, Thing]]]:
    """An anchor for each section and subheading, and the names that link to them."""
    anchors: dict[Section | Element, str] = {}
    names: list[tuple[str, Thing]] = []
    used: Counter[str] = Counter()
    for section in sections:
        own_names = [section.title, f"{section.title}: {section.subtitle}", section.heading, section.subtitle]
        named: dict[Section | Element, list[str]] = {section: own_names if section.title else [""]}
        named |= {each: [heading_text(each)] for each in section.body.walk() if each.tag is Tag.HEADING}
        for owner, spellings in named.items():
            slug = short_slug((owner is section and section.anchored_as) or spellings[0])
            used[slug] += 1
            anchors[owner] = f"at-{slug}" if used[slug] == 1 else f"at{used[slug]}-{slug}"
            thing = Thing(spellings[0], "heading", own_anchor=anchors[owner])
            names += [(spelling, thing) for spelling in spellings if fold(spelling)]
    return anchors, names
