"""Horror Cards."""

from gravepress.system import SCHEMAS, THEMES, Content, GameSystem, Kind

_ID = "horror-cards"

GAME = GameSystem(
    id=_ID,
    title="Horror Cards",
    credit="",
    kinds=(Kind("scenario", SCHEMAS / "source.json", lambda reading: Content(), ()),),
    templates=THEMES / "base" / _ID,
    starter=lambda title, frame: "",
)
