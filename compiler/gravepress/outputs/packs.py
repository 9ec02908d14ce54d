"""An anthology: its own front and back matter, merged with the finished PDFs of its stories."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from gravepress.core.names import fold
from gravepress.core.problems import counted
from gravepress.edition.editions import Data, Edition
from gravepress.edition.forewords import copy_foreword
from gravepress.engine.covers import pack_design
from gravepress.engine.editions import HANDOUTS, Publication, drawn_cover
from gravepress.engine.formats import Format
from gravepress.engine.packs import pack_at, pack_lists
from gravepress.engine.plan import Pdf, PdfFile, PdfJob, Site
from gravepress.engine.printing import fingerprint, finish, layout_job, stored
from gravepress.engine.queries import Context, Query, cached_query, memory_query, worker_query
from gravepress.engine.themes import has_own_templates, templates, theme
from gravepress.files.images import Image
from gravepress.model.source import Audience
from gravepress.outputs.sheets import blank_sheets
from gravepress.pdf.jobs import FOLIO_SHARED, Bookmark, FolioFont
from gravepress.pdf.merge.outlines import Part, outline, starts

if TYPE_CHECKING:
    from gravepress.pdf.merge.book import Book

_FOLDER = "packs"
_MOST_LAYOUTS = 3
# So that an edit to a handout does not lay out those of a whole long book again.
_STORIES_A_RUN = 12


@dataclass(frozen=True)
class _Anthology:
    stem: str
    format: Format
    stories: tuple[Publication, ...]

    @property
    def games(self) -> dict[str, str]:
        return {story.system: story.game_title for story in self.stories}

    @property
    def look(self) -> str | None:
        """The game whose styles it has, if it has only one."""
        return self.stories[0].system if len(self.games) == 1 else None


class _Chapter(NamedTuple):
    """`under` and `of` are as in a Part. `story` is its place among the pack's, if it is one."""

    job: Query[PdfJob]
    under: str | None = None
    of: str | None = None
    story: int | None = None


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    """A pack is left out unless the site has the keeper's edition of all its stories."""
    kept = {each.path: each for each in site.stories if any(kind.audience == "keeper" for kind in each.kinds)}
    own: dict[tuple[str | None, Format], list[_Chapter]] = defaultdict(list)
    audiences = ("keeper", "handout") if _has_own_handouts(context) else ("keeper",)
    for pdf in (pdf for pdf in site.pdfs if pdf.audience in audiences):
        own[pdf.source, pdf.format].append(
            _Chapter(pdf.job, "Handouts to print" if pdf.audience == "handout" else None)
        )
    packs = [each for each in pack_lists(context) if all(name in kept for name in each.stories)]
    for pack, format in ((pack, format) for format in site.laid_out for pack in packs):
        book = _Anthology(pack.stem, format, tuple(kept[name] for name in pack.stories))
        extras = [each for each in site.publications if each.in_packs and each.path and each.system in book.games]
        chapters = [each._replace(story=n) for n, name in enumerate(pack.stories) for each in own[name, format]]
        chapters += _gathered_handouts(book, extras) if "handout" not in audiences else ()
        chapters += [chapter for each in extras for chapter in own[each.path, format]]
        job = _job.of(book, (*chapters, *_after_stories(context, site, book)))
        yield Pdf(stem=pack.stem, format=format, kind="pack", audience="keeper", job=job, folds=True)


@cached_query
def _has_own_handouts(context: Context) -> bool:
    """A project that sets its handouts in its own way has each story's PDF of them after that story."""
    return has_own_templates(context) and HANDOUTS.template in theme(context).own_templates


def _gathered_handouts(book: _Anthology, extras: list[Publication]) -> Iterator[_Chapter]:
    for game, game_title in book.games.items():
        owners = [each for each in (*book.stories, *extras) if each.system == game and HANDOUTS in each.kinds]
        for first in range(0, len(owners), _STORIES_A_RUN):
            run, title = tuple(owners[first : first + _STORIES_A_RUN]), "Handouts to Print"
            title += f" ({first // _STORIES_A_RUN + 1})" if len(owners) > _STORIES_A_RUN else ""
            yield _Chapter(_handouts.of(book.stem, book.format, title, run), of=None if book.look else game_title)


@cached_query
def _handouts(context: Context, stem: str, format: Format, title: str, owners: tuple[Publication, ...]) -> PdfJob:
    editions = [each.abstract(context, "handout") for each in owners]
    pictures = {path: name for each in owners for path, name in each.shown_to("handout", _FOLDER).items()}
    edition = replace(editions[0], folder=_FOLDER, about=editions[0].about | {"title": title, "authors": []})
    template, game = "pack-handouts.html", owners[0].system
    return layout_job(context, template, stem, game, format, pictures, edition=edition, stories=editions)


def _after_stories(context: Context, site: Site, book: _Anthology) -> Iterator[_Chapter]:
    names = templates(context)
    titles = {game: None if book.look else title for game, title in book.games.items()}
    for game in (game for game in titles if f"{game}/reference.html" in names):
        template = f"{game}/appendix.html" if f"{game}/appendix.html" in names else "appendix.html"
        yield _Chapter(_back_matter.of(book, template, game), of=titles[game])
    for sheets in (each for each in blank_sheets(context, site.publications) if each.story.system in titles):
        yield _Chapter(sheets.pdf(book.format).job, of=titles[sheets.story.system])
    yield _Chapter(_back_matter.of(book, "pack-credits.html", None))


@memory_query(most=1)
def _job(context: Context, book: _Anthology, chapters: tuple[_Chapter, ...]) -> PdfJob:
    jobs = tuple(context.get(each.job) for each in chapters)
    # The contents are not known yet, so the templates stand in for what they will make of them.
    front = _front_matter(context, book, ()).fingerprint, templates(context)
    identifier = fingerprint(book.stem, front, *(job.fingerprint for job in jobs))
    return PdfJob(identifier, _pack.of(book, chapters, identifier), parts=jobs)


@cached_query
def _pack(context: Context, book: _Anthology, chapters: tuple[_Chapter, ...], identifier: str) -> PdfFile:
    jobs = [context.get(each.job) for each in chapters]
    made = finish(context, jobs)
    parts = [Part(file.contents, each.under, each.of) for each, file in zip(chapters, made, strict=True)]
    # The contents give page numbers, which depend on how long the contents are.
    length = 3 if pack_at(context, book.stem).foreword else 2
    for _ in range(_MOST_LAYOUTS):
        job = _front_matter(context, book, tuple(_contents(book, chapters, parts, length)))
        front = context.get(job.query)
        if front.contents.length == length:
            break
        length = front.contents.length
    parts, path = [Part(front.contents), *parts], f"{book.stem}-{book.format.suffix}.pdf"
    placed = zip((job, *jobs), starts(parts), strict=True)
    fixed = [each.flaws.fixed_numbers for each in (front, *made)]
    digits = None if FOLIO_SHARED in fixed else front.digits
    names = context.get_all((_numbered.of(each.query, start, digits) for each, start in placed), "Numbering")
    merged = _merge(context, path, context.store_object(parts), tuple(names), front.sha256, identifier)
    return replace(merged, flaws=replace(front.flaws, fixed_numbers=max(fixed)))


@worker_query("numbering the pages of a pack")
def _numbered(context: Context, part: Query[PdfFile], start: int, digits: FolioFont | None) -> str:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.merge.parts import prepare_part

    file = context.get(part)
    return context.store(prepare_part(context.engine.cache.content(file.sha256), file.contents, start, digits))


@memory_query(most=2)
def _open_book(context: Context, path: str) -> Book:
    """It keeps the parts that it last merged, and after an edit most are the same."""
    from gravepress.pdf.merge.book import Book

    return Book(context.engine.cache.content)


@worker_query("merging {0}")
def _merge(context: Context, path: str, parts: str, names: tuple[str, ...], first: str, identifier: str) -> PdfFile:
    book, front = _open_book(context, path), context.engine.cache.content(first)
    return stored(context, book.merge(context.stored_object(parts), names, front, identifier))


class _Entry(NamedTuple):
    title: str
    page: int
    children: tuple[_Entry, ...]
    story: int | None = None

    def for_templates(self) -> Data:
        return self._asdict() | {"children": [each.for_templates() for each in self.children]}


def _entries(marks: Iterable[Bookmark]) -> tuple[_Entry, ...]:
    return tuple(_Entry(mark.title, mark.page + 1, _entries(mark.children)) for mark in marks)


def _landmarks(story: _Entry, wanted: Sequence[str]) -> tuple[_Entry, ...]:
    """Each as often as it is wanted, since the copy of a map among the handouts has the map's name."""
    left, found = Counter(wanted), []
    for entry in (each for section in story.children for each in (section, *section.children)):
        if left[fold(entry.title)] > 0:
            left[fold(entry.title)] -= 1
            found.append(entry)
    return tuple(found)


def _contents(book: _Anthology, chapters: Sequence[_Chapter], parts: list[Part], first_page: int) -> Iterator[_Entry]:
    """The headings that every story has would only bury those that a reader looks for."""
    for chapter, part, start in zip(chapters, parts, starts(parts, first_page), strict=True):
        for entry in () if part.under else _entries(outline([part], start)):
            if chapter.story is not None:
                entry = entry._replace(children=_landmarks(entry, book.stories[chapter.story].landmarks))
            yield entry._replace(story=chapter.story)


@cached_query
def _front_matter(context: Context, book: _Anthology, contents: tuple[_Entry, ...]) -> PdfJob:
    pack, cover = pack_at(context, book.stem), _cover(context, book)
    foreword, copier = copy_foreword(pack.foreword, pack.foreword_images)
    images = copier.images | ({cover.file_name: cover} if cover else {})
    pictures = {f"{_FOLDER}/images/{name}": context.store(image.content) for name, image in images.items()}
    pictures |= {path: name for story in book.stories for path, name in story.shown_to("public", story.folder).items()}
    return layout_job(
        context,
        "pack-front.html",
        book.stem,
        book.look,
        book.format,
        pictures,
        edition=_edition(context, book, foreword=foreword),
        stories=[story.abstract(context) for story in book.stories],
        contents=[each.for_templates() for each in contents],
    )


@cached_query
def _back_matter(context: Context, book: _Anthology, template: str, game: str | None) -> PdfJob:
    audience: Audience = "keeper" if game else "public"
    stories = [story for story in book.stories if game in (None, story.system)]
    # A pack prints the keeper's pages and the handouts, so it credits the pictures in both.
    editions = [replace(each.abstract(context, audience), picture_credits=[*each.picture_credits]) for each in stories]
    # Frames and credits may have pictures, which the templates look for in the pack's own folder.
    pictures = {path: name for story in stories for path, name in story.shown_to(audience, _FOLDER).items()}
    if not game and (cover := _cover(context, book)):
        pictures[f"{_FOLDER}/images/{cover.file_name}"] = context.store(cover.content)
    portraits = [pair for each in editions for pair in each.portraits.items()]
    uses = Counter(name for name, _ in portraits)
    edition = replace(_edition(context, book), game=editions[0].game, aids=editions[0].aids)
    # Of two characters with one name, neither gets the other's face.
    edition = replace(edition, portraits={name: found for name, found in portraits if uses[name] == 1})
    look = game or book.look
    return layout_job(context, template, book.stem, look, book.format, pictures, edition=edition, stories=editions)


def _cover(context: Context, book: _Anthology) -> Image | None:
    pack = pack_at(context, book.stem)
    return pack.cover or drawn_cover(
        context, pack.slug, [book.look] if book.look else [], pack_design(context, book.stem), is_pack=True
    )


def _edition(context: Context, book: _Anthology, **about: object) -> Edition:
    pack, first, cover = pack_at(context, book.stem), book.stories[0].abstract(context), _cover(context, book)
    blank: Data = dict.fromkeys(first.about) | {"authors": [], "content_warnings": [], "lang": first.about["lang"]}
    game = first.game if book.look else first.game | {"title": counted(len(book.games), "game")}
    about = blank | {"title": pack.title} | about
    made = Edition("keeper", pack.slug, "pack", _FOLDER, game, about, cover.file_name if cover else None)
    credits = list(dict.fromkeys(pack.picture_credits))
    return replace(made, cover_credit=pack.cover_credit, cover_as_is=pack.cover_as_is, picture_credits=credits)
