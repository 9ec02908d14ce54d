"""Which of the files that have problems are drafts, and so stop no build."""

from collections.abc import Sequence

from gravepress.core.problems import Log, printable
from gravepress.lint.engine import Finding
from gravepress.project.discovery import Project
from gravepress.project.entries import open_entry
from gravepress.project.settings import read_settings


def drafts_among(findings: Sequence[Finding], projects: Sequence[Project]) -> set[str]:
    """By the names that their diagnostics give."""
    files = {each.diagnostic.file: each.problem.place.in_file()[0] for each in findings}
    # Opening a file again is slow. Only a misspelt key, which is an error, makes a draft without the word.
    names = {name for name, file in files.items() if "draft" in file.text.casefold()}
    names |= {each.diagnostic.file for each in findings if each.diagnostic.severity == "error"}
    drafts = set()
    for project in projects if names else ():
        system = read_settings(project.files, Log()).system
        for path in project.paths:
            name = printable(project.files.display_name(path))
            if name in names and open_entry(path, project.files, system).draft:
                drafts.add(name)
    return drafts
