"""Undead: a play-by-post game in which the players are the dead."""

from gravepress.system import PLAY_PAGE, SCHEMAS, THEMES, EditionKind, GameSystem, Kind, rules_in
from gravepress.systems.undead import rules
from gravepress.systems.undead.balance import balance
from gravepress.systems.undead.query import ODDS
from gravepress.systems.undead.scenario import SECTIONS, Scenario
from gravepress.systems.undead.starter import STARTER

_ID = "undead"

GAME = GameSystem(
    id=_ID,
    title="Undead",
    credit="“Undead” is only Gravepress’s label for a game that was posted on a forum without a title.",
    kinds=(
        Kind(
            name="scenario",
            schema=SCHEMAS / _ID / "scenario.json",
            read=Scenario.read,
            editions=(
                EditionKind("keeper", "keeper", "keeper.html", "GM’s edition"),
                EditionKind(
                    "players", "players", "players.html", "Players’ sheets and rules", characters="content.characters"
                ),
                PLAY_PAGE,
            ),
            sections=SECTIONS,
            roll_schema=SCHEMAS / _ID / "roll.json",
            boxes=(("temptation", "Temptation"), ("bane", "Bane")),
        ),
    ),
    templates=THEMES / "base" / _ID,
    starter_text=STARTER,
    rules=rules_in(rules),
    odds=ODDS,
    balance=balance,
)
