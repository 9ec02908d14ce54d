"""What the pre-commit hook finds: the problems that a fresh clone would have."""

from dataclasses import replace

from gravepress.core.problems import Log
from gravepress.lint.engine import Finding, judge
from gravepress.plugins.registry import installed_games
from gravepress.project.discovery import Project
from gravepress.project.library import check_projects
from gravepress.project.settings import read_settings

_ADD_IT = "what this needs is on your disk, but not in git: add it to the commit, with git add"


def check_committed(committed: list[Project], on_disk: list[Project]) -> list[Finding]:
    findings = _check_with_themes(committed)
    if not any(map(_is_absence, findings)):
        return findings
    anyway = set(map(_identity, _check_with_themes(on_disk)))
    return [
        replace(each, diagnostic=replace(each.diagnostic, help=_ADD_IT))
        if _is_absence(each) and _identity(each) not in anyway
        else each
        for each in findings
    ]


def _is_absence(finding: Finding) -> bool:
    return finding.diagnostic.rule in ("missing-file", "unknown-reference")


def _identity(finding: Finding) -> tuple[object, ...]:
    said = finding.diagnostic
    return said.rule, said.file, said.line, said.column


def _check_with_themes(projects: list[Project]) -> list[Finding]:
    findings = check_projects(projects)
    for project in projects:
        settings, log = read_settings(project.files, Log()), Log()
        if settings.theme.own_folder:
            # Imported here so that other projects do not wait for the fonts.
            from gravepress.theme.layers import load_layers

            load_layers(settings.theme, installed_games().values(), project.files, log)
        findings += judge(log, settings.severities)
    return findings
