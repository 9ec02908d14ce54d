"""An Intention's odds in the form that every game shares."""

from collections.abc import Iterator

from gravepress.system import Likelihood, OddsRow
from gravepress.systems.stories_from_the_grave.contests import Side, contests
from gravepress.systems.stories_from_the_grave.intentions import Intention
from gravepress.systems.stories_from_the_grave.working import Table


def odds_rows(intention: Intention, table: Table) -> Iterator[OddsRow]:
    if between_pcs := contests(intention, table):
        for each in between_pcs:
            who = " against ".join(map(_named, (each.roller, each.rival)))
            yield OddsRow(who, f"{each.roller.dice}d6 against {each.rival.dice}d6", each.odds)
        return
    for working in table.work_out(intention):
        for chance in working.chances:
            odds = [
                Likelihood(key, key.title(), getattr(chance.odds, key)) for key in ("failure", "partial", "success")
            ]
            if chance.game_ending is not None:
                odds.append(Likelihood("game_ending", "Game Ending", chance.game_ending))
            rating = f"{' or '.join(working.traits)} {chance.rating}".replace("-", "−")
            kept = ", high 2" if chance.effective > 0 else ", low 2" if chance.effective < 0 else ""
            yield OddsRow(
                f"{rating}: {', '.join(chance.who)}" if chance.who else rating, f"{chance.dice}d6{kept}", odds
            )


def _named(side: Side) -> str:
    return f"{', '.join(side.who)} ({side.trait})" if side.who else f"{side.trait} {side.rating}".replace("-", "−")
