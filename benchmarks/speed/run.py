"""Measures Gravepress against its peers, in one run and on the same cores. Use `make benchmark`."""

import argparse
import compileall
import json
import os
import platform
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import count
from pathlib import Path

from book import STORIES, build_book, make_a_book
from corpus import Installment, installment, write_project
from editing import keystrokes
from memory import largest_processes
from peers import MkDocs, Typst, WeasyPrint, run
from preview import save_to_screen
from warm import check_unsaved, watching

import gravepress

CORES = os.cpu_count() or 1
REPEATS = 5
# It makes one page of each installment, where we check it and make five.
MKDOCS_TARGET = 1.5 / 2.8


def seconds(work: Callable[[], object], before: Callable[[], object] = lambda: None, repeats: int = 1) -> float:
    """The median, on the clock."""
    times = []
    for _ in range(repeats):
        before()
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


class Project:
    def __init__(self, folder: Path, installments: list[Installment]) -> None:
        self.root, self.cache, self.site = folder / "project", folder / "cache", folder / "project" / "build"
        write_project(self.root, installments)
        self.source = self.root / "installments" / f"{installments[len(installments) // 2].slug}.md"
        self._edits = count(1)

    def build(self, *options: str) -> None:
        os.environ["GRAVEPRESS_CACHE"] = str(self.cache)
        run(sys.executable, "-m", "gravepress", "build", self.root, "--strict", "--jobs", str(CORES), *options)

    def forget(self) -> None:
        for folder in (self.cache, self.site):
            shutil.rmtree(folder, ignore_errors=True)

    def add(self, words: str) -> None:
        text = self.source.read_text(encoding="utf-8")
        self.source.write_text(
            text.replace("## Act Two\n\n", f"## Act Two\n\n{words} {next(self._edits)}.\n\n"), encoding="utf-8"
        )

    def pages(self, *folders: str) -> int:
        files = json.loads((self.site / "manifest.json").read_bytes())["files"]
        return sum(each["pages"] or 0 for each in files if each["path"].startswith(folders) and each["kind"] != "table")


def row(work: str, ours: str, theirs: str, result: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "missed"
    print(f"| {work} | {ours} | {theirs} | {result} | {target} | {verdict} |", flush=True)


def against(work: str, ours: float, peer: str, theirs: float, target: float | None = None, unit: str = "s") -> None:
    ratio = theirs / ours
    result = f"{ratio:.1f}× faster" if ratio >= 1 else f"{1 / ratio:.1f}× slower"
    wanted = "" if target is None else "faster" if target == 1 else f"{target:g}× faster"
    wanted = f"at most {1 / target:.2f}× slower" if target and target < 1 else wanted
    row(
        work,
        f"{ours:.2f} {unit}",
        f"{peer}: {theirs:.2f} {unit}",
        result,
        wanted,
        None if target is None else ratio >= target,
    )


def measure(folder: Path, size: int, large: int) -> None:
    installments = [installment(number) for number in range(size)]
    ours = Project(folder / "ours", installments)
    html = seconds(lambda: ours.build("--only", "html"), ours.forget, REPEATS)
    cold = seconds(ours.build, ours.forget)
    # The pages of the pack and of the table PDFs are bound, not laid out, so they are not counted.
    pages, weasyprint = ours.pages("library/", "sheets/"), WeasyPrint(folder / "weasyprint", installments, CORES)
    per_page = seconds(weasyprint) / weasyprint.pages()
    against(f"Cold build, per page ({pages:,} laid out)", cold / pages, "`weasyprint`", per_page, 2)
    mkdocs = seconds(MkDocs(folder / "mkdocs", installments), repeats=REPEATS)
    against("Cold, `--only html`", html, "MkDocs Material", mkdocs, MKDOCS_TARGET)

    same, bare = Typst(folder / "typst", installments, ours.site), Typst(folder / "words", installments)
    typst, words = seconds(same, repeats=REPEATS), seconds(bare, repeats=REPEATS)
    peer, pack_pages = f"Typst, {same.pages()} pages", ours.pages("packs/")
    unchanged = seconds(ours.build, repeats=REPEATS)
    with watching(ours.root, CORES) as until_published:
        edit, longer = (
            statistics.median(until_published(partial(ours.add, words)) for _ in range(repeats))
            for words, repeats in (("The bell rings", 9), ("The bell rings again and again. " * 170, 3))
        )
    against(f"One edit under `--watch` (a pack of {pack_pages} pages)", edit, peer, typst, 1)
    against("The same edit", edit, f"Typst, the bare words in {bare.pages()} pages", words)
    against("Under `--watch`, an edit that adds a page and renumbers half the pack", longer, peer, typst)
    against("One edit, with a plain `build`", seconds(ours.build, partial(ours.add, "It rings"), REPEATS), peer, typst)
    against("Cold build", cold, peer, typst)
    against("Nothing changed", unchanged, "our cold build", cold, 150)
    ours.source.write_text(installments[size // 2].source, encoding="utf-8")
    shown = statistics.median(save_to_screen(ours.root, ours.source, ours.cache))
    row("`serve`: from a save to the page showing it", f"{shown:.2f} s", "", "", "under 0.3 s", shown < 0.3)
    checked = statistics.median(check_unsaved(ours.root, ours.source))
    row("Checking one edited source in a warm engine", f"{checked:.3f} s", "", "", "under 0.1 s", checked < 0.1)
    measure_editing(ours)
    if large:
        measure_scale(Project(folder / "large", [installment(number) for number in range(large)]), large, size, cold)


def measure_editing(ours: Project) -> None:
    diagnostics, completions = keystrokes(ours.source)
    shown = statistics.median(diagnostics)
    row("`lsp`: from a keystroke to its diagnostics", f"{shown:.3f} s", "", "", "under 0.15 s", shown < 0.15)
    for what, times in completions.items():
        offered = statistics.median(times)
        row(
            f"`lsp`: from a keystroke to completions for {what}",
            f"{offered:.3f} s",
            "",
            "",
            "under 0.05 s",
            offered < 0.05,
        )


def measure_book(folder: Path) -> None:
    installments = [installment(number) for number in range(STORIES)]
    ours = Project(folder, installments)
    make_a_book(ours.root, (each.slug for each in installments))
    cold = build_book(ours.root, ours.cache)
    for work, words in (
        ("One edit", "It rings"),
        ("An edit that adds pages", "The bell rings again and again. " * 170),
    ):
        ours.add(words)
        built = build_book(ours.root, ours.cache)
        laid_out = (
            f"laid out: {built.stories} of {cold.stories} stories’ PDFs, and {built.matter} of {cold.matter} others"
        )
        row(
            f"{work}, in a paperback of {STORIES} stories",
            f"{built.seconds:.1f} s",
            f"its cold build: {cold.seconds:.0f} s",
            f"{cold.seconds / built.seconds:.0f}× faster; {laid_out}",
            "one story, for the pack and for the printer",
            built.stories == 2,
        )


def measure_scale(project: Project, large: int, size: int, cold: float) -> None:
    with largest_processes() as peaks:
        taken = seconds(project.build)
    most = 1.1 * large / size
    work = f"{large:,} installments"
    row(
        f"{work}, cold",
        f"{taken:.0f} s",
        f"our {size}: {cold:.0f} s",
        f"{taken / cold:.1f}× as long",
        f"at most {most:g}×",
        taken / cold <= most,
    )
    worker, parent = peaks["worker"] / 1e9, peaks["parent"] / 1e9
    row(
        f"{work}, peak memory",
        f"{worker:.2f} GB a worker",
        "",
        f"{parent:.2f} GB their parent",
        "under 1 GB a worker",
        worker < 1,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100, help="how many installments")
    parser.add_argument("--large", type=int, default=0, metavar="N", help="also build this many, once")
    parser.add_argument("--book", action="store_true", help="measure only the paperback")
    parser.add_argument("--editing", action="store_true", help="measure only the language server")
    arguments = parser.parse_args()
    # As pip leaves an install, and as the peers are.
    compileall.compile_dir(Path(gravepress.__file__).parent, quiet=1)
    typst, mkdocs = (run(tool, "--version").strip().partition(" from")[0] for tool in ("typst", "mkdocs"))
    peers = f"WeasyPrint {version('weasyprint')}; {typst}; {mkdocs}"
    print(f"{CORES} cores, {platform.machine()}; Python {platform.python_version()}; {peers}\n")
    print("| Work | Gravepress | Against | Result | Target | |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        if arguments.editing:
            measure_editing(Project(Path(folder), [installment(number) for number in range(arguments.size)]))
            return
        if not arguments.book:
            measure(Path(folder), arguments.size, arguments.large)
        measure_book(Path(folder) / "book")


if __name__ == "__main__":
    main()
