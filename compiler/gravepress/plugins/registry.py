"""The installed games, and all their rules."""

from collections.abc import Iterable, Mapping
from functools import cache

from gravepress.core.problems import UsageError
from gravepress.lint.engine import CORE_RULES
from gravepress.lint.rule import Rule
from gravepress.plugins.interface import GameSystem


@cache
def installed_games() -> Mapping[str, GameSystem]:
    from importlib.metadata import entry_points  # Slow to load.

    games = {}
    for entry in sorted(entry_points(group="gravepress.systems"), key=lambda entry: entry.name):
        try:
            game = entry.load()
        except Exception as error:  # Another package's code, which may fail in any way.
            raise UsageError(f"the game “{entry.name}” cannot be loaded: {error}. Reinstall or remove it.") from error
        if not isinstance(game, GameSystem) or game.id != entry.name:
            raise UsageError(f"{entry.value} is not a GameSystem with the id “{entry.name}”. Mend or remove that game.")
        games[entry.name] = game
    if not games:
        raise UsageError("no game is installed. Install Gravepress with pip, rather than running it from its folder.")
    _refuse_shared_rule_names(games.values())
    return games


def _refuse_shared_rule_names(games: Iterable[GameSystem]) -> None:
    """`explain`, `ignore` and a project's `rules` know a rule only by its name."""
    owners = {rule.name: ("Gravepress itself", rule) for group in CORE_RULES.values() for rule in group}
    for game in games:
        for rule in game.rules:
            owner, first = owners.setdefault(rule.name, (f"the game “{game.id}”", rule))
            if first is not rule:
                raise UsageError(
                    f"{owner} and the game “{game.id}” both have a rule named “{rule.name}”. "
                    "Rename the rule's function, or remove the game that you added."
                )


def rule_groups() -> dict[str, tuple[Rule, ...]]:
    return {**CORE_RULES, **{game.title: game.rules for game in installed_games().values()}}


def all_rules() -> dict[str, Rule]:
    return {rule.name: rule for group in rule_groups().values() for rule in group}
