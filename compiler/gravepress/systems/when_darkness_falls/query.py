"""`gravepress odds when-darkness-falls`."""

from collections.abc import Mapping
from typing import Any

from gravepress.system import RATING_LIMIT, Likelihood, OddsAnswer, OddsQuery, Parameter, Value, counted
from gravepress.systems.when_darkness_falls.weather import STANDARD, forecast


def _answer(asked: Mapping[str, Any], house_rules: Value) -> OddsAnswer:
    turn = asked["turn"]
    steps = f", then {counted(turn - 1, 'step')} of one up or down, held within 1 to 12" if turn > 1 else ""
    odds = [
        Likelihood(weather.name.lower().replace(" ", "_"), weather.name, chance)
        for weather, chance in zip(STANDARD, forecast(STANDARD, turn)[-1], strict=True)
    ]
    return OddsAnswer(f"The weather on turn {turn}: the opening roll of 2d6{steps}.", odds)


ODDS = OddsQuery(
    "The chances of each weather on one turn.",
    (Parameter("turn", "The turn; 1 is the opening roll.", range(1, RATING_LIMIT + 1), required=True),),
    _answer,
)
