import pytest

from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.packs import pack_at
from gravepress.project.discovery import find_project


def pack_with(project, line):
    project.ferry()
    project.write("gravepress.yaml", f"packs:\n  - title: Wet\n    installments: the-last-ferry\n    {line}\n")
    with Engine(View(find_project(None))) as engine:
        return engine.run(lambda context: pack_at(context, "packs/wet"))


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("isbn: 978-3-16-148410-0", "978-3-16-148410-0"),
        ("isbn: 9783161484100", "9783161484100"),
        ("isbn: ISBN 978‑3‑16‑148410‑0", "978-3-16-148410-0"),
        ("isbn: 080442957X", "080442957X"),
        ("isbn: 0306406152", "0306406152"),
        ("spine: 0.31in", 0.31),
        ('spine: .5"', 0.5),
        ("spine: 12,7 mm", 0.5),
        ("editors: A. Writer, B. Writer", ("A. Writer", "B. Writer")),
        ("leave_out: Run Sheets, covers", ("covers", "run-sheets")),
    ],
)
def test_a_key_is_read_as_it_was_meant(project, line, value):
    assert getattr(pack_with(project, line), line.partition(":")[0]) == value
    assert project.problems() == []


@pytest.mark.parametrize(
    ("line", "rule", "says"),
    [
        ("isbn: 978-3-16-148410-7", "invalid-value", "call for 0"),
        ("isbn: 0804429571", "invalid-value", "call for X"),
        ("isbn: 978-3-16", "invalid-value", "13 digits"),
        ("spine: 0.31", "invalid-value", "no unit"),
        ("spine: 31in", "invalid-value", "cannot be"),
        ("leave_out: [covres]", "invalid-value", "covers"),
        ("front: [the-last-ferry]", "unknown-reference", "kind: page"),
        ("blurb: back.md", "invalid-value", "themselves"),
        ("back_cover: missing.png", "missing-file", "missing.png"),
    ],
)
def test_a_faulty_key_is_reported_on_its_line(project, line, rule, says):
    pack_with(project, line)
    (problem,) = project.problems()
    assert (problem.rule, problem.file, problem.line) == (rule, "gravepress.yaml", 4)
    assert says in f"{problem.message} {problem.help}"
