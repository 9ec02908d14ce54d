"""Cards and tear-off sheets are of no use at another size, so a small paper leaves them on Letter or A4."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gravepress.engine.editions import Publication, edition, publication
from gravepress.engine.formats import Format
from gravepress.engine.labels import SourceId
from gravepress.engine.queries import Context, DiagnosedError, cached_query, worker_query
from gravepress.engine.themes import render
from gravepress.model.source import EditionKind
from gravepress.pdf.jobs import TWO_SIDED

if TYPE_CHECKING:
    from gravepress.edition.editions import Edition
    from gravepress.outputs.sheets import BlankSheets

# Within a tag, where a writer's text cannot be. Their headings can have that id, and do not count.
_TWO_SIDED = re.compile(rf"""<(?!h\d)\w+\s(?:[^<>]*\s)?id=(["']?){TWO_SIDED}\1[\s/>]""")


def keeps_true_size(context: Context, format: Format, part: tuple[Publication, EditionKind] | BlankSheets) -> bool:
    """Whether an edition of a source, or a blank sheet, is printed on a full sheet in place of this format's paper.

    It is if the paper is small, and it has fronts and backs or is of a kind that is cut up.
    """
    if not format.is_small:
        return False
    if not isinstance(part[1], EditionKind):
        return _blank_is_two_sided(context, part)
    return not part[1].booklet or _edition_is_two_sided(context, part[0].source, part[1])


@worker_query("reading {0}")
def _edition_is_two_sided(context: Context, source: SourceId, kind: EditionKind) -> bool:
    own = publication(context, source)
    return _is_two_sided(context, own.template(kind), own.stem(kind), edition(context, source, kind.audience).edition)


@cached_query
def _blank_is_two_sided(context: Context, sheets: BlankSheets) -> bool:
    return _is_two_sided(context, sheets.template, sheets.stem, sheets.edition(context))


def _is_two_sided(context: Context, template: str, stem: str, shown: Edition) -> bool:
    try:
        html = render(context, template, f"{stem}.pdf", shown.game["id"], Format("letter"), edition=shown)
    except DiagnosedError:
        # Its layout meets the same error, and reports it.
        return False
    return bool(_TWO_SIDED.search(html))
