"""The game-system interface: all that a game may import."""

from gravepress.core.limits import RATING as RATING_LIMIT
from gravepress.core.names import Names, fold
from gravepress.core.numbers import SIGN, whole_number
from gravepress.core.places import Place, Text
from gravepress.core.problems import Log, Problem, UsageError, counted, listed, quoted
from gravepress.core.resources import SCHEMAS, THEMES
from gravepress.core.spelling import misspelt
from gravepress.games.interface import GameSystem
from gravepress.games.questions import Cell, Likelihood, OddsAnswer, OddsQuery, Parameter, Topic
from gravepress.games.rolls import OddsRow, RollWords, odds_topic, outcomes, rollers
from gravepress.lint.rule import found_while_reading, rule, rules_in
from gravepress.lint.rules.stats import LineStat
from gravepress.model.about import About, Players
from gravepress.model.roll_tables import RollTable
from gravepress.model.sections import NUMBERED, SCENE, Handout, Section, SectionKind
from gravepress.model.source import Audience, Content, EditionKind, Fields, Kind, Reading, Roll, Source
from gravepress.model.things import Stat, Thing
from gravepress.parse.prose import Prose
from gravepress.schema.values import Value

__all__ = [
    "NUMBERED",
    "RATING_LIMIT",
    "SCENE",
    "SCHEMAS",
    "SIGN",
    "THEMES",
    "About",
    "Audience",
    "Cell",
    "Content",
    "EditionKind",
    "Fields",
    "GameSystem",
    "Handout",
    "Kind",
    "Likelihood",
    "LineStat",
    "Log",
    "Names",
    "OddsAnswer",
    "OddsQuery",
    "OddsRow",
    "Parameter",
    "Place",
    "Players",
    "Problem",
    "Prose",
    "Reading",
    "Roll",
    "RollTable",
    "RollWords",
    "Section",
    "SectionKind",
    "Source",
    "Stat",
    "Text",
    "Thing",
    "Topic",
    "UsageError",
    "Value",
    "counted",
    "fold",
    "found_while_reading",
    "listed",
    "misspelt",
    "odds_topic",
    "outcomes",
    "quoted",
    "rollers",
    "rule",
    "rules_in",
    "whole_number",
]
