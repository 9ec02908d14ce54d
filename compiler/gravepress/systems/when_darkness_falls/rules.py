"""The game's lint rules. They hold for a scenario and for a bestiary."""

from collections.abc import Iterator

from gravepress.system import Problem, found_while_reading, misspelt, quoted, rule
from gravepress.systems.when_darkness_falls.bestiary import Bestiary
from gravepress.systems.when_darkness_falls.entries import names_alone

# Each suggestion costs a comparison with every name, and nobody reads the thousandth.
_MOST_SUGGESTIONS = 100


@rule("warning", on=Bestiary)
def run_speed(source: Bestiary) -> Iterator[Problem]:
    """Every known monster runs twice as far as it moves, so another figure is usually a slip. Leave `run` out, and it
    is worked out for you.

    Bad, in one of the monsters:
        move: 5
        run: 12
    Good, in one of the monsters:
        move: 6
        run: 12
    """
    for monster in source.entries.monsters:
        move, run = monster.line.get("move"), monster.line.get("run")
        if move is not None and run is not None and run != 2 * move:
            message = f"{monster.name} moves {move} and runs {run}, but a run is twice a move"
            help = f"write {2 * move}; if {run} is meant, add ignore: [run-speed]"
            yield Problem(monster.origin["run"].place, message, help)


@rule("warning", on=Bestiary)
def unknown_power(source: Bestiary) -> Iterator[Problem]:
    """A stat card gives each power's effect, so a power must be built in, in one of the project's bestiaries, or under
    `powers`. For one of the base game's, `base_game: true` stands in for the effect.

    Bad, in one of the monsters:
        powers: [Hold Fats]
    Good, in one of the monsters:
        powers: [Hold Fast]
    """
    entries, shelf = source.entries, source.lore.powers
    forms = [monster.human_form for monster in entries.monsters if monster.human_form]
    holders = (entries.monsters, entries.families, forms)
    typed = [name for sort in holders for each in sort for name in each.powers]
    typed += names_alone(source.reading.front, "powers")
    unknown = [name for power, name, _ in map(source.lore.power, typed) if power is None]
    for number, name in enumerate(() if source.references.unsure else unknown):
        help = f"add it under “powers:” with its effect, or as {{name: {name}, base_game: true}}"
        known = shelf.names.names if number < _MOST_SUGGESTIONS else []
        yield shelf.ambiguity(name) or misspelt(name, known, f"{quoted(name)} is not a known power", help)


@found_while_reading("info")
def doubtful_monster() -> None:
    """In a row such as `Minotaur with Axe`, a name that is not known is taken to be the base game's, and gets no stat
    card. One that is a letter or two from a known monster or cult is more likely a slip. One that only adds words to
    a known name, such as `Giant Minotaur`, keeps the card if it is written `Minotaur (giant)`.

    Bad, in the front matter:
        placings: [{location: Pit, monster: Minotuar with Axe}]
    Good, in the front matter:
        placings: [{location: Pit, monster: Minotaur with Axe}]
    """


@found_while_reading("info")
def doubtful_count() -> None:
    """Some rows leave the number of models open. A plural with no number is counted as two. Of a choice, such as
    `Minotaur or 2 Ghouls`, only the first is counted. For a range, such as `2-4`, the play page brings on the most,
    though it would roll dice.

    Bad, in the front matter:
        placings: [{location: Pit, monster: Some Minotaurs}]
    Good, in the front matter:
        placings: [{location: Pit, monster: 1d3+1 Minotaurs}]
    """


@found_while_reading("info")
def doubtful_guards() -> None:
    """A clue's guards are found by the words of its `protection`, not by their sense. Where that is a guess, the
    clue's `guards` key settles it. It is written like a roster's `monster`, or as `guards: none`.

    Bad, in the front matter:
        clues: [{riddle: Look down., location: Pit, protection: It lies in a Nuggy Bug's nest.}]
    Good, in the front matter:
        clues: [{riddle: Look down., location: Pit, protection: It lies in a Nuggy Bug's nest., guards: Nuggy Bug}]
    """
