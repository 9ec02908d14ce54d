"""Fuzzes the reader and the linter with atheris, which is not among the project's dependencies.

    pip install atheris
    python fuzz/reader.py CORPUS_FOLDER -max_total_time=600

An input's first byte says whether it is Markdown, YAML or the project's settings.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gravepress"]):
    import gravepress
    import gravepress.systems.stories_from_the_grave

REPOSITORY = Path(__file__).resolve().parent.parent
NAMES = ("installments/story.md", "installments/story.yaml", "gravepress.yaml")
SEEDS = (
    (0, "tests/examples/the-last-ferry.md"),
    (1, "tests/examples/the-locked-room.yaml"),
    (1, "installments/no-obligation.yaml"),
    (2, "gravepress.yaml"),
)


def check_one(root, data):
    if not data:
        return
    file = root / NAMES[data[0] % len(NAMES)]
    file.write_bytes(data[1:])
    try:
        for diagnostic in gravepress.check(root).diagnostics:
            assert 1 <= diagnostic.line <= len(data) and 1 <= diagnostic.column <= len(data), diagnostic
            assert diagnostic.message and diagnostic.help, diagnostic
    finally:
        file.unlink()


def main():
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for kind, name in SEEDS:
        (corpus / Path(name).name).write_bytes(bytes([kind]) + (REPOSITORY / name).read_bytes())
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "installments").mkdir()
        atheris.Setup(sys.argv, lambda data: check_one(Path(folder), data))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
