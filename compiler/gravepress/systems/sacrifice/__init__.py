"""Sacrifice: a horror-film game in which players tear pieces off their character sheets."""

from gravepress.system import PLAY_PAGE, SCHEMAS, THEMES, EditionKind, GameSystem, Kind, rules_in
from gravepress.systems.sacrifice import rules
from gravepress.systems.sacrifice.balance import balance
from gravepress.systems.sacrifice.episode import SECTIONS, Episode
from gravepress.systems.sacrifice.query import ODDS
from gravepress.systems.sacrifice.starter import STARTER

_ID = "sacrifice"

GAME = GameSystem(
    id=_ID,
    title="Sacrifice",
    credit="“Sacrifice” is Gravepress’s label for a game whose title, authors and publisher it does not know.",
    kinds=(
        Kind(
            name="episode",
            schema=SCHEMAS / _ID / "episode.json",
            read=Episode.read,
            editions=(
                EditionKind("keeper", "keeper", "keeper.html", "Director’s edition"),
                EditionKind(
                    "players",
                    "players",
                    "players.html",
                    "Tear-off sheets and rules",
                    booklet=False,
                    characters="aids.sheets",
                ),
                PLAY_PAGE,
            ),
            sections=SECTIONS,
            roll_schema=SCHEMAS / _ID / "roll.json",
            boxes=(("deal", "Devil Deal"), ("marker", "Black Marker")),
        ),
    ),
    templates=THEMES / "base" / _ID,
    starter_text=STARTER,
    rules=rules_in(rules),
    settings=SCHEMAS / _ID / "house-rules.json",
    odds=ODDS,
    balance=balance,
)
