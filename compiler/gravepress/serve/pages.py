"""One entry of the plan at a time: the current file, or the last good one while there are errors."""

import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus

from gravepress.core.digests import key_of
from gravepress.core.findings import fails
from gravepress.engine.cache import CacheFaultError
from gravepress.engine.editions import Publication, publication
from gravepress.engine.labels import SourceId, chosen_with_companions, labels, with_built_in
from gravepress.engine.plan import File, Output
from gravepress.engine.queries import Context
from gravepress.engine.settings import library_title
from gravepress.engine.sources import check
from gravepress.engine.themes import assets
from gravepress.outputs import catalogue, plan
from gravepress.project.entries import Label
from gravepress.publish.checking import project_findings, usual_selection
from gravepress.serve.answers import Answer, Problems, missing_page, plain_page

_RECENT_BYTES = 40_000_000
# For this long, the catalogue is waited for. After that, a list of titles stands in for it.
_PATIENCE_SECONDS = 0.6
_NEVER_GOOD = "It will appear here as soon as the errors are mended and saved."


def listed_sources(context: Context) -> dict[SourceId, Label]:
    """All that the catalogue has."""
    found = labels(context)
    return with_built_in(context, {name: found[name] for name in chosen_with_companions(context)})


def sources_at(context: Context, path: str) -> dict[SourceId, Label]:
    """Those whose folder holds the path: more than one only if their slugs clash.

    Failing that, those with its slug, which may be too broken to know their folder, or have just moved to another.
    """
    found = with_built_in(context, labels(context)).items()
    holders = {source: each for source, each in found if each.folder and path.startswith(f"{each.folder}/")}
    if holders or path in assets(context, False):
        return holders
    return {source: each for source, each in found if each.slug in path.split("/")[1:-1][:1]}


def warm_up(context: Context, path: str) -> bool:
    """A page that came from the cache has loaded no schema or template, and its first save would wait for them."""
    with Problems().noted(path):
        own = [publication(context, source) for source in sources_at(context, path)]
        context.engine.warm_up([plan(context, own, usual_selection(context))[path].query])
        return bool(own) and not path.endswith(catalogue.PATH)
    return False


class Pages:
    def __init__(self) -> None:
        self._good_files: dict[str, File] = {}
        self._good_publications: dict[SourceId, Publication] = {}
        # The cache may be emptied while the last good page is all that there is to show.
        self._recent: OrderedDict[str, bytes] = OrderedDict()
        self._look = ""

    def answer(self, context: Context, path: str) -> Answer:
        sources, problems = sources_at(context, path), Problems(project_findings(context))
        is_sound, first = not fails(problems.findings), next(iter(sources.values()), None)
        if first and first.folder and not path.startswith(f"{first.folder}/"):
            return replace(missing_page(), moved_to=first.page)
        if is_sound or not self._look:
            self._look = key_of([library_title(context), assets(context, False)])
        if path == catalogue.PATH and (waiting := self._waiting_for_catalogue(context)):
            return replace(waiting, findings=problems.findings)
        wanted = listed_sources(context) if path == catalogue.PATH else sources
        found = {source: self._publication(context, source, problems) for source in wanted}
        if path == catalogue.PATH:
            found = {source: each or self._last_good_publication(context, source) for source, each in found.items()}
        answer = None if is_sound else self._last_good(context, path)
        if not answer and (any(found.values()) or not sources):
            answer = self._current(context, list(filter(None, found.values())), path, problems)
        answer = answer or self._last_good(context, path) or _not_yet(first.slug if first else "This page")
        look = self._look if answer.status is HTTPStatus.OK else ""
        draft = bool(first and first.draft)
        return replace(answer, look=look, findings=problems.findings, failures=problems.failures, draft=draft)

    def without_a_project(self, path: str, failure: str) -> Answer:
        held = Answer(content=self._recent[path], held=True, look=self._look) if path in self._recent else None
        return replace(held or _not_yet("The preview"), failures=[failure])

    def make_all(self, context: Context, source: SourceId) -> Problems:
        """So that each of its pages has a last good version, seen or not."""
        problems = Problems()
        if own := self._publication(context, source, problems):
            pages = (each for each in plan(context, [own], usual_selection(context)).values() if not each.is_laid_out)
            for output in (each for each in pages if each.path.startswith(f"{own.folder}/")):
                self._file(context, output, problems)
        return problems

    def _publication(self, context: Context, source: SourceId, problems: Problems) -> Publication | None:
        with problems.noted(str(source)):
            problems.findings += check(context, source).findings if isinstance(source, str) else []
            self._good_publications[source] = publication(context, source)
            return self._good_publications[source]
        return None

    def _file(self, context: Context, output: Output, problems: Problems) -> File | None:
        with problems.noted(output.source or output.path):
            file = context.get(output.query)
            if not fails(project_findings(context)):
                self._good_files[output.path] = file
            return file
        return None

    def _current(
        self, context: Context, publications: list[Publication], path: str, problems: Problems
    ) -> Answer | None:
        """None if it cannot be made."""
        if output := plan(context, publications, usual_selection(context)).get(path):
            file = self._file(context, output, problems)
            return Answer(content=self._content(context, path, file)) if file else None
        self._good_files.pop(path, None)
        self._recent.pop(path, None)
        return missing_page([(each.title, f"{each.folder}/index.html") for each in publications])

    def _last_good(self, context: Context, path: str) -> Answer | None:
        with suppress(KeyError, CacheFaultError):
            self._content(context, path, self._good_files[path])
        return Answer(content=self._recent[path], held=True) if path in self._recent else None

    def _last_good_publication(self, context: Context, source: SourceId) -> Publication | None:
        found = self._good_publications.get(source)
        return found if found and context.engine.cache.has(name for _, name in found.abstracts) else None

    def _content(self, context: Context, path: str, file: File) -> bytes:
        content = self._recent[path] = context.engine.cache.content(file.sha256, file.pieces)
        self._recent.move_to_end(path)
        while sum(map(len, self._recent.values())) > max(_RECENT_BYTES, len(content)):
            self._recent.popitem(last=False)
        return content

    def _waiting_for_catalogue(self, context: Context) -> Answer | None:
        sources, deadline = listed_sources(context), time.monotonic() + _PATIENCE_SECONDS
        for done, source in enumerate(sources):
            if time.monotonic() >= deadline:
                busy = f"Reading the stories: {done} of {len(sources)}"
                if content := self._recent.get(catalogue.PATH):
                    return Answer(content=content, look=self._look, busy=busy)
                links = sorted((each.title or each.slug, each.page) for each in sources.values())
                words = "The catalogue is on its way. Any of these can be opened now."
                return Answer(content=plain_page(library_title(context) or "Stories", words, links), busy=busy)
            self._publication(context, source, Problems())
        return None


def _not_yet(name: str) -> Answer:
    page = plain_page(f"{name} cannot be shown yet", _NEVER_GOOD)
    return Answer(content=page, status=HTTPStatus.UNPROCESSABLE_ENTITY)
