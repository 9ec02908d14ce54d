"""An editor that talks to `gravepress lsp` over its real protocol. In a text given to it, ▮ marks the cursor."""

import asyncio
import re
import sys
import threading
import time
from pathlib import Path

import pytest_lsp
from lsprotocol import types
from pygls.uris import to_fs_path

CURSOR = "▮"
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    """Its client has a thread to itself, since Playwright keeps an event loop running in the main one."""

    def __init__(self, like="visual-studio-code", encoding="utf-16", confirms=True, environment=None):
        self.texts, self.versions, self.published, self.encoding = {}, {}, {}, encoding
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        capabilities = pytest_lsp.client_capabilities(like)
        capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
        annotations = types.ChangeAnnotationsSupportOptions() if confirms else None
        editing = types.WorkspaceEditClientCapabilities(document_changes=True, change_annotation_support=annotations)
        capabilities.workspace.workspace_edit = editing
        self.client = pytest_lsp.LanguageClient()
        self.messages, self.faults = [], []
        for method, handler in {
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: lambda told: self.published.update({told.uri: told}),
            types.WINDOW_SHOW_MESSAGE: lambda told: self.messages.append(told.message),
            types.WINDOW_LOG_MESSAGE: lambda told: self.faults.append(told.message),
            types.CLIENT_REGISTER_CAPABILITY: lambda told: None,
        }.items():
            self.client.feature(method)(handler)
        self._wait(self.client.start_io(sys.executable, "-m", "gravepress", "lsp", env=environment))
        self._wait(self.client.initialize_session(types.InitializeParams(capabilities)))

    def _wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    def ask(self, method, params):
        async def asked():
            return await self.client.protocol.send_request_async(method, params)

        return self._wait(asked())

    def tell(self, method, params):
        self._loop.call_soon_threadsafe(self.client.protocol.notify, method, params)

    def quit(self):
        self._wait(self.client.shutdown_session())
        self._wait(self.client.stop())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def type(self, path, text):
        """Opens the file with this text, or changes it to that. Gives the document and the cursor's position."""
        uri, at, text = path.as_uri(), text.find(CURSOR), text.replace(CURSOR, "")
        version = self.versions[uri] = self.versions.get(uri, 0) + 1
        if uri in self.texts:
            document = types.VersionedTextDocumentIdentifier(version, uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.tell(types.TEXT_DOCUMENT_DID_CHANGE, types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(uri, "markdown", version, text)
            self.tell(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
        self.texts[uri] = text
        lines = re.split(r"\r\n?|\n", text[: max(at, 0)])
        codec, size = _CODECS[self.encoding]
        position = types.Position(len(lines) - 1, len(lines[-1].encode(codec, "surrogatepass")) // size)
        return {"text_document": types.TextDocumentIdentifier(uri), "position": position}

    def close_all(self):
        for uri in self.texts:
            self.tell(
                types.TEXT_DOCUMENT_DID_CLOSE, types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
            )
        self.texts = {}

    def diagnostics(self, path, until=None):
        """Those for the text as last typed; or, for a file that is not open, the first of which `until` holds."""
        uri, deadline = path.as_uri(), time.monotonic() + 30
        while time.monotonic() < deadline:
            told = self.published.get(uri)
            if told and (until(told.diagnostics) if until else told.version in (self.versions[uri], None)):
                return list(told.diagnostics)
            time.sleep(0.002)
        raise AssertionError(f"no such diagnostics came: {self.published.get(uri)} {self.faults}")

    def check(self, path, text):
        self.published.pop(path.as_uri(), None)
        self.type(path, text)
        return self.diagnostics(path)

    def completions(self, path, text):
        return {
            each.label: each
            for each in self.ask(types.TEXT_DOCUMENT_COMPLETION, types.CompletionParams(**self.type(path, text))) or ()
        }

    def hover(self, path, text):
        found = self.ask(types.TEXT_DOCUMENT_HOVER, types.HoverParams(**self.type(path, text)))
        return found and found.contents.value

    def _text_of(self, uri):
        return Path(to_fs_path(uri)).read_bytes().decode()

    def _offset(self, text, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text))][position.line]
        codec, size = _CODECS[self.encoding]
        return start + len(text[start:].encode(codec)[: position.character * size].decode(codec))

    def text_in(self, uri, where):
        text = self.texts.get(uri) or self._text_of(uri)
        return text[self._offset(text, where.start) : self._offset(text, where.end)]

    def edited(self, uri, edits):
        text = self.texts.get(uri) or self._text_of(uri)
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            text = (
                text[: self._offset(text, edit.range.start)]
                + edit.new_text
                + text[self._offset(text, edit.range.end) :]
            )
        return text

    def applied(self, edit, confirmed=True):
        """The new text of each file, by its name. Without `confirmed`, only the changes that need no asking."""
        files = edit.changes or {each.text_document.uri: each.edits for each in edit.document_changes}
        return {
            uri.rpartition("/")[2]: self.edited(
                uri, [each for each in edits if confirmed or not hasattr(each, "annotation_id")]
            )
            for uri, edits in files.items()
        }

    def rename(self, path, text, name):
        return self.ask(types.TEXT_DOCUMENT_RENAME, types.RenameParams(**self.type(path, text), new_name=name))
