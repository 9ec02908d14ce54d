"""The diagnostics that only printing brings."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from gravepress.core.findings import Finding
from gravepress.core.problems import Log
from gravepress.edition.forewords import copy_forewords
from gravepress.engine.editions import AUDIENCES, edition
from gravepress.engine.labels import entry
from gravepress.engine.missing_glyphs import missing_glyphs
from gravepress.engine.origins import Origins, drawings_among, printed_values
from gravepress.engine.packs import pack_at
from gravepress.engine.plan import Pdf, PdfFile
from gravepress.engine.print_flaws import FlawsByAudience, fixed_page_numbers, placed_flaws
from gravepress.engine.queries import Context, DiagnosedError, cached_query, worker_query
from gravepress.engine.settings import judged
from gravepress.engine.sources import drawn_on, judged_in, sound_source
from gravepress.engine.themes import theme
from gravepress.lint.print_capacity import too_many_cells, too_much_to_print
from gravepress.model.pictures import CoverChoice, has_bare_caption, picture_words
from gravepress.model.source import Audience
from gravepress.pdf.jobs import Flaws
from gravepress.project.built_in import built_in_sources


@dataclass(frozen=True, kw_only=True)
class BoundFile(PdfFile):
    """A book whose parts are not published by themselves, with the flaws of each by the path of its source."""

    of_sources: tuple[tuple[str, Audience, Flaws], ...]


@cached_query
def plainly_too_long(context: Context, name: str) -> list[Finding]:
    """It needs no reading of the source, which would take seconds."""
    return judged(context, too_many_cells(entry(context, name).file))


@worker_query("reading {0}")
def before_printing(context: Context, name: str) -> list[Finding]:
    """Warnings about a source that is to be printed. One that cannot be has no answer."""
    source = sound_source(context, name)
    if errors := judged_in(context, source, too_much_to_print(source)):
        raise DiagnosedError(*errors)
    captions = (each.attrs["caption"] for each in source.elements() if has_bare_caption(each))
    lines = (line for prose in (*source.prose, *captions) for line in prose.lines())
    texts = [*printed_values(source), *lines, *(text for each in source.maps for text in each.attrs["map"].texts())]
    return judged_in(context, source, missing_glyphs(texts, theme(context)))


@worker_query("reading {0}")
def origins(context: Context, name: str) -> str:
    """Its name in the cache. A PDF's job asks for it, while the source is in hand."""
    source = sound_source(context, name)
    blocks = {(each, n): place for each in AUDIENCES for n, place in edition(context, name, each).places.items()}
    # A writer cannot change a game's own files.
    fixed = {each.front.place.in_file()[0] for each in built_in_sources(source.system)}
    own = {key: place for key, place in blocks.items() if place.in_file()[0] not in fixed}
    return context.store_object(Origins.of(source, drawn_on(context, name), own))


def after_printing(context: Context, made: Mapping[Pdf, PdfFile]) -> list[Finding]:
    of_sources: dict[str, list[tuple[Audience, Flaws]]] = defaultdict(list)
    of_packs: dict[str, list[tuple[Audience, Flaws]]] = defaultdict(list)
    for pdf, file in made.items():
        if pdf.source or pdf.kind == "pack" or pdf.format.printer:
            (of_sources[pdf.source] if pdf.source else of_packs[pdf.stem]).append((pdf.audience, file.flaws))
        for name, audience, own in file.of_sources if isinstance(file, BoundFile) else ():
            of_sources[name].append((audience, own))
    findings = []
    for name, flaws in sorted(of_sources.items()):
        findings += before_printing(context, name)
        if any(replace(each, fixed_numbers="") != Flaws() for _, each in flaws):
            kept: Origins = context.stored_object(origins(context, name))
            findings += _judged_by_file(context, placed_flaws(kept, flaws), kept)
    findings += [each for stem, flaws in of_packs.items() for each in _in_pack(context, stem, tuple(flaws))]
    # A theme's fault shows in every PDF, and is worth saying once.
    firsts = {each.diagnostic.message: each for each in reversed(findings)}
    return [
        each for each in findings if each.diagnostic.rule != "print-warning" or each is firsts[each.diagnostic.message]
    ]


def _judged_by_file(context: Context, log: Log, origins: Origins) -> list[Finding]:
    logs: dict[str, Log] = defaultdict(Log)
    for rule, problem in log.entries:
        logs[problem.place.in_file()[0].name].add(rule, problem)
    return [each for name, own in logs.items() for each in judged(context, own, origins.ignored.get(name, ()))]


@cached_query
def _in_pack(context: Context, stem: str, flaws: FlawsByAudience) -> list[Finding]:
    pack = pack_at(context, stem)
    logs = [fixed_page_numbers(each.fixed_numbers, theme(context)) for _, each in flaws if each.fixed_numbers]
    if keys := pack.settings:
        covers = [(CoverChoice.read(keys[key]), getattr(pack, key).image) for key in ("cover", "back_cover")]
        values = [keys[key].text for key in ("title", "subtitle", "publisher")]
        values += [*keys["editors"].texts, *(said.credit for said, _ in covers)]
        keyed = {image.file_name: said.image.place for said, image in covers if image}
        proses = pack.foreword, pack.blurb
        blocks = {(flaws[0][0], n): place for n, place in copy_forewords(proses, pack.images).places.items()}
        drawings = drawings_among([*pack.images.values(), *(image for _, image in covers)])
        own = Origins(keys.key.place, blocks, [(each, each.place) for each in values if each], keyed, drawings)
        lines = (line for prose in proses for each in (prose, *picture_words(prose.walk())) for line in each.lines())
        logs += [missing_glyphs([*values, *lines], theme(context)), placed_flaws(own, flaws)]
    return judged(context, Log([each for log in logs for each in log.entries]))
