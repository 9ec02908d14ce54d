"""Keeps the editor's diagnostics current: the edited file's first, and then those of every file that it may affect."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator

from lsprotocol import types

from gravepress.core.findings import Finding, distinct
from gravepress.lsp.projects import OpenProject
from gravepress.lsp.workspace import Document, Workspace
from gravepress.project.settings import SETTINGS_FILE

# Long enough for a request for completions, which follows a keystroke at once, to be answered first.
_PAUSE_SECONDS = 0.02
# The rest of the project waits until the typing stops.
_REST_SECONDS = 0.25
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


class Diagnostics:
    def __init__(
        self,
        workspace: Workspace,
        publish: Callable[[types.PublishDiagnosticsParams], None],
        complain: Callable[[Exception], None],
    ) -> None:
        self._workspace, self._publish, self._complain = workspace, publish, complain
        # By the file that was checked, and then by the file that they are in.
        self._found: dict[OpenProject, dict[str, dict[str, list[Finding]]]] = defaultdict(dict)
        self._shown: dict[Document, list[types.Diagnostic]] = {}
        self._edited: dict[OpenProject, dict[str, int | None]] = defaultdict(dict)
        self._tasks: dict[OpenProject, asyncio.Task[None]] = {}

    def renew(self, project: OpenProject, edited: str | None = None, version: int | None = None) -> None:
        if edited:
            self._edited[project][edited] = version
        if running := self._tasks.get(project):
            running.cancel()
        self._tasks[project] = asyncio.ensure_future(self._renew(project))

    async def _renew(self, project: OpenProject) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        for name, version in self._edited.pop(project, {}).items():
            if project.knows(name):
                self._check(project, name, is_edited=True, version=version)
                project.source(name)
        await asyncio.sleep(_REST_SECONDS)
        names = [SETTINGS_FILE, *project.source_names]
        for name in sorted({*names, *self._found[project]}, key=lambda name: (name not in project.unsaved, name)):
            self._check(project, name)
            # Requests are read in another thread, which needs a moment to hand one over.
            await asyncio.sleep(0.001)

    def _check(self, project: OpenProject, name: str, is_edited: bool = False, version: int | None = None) -> None:
        by_file: dict[str, list[Finding]] = defaultdict(list)
        try:
            for finding in project.findings(name) if project.knows(name) else ():
                by_file[project.name_of(finding.diagnostic.file) or name].append(finding)
        except Exception as error:  # A plug-in's mistake on one file must not end the checking of the rest.
            self._complain(error)
        found = self._found[project]
        before, found[name] = found.get(name, {}), by_file
        for each in {name, *before, *by_file}:
            findings = distinct(finding for files in found.values() for finding in files.get(each, ()))
            document = Document(project, each)
            shown = list(self._converted(document, findings))
            if shown != self._shown.get(document, []) or (is_edited and each == name):
                self._shown[document] = shown
                uri = self._workspace.uri(document)
                self._publish(types.PublishDiagnosticsParams(uri, shown, version if each == name else None))

    def _converted(self, document: Document, findings: list[Finding]) -> Iterator[types.Diagnostic]:
        file = document.file if findings else None
        for said in (finding.diagnostic for finding in findings):
            assert file is not None
            yield types.Diagnostic(
                range=self._workspace.units.between(file, (said.line, said.column), (said.end_line, said.end_column)),
                message=f"{said.message}\nhelp: {said.help}" if said.help else said.message,
                severity=_SEVERITIES[said.severity],
                code=said.rule,
                source="gravepress",
            )


def quick_fixes(workspace: Workspace, document: Document, asked: types.CodeActionParams) -> list[types.CodeAction]:
    """Each edit of `check --fix` whose diagnostic is on the lines that are asked about."""
    file, actions = document.file, []
    for finding in document.project.findings(document.name):
        said = finding.diagnostic
        is_here = said.line - 1 <= asked.range.end.line and asked.range.start.line <= max(said.end_line, said.line) - 1
        if finding.fix and is_here and document.project.name_of(said.file) == document.name:
            edits = [types.TextEdit(workspace.units.between(file, fix.start, fix.end), fix.text) for fix in finding.fix]
            start = workspace.units.between(file, (said.line, said.column), (said.line, said.column)).start
            mended = [each for each in asked.context.diagnostics if (each.code, each.range.start) == (said.rule, start)]
            edit = types.WorkspaceEdit(changes={asked.text_document.uri: edits})
            actions.append(types.CodeAction(_title(finding), types.CodeActionKind.QuickFix, mended, True, edit=edit))
    return actions


def _title(finding: Finding) -> str:
    [first, *others] = finding.fix
    if not others and any(map(str.isalnum, first.text)) and len(first.text) < 60 and "\n" not in first.text:
        return f"Write “{first.text}”"
    return finding.diagnostic.help[:1].upper() + finding.diagnostic.help[1:]
