"""The example scenario, and ways to vary it."""

import json

from support import EXAMPLES, edited

QUARRY = (EXAMPLES / "wdf-the-quarry.md").read_text(encoding="utf-8")
PATH = "installments/the-quarry.md"
OUT = "build/library/the-quarry"
ROW = "count: 1, monster: Earth Spirit,"
LINE = "att: 6, def: 1, arm: 0, act: 2, int: 3, move: 4, hits: 7, damage: 2"


def story(text):
    return "The [[Earth Spirit]] (Int: 10) wakes at the first explosion.", text


def front(text):
    return "locations:", f"{text}\nlocations:"


def row(keys):
    return ROW, f"{keys},"


def protection(words):
    return "protection: Quarry Hound", f"protection: {json.dumps(words)}"


def briefly(models):
    """A * marks one that has a stat card."""
    words = (
        f"{each['count']['written']} {each['monster']}{'*' * bool(each['card'])}/{each['weapon']}/{each['cult']}"
        for each in models
    )
    return "; ".join(each.rstrip("/") for each in words)


def quarry(project, *edits):
    project.write(PATH, edited(QUARRY, *edits))


def bestiary(project, name, text):
    project.write(f"installments/{name}.yaml", f"system: when-darkness-falls\nkind: bestiary\ntitle: {name}\n{text}\n")


def only_problem(project, *edits):
    """The one problem of an edited example, which must point at the ‸ in it."""
    marked = edited(QUARRY, *edits)
    before = marked[: marked.index("‸")]
    project.write(PATH, marked.replace("‸", ""))
    [problem] = project.problems()
    assert (problem.line, problem.column) == (before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1), problem
    return problem
