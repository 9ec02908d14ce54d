"""A source, read among the others that it may draw on, and checked."""

from collections.abc import Container, Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial

from gravepress.core.findings import Finding, Report, distinct, errors_among, fails
from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, Problem, ReadError, printable, quoted
from gravepress.core.spelling import misspelt
from gravepress.engine import labels, settings
from gravepress.engine.inputs import RecordedFiles, source_files
from gravepress.engine.labels import BuiltIn, RecordedNames, SourceId
from gravepress.engine.languages import language
from gravepress.engine.queries import Context, DiagnosedError, cached_query, memory_query, worker_query
from gravepress.files.images import Image, Images
from gravepress.files.reader import ProjectFiles
from gravepress.lint.engine import lint
from gravepress.lint.headings_elsewhere import unknown_headings
from gravepress.model.assembly import Setting, assemble
from gravepress.model.embeds import Pages, all_chains, past_limit
from gravepress.model.outlines import Outline
from gravepress.model.source import Source
from gravepress.parse.prose import Element
from gravepress.plugins.no_game import game_of
from gravepress.project.built_in import built_in_sources
from gravepress.project.entries import Entry, Label, open_entry
from gravepress.schema.validation import advice
from gravepress.schema.values import Value


@dataclass(frozen=True)
class Checked:
    """`draws_on` are the project's files that it used, or named but could not read. `embeds` are the pages in it."""

    findings: list[Finding]
    draft: bool
    draws_on: tuple[str, ...]
    embeds: tuple[str, ...] = ()

    @property
    def sound(self) -> bool:
        return not fails(self.findings)


@dataclass
class _Reader:
    """A game may ask for companions long after it has read a source, so this lives as long as the Source does."""

    context: Context
    system: str
    is_draft: bool
    file: SourceFile
    log: Log
    source: Source | None = None
    draws_on: set[str] = field(default_factory=set)
    images: dict[Element, Image] = field(default_factory=dict)

    def companions(self, kind: str) -> list[Source]:
        return self._load(labels.companions(self.context, self.system, kind, self.is_draft))

    def companion(self, kind: str, typed: str) -> Source | None:
        found = labels.companion_called(self.context, self.system, kind, self.is_draft, "".join(typed))
        return next(iter(self._load([found] if found else [])), None)

    def page(self, name: str) -> Source | None:
        return _read_page(self.context, name).source

    def note_unreadable(self) -> None:
        self.draws_on.update(labels.unreadable(self.context))

    def _load(self, wanted: Iterable[SourceId]) -> list[Source]:
        wanted = list(wanted)
        self.draws_on.update(each for each in wanted if isinstance(each, str))
        sources = loaded(self.context, wanted)
        # A frame's picture is printed in the installments that use it.
        for source in sources:
            self.images.update(source.images)
        return sources


def loaded(context: Context, wanted: Iterable[SourceId]) -> list[Source]:
    """Those that can be read, checked or not. One that is still being read is not among its own companions."""
    ready = (each for each in wanted if not context.engine.is_running(_read_companion.of(str(each))))
    found = (
        built_in_sources(each.system)[each.number] if isinstance(each, BuiltIn) else _reader(context, each).source
        for each in ready
    )
    return [source for source in found if source]


def _reader(context: Context, name: str) -> _Reader:
    label = labels.label(context, name)
    return (_read_companion if label.is_companion else _read_page if label.is_page else _read_scenario)(context, name)


def _read(context: Context, name: str) -> _Reader:
    return _assembled(context, name, labels.entry(context, name), labels.label(context, name))


def problems_if(context: Context, name: str, text: str) -> list[Problem]:
    """What reading a source would find if it held this text. It is no query, and nothing of it is kept."""
    files = ProjectFiles(context.engine.view.project.files.root)
    files.unsaved[files.root / name] = text.encode()
    entry = open_entry(files.root / name, files, settings.default_game(context))
    return [problem for _, problem in _assembled(context, name, entry, entry.label()).log.entries]


def _assembled(context: Context, name: str, entry: Entry, label: Label) -> _Reader:
    reader = _Reader(context, label.system, label.draft, entry.file, Log(list(entry.log.entries)))
    if entry.reader:
        (document, game, kind), start = entry.reader, entry.file.place(0, 0)
        setting = Setting(
            slug=label.slug,
            path=name,
            system=game.id,
            kind=kind,
            game_settings=settings.house_rules(context, game.id) if game.id else Value(Text("", start), start),
            companions=reader.companions,
            companion=reader.companion,
            unreadable=RecordedNames(context, labels.unreadable_names.of(), reader.note_unreadable),
            others=RecordedNames(context, labels.listings.of()),
            load_image=partial(Images(RecordedFiles(context), context.engine.cache.remember).load, entry.path.parent),
            images=reader.images,
            pages=Pages(RecordedNames(context, labels.page_files.of(label.draft)), reader.page),
            lang=settings.lang(context),
            language=lambda code: language(context, code, game.id),
        )
        try:
            reader.source = assemble(replace(document, budget=copy(document.budget)), setting, reader.log)
        except ReadError as error:
            reader.log.add(error.rule, error.problem)
    return reader


_read_companion = memory_query()(_read)
_read_page = memory_query(most=50)(_read)
# Only the one in hand is kept, so that memory does not grow with the project.
_read_scenario = memory_query(most=1)(_read)


@cached_query
def outline(context: Context, folder: str) -> Outline | None:
    """Of the source that is published there.

    It is read afresh, and is never asked for while a source is being read. So no outline depends on another, though
    their sources link to each other, and the source in hand stays in memory.
    """
    found = labels.published_in(context, folder)
    sources = [_read(context, found).source] if isinstance(found, str) else loaded(context, [found] if found else [])
    return next((Outline.of(each) for each in sources if each), None)


@worker_query("reading {0}")
def check(context: Context, name: str) -> Checked:
    reader, log = _reader(context, name), Log()
    if first := labels.taken_slugs(context).get(name):
        files, slug = RecordedFiles(context), labels.label(context, name).slug
        message = f"this file and {files.display_name(files.root / first)} would both be published as “{slug}”"
        log.report("duplicate-slug", reader.file.place(0, 0), message, "rename one of the two files")
    source, embeds = reader.source, set()
    if source and (problem := past_limit(source)):
        log.add("limit", problem)
    elif source:
        embeds = {last.file.path for *_, last in all_chains(source) if not last.file.left_out}
        lint(source, game_of(source.system).rules, log)
        log.entries += [("unknown-heading", each) for each in unknown_headings(source, partial(outline, context))]
        _report_keys(context, source, log)
        _report_warnings(context, source, log)
    log.entries[:0] = reader.log.entries
    if any(problem.place.in_file()[0] is not reader.file for _, problem in log.entries):
        settings.all_settings(reader.context)
    draft = source.draft if source else reader.is_draft
    draws_on = tuple(sorted(reader.draws_on - {name}))
    return Checked(judged_in(context, source, log), draft, draws_on, tuple(sorted(embeds - {name})))


def _report_keys(context: Context, source: Source, log: Log) -> None:
    schemas, rules = source.front.schema["properties"], settings.rule_names(context)
    for key in settings.required_keys(context):
        if key in schemas and (source.front[key].absent or source.front[key].data == []):
            message = f"this project requires “{key}” in every source"
            log.report("missing-key", source.front.key.place, message, f"add it: {advice(key, schemas[key])}")
    for typed in (typed for typed in source.front["ignore"].texts if not rules.exact(typed)):
        message = f"there is no rule {quoted(typed)}"
        log.add("invalid-value", misspelt(typed, rules.names, message, "“gravepress explain” lists the rules"))


def _report_warnings(context: Context, source: Source, log: Log) -> None:
    for typed in source.about.content_warnings:
        if usual := labels.better_warnings(context).get(typed.lower()):
            message = f"elsewhere this project words {quoted(typed)} as {quoted(usual)}"
            log.report("warning-wording", typed.place, message, f"write {quoted(usual)} here too")


def judged_in(context: Context, source: Source | None, log: Log) -> list[Finding]:
    return settings.judged(context, log, source.front["ignore"].texts if source else ())


def blocking_errors(context: Context, source: SourceId) -> list[Finding]:
    """Its own, and those of what it draws on."""
    names = [source, *check(context, source).draws_on] if isinstance(source, str) else []
    return [each for name in with_embedded(context, names) for each in errors_among(check(context, name).findings)]


def with_embedded(context: Context, names: Iterable[str]) -> list[str]:
    """These sources, and the pages that they print as their own."""
    return list(dict.fromkeys(each for name in names for each in (name, *check(context, name).embeds)))


def drawn_on(context: Context, source: SourceId) -> list[Source]:
    """The project's frames and the like that it uses, and the pages that it puts in place."""
    if not isinstance(source, str):
        return []
    pages = (chain[-1].page for chain in all_chains(sound_source(context, source)))
    return [*filter(None, pages), *loaded(context, check(context, source).draws_on)]


def sound_source(context: Context, source: SourceId) -> Source:
    errors, found = blocking_errors(context, source), loaded(context, [source])
    if errors or not found:
        raise DiagnosedError(*errors)
    return found[0]


def source_findings(context: Context, names: Iterable[str], asked_for: Container[str]) -> Report:
    """The others' are given only if they would stop a build."""
    checked, files = {name: check(context, name) for name in with_embedded(context, names)}, RecordedFiles(context)
    shown = (each for name, each in checked.items() if name in asked_for or not (each.sound or each.draft))
    drafts = (files.display_name(files.root / name) for name, each in checked.items() if each.draft)
    return Report(distinct(each for result in shown for each in result.findings), set(map(printable, drafts)))


def check_sources(context: Context) -> Report:
    """Those that were asked for, and what they may draw on."""
    asked_for = {name for name, is_chosen in source_files(context).items() if is_chosen}
    return source_findings(context, labels.chosen_with_companions(context), asked_for)
