"""What stands in for the game of a page, so that a page is read and checked as any source is."""

from gravepress.core.resources import THEMES
from gravepress.model.pages import PAGE
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.registry import installed_games

NO_GAME = GameSystem(id="", title="", credit="", kinds=(PAGE,), templates=THEMES / "base", starter_text="")


def game_of(system: str) -> GameSystem:
    return installed_games()[system] if system else NO_GAME
