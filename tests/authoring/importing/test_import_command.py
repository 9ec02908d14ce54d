"""Where `import` writes, and what it refuses."""

import subprocess
import sys

import pytest
from import_support import MILL, docx, paragraph, part

from gravepress.authoring.importing import archive
from support import FERRY

ENTITY = '<!DOCTYPE d [<!ENTITY e "boo">]>' + part("document", "<w:body><w:p><w:r><w:t>&e;</w:t></w:r></w:p></w:body>")
REFUSED = {
    "old.doc": (b"\xd0\xcf\x11\xe0", "save it as a Word Document"),
    "locked.docx": (b"\xd0\xcf\x11\xe0", "password"),
    "story.pdf": (b"%PDF-1.7", "paste the text"),
    "renamed.txt": (b"%PDF-1.7", "is a PDF"),
    "story.png": (b"x", "should end in"),
    "empty.txt": (b" \n\f12\n", "has no words"),
    "empty.docx": (docx(""), "has no words"),
    "binary.txt": (bytes(range(256)) * 9, "not a text file"),
    "long.txt": (b"word " * 400_001, "2 MB"),
    "text.docx": (b"Title: The Mill", "is damaged"),
    "cut.docx": (docx(paragraph("Title"))[:-40], "is damaged"),
    "unclosed.docx": (docx("<w:p>"), "is damaged"),
    "deep.docx": (docx("<w:ins>" * 3000 + "</w:ins>" * 3000), "is damaged"),
    "entity.docx": (docx("", {"word/document.xml": ENTITY}), "is damaged"),
    "crowded.docx": (docx("<w:p/>" * 700_000), "too large"),
    "source.md": (FERRY, "is a source already"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_bad_input(project, name):
    content, advice = REFUSED[name]
    result = project.run("import", project.write(name, content))
    assert result.exit_code == 2 and advice in result.stderr
    assert not list((project.root / "installments").iterdir())


def test_an_archive_that_unpacks_to_too_much(project, monkeypatch):
    monkeypatch.setattr(archive, "_UNPACKED_BYTES", 100_000)
    result = project.run("import", project.write("bomb.docx", docx(paragraph("Title"), {"a.bin": bytes(200_000)})))
    assert result.exit_code == 2 and "too large once unpacked" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["nothing.txt"], "there is no file"),
        (["installments"], "is a folder"),
        (["mill.txt", "--out", "installments"], "ends in .md"),
        (["mill.txt", "--out", "mill.txt/a.md"], "cannot write"),
        (["mill.txt", "--out", "a" * 300 + ".md"], "cannot write"),
    ],
)
def test_wrong_calls(project, arguments, advice):
    project.write("mill.txt", MILL)
    result = project.run("import", *arguments)
    assert result.exit_code == 2 and advice in result.stderr


def test_no_file_is_replaced(project):
    draft = project.write("draft.md", MILL)
    project.write("installments/old/The Mill.yaml", "title: Mine")
    for arguments in ([], ["--out", draft]):
        result = project.run("import", draft, *arguments)
        assert result.exit_code == 2 and "--out" in result.stderr
    assert project.read("draft.md") == MILL


def test_it_writes_in_the_project_from_any_of_its_folders(project, monkeypatch):
    project.write("gravepress.yaml", "format: 1\n")
    monkeypatch.chdir(project.write("drafts/mill.txt", MILL).parent)
    result = project.run("import", "mill.txt")
    assert "Next:" in result.stdout and "no problems" in result.stdout
    assert "title: The Mill" in project.read("installments/the-mill.md")


def test_other_commands_do_not_load_the_importers():
    code = "import sys, gravepress.cli.main; sys.exit('mammoth' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
