"""`gravepress lsp`, timed from outside as an editor would see it."""

import asyncio
import os
import sys
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

_TYPED = {
    "a key": "\n```roll\ngoal: Run\ntr",
    "a name in a roll": "\n```roll\ngoal: Run\ntrait: guts\nwho: ",
    "a link": "\nThen [[",
}


def keystrokes(source: Path, edits: int = 9) -> tuple[list[float], dict[str, list[float]]]:
    """The seconds from each keystroke to its diagnostics; and to its completions, by what is being typed."""
    return asyncio.run(_keystrokes(source, edits))


async def _keystrokes(source: Path, edits: int) -> tuple[list[float], dict[str, list[float]]]:
    client, uri, version = LanguageClient("benchmark", "1"), source.resolve().as_uri(), 0
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda told: published.put_nowait(told))
    await client.start_io(sys.executable, "-m", "gravepress", "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    before, heading, after = source.read_text(encoding="utf-8").partition("## Act Two\n")
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "markdown", 0, before + heading + after))
    )

    async def diagnosed() -> None:
        while (await published.get()).version != version:
            pass

    await diagnosed()
    diagnostics, completions = [], {what: [] for what in _TYPED}
    for what, typed in [*_TYPED.items()] * edits:
        # As a writer pauses, the server starts on the rest of the project, and the next key must interrupt it.
        await asyncio.sleep(0.4)
        version += 1
        head = f"{before}{heading}\n{os.urandom(4).hex()}.\n{typed}"
        change = types.TextDocumentContentChangeWholeDocument(head + ("\n```\n" if "```" in typed else "\n") + after)
        cursor = types.Position(head.count("\n"), len(head.rpartition("\n")[2]))
        started = time.perf_counter()
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), [change])
        )
        if not await client.text_document_completion_async(
            types.CompletionParams(types.TextDocumentIdentifier(uri), cursor)
        ):
            raise RuntimeError(f"nothing was offered for {what}")
        completions[what].append(time.perf_counter() - started)
        await diagnosed()
        diagnostics.append(time.perf_counter() - started)
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return diagnostics, completions
