"""The other tools, each given the same words in its own form."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pikepdf
from corpus import Installment

_TYPST_PREAMBLE = Path(__file__).with_name("pack.typ")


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
            list(
                pool.map(
                    lambda page: run(sys.executable, "-m", "weasyprint", page, page.with_suffix(".pdf")), self._pages
                )
            )

    def pages(self) -> int:
        return pages_in([page.with_suffix(".pdf") for page in self._pages])


class MkDocs:
    def __init__(self, folder: Path, installments: list[Installment]) -> None:
        self._folder = folder
        (folder / "docs").mkdir(parents=True)
        (folder / "mkdocs.yml").write_text("site_name: A Hundred Tales\ntheme: {name: material}\n", encoding="utf-8")
        for each in installments:
            (folder / "docs" / f"{each.slug}.md").write_text(each.plain("#"), encoding="utf-8")

    def __call__(self) -> None:
        run("mkdocs", "build", "--quiet", cwd=self._folder)


class Typst:
    """One book in two columns, with contents and page numbers.

    Given the built `site`, it has what our pack has: each story's cover, run sheet, boxes, odds tables and handout.
    Without, it is only the words.
    """

    def __init__(self, folder: Path, installments: list[Installment], site: Path | None = None) -> None:
        folder.mkdir()
        self._source = folder / "pack.typ"
        for each in installments if site else []:
            shutil.copy(next((site / "library" / each.slug / "images").iterdir()), folder / f"{each.slug}.svg")
        stories = (_dressed(each) if site else f"#pagebreak()\n{each.plain('=')}" for each in installments)
        self._source.write_text(_TYPST_PREAMBLE.read_text(encoding="utf-8") + "".join(stories), encoding="utf-8")

    def __call__(self) -> None:
        run("typst", "compile", "--font-path", str(files("fontpkg_pt_serif")), self._source)

    def pages(self) -> int:
        return pages_in([self._source.with_suffix(".pdf")])


def _dressed(installment: Installment) -> str:
    only = dict(installment.blocks)
    forms = {
        "h2": "== {}\n\n",
        "p": "{}\n\n",
        "cast": "#character[{}]\n",
        "aloud": "#aloud[{}]\n",
        "goal": "#intention[{}]",
        "success": "[{}]",
        "failure": "[{}]\n",
        "handout": "#aloud[{0}]\n#handout[{0}]\n",
    }
    front = f'#cover("{installment.slug}.svg")[{only["h1"]}][{only["blurb"]}]\n#run-sheet[{only["summary"]}]\n'
    return front + "".join(forms.get(role, "").format(text) for role, text in installment.blocks)
