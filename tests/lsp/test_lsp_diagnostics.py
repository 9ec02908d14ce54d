"""Diagnostics and quick fixes, and text that must not upset the server."""

import random

import pytest
from lsprotocol import types

import gravepress
from editors import CURSOR, Editor
from support import FERRY, STORY_LINE, edited


def errors(diagnostics):
    return [each for each in diagnostics if each.severity == types.DiagnosticSeverity.Error]


def fixes(editor, path, diagnostic):
    document, context = types.TextDocumentIdentifier(path.as_uri()), types.CodeActionContext([diagnostic])
    return editor.ask(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionParams(document, diagnostic.range, context))


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-16", "\r\n"), ("utf-8", "\n"), ("utf-32", "\r")])
def test_ranges_and_fixes_are_true_whatever_the_characters_and_line_ends(ferry, encoding, line_end):
    editor = Editor(encoding=encoding)
    right = "\ufeff" + edited(FERRY, (STORY_LINE, "𝔗𝔥𝔢 😱 é\u2028\x0c\x85 [[Odile Marsh]] screams.")).replace(
        "\n", line_end
    )
    [found] = errors(editor.check(ferry, right.replace("[[Odile Marsh]] s", "[[Odile Mersh]] s")))
    assert (found.code, editor.text_in(ferry.as_uri(), found.range)) == ("unknown-reference", "Odile Mersh")
    [fix] = fixes(editor, ferry, found)
    assert (fix.title, list(fix.diagnostics)) == ("Write “Odile Marsh”", [found])
    assert editor.applied(fix.edit) == {ferry.name: right}
    assert errors(editor.check(ferry, right)) == []
    editor.quit()


def test_the_diagnostics_are_those_of_check_and_no_file_is_written(editor, project, ferry, tmp_path, monkeypatch):
    text = edited(FERRY, ("brains: 2", "brains: 3"), ("minutes:", "minuts:"), ("frame: hapless", "frame: haples"))
    ferry.write_text(text, encoding="utf-8")
    said = [each for each in gravepress.check(project.root).diagnostics if each.file.endswith(ferry.name)]
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    own = Editor()
    shown = own.check(ferry, text)
    assert len(said) >= 3
    assert [(each.code, each.range.start.line + 1, each.message.partition("\n")[0]) for each in shown] == [
        (each.rule, each.line, each.message) for each in said
    ]
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
    own.quit()


def test_an_unsaved_edit_shows_in_the_files_that_it_affects_until_it_is_dropped(editor, folder):
    deck, story = folder / "horror-cards-burn-deck.yaml", folder / "uses-it.md"
    story.write_text("---\ntitle: Uses It\nsystem: horror-cards\n---\n## Scene 1\n\nTake [[Singed]].\n")
    text = deck.read_text(encoding="utf-8") + "  - {title: Singed, location: hand, degree: 2, text: Ow.}\n"
    editor.type(deck, text.replace("Singed", "Other"))
    editor.diagnostics(story, until=errors)
    editor.type(deck, text)
    editor.diagnostics(story, until=lambda found: not errors(found))
    editor.close_all()
    editor.diagnostics(story, until=errors)
    story.unlink()
    editor.tell(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, types.DidChangeWatchedFilesParams([]))
    editor.diagnostics(story, until=lambda found: not found)


def test_settings_and_new_files_are_checked_and_other_files_are_left_alone(editor, project, folder, tmp_path):
    [found] = editor.check(project.root / "gravepress.yaml", "format: 1\npapr: a4\n")
    assert found.code == "unknown-key"
    assert errors(editor.check(folder / "not-saved-yet.md", "Words."))[0].code == "front-matter"
    for path in (project.root / "README.md", folder / "_notes.md", tmp_path / "elsewhere.md"):
        assert editor.completions(path, f"[[{CURSOR}") == {}
        assert path.as_uri() not in editor.published


@pytest.mark.slow
def test_no_half_typed_text_upsets_any_request(editor, folder, project):
    chance = random.Random(1)
    scraps = ["", "[[", "{", "[", ": ", '"', "\n", "\n```", "\n- ", "😱", "\ud83d", "\t", "\n---\n", "#", "\0", "> "]
    for path in (*sorted(folder.iterdir()), project.root / "gravepress.yaml"):
        whole = path.read_text(encoding="utf-8")
        for _ in range(12):
            at = chance.randrange(len(whole) + 1)
            rest = whole[at + chance.choice((0, 0, 5, 200, len(whole))) :]
            where = editor.type(path, f"{whole[:at]}{chance.choice(scraps)}{CURSOR}{rest}")
            editor.ask(types.TEXT_DOCUMENT_COMPLETION, types.CompletionParams(**where))
            editor.ask(types.TEXT_DOCUMENT_HOVER, types.HoverParams(**where))
            editor.ask(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, types.DocumentSymbolParams(where["text_document"]))
            editor.ask(types.TEXT_DOCUMENT_REFERENCES, types.ReferenceParams(types.ReferenceContext(True), **where))
        assert errors(editor.check(path, whole)) == []
