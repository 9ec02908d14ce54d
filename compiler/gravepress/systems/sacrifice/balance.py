"""`gravepress balance`: every roll for every character, and what each has to lose."""

from collections.abc import Iterator
from fractions import Fraction

from gravepress.system import Cell, Roll, Source, Topic, fold, listed, odds_topic
from gravepress.systems.sacrifice.characters import Character
from gravepress.systems.sacrifice.dice import odds
from gravepress.systems.sacrifice.episode import Episode
from gravepress.systems.sacrifice.prospects import odds_rows, trauma_rows
from gravepress.systems.sacrifice.rolls import DiceRoll
from gravepress.systems.sacrifice.rulebook import ACTIONS, REACTIONS

_KEY = (
    "Each character rolls their best choice, with all that the roll lists. Reroll is the chance of a Success if a "
    "Failure is rerolled once, for one Adrenaline. Dir. Dice is the chance of a Success with the Director’s Dice."
)


def balance(source: Source) -> list[Topic]:
    episode = source.content
    assert isinstance(episode, Episode)
    topics = [Topic(source.about.title, [_KEY if episode.rolls else "This episode has no rolls."])]
    topics += [topic for roll, own in episode.rolls.items() for topic in _roll_topics(roll, own)]
    if episode.cast.pcs:
        columns = ["Rolls", "Success", "Trauma boxes", "Parts", "Locked", "Who"]
        about = "Success is the average over the rolls that each can make. Parts are all that can be Sacrificed."
        topics.append(Topic("The cast", [about], columns, [_standing(each, episode) for each in episode.cast.pcs]))
    if episode.rolls and (unused := _never_rolled(episode)):
        topics.append(Topic("Never rolled", [f"No roll calls for {listed(unused, most=40)}."]))
    return topics


def _roll_topics(roll: Roll, own: DiceRoll) -> Iterator[Topic]:
    marks = {
        f"Big Roll of {own.need}": own.need > 1,
        "Blessed": own.blessed,
        "Cursed": own.cursed,
        "with the Director’s Dice": own.directors_dice,
        "No-Risk": own.no_risk,
    }
    terms = [listed(own.choices) if own.choices else "Luck", *(mark for mark, applies in marks.items() if applies)]
    yield odds_topic(roll, odds_rows(own), f"{', '.join(terms)}.")
    if own.harm:
        dealt = odds_topic(roll, trauma_rows(own))
        yield Topic("  Trauma that it deals", (), dealt.columns, dealt.rows)


def _standing(character: Character, episode: Episode) -> list[Cell]:
    chances = [
        odds(roll.throw(means.dice, character.name)).success
        for roll in episode.rolls.values()
        if character in roll.rollers and (means := roll.best_means(character))
    ]
    average: Cell = sum(chances, Fraction()) / len(chances) if chances else "–"
    counts = character.boxes.trauma, len(character.parts), sum(part.locked for part in character.parts)
    return [str(len(chances)), average, *map(str, counts), character.name]


def _never_rolled(episode: Episode) -> list[str]:
    rolled = {fold(name) for roll in episode.rolls.values() for name in roll.choices}
    weapons = [weapon for character in episode.cast.pcs for weapon in character.weapons]
    rolled |= {fold(weapon.action) for weapon in weapons if fold(weapon.name) in rolled}
    own = [part.name for character in episode.cast.pcs for part in (*character.actions, *character.weapons)]
    return [name for name in dict.fromkeys((*ACTIONS, *REACTIONS, *own)) if fold(name) not in rolled]
