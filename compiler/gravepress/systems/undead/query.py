"""`gravepress odds undead`."""

from collections.abc import Mapping
from typing import Any

from gravepress.system import RATING_LIMIT, OddsAnswer, OddsQuery, Parameter, Value
from gravepress.systems.undead.odds import odds, plus, triumph
from gravepress.systems.undead.rulebook import RULEBOOK


def _answer(asked: Mapping[str, Any], house_rules: Value) -> OddsAnswer:
    modifier = asked["modifier"]
    summary = f"2d6{plus(modifier) if modifier else ''} against the GM’s 2d6: higher succeeds, and a tie is partial."
    if chance := triumph(modifier):
        summary += f" The total is above {RULEBOOK.triumph_above} on {float(chance):.0%} of rolls."
    return OddsAnswer(summary, odds(modifier))


_HELP = "All that is added: the stat, the GM's modifier, bonuses and any armour penalty."
_MODIFIER = Parameter("modifier", _HELP, range(-RATING_LIMIT, RATING_LIMIT + 1), required=True)

ODDS = OddsQuery("The chances of one roll against the GM's.", (_MODIFIER,), _answer)
