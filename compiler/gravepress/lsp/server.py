"""The protocol's requests, each passed to the module that answers it."""

import traceback
from collections.abc import Callable
from functools import partial, wraps
from importlib.metadata import version
from itertools import groupby
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from gravepress.core.problems import UsageError, counted, listed, quoted
from gravepress.engine.labels import companions
from gravepress.engine.queries import Context
from gravepress.engine.settings import default_game
from gravepress.lsp import renaming
from gravepress.lsp.completion import completions
from gravepress.lsp.diagnostics import Diagnostics, quick_fixes
from gravepress.lsp.hover import hover
from gravepress.lsp.markup import markdown
from gravepress.lsp.outline import outline
from gravepress.lsp.positions import Units
from gravepress.lsp.projects import OpenProject
from gravepress.lsp.symbols import Index, Site
from gravepress.lsp.workspace import Document, Workspace
from gravepress.plugins.registry import installed_games
from gravepress.project.settings import SETTINGS_FILE

T = TypeVar("T")

_TO_CONFIRM = "mentions"
_WATCHED = "**/*.{md,yaml,yml,css,png,jpg,jpeg,gif,webp,svg,ttf,otf}"
_SOURCES = types.FileOperationRegistrationOptions(
    [types.FileOperationFilter(types.FileOperationPattern("**/*.{md,yaml,yml}"))]
)


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts are sent, so that no edit can be misapplied.
        super().__init__("gravepress", version("gravepress"), types.TextDocumentSyncKind.Full)
        self.open = Workspace()
        self.diagnostics = Diagnostics(self.open, self.text_document_publish_diagnostics, self.log_fault)

    def log_fault(self, error: Exception) -> None:
        said = str(error) if isinstance(error, UsageError) else "".join(traceback.format_exception(error))
        self.window_log_message(types.LogMessageParams(types.MessageType.Error, said))

    def report_server_error(self, error: Exception, source: Any) -> None:
        """A refused request has its own answer, and the rest is no reason to interrupt a writer."""
        if not isinstance(error, JsonRpcException):
            self.log_fault(error)


server = Server()


def _of_a_document(method: str, options: object = None) -> Callable[[Callable[[Document, Any], T]], None]:
    """Registers the answer to a request about one document. For a file that is not ours, there is none."""

    def register(answer: Callable[[Document, Any], T]) -> None:
        @wraps(answer, assigned=("__name__",))
        def handle(asked: Any) -> T | None:
            try:
                return answer(document, asked) if (document := server.open.known(asked.text_document.uri)) else None
            except UsageError as error:
                raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed.value) from None

        del handle.__wrapped__
        server.feature(method, options)(handle)

    return register


@server.feature(types.INITIALIZED)
def _initialized(_: types.InitializedParams) -> None:
    server.open.capabilities = server.client_capabilities
    encoding = server.workspace.position_encoding or "utf-16"
    server.open.units = Units(getattr(encoding, "value", encoding))
    watching = (server.client_capabilities.workspace or types.WorkspaceClientCapabilities()).did_change_watched_files
    if watching and watching.dynamic_registration:
        watchers = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(_WATCHED)])
        wanted = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, watchers)
        server.client_register_capability(types.RegistrationParams([wanted]))


def _set_text(uri: str, text: str | None, version: int | None = None, looks_again: bool = False) -> None:
    if document := server.open.set_text(uri, text):
        if looks_again:
            document.project.look_again()
        server.diagnostics.renew(document.project, document.name, version)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(told: types.DidOpenTextDocumentParams) -> None:
    _set_text(told.text_document.uri, told.text_document.text, told.text_document.version, looks_again=True)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(told: types.DidChangeTextDocumentParams) -> None:
    for change in told.content_changes[-1:]:
        _set_text(told.text_document.uri, change.text, told.text_document.version)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(told: types.DidCloseTextDocumentParams) -> None:
    _set_text(told.text_document.uri, None, looks_again=True)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(_: types.DidSaveTextDocumentParams) -> None:
    _look_again()


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _files_changed(_: types.DidChangeWatchedFilesParams) -> None:
    _look_again()


def _look_again() -> None:
    for project in server.open.projects.values():
        project.look_again()
        server.diagnostics.renew(project)


@_of_a_document(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["[", "!", "(", "#", " "]))
def _complete(document: Document, asked: types.CompletionParams) -> list[types.CompletionItem]:
    items = completions(server.open, document, asked.position)
    # After a space, a list of keys or snippets would take the Enter that ends the line.
    is_after_space = asked.context and asked.context.trigger_character == " "
    unwanted = (types.CompletionItemKind.Snippet, types.CompletionItemKind.Property) if is_after_space else ()
    return [item for item in items if item.kind not in unwanted]


@_of_a_document(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def _fix(document: Document, asked: types.CodeActionParams) -> list[types.CodeAction]:
    return quick_fixes(server.open, document, asked)


@_of_a_document(types.TEXT_DOCUMENT_HOVER)
def _hover(document: Document, asked: types.HoverParams) -> types.Hover | None:
    found = hover(document, server.open.units.offset(document.file, asked.position))
    return found and types.Hover(markdown(found[0]), server.open.units.range(document.file, *found[1:]))


@_of_a_document(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, types.DocumentSymbolOptions(label="Gravepress"))
def _outline(document: Document, _: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    indexed = Index(document.project).of(document.name)
    return outline(indexed, partial(server.open.units.range, document.file)) if indexed else []


def _site_at(document: Document, position: types.Position) -> tuple[Index, Site | None]:
    index = Index(document.project)
    return index, index.site_at(document.name, server.open.units.offset(document.file, position))


def _location(project: OpenProject, name: str, site: Site) -> types.Location:
    where = server.open.units.range(project.file(name), site.start, site.end)
    return types.Location(server.open.uri(Document(project, name)), where)


@_of_a_document(types.TEXT_DOCUMENT_DEFINITION)
def _definition(document: Document, asked: types.DefinitionParams) -> types.Location | None:
    index, site = _site_at(document, asked.position)
    definition = site and index.definition(site.symbol)
    return _location(document.project, definition.symbol.home or "", definition) if definition else None


@_of_a_document(types.TEXT_DOCUMENT_REFERENCES)
def _references(document: Document, asked: types.ReferenceParams) -> list[types.Location]:
    index, site = _site_at(document, asked.position)
    return [
        _location(document.project, name, each)
        for name in (index.files_naming(site.symbol) if site else ())
        for each in index.sites_in(name)
        if site and each.symbol == site.symbol and (asked.context.include_declaration or each.use != "definition")
    ]


def _to_rename(document: Document, position: types.Position) -> tuple[Index, Site]:
    index, site = _site_at(document, position)
    if not (site or index.of(document.name)):
        raise UsageError("Names can be renamed only in a source that can be read. Mend its first error.")
    if not site:
        raise UsageError(
            "Put the cursor on a name: where it is defined, in a [[link]] or a roll, or after a heading’s colon."
        )
    if not index.definition(site.symbol):
        raise UsageError(f"{quoted(site.symbol.name)} is the game’s, and not this project’s to rename.")
    return index, site


@_of_a_document(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(document: Document, asked: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder:
    _, site = _to_rename(document, asked.position)
    return types.PrepareRenamePlaceholder(
        server.open.units.range(document.file, site.start, site.end), site.symbol.name
    )


@_of_a_document(types.TEXT_DOCUMENT_RENAME)
def _rename(document: Document, asked: types.RenameParams) -> types.WorkspaceEdit:
    index, site = _to_rename(document, asked.position)
    return _as_edit(document.project, renaming.rename(index, site.symbol, asked.new_name))


@server.feature(types.WORKSPACE_WILL_RENAME_FILES, _SOURCES)
def _will_rename_files(asked: types.RenameFilesParams) -> types.WorkspaceEdit | None:
    moves = [(server.open.known(each.old_uri), server.open.document(each.new_uri)) for each in asked.files]
    for old, new in moves[:1]:
        if old and new and (changes := renaming.follow_file(Index(old.project), old.name, new.name)):
            return _as_edit(old.project, changes)
    return None


def _as_edit(project: OpenProject, changes: list[renaming.Change]) -> types.WorkspaceEdit:
    """An editor that cannot ask for confirmation is given only what is sure, and told of the rest."""
    editing = (server.open.capabilities.workspace or types.WorkspaceClientCapabilities()).workspace_edit
    can_confirm = bool(editing and editing.document_changes and editing.change_annotation_support)
    edits: dict[str, list[Any]] = {}
    left = []
    for name, own in groupby(sorted(changes, key=lambda each: (each.file, each.start)), lambda each: each.file):
        file, uri = project.file(name), server.open.uri(Document(project, name))
        for change in own:
            where = server.open.units.range(file, change.start, change.end)
            if change.sure:
                edits.setdefault(uri, []).append(types.TextEdit(where, change.text))
            elif can_confirm:
                edits.setdefault(uri, []).append(types.AnnotatedTextEdit(_TO_CONFIRM, where, change.text))
            else:
                left.append(f"{name}:{where.start.line + 1}")
    if left:
        said = f"{counted(len(left), 'plain mention')} kept the old name: {listed(list(dict.fromkeys(left)), 'and')}."
        server.window_show_message(types.ShowMessageParams(types.MessageType.Info, said))
    if not can_confirm or all(change.sure for change in changes):
        return types.WorkspaceEdit(changes=edits)
    note = types.ChangeAnnotation("Short forms and plain mentions", True, "Tick those that mean the same thing")
    files = [
        types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri), own) for uri, own in edits.items()
    ]
    return types.WorkspaceEdit(document_changes=files, change_annotations={_TO_CONFIRM: note})


@server.command("gravepress.games")
def _games(folder: str) -> list[dict[str, object]]:
    """For the extension's command that starts a story: the project's usual game first, each with its frames."""
    settings = server.open.document(f"{folder.rstrip('/')}/{SETTINGS_FILE}")
    return settings.project.ask(_games_to_choose) if settings else []


def _games_to_choose(context: Context) -> list[dict[str, object]]:
    choices: list[dict[str, object]] = []
    for game in sorted(installed_games().values(), key=lambda game: game.id != default_game(context)):
        frames = [{"label": title, "id": slug} for title, slug in companions(context, game.id, "frame", False).values()]
        choices.append({"label": game.title, "id": game.id, "frames": frames})
    return choices


@server.command("gravepress.pageOf")
def _page_of(uri: str) -> str:
    """For the extension's preview: the path on the site where a source is to be read."""
    document = server.open.known(uri)
    label = document and document.project.labels().get(document.name)
    return label.page if label else ""
