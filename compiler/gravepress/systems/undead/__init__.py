"""Undead."""

from gravepress.system import SCHEMAS, THEMES, Content, GameSystem, Kind

_ID = "undead"

GAME = GameSystem(
    id=_ID,
    title="Undead",
    credit="",
    kinds=(Kind("scenario", SCHEMAS / "source.json", lambda reading: Content(), ()),),
    templates=THEMES / "base" / _ID,
    starter=lambda title, frame: "",
)
