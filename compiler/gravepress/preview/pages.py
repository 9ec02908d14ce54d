"""The site's files by their paths: the current ones, or the last good ones while there are errors."""

import time
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path

from gravepress.core.problems import Log, ReadError
from gravepress.lint.engine import Finding
from gravepress.preview.revision import Revision, Subject
from gravepress.preview.stores import RecentFiles
from gravepress.preview.views import View, missing_page, plain_page
from gravepress.publish.cache import CacheFaultError
from gravepress.publish.publication import Publication
from gravepress.publish.site import Downloads, Site

CATALOGUE = "index.html"

_RECENT_BYTES = 40_000_000
# For this long after a save, the catalogue is waited for. After that, a list of titles stands in for it.
_PATIENCE_SECONDS = 0.6
_NEVER_GOOD = "It will appear here as soon as the errors are mended and saved."


class Pages:
    def __init__(self) -> None:
        self._last_good: dict[str, Publication] = {}
        # The cache may be emptied, or a template broken, while the last good page is all that there is to show.
        self._recent = RecentFiles(_RECENT_BYTES)
        self._catalogue: tuple[float, View] | None = None

    def view(self, revision: Revision, path: str) -> View:
        if path == CATALOGUE:
            return self._catalogue_view(revision)
        if path.startswith("assets/"):
            content = revision.theme.assets(for_print=False).get(path)
            return missing_page() if content is None else View(content=content)
        shelf, slug, *rest = (*path.split("/"), "")
        if subjects := revision.published_in(f"{shelf}/{slug}"):
            return self._source_view(revision, subjects, f"{shelf}/{slug}", path)
        moved = revision.with_slug(slug) if rest else []
        return replace(missing_page(), moved_to=revision.main_page(moved[0]) if moved else None)

    def without_a_project(self, path: str, failure: str) -> View:
        return replace(self._held(path, None, "The preview cannot be made"), failures=[failure])

    def good_publications(self, revision: Revision, subject: Subject) -> tuple[Publication, ...]:
        """None if it has errors, or draws on something that has. Otherwise they become the last good ones."""
        publications = revision.prepare(subject).publications
        if revision.broken_companions(subject):
            return ()
        for each in publications if revision.is_sound else ():
            if each.path or not revision.with_slug(each.public.slug):
                self._last_good[each.public.folder] = each
        return publications

    def forget_all_but(self, revision: Revision) -> None:
        slugs = {label.slug for label in revision.library.labels.values()}
        self._last_good = {
            folder: each for folder, each in self._last_good.items() if each.public.slug in slugs or not each.path
        }

    def _source_view(self, revision: Revision, subjects: list[Subject], folder: str, path: str) -> View:
        good = [each for subject in subjects for each in self.good_publications(revision, subject)]
        current = next((each for each in good if each.public.folder == folder), None)
        last_good = self._last_good.get(folder)
        findings, failures = problems_of(revision, subjects)
        view = None
        if current and (revision.is_sound or not last_good):
            try:
                view = self._current(revision, current, path)
            except ReadError as error:
                findings += _judged(revision, error)
        if view is None:
            content = None
            with suppress(CacheFaultError, ReadError):
                content = _file_of(revision, last_good, path) if last_good else None
            view = self._held(path, content, f"{Path(revision.name_of(subjects[0])).name} cannot be shown yet")
        look = revision.theme.key if view.status is HTTPStatus.OK else ""
        return replace(view, look=look, findings=findings, failures=failures, draft=revision.is_draft(subjects[0]))

    def _current(self, revision: Revision, publication: Publication, path: str) -> View:
        if (content := _file_of(revision, publication, path)) is None:
            title, about = publication.public.about["title"], f"{publication.public.folder}/index.html"
            page = plain_page("There is no such page", "It may have been renamed or taken out.", [(title, about)])
            return View(content=page, status=HTTPStatus.NOT_FOUND)
        self._recent.put(path, content)
        return View(content=content)

    def _held(self, path: str, content: bytes | None, title: str) -> View:
        if content := content or self._recent.get(path):
            return View(content=content, held=True)
        return View(content=plain_page(title, _NEVER_GOOD), status=HTTPStatus.UNPROCESSABLE_ENTITY)

    def _catalogue_view(self, revision: Revision) -> View:
        for subject in revision.unprepared:
            if time.perf_counter() - revision.opened > _PATIENCE_SECONDS:
                return self._stand_in(revision)
            revision.prepare(subject)
        if self._catalogue is None or self._catalogue[0] != revision.opened:
            self._catalogue = revision.opened, self._whole_catalogue(revision)
        return self._catalogue[1]

    def _whole_catalogue(self, revision: Revision) -> View:
        findings, failures = problems_of(revision, revision.subjects)
        publications = [each for subject in revision.subjects for each in self._listed(revision, subject)]
        # Its packs are those of a build, so they have no drafts.
        site = Site(revision.without_drafts, publications, revision.theme, revision.cache)
        try:
            content = site.catalogue(_downloads(revision, site)).content or b""
        except ReadError as error:
            findings += _judged(revision, error)
            view = self._held(CATALOGUE, None, "The catalogue cannot be shown yet")
        else:
            self._recent.put(CATALOGUE, content)
            view = View(content=content)
        look = revision.theme.key if view.status is HTTPStatus.OK else ""
        return replace(view, look=look, findings=findings, failures=failures)

    def _listed(self, revision: Revision, subject: Subject) -> list[Publication]:
        publications = list(self.good_publications(revision, subject))
        if not publications and isinstance(subject, Path):
            name = revision.library.name_of(subject)
            publications = [each for each in self._last_good.values() if each.path == name][-1:]
        return [_marked_as_draft(each) for each in publications] if revision.is_draft(subject) else publications

    def _stand_in(self, revision: Revision) -> View:
        total, labels = len(revision.subjects), revision.library.labels
        busy = f"Reading the stories: {total - len(revision.unprepared)} of {total}"
        if content := self._recent.get(CATALOGUE):
            return View(content=content, look=revision.theme.key, busy=busy, findings=revision.findings)
        links = sorted((labels[path].title or path.name, revision.main_page(path)) for path in revision.chosen)
        words = "The catalogue is on its way. Any of these can be opened now."
        page = plain_page(revision.library.settings.title or "Stories", words, links)
        return View(content=page, busy=busy, findings=revision.findings)


def problems_of(revision: Revision, subjects: list[Subject]) -> tuple[list[Finding], list[str]]:
    """All that bears on these sources' pages: diagnostics, and failures that no diagnostic explains."""
    findings, failures = list(revision.findings), []
    for subject in subjects:
        prepared, broken = revision.prepare(subject), revision.broken_companions(subject)
        findings += [*prepared.findings, *prepared.theme_faults]
        findings += [each for path in broken for each in revision.prepare(path).findings]
        if subject in revision.crashes and not broken:
            failures.append(unexpected(revision.name_of(subject), revision.crashes[subject]))
    return findings, failures


def unexpected(name: str, error: str) -> str:
    return f"Gravepress failed on {name} ({error}). That is a bug in Gravepress; please report it, with the file."


def _file_of(revision: Revision, publication: Publication, path: str) -> bytes | None:
    if path == f"{publication.public.folder}/index.html":
        site = Site(revision.library, [publication], revision.theme, revision.cache)
        return site.about(publication, _downloads(revision, site)).content
    stored = next((each.entry.sha256 for each in publication.files if each.entry.path == path), None)
    return revision.cache.content(stored) if stored else None


def _downloads(revision: Revision, site: Site) -> Downloads:
    """None has been laid out, so none has pages or a size."""
    listed: dict[str, list[dict[str, object]]] = {}
    for pdf in site.pdfs(revision.formats):
        listed.setdefault(pdf.stem, []).append({"path": pdf.path, "label": pdf.format.label, "pages": 0, "size": 0})
    return listed


def _marked_as_draft(publication: Publication) -> Publication:
    about = publication.public.about | {"title": f"{publication.public.about['title']} (draft)"}
    return replace(publication, public=replace(publication.public, about=about))


def _judged(revision: Revision, error: ReadError) -> list[Finding]:
    return revision.library.judge(Log([(error.rule, error.problem)]), None)
