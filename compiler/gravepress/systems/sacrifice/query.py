"""`gravepress odds sacrifice`."""

from collections.abc import Mapping
from typing import Any

from gravepress.system import RATING_LIMIT, Likelihood, OddsAnswer, OddsQuery, Parameter, UsageError, Value, listed
from gravepress.systems.sacrifice.dice import Throw, held, in_words, odds, success_with_reroll
from gravepress.systems.sacrifice.rulebook import NEED

_EITHER_WAY = range(-RATING_LIMIT, RATING_LIMIT + 1)


def _answer(asked: Mapping[str, Any], house_rules: Value) -> OddsAnswer:
    if asked["blessed"] and asked["cursed"]:
        raise UsageError("a roll is not both Blessed and Cursed. Leave out --blessed or --cursed.")
    throw = Throw(held(asked["dice"]), asked["need"] or 1, asked["blessed"], asked["cursed"], asked["directors_dice"])
    chances = odds(throw)
    results = [
        Likelihood("success", "Success", chances.success),
        Likelihood("failure", "Failure", chances.failure),
        Likelihood("twist", "Twist, with either", chances.twist),
    ]
    if asked["adrenaline"]:
        results.append(Likelihood("reroll", "Success, rerolling a Failure", success_with_reroll(throw)))
    for dealt, chance in enumerate(chances.trauma) if asked["harm"] else ():
        results.append(Likelihood(f"trauma_{dealt}", f"Deals {dealt} Trauma", chance))
    return OddsAnswer(_instructions(throw, asked["dice"]), results)


def _instructions(throw: Throw, asked_for: int) -> str:
    faces = listed([str(face) for face in range(throw.succeeds_from, 7)])
    sentences = [f"A pool of {asked_for} is held at {throw.pool}."] if asked_for != throw.pool else []
    sentences.append(f"Roll {in_words(throw.dice)}: at least {throw.need} must show {faces}.")
    if throw.directors_dice:
        sentences.append("Two are the Director’s, so it is always a Twist, and any 1 makes it a Failure.")
    return " ".join(sentences)


ODDS = OddsQuery(
    "The chances of one roll.",
    (
        Parameter(
            "dice", "The pool, with all that changes it. It is held between 1 and 5.", _EITHER_WAY, required=True
        ),
        Parameter("blessed", "4, 5 and 6 succeed.", "flag"),
        Parameter("cursed", "Only 6 succeeds.", "flag"),
        Parameter("need", "How many dice must succeed: 2 or more for a Big Roll.", NEED),
        Parameter("directors_dice", "Add the Director's two dice.", "flag"),
        Parameter("adrenaline", "Add the chance of a Success if a Failure is rerolled once.", "flag"),
        Parameter("harm", "Add the chance of dealing each amount of Trauma.", "flag"),
    ),
    _answer,
)
