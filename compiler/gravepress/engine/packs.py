"""The packs that the settings ask for, and all that is wrong with a project besides its sources."""

from functools import partial
from typing import NamedTuple

from gravepress.core.findings import Finding
from gravepress.core.problems import Log
from gravepress.engine.inputs import RecordedFiles
from gravepress.engine.labels import labels
from gravepress.engine.queries import Context, cached_query, memory_query
from gravepress.engine.settings import all_settings, judged
from gravepress.files.images import Images
from gravepress.project.packs import Pack, read_packs


class PackList(NamedTuple):
    """Enough of a Pack to plan it."""

    stem: str
    title: str
    stories: tuple[str, ...]
    front: tuple[str, ...]
    back: tuple[str, ...]
    leave_out: tuple[str, ...]
    has_index: bool
    has_title_page: bool
    has_back_cover: bool

    @classmethod
    def of(cls, pack: Pack) -> "PackList":
        has_title_page = any((pack.subtitle, pack.editors, pack.publisher, pack.isbn))
        has_back_cover = bool(pack.blurb or pack.back_cover.image)
        parts = pack.stories, pack.front, pack.back, pack.leave_out
        return cls(pack.stem, pack.title, *parts, pack.index, has_title_page, has_back_cover)


@memory_query()
def _read(context: Context) -> tuple[dict[str, Pack], Log]:
    files, log = RecordedFiles(context), Log()
    load_image = partial(Images(files, context.engine.cache.remember).load, files.root)
    packs = read_packs(all_settings(context)[0].packs, labels(context), load_image, log)
    return {each.stem: each for each in packs}, log


def pack_at(context: Context, stem: str) -> Pack:
    return _read(context)[0][stem]


@cached_query
def pack_lists(context: Context) -> list[PackList]:
    return list(map(PackList.of, _read(context)[0].values()))


@cached_query
def settings_findings(context: Context) -> list[Finding]:
    return judged(context, Log([*all_settings(context)[1].entries, *_read(context)[1].entries]))
