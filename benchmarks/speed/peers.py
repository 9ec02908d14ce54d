"""The other tools, each given the same words in its own form."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pikepdf
from corpus import Installment

_TYPST_PACK = """\
#set document(title: "A Hundred Tales")
#set page(paper: "us-letter", margin: (x: 15mm, y: 20mm), numbering: "1", columns: 2)
#set text(font: "PT Serif", size: 10pt, lang: "en", hyphenate: true)
#outline(depth: 1)
"""


def pages_in(pdfs: list[Path]) -> int:
    total = 0
    for path in pdfs:
        with pikepdf.open(path) as pdf:
            total += len(pdf.pages)
    return total


def run(*command: str | Path, cwd: Path | None = None) -> str:
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is not on PATH. “make benchmark” installs it.")
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class WeasyPrint:
    """Its command, once for each file, as many at a time as there are cores."""

    def __init__(self, folder: Path, installments: list[Installment], cores: int) -> None:
        folder.mkdir()
        self._pages, self._cores = [folder / f"{each.slug}.html" for each in installments], cores
        for page, each in zip(self._pages, installments, strict=True):
            page.write_text(each.html(), encoding="utf-8")

    def __call__(self) -> None:
        with ThreadPoolExecutor(self._cores) as pool:
            list(pool.map(lambda page: run(sys.executable, "-m", "weasyprint", page, page.with_suffix(".pdf")), self._pages))

    def pages(self) -> int:
        return pages_in([page.with_suffix(".pdf") for page in self._pages])


class MkDocs:
    def __init__(self, folder: Path, installments: list[Installment]) -> None:
        self._folder = folder
        (folder / "docs").mkdir(parents=True)
        (folder / "mkdocs.yml").write_text("site_name: A Hundred Tales\ntheme: {name: material}\n", encoding="utf-8")
        for each in installments:
            (folder / "docs" / f"{each.slug}.md").write_text(each.markdown(), encoding="utf-8")

    def __call__(self) -> None:
        run("mkdocs", "build", "--quiet", cwd=self._folder)


class Typst:
    """One book in two columns, with contents and page numbers, but none of the covers, sheets or odds."""

    def __init__(self, folder: Path, installments: list[Installment]) -> None:
        folder.mkdir()
        self._source = folder / "pack.typ"
        stories = "".join(f"#pagebreak()\n{each.typst()}" for each in installments)
        self._source.write_text(_TYPST_PACK + stories, encoding="utf-8")

    def __call__(self) -> None:
        run("typst", "compile", "--font-path", str(files("fontpkg_pt_serif")), self._source)

    def pages(self) -> int:
        return pages_in([self._source.with_suffix(".pdf")])
