"""The diagnostics that only printing brings."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from gravepress.core.findings import Finding
from gravepress.core.problems import Log
from gravepress.engine.labels import entry
from gravepress.engine.packs import pack_at
from gravepress.engine.plan import Pdf, PdfFile
from gravepress.engine.print_flaws import Written, fixed_page_numbers, missing_glyphs, placed_flaws
from gravepress.engine.queries import Context, DiagnosedError, cached_query, worker_query
from gravepress.engine.settings import judged
from gravepress.engine.sources import judged_in, sound_source
from gravepress.engine.themes import theme
from gravepress.lint.print_capacity import too_many_cells, too_much_to_print
from gravepress.pdf.jobs import Flaws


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
    return judged_in(context, source, missing_glyphs(Written.of_source(source), theme(context)))


def after_printing(context: Context, made: Mapping[Pdf, PdfFile]) -> list[Finding]:
    of_sources: dict[str, list[Flaws]] = defaultdict(list)
    of_packs: dict[str, list[Flaws]] = defaultdict(list)
    for pdf, file in made.items():
        if pdf.source or pdf.kind == "pack":
            (of_sources[pdf.source] if pdf.source else of_packs[pdf.stem]).append(file.flaws)
    findings = []
    for name, flaws in sorted(of_sources.items()):
        findings += before_printing(context, name)
        if any(replace(each, fixed_numbers="") != Flaws() for each in flaws):
            findings += _in_source(context, name, tuple(flaws))
    findings += [each for stem, flaws in of_packs.items() for each in _in_pack(context, stem, tuple(flaws))]
    # A theme's fault shows in every PDF, and is worth saying once.
    firsts = {each.diagnostic.message: each for each in reversed(findings)}
    return [
        each for each in findings if each.diagnostic.rule != "print-warning" or each is firsts[each.diagnostic.message]
    ]


@worker_query("reading {0}")
def _in_source(context: Context, name: str, flaws: tuple[Flaws, ...]) -> list[Finding]:
    source = sound_source(context, name)
    return judged_in(context, source, placed_flaws(Written.of_source(source), flaws))


@cached_query
def _in_pack(context: Context, stem: str, flaws: tuple[Flaws, ...]) -> list[Finding]:
    pack = pack_at(context, stem)
    logs = [fixed_page_numbers(each.fixed_numbers, theme(context)) for each in flaws if each.fixed_numbers]
    if pack.settings:
        written = Written.of_pack(pack, pack.settings)
        logs += [missing_glyphs(written, theme(context)), placed_flaws(written, flaws)]
    return judged(context, Log([each for log in logs for each in log.entries]))
