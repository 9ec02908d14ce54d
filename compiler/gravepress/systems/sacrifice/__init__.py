"""Sacrifice."""

from gravepress.system import SCHEMAS, THEMES, Content, GameSystem, Kind

_ID = "sacrifice"

GAME = GameSystem(
    id=_ID,
    title="Sacrifice",
    credit="",
    kinds=(Kind("scenario", SCHEMAS / "source.json", lambda reading: Content(), ()),),
    templates=THEMES / "base" / _ID,
    starter=lambda title, frame: "",
)
