"""From the file that a writer names to its text, or to the reason why it cannot be imported."""

from pathlib import Path

from gravepress.authoring.importing.archive import FILE_BYTES
from gravepress.authoring.importing.manuscript import Manuscript, refuse_long
from gravepress.authoring.importing.text import read_text
from gravepress.core.problems import UsageError

_SAVE_AS_DOCX = "Open it, choose Save As, and save it as a Word Document (.docx)"
# What a file is called, how it starts whatever it is called, and what to do about it.
_OTHER_FORMATS = (
    ((".pdf",), b"%PDF-", "a PDF. Open it, select all, copy, and paste the text into a .txt file"),
    ((".doc",), b"\xd0\xcf\x11\xe0", f"an old Word file, or has a password. {_SAVE_AS_DOCX}, without a password"),
    ((".rtf", ".odt", ".pages", ".wpd"), b"{\\rtf", f"in a format that cannot be imported. {_SAVE_AS_DOCX}"),
)
_MARKDOWN = (".md", ".markdown")


def read_manuscript(path: Path) -> Manuscript:
    content, suffix = _bytes(path), path.suffix.lower()
    for suffixes, start, advice in _OTHER_FORMATS:
        if suffix in suffixes or content.startswith(start):
            raise UsageError(f"{path} is {advice}. Then import that.")
    if suffix not in (".docx", ".txt", ".text", "", *_MARKDOWN):
        raise UsageError(f"{path} cannot be imported: its name should end in .docx, .txt or .md.")
    if content and (suffix == ".docx" or content.startswith(b"PK\3\4")):
        # Imported here so that no other command waits for mammoth.
        from gravepress.authoring.importing.word.reading import read_word

        manuscript = read_word(content, str(path))
    else:
        manuscript = read_text(content, str(path), may_be_markdown=suffix in _MARKDOWN)
    refuse_long(sum(map(len, [*manuscript.paragraphs, *manuscript.asides])), path)
    if not any(character.isalpha() for paragraph in manuscript.paragraphs for character in paragraph):
        raise UsageError(f"{path} has no words in it. If it came from a scanned PDF, the pages are only pictures.")
    return manuscript


def _bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise UsageError(f"{path} is a folder. Name one .docx, .txt or .md file.")
        if not path.is_file():
            raise UsageError(f"there is no file {path}.")
        if path.stat().st_size > FILE_BYTES:
            raise UsageError(f"{path} is larger than {FILE_BYTES // 1_000_000} MB. Save a copy without its pictures.")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from None
