"""The example episode, for tests to edit."""

from support import EXAMPLES, edited

NIGHT_SHIFT = (EXAMPLES / "sacrifice-night-shift.md").read_text(encoding="utf-8")
PATH = "installments/night-shift.md"
OUT = "build/library/night-shift"
BIG_ROLL = "action: force\nneed: 2\ncursed: true"
STAKE = "      - Her brother Sam\n"
REACTIONS = "    reactions: {notice: 2, react: 2, think: 1, withstand: 3}\n"
CAST = NIGHT_SHIFT[NIGHT_SHIFT.index("cast:") : NIGHT_SHIFT.index("---\n\n")]


def save(project, *edits):
    return project.write(PATH, edited(NIGHT_SHIFT, *edits))


def rolling(*lines):
    """An edit that puts these keys in the last roll."""
    return BIG_ROLL, "\n".join(lines)


def with_keys(*lines):
    """An edit that gives Bea these keys."""
    return REACTIONS, REACTIONS + "".join(f"    {line}\n" for line in lines)
