"""What is in doubt about how many models a row's words bring."""

from collections.abc import Iterator, Sequence

from gravepress.system import Problem, Text, quoted
from gravepress.systems.when_darkness_falls.amounts import NUMBER_WITHIN, Amount
from gravepress.systems.when_darkness_falls.groups import Group


def count_doubts(models: Sequence[Group], words: Text, is_row: bool = True) -> Iterator[Problem]:
    for group in models:
        count, name = group.count, quoted(group.monster)
        if group.alternatives:
            message = f"this is a choice, and only what stands before “or” is counted: {count.written} × {name}"
            help = "to have both ready, give each a row with “optional: true”" if is_row else "name only one"
            yield Problem(words.place, message, help)
        elif count.is_open:
            message = f"no number is given for {name}, so it is counted as {count.least}, the fewest that it can be"
            yield Problem(words.place, message, "put a number or dice before the name, such as 3 or 1d6")
        elif is_row and count.least < count.most and not count.is_rolled:
            message = f"{count.written} is not a roll, so the play page brings on {count.most} of {name}"
            yield Problem(words.place, message, f"to leave it to the dice, write {_as_dice(count)}")
        elif not group.known and NUMBER_WITHIN.search(group.monster):
            message = f"{name} is counted as one name, {count.written} in all, though it has a number in it"
            help = "start each kind with its number, and join them with “plus”, as in Priest plus 2 Ghouls"
            yield Problem(words.place, message, help)


def _as_dice(count: Amount) -> str:
    added = count.least - 1
    return f"1d{count.most - added}{f'{added:+}' if added else ''}"
