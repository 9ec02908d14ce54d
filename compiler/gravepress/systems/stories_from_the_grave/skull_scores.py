"""What `balance` says of the Skull Modifiers: the scores that they allow, and those that they lead to."""

from collections.abc import Sequence
from fractions import Fraction

from gravepress.system import Cell, Topic
from gravepress.systems.stories_from_the_grave.installment import Installment
from gravepress.systems.stories_from_the_grave.skulls import SkullModifier

# Nobody knows how often a modifier comes true, so three kinds of table are tried.
_TABLES = {"1 time in 4": Fraction(1, 4), "1 time in 2": Fraction(1, 2), "3 times in 4": Fraction(3, 4)}
_OPEN_ENDED_TRIES = 3
# The exact sum takes time in the square of this.
_MOST_TRIES = 200


def skull_topic(story: Installment) -> Topic:
    modifiers, most = story.skull_modifiers, story.table.rulebook.most_skulls
    times = {modifier: story.most_times(modifier) for modifier in modifiers}
    tries = {modifier: _OPEN_ENDED_TRIES if count is None else count for modifier, count in times.items()}
    open_ended = [modifier for modifier in modifiers if times[modifier] is None]

    def on_offer(sign: int) -> Fraction:
        return sum((_pull(modifier, sign) * count for modifier, count in tries.items()), Fraction(0))

    highest = most if any(_pull(each, 1) for each in open_ended) else min(float(on_offer(1)), most)
    notes = [
        f"Lowest 0, highest {highest:g}, out of {most}. The modifiers offer +{float(on_offer(1)):g} and "
        f"-{float(on_offer(-1)):g} in all.",
        "“For each PC” and “for each clue” can come once for each that the story has. The Grave Keeper adds nothing.",
    ]
    notes += [
        f"Taken to have no limit, and counted {_OPEN_ENDED_TRIES} times in the sums: {_words(each)}"
        for each in open_ended
    ]
    chances = [modifier.amounts for modifier, count in tries.items() for _ in range(count) if modifier.amounts]
    if len(chances) > _MOST_TRIES:
        return Topic("Skulls", notes)
    notes.append(
        "The table gives the average score, and the chance of each in whole Skulls, if every modifier comes true this "
        "often, whatever the others do. One that swings goes either way equally."
    )
    rows = [[*_scores(chances, often, most), words] for words, often in _TABLES.items()]
    return Topic("Skulls", notes, ["Average", *map(str, range(most + 1)), "Each comes true"], rows)


def _scores(chances: Sequence[tuple[Fraction, ...]], often: Fraction, most: int) -> list[Cell]:
    import icepool

    total: icepool.Die[int] = icepool.Die([0])
    for amounts in chances:
        # In half Skulls.
        comes_true: icepool.Die[int] = icepool.Die([round(2 * amount) for amount in amounts])
        total += icepool.Die([comes_true, 0], times=[often.numerator, often.denominator - often.numerator])
    score = total.clip(0, 2 * most)
    return [f"{float(score.mean() / 2):.1f}", *((score // 2).probability(skulls) for skulls in range(most + 1))]


def _pull(modifier: SkullModifier, sign: int) -> Fraction:
    return max(sign * amount for amount in (Fraction(0), *modifier.amounts))


def _words(modifier: SkullModifier) -> str:
    return " ".join(modifier.text.plain_text.split())
