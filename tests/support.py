"""A project to test in, used as a writer would use it."""

import html
import json
import re
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

import gravepress
from gravepress.cli.main import main

REPOSITORY = Path(__file__).resolve().parent.parent
EXAMPLES = REPOSITORY / "tests" / "examples"
FERRY = (EXAMPLES / "the-last-ferry.md").read_text(encoding="utf-8")
FERRY_PATH = "installments/the-last-ferry.md"
FERRY_OUT = "build/library/the-last-ferry"
# A line of Act Two, to put prose in place of.
STORY_LINE = "The shore lights go out."
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><rect width="90" height="40"/></svg>'


def edited(text, *edits):
    for old, new in edits:
        assert old in text, f"{old!r} is not in the source"
        text = text.replace(old, new)
    return text


def visible_text(page):
    without_tags = re.sub(r"<(script|style|head)\b.*?</\1>|<[^>]*>", "", page, flags=re.DOTALL)
    return " ".join(html.unescape(without_tags).split())


@dataclass
class Workspace:
    root: Path

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def ferry(self, *edits):
        """Save the example, with each (old, new) replaced."""
        return self.write(FERRY_PATH, edited(FERRY, *edits))

    def run(self, *arguments):
        return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)

    def problems(self):
        """Errors and warnings."""
        return [each for each in gravepress.check(self.root).diagnostics if each.severity != "info"]

    def rules(self):
        return [each.rule for each in self.problems()]

    def export(self, *arguments, path=FERRY_PATH):
        result = self.run("export", path, *arguments)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def build(self, path="", **options):
        result = gravepress.build(self.root / path, **options)
        assert result.ok, result.diagnostics
        return result

    def print_ferry(self, **options):
        """Only the example's own PDFs, on one paper, as that is quickest."""
        return self.build(FERRY_PATH, only="pdf", paper="letter", **options)

    def built(self, folder="build"):
        """Every file in the output folder, with its bytes."""
        out = self.root / folder
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}
