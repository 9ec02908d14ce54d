"""`check`: all that would stop a build, short of laying out a PDF."""

from collections.abc import Iterable

from gravepress.core.findings import Finding, Report, fails
from gravepress.engine.editions import publication
from gravepress.engine.evaluation import Engine
from gravepress.engine.formats import Format
from gravepress.engine.inputs import View
from gravepress.engine.labels import SourceId, chosen_with_companions, labels, with_built_in
from gravepress.engine.packs import settings_findings
from gravepress.engine.plan import Pdf
from gravepress.engine.queries import Context, DiagnosedError
from gravepress.engine.settings import papers
from gravepress.engine.sources import check, check_sources
from gravepress.engine.themes import has_own_templates, theme_findings
from gravepress.engine.untranslated import language_findings
from gravepress.outputs import Selection, plan, prepare
from gravepress.project.discovery import Project


def check_projects(projects: Iterable[Project]) -> Report:
    report = Report()
    for project in projects:
        with Engine(View(project)) as engine:
            report += engine.run(check_project)
    return report


def check_project(context: Context) -> Report:
    report = Report(project_findings(context)) + check_sources(context)
    if not fails(report.outside_drafts) and has_own_templates(context):
        report += Report(_template_findings(context))
    return report


def project_findings(context: Context) -> list[Finding]:
    """Those that bear on every source."""
    return [*settings_findings(context), *theme_findings(context), *language_findings(context)]


def usual_selection(context: Context, pages: bool = True) -> Selection:
    return Selection(tuple(map(Format, papers(context))), pages=pages)


def published_sources(context: Context, names: Iterable[str]) -> list[SourceId]:
    """Those that are no drafts, and what is built into their games."""
    found = labels(context)
    return list(with_built_in(context, {name: found[name] for name in names if not check(context, name).draft}))


def _template_findings(context: Context) -> list[Finding]:
    """A template is a program, so only running it shows whether it fails."""
    sources, selection = published_sources(context, chosen_with_companions(context)), usual_selection(context)

    def write_jobs(pdfs: list[Pdf]) -> dict[Pdf, None]:
        for pdf in pdfs:
            try:
                context.get(pdf.job)
            except DiagnosedError as error:
                # A source that is too much to print may still be published as pages.
                if error.findings[0].diagnostic.rule != "limit":
                    raise
        return dict.fromkeys(pdfs)

    try:
        prepare(context, sources, selection)
        outputs = plan(context, [publication(context, each) for each in sources], selection, write_jobs)
        context.get_all((each.query for each in outputs.values() if not each.is_laid_out), "Pages")
    except DiagnosedError as error:
        return error.findings
    return []
