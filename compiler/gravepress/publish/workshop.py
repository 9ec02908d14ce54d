"""The work that is shared out, source by source. Each worker has a Workshop of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from gravepress.core.places import SourceFile
from gravepress.core.problems import Log, Problem, ReadError
from gravepress.lint.engine import Finding
from gravepress.model.source import Source
from gravepress.project.built_in import built_in_sources
from gravepress.project.discovery import Project
from gravepress.project.library import Library, Lookups
from gravepress.publish.cache import Cache
from gravepress.publish.capacity import too_many_cells, too_much_to_print
from gravepress.publish.compositor import Compositor, Order
from gravepress.publish.proofs import Copy, missing_glyphs
from gravepress.publish.publication import Publication
from gravepress.theme.layers import ThemeFile
from gravepress.theme.rendering import Theme


@dataclass(frozen=True, kw_only=True)
class Prepared:
    """A source, checked and perhaps composed. `proofs` are findings that matter only if it is printed.

    `unprintable` are errors that forbid printing it.
    `theme_faults` are the theme's errors, which any source may bring out.
    """

    findings: list[Finding] = field(default_factory=list)
    draft: bool = False
    sound: bool = True
    publications: tuple[Publication, ...] = ()
    proofs: list[Finding] = field(default_factory=list)
    unprintable: list[Finding] = field(default_factory=list)
    theme_faults: list[Finding] = field(default_factory=list)
    lookups: Lookups = field(default_factory=lambda: Lookups({}, None))


class Workshop:
    def __init__(self, library: Library, theme: Theme, cache: Cache) -> None:
        self.library, self.theme, self.cache = library, theme, cache

    def __reduce__(self) -> tuple[object, ...]:
        """A worker that is no fork opens the project again, from the same bytes."""
        return _Reopened, (self.library.project, self.library.drafts, self.theme.files, self.cache)

    def recall(self, subject: Path | str, order: Order) -> Prepared | None:
        """What `prepare` would give, if the cache knows."""
        kept: Prepared | None = self.cache.get(self._key(subject, order))
        is_current = kept and self.library.still_gives(kept.lookups)
        return (
            kept if kept and is_current and all(self.cache.has(each.stored()) for each in kept.publications) else None
        )

    def prepare(self, subject: Path | str, order: Order | None) -> Prepared:
        """The `subject` is a source, or a game for its built-in sources. With no order, it is only checked."""
        try:
            if isinstance(subject, Path):
                prepared = self._prepare_source(subject, order)
            else:
                prepared = Prepared(publications=self._compose(built_in_sources(subject), order) if order else ())
        except ReadError as error:
            findings = self.library.check(subject).findings if isinstance(subject, Path) else []
            faults = self.library.judge(Log([(error.rule, error.problem)]), None)
            return Prepared(findings=_portable(findings), theme_faults=_portable(faults))
        # An error's help may name any file that is near, so it is always worked out afresh.
        if order and prepared.sound and not (order.must_print and prepared.unprintable):
            self.cache.put(self._key(subject, order), prepared)
        return prepared

    def _prepare_source(self, path: Path, order: Order | None) -> Prepared:
        library = self.library
        will_print = order and order.must_print and not library.labels[path].draft
        if will_print and (too_long := library.judge(too_many_cells(library.file_of(path)), None)):
            return Prepared(unprintable=_portable(too_long))
        checked = library.check(path)
        sources = (checked.source,) if checked.source and checked.sound and not checked.draft and order else ()
        printed = sources if order and order.formats else ()
        unprintable = [finding for each in printed for finding in library.judge(too_much_to_print(each), each)]
        printed = () if unprintable else printed
        proofs = [library.judge(missing_glyphs(Copy.of_source(each), self.theme), each) for each in printed]
        composed = () if unprintable and order and order.must_print else sources
        prepared = Prepared(
            findings=_portable(checked.findings),
            draft=checked.draft,
            sound=checked.sound,
            publications=self._compose(composed, order) if order else (),
            proofs=_portable([finding for findings in proofs for finding in findings]),
            unprintable=_portable(unprintable),
            lookups=library.lookups(path),
        )
        library.release(path)
        return prepared

    def _compose(self, sources: tuple[Source, ...], order: Order) -> tuple[Publication, ...]:
        return tuple(filter(None, (Compositor(each, order, self.theme, self.cache).publication() for each in sources)))

    def _key(self, subject: Path | str, order: Order) -> tuple[object, ...]:
        return "prepared", self.library.key(subject) if isinstance(subject, Path) else subject, order, self.theme.key


class _Reopened(Workshop):
    """Opened at its first task, where a fault can be reported."""

    def __init__(self, project: Project, drafts: bool, files: Mapping[str, ThemeFile], cache: Cache) -> None:
        self._project, self._drafts, self._files, self.cache = project, drafts, files, cache

    @cached_property
    def library(self) -> Library:  # type: ignore[override]
        return Library(self._project, self.cache.remember, self._drafts)

    @cached_property
    def theme(self) -> Theme:  # type: ignore[override]
        return Theme(self._files, self.library.settings.title, self.cache.remember)


def _portable(findings: list[Finding]) -> list[Finding]:
    """Each with only its file's text, rather than all that was parsed from it, and without its fix."""
    files: dict[SourceFile, SourceFile] = {}
    plain = []
    for finding in findings:
        file, start, end = finding.problem.place.in_file()
        place = files.setdefault(file, SourceFile(file.name, "".join(file.text))).place(start, end)
        plain.append(Finding(finding.diagnostic, Problem(place, finding.diagnostic.message, finding.diagnostic.help)))
    return plain
