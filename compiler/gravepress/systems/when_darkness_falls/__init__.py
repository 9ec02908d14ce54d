"""When Darkness Falls."""

from gravepress.system import SCHEMAS, THEMES, Content, GameSystem, Kind

_ID = "when-darkness-falls"

GAME = GameSystem(
    id=_ID,
    title="When Darkness Falls",
    credit="",
    kinds=(Kind("scenario", SCHEMAS / "source.json", lambda reading: Content(), ()),),
    templates=THEMES / "base" / _ID,
    starter=lambda title, frame: "",
)
