"""Gives each finished PDF's flaws to the source, or the pack, that they came from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from gravepress.core.problems import Log
from gravepress.lint.engine import Finding
from gravepress.publish.pdfs import Pdf
from gravepress.publish.printing import Made
from gravepress.publish.proofs import Copy, Proofreader, fixed_page_numbers, missing_glyphs
from gravepress.publish.workshop import Prepared, Workshop


def proofread(workshop: Workshop, sources: Mapping[Path, Prepared], made: Mapping[Pdf, Made]) -> Iterator[Finding]:
    """A source is read again only if there is a flaw to place in it."""
    library, proofreader = workshop.library, Proofreader()
    flawed = {pdf: each.flaws for pdf, each in made.items() if each.flaws}
    if any(pdf.kind == "pack" for pdf in made):
        yield from library.judge(fixed_page_numbers(flawed.values(), workshop.theme), None)
    flawed = {pdf: flaws for pdf, flaws in flawed.items() if replace(flaws, fixed_numbers="")}
    for path, prepared in sources.items():
        yield from prepared.proofs
        flaws = [each for pdf, each in flawed.items() if pdf.source == library.name_of(path)]
        if flaws and (source := library.check(path).source):
            yield from library.judge(proofreader.read(Copy.of_source(source), flaws), source)
    for pack in library.packs:
        if pack.settings and any(pdf.stem == pack.stem for pdf in made):
            copy = Copy.of_pack(pack, pack.settings)
            log = proofreader.read(copy, [each for pdf, each in flawed.items() if pdf.stem == pack.stem])
            yield from library.judge(Log([*missing_glyphs(copy, workshop.theme).entries, *log.entries]), None)
