"""Which packs have a length that their printer can bind."""

from collections.abc import Iterable

from gravepress.core.findings import Finding
from gravepress.core.papers import SMALL_PAPERS, paper_title
from gravepress.core.printers import PRINTERS
from gravepress.core.problems import Log, Problem, quoted
from gravepress.engine.packs import pack_at
from gravepress.engine.queries import Context
from gravepress.engine.settings import all_settings, judged
from gravepress.outputs.printers.interior import Interior, page_count


def bindable(context: Context, interiors: Iterable[Interior]) -> tuple[set[Interior], list[Finding]]:
    """A thin pack, such as a zine, is no error beside one that makes a book."""
    pages = {each: page_count(context, each) for each in interiors}
    thin = {each for each, count in pages.items() if count < PRINTERS[each.format.variant].fewest_pages}
    with_books, fitting, log = {each.format for each in pages.keys() - thin}, set(), Log()
    for each, count in pages.items():
        printer, is_small = PRINTERS[each.format.variant], each.format.paper in SMALL_PAPERS
        if each in thin:
            paper = "" if is_small else " print it on a smaller paper, such as --paper 6x9;"
            help = f"add a story or some pages to the pack;{paper} or fold and staple it yourself, with --booklet"
            rule = "thin-pack" if each.format in with_books else "limit"
            log.add(rule, _problem(context, each, count, f"at least {printer.fewest_pages}", help))
        elif count > (most := printer.most_pages[each.format.paper]):
            paper = " print it on a larger paper;" if is_small else ""
            help = f"split it into two packs;{paper} or drop some parts with “leave_out”"
            log.add("limit", _problem(context, each, count, f"at most {most}", help))
        else:
            fitting.add(each)
    return fitting, judged(context, log)


def _problem(context: Context, interior: Interior, pages: int, limit: str, help: str) -> Problem:
    pack, printer = pack_at(context, interior.stem), PRINTERS[interior.format.variant]
    place = (pack.settings["title"] if pack.settings else all_settings(context)[0].packs).place
    length = f"the pack {quoted(pack.title)} has {pages} pages on {paper_title(interior.format.paper)}"
    return Problem(place, f"{length}, and {printer.title} binds {limit}", help)
