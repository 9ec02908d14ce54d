"""Stories from the Grave."""

from pathlib import Path

from gravepress.system import PLAY_PAGE, SCHEMAS, THEMES, EditionKind, GameSystem, Kind, rules_in
from gravepress.systems.stories_from_the_grave.balance import balance
from gravepress.systems.stories_from_the_grave.frame import StoryFrame
from gravepress.systems.stories_from_the_grave.importing import importer
from gravepress.systems.stories_from_the_grave.installment import SECTIONS, Installment
from gravepress.systems.stories_from_the_grave.query import ODDS
from gravepress.systems.stories_from_the_grave.rules import cast, skulls, story
from gravepress.systems.stories_from_the_grave.starter import starter

_ID = "stories-from-the-grave"

GAME = GameSystem(
    id=_ID,
    title="Stories from the Grave",
    credit="Stories from the Grave is by Cynthia Celeste Miller and Barak Blackburn (Spectrum Games, 2016).",
    kinds=(
        Kind(
            name="installment",
            schema=SCHEMAS / _ID / "installment.json",
            read=Installment.read,
            editions=(
                EditionKind("keeper", "keeper", "keeper.html", "Grave Keeper’s edition"),
                PLAY_PAGE,
                EditionKind(
                    "players",
                    "players",
                    "players.html",
                    "Players’ sheets and rules",
                    characters="content.primary_characters",
                ),
            ),
            sections=SECTIONS,
            roll_schema=SCHEMAS / _ID / "intention.json",
        ),
        Kind(
            name="frame",
            schema=SCHEMAS / _ID / "frame.json",
            read=StoryFrame.read,
            editions=(EditionKind("keeper", "keeper", "frame.html", "Story Frame", pdf=False),),
            folder="frames",
        ),
    ),
    templates=THEMES / "base" / _ID,
    starter_text=starter,
    default_frame="hapless",
    rules=rules_in(cast, skulls, story),
    built_in=Path(__file__).parent / "frames",
    settings=SCHEMAS / _ID / "house-rules.json",
    odds=ODDS,
    balance=balance,
    importer=importer,
)
