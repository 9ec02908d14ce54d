"""Sources in which ‸ marks where the one diagnostic must point."""

import gravepress
from support import FERRY, FERRY_PATH, STORY_LINE, edited

MARK = "‸"


def story(text):
    return STORY_LINE, f"{text}\n\n"


def front(text):
    return "minutes: 60\n", f"{text}\n"


def title(text):
    return "title: The Last Ferry", f"title: {text}"


def handout(text):
    return "No returns.\n", f"No returns.\n\n{text}\n"


def roll(text):
    """In place of the keys of Act Two's Intention, but for its goal."""
    start, end = FERRY.index("trait: brains"), FERRY.index("```\n\n## Act Three")
    return FERRY[start:end], f"{text}\n"


def skull(text):
    return "  - frame\n", f"  - {text}\n"


def wim(text):
    """More keys for the second PC."""
    return "far shore.\n", "far shore.\n" + "".join(f"    {line}\n" for line in text.split("\n"))


def assert_one_problem(project, rule, marked, path=FERRY_PATH):
    before, mark, after = marked.partition(MARK)
    assert mark, "the test must mark a place"
    project.write(path, before + after)
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    found = [
        each for each in gravepress.check(project.root).diagnostics if each.severity != "info" or each.rule == rule
    ]
    said = [each.message for each in found]
    assert [(each.rule, each.file, each.line, each.column) for each in found] == [(rule, path, line, column)], said
    return found[0]


def assert_fault(project, rule, *edits):
    return assert_one_problem(project, rule, edited(FERRY, *edits))


def clean_export(project, *edits):
    project.ferry(*edits)
    assert not project.problems(), project.problems()
    return project.export()


def at(data, path):
    for step in path.split("."):
        data = data[int(step)] if isinstance(data, list) else data[step]
    return data


def short(value):
    """A test's name, from the text that its case puts in."""
    return value[-1][-40:] if isinstance(value, tuple) and isinstance(value[-1], str) else None
