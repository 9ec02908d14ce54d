"""What can be known of a project's sources without reading them through: which there are, and what each is called."""

from collections.abc import Callable
from posixpath import basename
from typing import Any, NamedTuple, TypeVar, cast

from gravepress.core.content_warnings import usual_wordings
from gravepress.core.names import Names
from gravepress.engine.inputs import RecordedFiles, includes_drafts, is_loose, source_files
from gravepress.engine.queries import Context, Query, cached_query, memory_query
from gravepress.engine.settings import default_game
from gravepress.model.embeds import PageFile
from gravepress.model.things import Listing
from gravepress.project.built_in import built_in_sources
from gravepress.project.entries import Entry, Label, open_entry

T = TypeVar("T")


class BuiltIn(NamedTuple):
    """A source that comes with a game, by its place among that game's."""

    system: str
    number: int

    def __str__(self) -> str:
        return f"what is built into {self.system}"


# Either that, or a file's path from the project's folder.
SourceId = str | BuiltIn


@memory_query(most=100)
def entry(context: Context, name: str) -> Entry:
    files = RecordedFiles(context)
    return open_entry(files.root / name, files, default_game(context))


@cached_query
def label(context: Context, name: str) -> Label:
    return entry(context, name).label()


@cached_query
def labels(context: Context) -> dict[str, Label]:
    """Beside a lone file, only frames and the like are of interest."""
    chosen, loose = source_files(context), is_loose(context)
    found = {name: label(context, name) for name in chosen}
    return {name: each for name, each in found.items() if chosen[name] or each.is_companion or not loose}


@cached_query
def built_in_labels(context: Context, system: str) -> dict[BuiltIn, Label]:
    return {
        BuiltIn(system, number): Label.of(source.slug, source.about.title, False, system, source.kind)
        for number, source in enumerate(built_in_sources(system))
    }


def is_left_out(context: Context, label: Label) -> bool:
    return label.draft and not includes_drafts(context)


@cached_query
def published_drafts(context: Context) -> list[str]:
    """Their folders."""
    return [each.folder for each in labels(context).values() if each.draft and not is_left_out(context, each)]


def with_built_in(context: Context, own: dict[str, Label]) -> dict[SourceId, Label]:
    """These sources, then those of their games that they do not replace."""
    published = [each for each in own.values() if each.system and not is_left_out(context, each)]
    folders, games = {each.folder for each in published}, sorted({each.system for each in published})
    built_in = (pair for game in games for pair in built_in_labels(context, game).items())
    return dict([*own.items(), *(pair for pair in built_in if pair[1].folder not in folders)])


def chosen_with_companions(context: Context) -> list[str]:
    """The sources that were asked for, and the frames and the like of their games."""
    chosen, found = source_files(context), labels(context)
    games = {each.system for name, each in found.items() if chosen[name]}
    return [name for name, each in found.items() if chosen[name] or (each.is_companion and each.system in games)]


@cached_query
def taken_slugs(context: Context) -> dict[str, str]:
    """Each file whose slug is taken, with the file that took it."""
    chosen, found = source_files(context), labels(context)
    first_with: dict[str, str] = {}
    # The chosen files come last, so that the problem is reported even if only one of the two was asked for.
    names = sorted(found, key=lambda name: (is_left_out(context, found[name]), chosen[name]))
    firsts = {name: first_with.setdefault(found[name].slug, name) for name in names if found[name].slug}
    return {name: first for name, first in firsts.items() if first != name}


@cached_query
def better_warnings(context: Context) -> dict[str, str]:
    """The content warnings that the project mostly words in another way, each with that wording."""
    return usual_wordings(warning for each in labels(context).values() for warning in each.warnings)


@cached_query
def companions(context: Context, system: str, kind: str, drafts: bool) -> dict[SourceId, tuple[str, str]]:
    """The title and slug of each of that kind: the project's, then the built-in ones that those do not replace."""
    by_slug: dict[str, tuple[SourceId, Label]] = {}
    found: list[tuple[SourceId, Label]] = [*labels(context).items(), *built_in_labels(context, system).items()]
    for source, each in found:
        if (each.system, each.kind) == (system, kind) and (drafts or not is_left_out(context, each)):
            by_slug.setdefault(each.slug, (source, each))
    return {source: (each.title, each.slug) for source, each in by_slug.values() if each.is_companion}


@cached_query
def companion_called(context: Context, system: str, kind: str, drafts: bool, typed: str) -> SourceId | None:
    found = companions(context, system, kind, drafts)
    return Names((name, source) for source, names in found.items() for name in names).find(typed)


@cached_query
def unreadable(context: Context) -> dict[str, Label]:
    """Only a file whose own error will be shown, and will stop a build, can excuse a name that leads nowhere."""
    chosen, found = source_files(context), labels(context).items()
    return {name: each for name, each in found if chosen[name] and not (each.kind or is_left_out(context, each))}


@memory_query()
def unreadable_names(context: Context) -> Names[str]:
    return Names((name, name) for each in unreadable(context).values() for name in (each.slug, each.title))


@memory_query()
def listings(context: Context) -> Names[Listing]:
    """The sources, as links find them."""
    found = list(labels(context).values())
    games = sorted({each.system for each in found if each.system})
    found += [each for game in games for each in built_in_labels(context, game).values()]
    listed = (
        Listing(
            each.slug, each.title, "" if is_left_out(context, each) else each.folder, basename(each.page), each.public
        )
        for each in found
    )
    return Names((name, listing) for listing in listed for name in (listing.title, listing.slug))


@memory_query()
def page_files(context: Context, drafts: bool) -> Names[PageFile]:
    """The pages, as `![[ ]]` finds them. A file that cannot be read may be one, and its prose must not go unmissed."""
    found = labels(context).items()
    pages = [(name, each) for name, each in found if each.is_page]
    pages += [(name, each) for name, each in found if not (each.kind or each.draft)]
    files = ((each, PageFile(name, each.title, not drafts and is_left_out(context, each))) for name, each in pages)
    return Names(
        (name, file)
        for each, file in sorted(files, key=lambda pair: pair[1].left_out)
        for name in (each.title, each.slug)
    )


@cached_query
def published_in(context: Context, folder: str) -> SourceId | None:
    found = with_built_in(context, labels(context)).items()
    return next((source for source, each in found if each.folder == folder and not is_left_out(context, each)), None)


class RecordedNames(Names[T]):
    """Records only the answers that it gave, so that a source is not made again for a name that it never sought."""

    def __init__(self, context: Context, names: Query[Names[T]], on_found: Callable[[], None] = lambda: None) -> None:
        self._context, self._query, self._on_found = context, names, on_found

    @property
    def names(self) -> list[str]:
        return list(self._ask("names", ""))

    def exact(self, typed: str) -> T | None:
        return cast(T | None, self._ask("exact", typed))

    def fitting(self, typed: str) -> list[tuple[str, T]]:
        return list(self._ask("fitting", typed))

    def _ask(self, method: str, typed: str) -> Any:
        if found := _sought(self._context, self._query, method, "".join(typed)):
            self._on_found()
        return found


@cached_query
def _sought(context: Context, names: Query[Names[Any]], method: str, typed: str) -> Any:
    found = getattr(context.get(names), method)
    return found(typed) if callable(found) else found
