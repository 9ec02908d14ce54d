"""`gravepress odds stories-from-the-grave`."""

from collections.abc import Mapping
from typing import Any

from gravepress.system import RATING_LIMIT, Likelihood, OddsAnswer, OddsQuery, Parameter, UsageError, Value, counted
from gravepress.systems.stories_from_the_grave.contests import joint_odds
from gravepress.systems.stories_from_the_grave.odds import dice_for, game_ending_on_table, odds
from gravepress.systems.stories_from_the_grave.rulebook import ACTS, RULEBOOK

_EITHER_WAY = range(-RATING_LIMIT, RATING_LIMIT + 1)


def _answer(asked: Mapping[str, Any], house_rules: Value) -> OddsAnswer:
    if asked["tokens"] is not None and asked["act"] is None:
        raise UsageError("--tokens bears only on the Grave Failure table. Add --act 2 or --act 3.")
    rules = RULEBOOK.with_house_rules(house_rules)
    chances = odds(asked["rating"], asked["modifier"] or 0, asked["dire_climax"], asked["killer_die"])
    summary = _instructions(asked)
    results = [
        Likelihood("failure", f"Failure ({rules.partial_from - 1} or less)", chances.failure),
        Likelihood("partial", f"Player’s choice ({rules.partial_from}–{rules.success_from - 1})", chances.partial),
        Likelihood("success", f"Success ({rules.success_from} or more)", chances.success),
    ]
    if (rival := asked["against"]) is not None:
        results += joint_odds(chances, odds(rival, 0, asked["dire_climax"]))
        summary += f" The other PC’s rating is {rival}."
    if asked["act"]:
        act, tokens = ACTS[asked["act"] - 1], asked["tokens"] or 0
        ending = chances.failure * game_ending_on_table(act, tokens, rules)
        results.append(Likelihood("game_ending", "Failure, then Game Ending", ending))
        summary += f" It is Act {act.title()}, and the PC, who is not alone, has {counted(tokens, 'token')}."
        if act == "three" and rules.act_three_penalty != RULEBOOK.act_three_penalty:
            summary += f" By a house rule, the Act’s penalty is {rules.act_three_penalty}."
    return OddsAnswer(summary, results)


def _instructions(asked: Mapping[str, Any]) -> str:
    rating, modifier = asked["rating"], asked["modifier"]
    steps = [f"roll {dice_for(rating) + asked['killer_die']} dice"]
    steps += ["reroll the highest"] if asked["dire_climax"] else []
    steps += ["drop the lowest"] if asked["killer_die"] else []
    steps += [f"keep the two {'lowest' if rating < 0 else 'highest'}"] if rating else []
    steps += [f"{'add' if modifier > 0 else 'subtract'} {abs(modifier)}"] if modifier else []
    return f"Rating {rating}: {', '.join(steps)}."


ODDS = OddsQuery(
    "The chances of one Intention.",
    (
        Parameter("rating", "The Trait, with all that changes the rating.", _EITHER_WAY, required=True),
        Parameter("modifier", "What boosts and a Flaw add to the total.", _EITHER_WAY),
        Parameter("dire_climax", "Reroll the highest die.", "flag"),
        Parameter("killer_die", "Roll one more die, and drop the lowest.", "flag"),
        Parameter("against", "It is against a PC with this rating: add the joint chances.", _EITHER_WAY),
        Parameter("act", "It is a Grave Intention in this Act: add the chance of Game Ending.", range(2, 4)),
        Parameter("tokens", "With --act: the tokens that the PC has collected.", range(RATING_LIMIT + 1)),
    ),
    _answer,
)
