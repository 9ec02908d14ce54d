"""What `check` knows of Sacrifice."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.system import Problem, Value, listed, rule
from gravepress.systems.sacrifice.characters import Character, circles_in
from gravepress.systems.sacrifice.episode import Episode
from gravepress.systems.sacrifice.prospects import prospects
from gravepress.systems.sacrifice.rolls import DiceRoll
from gravepress.systems.sacrifice.rulebook import ACTIONS, CIRCLES, REACTIONS


def _whose(character: Character) -> str:
    return f"{character.name or 'this character'}'s"


def _circles(character: Character) -> Iterator[tuple[str, Value]]:
    yield from ((action.name, circles_in(action.origin)) for action in character.actions)
    yield from ((name, character.origin["reactions"][name.lower()]) for name in REACTIONS)


@rule(on=Episode)
def circle_range(episode: Episode) -> Iterator[Problem]:
    """An Action or a Reaction has from 1 to 5 circles. Each circle is a die, and no pool is smaller or larger.

    Bad, in one of the cast:
        reactions: {notice: 2, react: 2, think: 1, withstand: 6}
    Good, in one of the cast:
        reactions: {notice: 2, react: 2, think: 1, withstand: 5}
    """
    for character in episode.cast.pcs:
        for name, value in _circles(character):
            if value.number is not None and value.number not in CIRCLES:
                message = f"{_whose(character)} {name} has {value.number} circles, but a row has from 1 to 5"
                yield Problem(value.place, message, f"write {CIRCLES[0] if value.number < 1 else CIRCLES[-1]}")


@rule(on=Episode)
def missing_rating(episode: Episode) -> Iterator[Problem]:
    """Any of the seven Actions and four Reactions may be rolled, so every character has circles in all of them, and in
    each special Action of their own.

    Bad, in one of the cast:
        reactions: {notice: 2, react: 2, withstand: 3}
    Good, in one of the cast:
        reactions: {notice: 2, react: 2, think: 1, withstand: 3}
    """
    for character in episode.cast.pcs:
        for key, names in (("actions", ACTIONS), ("reactions", REACTIONS)):
            group = character.origin[key]
            missing = [name for name in names if group[name.lower()].absent]
            if missing and not _has_unknown_key(group if group.given else character.origin):
                example = ", ".join(f"{name.lower()}: 2" for name in missing)
                help = f"add “{example}”" if group.given else f"add “{key}: {{{example}}}”"
                message = f"{_whose(character)} sheet has no circles for {listed(missing)}"
                yield Problem(group.place, message, f"{help}, or other numbers from 1 to 5")
        for action in character.actions:
            if action.origin.given and circles_in(action.origin).absent and not _has_unknown_key(action.origin):
                message = f"{_whose(character)} sheet has no circles for {action.name}"
                yield Problem(action.origin.place, message, "add “circles: 2”, or another number from 1 to 5")


def _has_unknown_key(value: Value) -> bool:
    """It has been reported, and may be the very rating that seems to be missing."""
    return any(child.broken and "type" not in child.schema for child in value.children)


@rule("warning", on=Episode)
def blessed_and_cursed(episode: Episode) -> Iterator[Problem]:
    """A roll is not usually both Blessed and Cursed. If it is, the two cancel, and 5 and 6 succeed as ever.

    Bad, in the story:
        ```roll
        goal: Hold the door
        action: force
        blessed: true
        cursed: true
        ```
    Good, in the story:
        ```roll
        goal: Hold the door
        action: force
        cursed: true
        ```
    """
    for roll in episode.rolls.values():
        if roll.blessed and roll.cursed:
            later = max(roll.origin["blessed"].place, roll.origin["cursed"].place, key=lambda place: place.start)
            yield Problem(later, "this roll is both Blessed and Cursed, which cancel", "keep one of the two")


@rule("warning", on=Episode)
def impossible_roll(episode: Episode) -> Iterator[Problem]:
    """A Big Roll needs two or more succeeding dice. If nobody who may try it has that many dice, as the roll is
    written, it cannot succeed until a player finds more.

    Bad, in the story:
        ```roll
        goal: Creep past the kennels
        action: sneak
        need: 2
        ```
    Good, in the story:
        ```roll
        goal: Creep past the kennels
        action: sneak
        need: 2
        advantage: true
        ```
    """
    for roll in episode.rolls.values():
        if roll.need == 1 or not roll.is_sound or not all(map(_is_rated, roll.rollers)):
            continue
        # The writer counted on a die for Motive or Flow, and `action-only` says why there is none.
        meant = replace(roll, advantage=roll.advantage or 1) if _misplaced(roll) else roll
        most = max((each.throw.dice for each in prospects(meant)), default=roll.need)
        if most < roll.need:
            rolled = listed(roll.choices) if roll.choices else "Luck"
            message = f"this Big Roll needs {roll.need} succeeding dice, but nobody rolls more than {most} for {rolled}"
            help = f"write “need: {most}”, give it Advantage or a modifier, or allow something else to be rolled"
            yield Problem(roll.origin["need"].place, message, help)


@rule("info", on=Episode)
def action_only(episode: Episode) -> Iterator[Problem]:
    """Motive and Flow give Advantage to an Action, with or without a weapon. On a Reaction or Luck they add nothing.

    Bad, in the story:
        ```roll
        goal: Duck the hook
        reaction: react
        flow: true
        ```
    Good, in the story:
        ```roll
        goal: Duck the hook
        reaction: react
        advantage: true
        ```
    """
    for roll in episode.rolls.values():
        for key in _misplaced(roll):
            message = f"{key.title()} adds no die to {'Luck' if roll.kind == 'luck' else 'a Reaction'}"
            help = "remove this; to grant a die anyway, write “advantage: true”"
            yield Problem(roll.origin[key].place, message, help)


def _misplaced(roll: DiceRoll) -> list[str]:
    given = {"motive": roll.motive, "flow": roll.flow}
    return [key for key in given if given[key] and roll.kind and not roll.is_action]


def _is_rated(character: Character) -> bool:
    """A pool that follows from a mistake says nothing about the roll."""
    has_circles = all(circles in CIRCLES for circles in character.ratings.values())
    return has_circles and character.origin["weapons"].sound and all(weapon.action for weapon in character.weapons)
