"""Documents to import, and what became of them."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from support import Workspace, edited

WELL = Path(__file__).parents[3] / "docs" / "the-well.txt"
OUT = "installments/out.md"

MILL = """\
Title: The Mill

Story Frame: The Item

Quick Summary: The millstone wants grist.

Primary Character Backgrounds:

• Ida Crane: A widow with debts.

• Tom Reed: Her lodger.

Supporting Characters:

• Carter (SC rating: 0) Never stays for tea.

• The Stone (F4, B2, T3, G3; Grind 4, Slow Turn 2) Always warm.

Intro from the Grave Hag: Back to the grind, my dears.

General Notes: Keep it turning.

Act One: The Carter brings it.

Act Two: The Stone turns by itself.

Act Three: It stops.

Skull Modifiers:

• +1 if anyone bakes.

• -½ for each sack that is sold.
"""


@dataclass
class Result:
    project: Workspace
    said: str
    text: str

    def view(self, audience="keeper"):
        return self.project.export("--audience", audience, path=OUT)

    @property
    def sections(self):
        return {each["key"]: each["text"].strip() for each in self.view()["sections"]}

    @property
    def errors(self):
        return [each.message for each in self.project.problems() if each.severity == "error"]


def imported(project, content, name="draft.txt"):
    (project.root / OUT).unlink(missing_ok=True)
    result = project.run("import", project.write(name, content), "--out", OUT)
    assert result.exit_code == 0, result.output
    return Result(project, " ".join(result.stdout.split()), project.read(OUT))


def mill(project, *edits, name="draft.txt"):
    return imported(project, edited(MILL, *edits), name)


_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_NAMESPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{_OFFICE}" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture" '
    'xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" '
    'xmlns:dgm="http://schemas.openxmlformats.org/drawingml/2006/diagram" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


def part(root, body):
    root = root if ":" in root else f"w:{root}"
    return f"<{root} {_NAMESPACES}>{body}</{root}>"


def run(text, *styles):
    marks = "".join(f"<w:{style}/>" for style in styles)
    return f'<w:r><w:rPr>{marks}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*runs, style=None, level=None, ordered=False):
    marks = f'<w:pStyle w:val="{style}"/>' if style else ""
    if level is not None:
        marks += f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{1 + ordered}"/></w:numPr>'
    return f"<w:p><w:pPr>{marks}</w:pPr>{''.join(each if each[:3] == '<w:' else run(each) for each in runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def picture(reference, alt):
    return (
        f'<w:r><w:drawing><wp:inline><wp:docPr descr="{alt}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill>'
        f"<a:blip {reference}/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )


def docx(body, parts=None, links=None):
    numbering = "".join(
        f'<w:abstractNum w:abstractNumId="{number}">'
        + "".join(f'<w:lvl w:ilvl="{level}"><w:numFmt w:val="{form}"/></w:lvl>' for level in range(3))
        + f'</w:abstractNum><w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
        for number, form in ((1, "bullet"), (2, "decimal"))
    )
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/></w:style>'
        for name in ("Title", "heading 1", "heading 2")
    )
    targets = "".join(f'<Relationship Id="{key}" Type="x" Target="{to}"/>' for key, to in (links or {}).items())
    files = {
        "word/document.xml": part("document", f"<w:body>{body}</w:body>"),
        "word/numbering.xml": part("numbering", numbering),
        "word/styles.xml": part("styles", styles),
        "word/_rels/document.xml.rels": (
            f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{targets}'
            "</Relationships>"
        ),
        **(parts or {}),
    }
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def mill_docx(line, replacement, **more):
    """The Mill in Word, with XML in place of one of its lines."""
    assert line in MILL.split("\n")
    return docx("".join(replacement if each == line else paragraph(each) for each in MILL.split("\n") if each), **more)
