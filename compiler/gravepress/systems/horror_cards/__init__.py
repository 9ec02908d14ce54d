"""Horror Cards."""

from gravepress.system import PLAY_PAGE, SCENE, SCHEMAS, THEMES, EditionKind, GameSystem, Kind, rules_in
from gravepress.systems.horror_cards import rules
from gravepress.systems.horror_cards.balance import balance
from gravepress.systems.horror_cards.deck import Deck
from gravepress.systems.horror_cards.query import ODDS
from gravepress.systems.horror_cards.scenario import Scenario
from gravepress.systems.horror_cards.starter import STARTER

_ID = "horror-cards"

GAME = GameSystem(
    id=_ID,
    title="Horror Cards",
    credit="Horror Cards is by Viktor Eikman.",
    kinds=(
        Kind(
            name="scenario",
            schema=SCHEMAS / _ID / "scenario.json",
            read=Scenario.read,
            editions=(
                EditionKind("keeper", "keeper", "keeper.html", "GM’s edition"),
                EditionKind(
                    "players", "players", "players.html", "Character cards and rules", characters="content.characters"
                ),
                PLAY_PAGE,
            ),
            sections=(SCENE,),
            roll_schema=SCHEMAS / _ID / "check.json",
        ),
        Kind(
            name="deck",
            schema=SCHEMAS / _ID / "deck.json",
            read=Deck.read,
            editions=(EditionKind("cards", "keeper", "deck.html", "Cards", booklet=False),),
            in_packs=True,
        ),
    ),
    templates=THEMES / "base" / _ID,
    starter_text=STARTER,
    rules=rules_in(rules),
    settings=SCHEMAS / _ID / "settings.json",
    odds=ODDS,
    balance=balance,
)
