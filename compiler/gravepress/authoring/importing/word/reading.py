"""Reads a Word file into a manuscript, and says what became of each thing that a source has no place for."""

import re

from gravepress.authoring.importing.archive import TooLargeError, unpack
from gravepress.authoring.importing.manuscript import Manuscript, escape, tidy
from gravepress.authoring.importing.pages import list_lone_numbers
from gravepress.authoring.importing.word.audit import Passage, missing, passages
from gravepress.authoring.importing.word.characters import UNKNOWN_SYMBOL
from gravepress.authoring.importing.word.conversion import INSERTED_DOCUMENT, convert
from gravepress.authoring.importing.word.document import Document
from gravepress.authoring.importing.word.package import Package
from gravepress.authoring.importing.word.writing import Markdown
from gravepress.core.problems import UsageError, counted, listed, quoted

_MORE_THAN_A_PAGE_NUMBER = re.compile(r"[^\W\d_]|\d{4}")


def read_word(content: bytes, name: str) -> Manuscript:
    try:
        return _read(Package(unpack(content)))
    except TooLargeError:
        raise UsageError(f"{name} is too large once unpacked. Copy the one installment into a new document.") from None
    except Exception:  # zipfile, the XML parser and mammoth raise many types for a damaged file.
        raise UsageError(
            f"{name} is damaged, or is not a Word file. Open it in Word, and save it again as .docx."
        ) from None


def _read(package: Package) -> Manuscript:
    document = Document(package)
    expected = [each for root in (*document.stories.values(), *document.loose_graphics) for each in passages(root)]
    tree, unread = convert(package, document.stories)
    manuscript = Manuscript()
    written = Markdown(tree, manuscript)
    lost = missing(expected, [*written.paragraphs, *written.comments, *written.hidden])
    margins = dict.fromkeys(each for root in document.margins for each in passages(root))
    asides = [
        *(f"Comment: {text}" for text in written.comments),
        *(f"Hidden text: {text}" for text in written.hidden),
        *(_aside("Header or footer", each) for each in margins if _MORE_THAN_A_PAGE_NUMBER.search(each.text)),
    ]
    manuscript.paragraphs = written.paragraphs
    manuscript.asides = [*asides, *(_aside("Not read in place", each) for each in lost)]
    list_lone_numbers(manuscript.paragraphs, manuscript)
    manuscript.drop("A table of contents", (f"“{tidy(line)}”" for line in document.contents))
    manuscript.drop("Addresses that are not on the web", (f"“{tidy(address)}”" for address in written.addresses))
    saved, blank, text = len(manuscript.pictures), document.fields.blank, "\n".join(written.paragraphs)
    said = {
        "Word's comments, hidden text, headers and footers are under General Notes.": asides,
        "The document has tracked changes. They were read as if you had accepted them all.": document.has_changes,
        f"{counted(saved, 'picture')} went into a folder beside the source. Only the keeper sees them.": saved,
        f"{counted(written.lost_pictures, 'picture')} could not be copied, being only linked or not PNG, JPEG, GIF "
        "or WebP. A TODO marks the place.": written.lost_pictures,
        f"{counted(len(lost), 'passage')} could not be read in place. Look under General Notes for "
        "“Not read in place”, and compare the document with the source.": lost,
        f"The document has something that cannot be read, which Word calls {listed([*map(quoted, unread)], 'and')}. "
        "Compare it with the source.": unread,
        "Another document is inserted in this one, and was not read. "
        "Open the file in Word, save it again, and import that.": INSERTED_DOCUMENT in text,
        f"{counted(blank, 'field')}, such as a cross-reference or a date, had no text yet. "
        "In Word, select all, press F9 and save. Then import it again.": blank,
        f"A symbol from a picture font could not be named. Look for “{UNKNOWN_SYMBOL}”.": UNKNOWN_SYMBOL in text,
    }
    manuscript.guesses += [guess for guess, applies in said.items() if applies]
    return manuscript


def _aside(kind: str, passage: Passage) -> str:
    return f"{'Hidden text' if passage.is_hidden else kind}: {escape(passage.text)}"
