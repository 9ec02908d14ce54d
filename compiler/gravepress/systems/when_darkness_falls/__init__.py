"""When Darkness Falls."""

from pathlib import Path

from gravepress.system import PLAY_PAGE, SCHEMAS, THEMES, EditionKind, GameSystem, Kind, rules_in
from gravepress.systems.when_darkness_falls import rules
from gravepress.systems.when_darkness_falls.balance import balance
from gravepress.systems.when_darkness_falls.bestiary import Bestiary
from gravepress.systems.when_darkness_falls.query import ODDS
from gravepress.systems.when_darkness_falls.scenario import SECTIONS, Scenario
from gravepress.systems.when_darkness_falls.starter import STARTER

_ID = "when-darkness-falls"

GAME = GameSystem(
    id=_ID,
    title="When Darkness Falls",
    credit="When Darkness Falls belongs to its creators; the rules here restate its fifth update.",
    kinds=(
        Kind(
            name="scenario",
            schema=SCHEMAS / _ID / "scenario.json",
            read=Scenario,
            editions=(
                EditionKind("keeper", "keeper", "keeper.html", "Umpire’s edition"),
                EditionKind("players", "players", "players.html", "Players’ briefing and clues"),
                PLAY_PAGE,
            ),
            sections=SECTIONS,
            roll_schema=SCHEMAS / _ID / "save.json",
        ),
        Kind(
            name="bestiary",
            schema=SCHEMAS / _ID / "bestiary.json",
            read=Bestiary,
            editions=(EditionKind("keeper", "keeper", "bestiary.html", "Rules update"),),
            roll_schema=SCHEMAS / _ID / "save.json",
            folder="bestiaries",
            in_packs=True,
        ),
    ),
    templates=THEMES / "base" / _ID,
    starter_text=STARTER,
    rules=rules_in(rules),
    built_in=Path(__file__).parent / "built_in",
    settings=SCHEMAS / _ID / "house-rules.json",
    odds=ODDS,
    balance=balance,
)
