"""The game-system interface: all that a game may import. `docs/adding-a-game.md` is the guide.

Only the names in `__all__` are public. Those imported with `as` are for the built-in games, and may change.
"""

from gravepress.core.limits import RATING as RATING_LIMIT
from gravepress.core.messages import Message as Message
from gravepress.core.messages import counted_message, message
from gravepress.core.messages import joined as joined
from gravepress.core.messages import message_list as message_list
from gravepress.core.names import Names, fold
from gravepress.core.numbers import SIGN, whole_number
from gravepress.core.papers import PAPER_SIZES as PAPER_SIZES
from gravepress.core.places import Place, Text
from gravepress.core.problems import Log, Problem, UsageError, counted, listed, quoted
from gravepress.core.resources import SCHEMAS as SCHEMAS
from gravepress.core.resources import THEMES as THEMES
from gravepress.core.spelling import closest as closest
from gravepress.core.spelling import misspelt
from gravepress.core.spelling import same_numbers as same_numbers
from gravepress.core.spelling import within_edits as within_edits
from gravepress.languages.language import Language as Language
from gravepress.languages.word_lists import WordList as WordList
from gravepress.languages.word_lists import unaccented as unaccented
from gravepress.lint.rule import found_while_reading, rule, rules_in
from gravepress.model.about import About, Players
from gravepress.model.built_in_words import print_as as print_as
from gravepress.model.dice import rolled as rolled
from gravepress.model.headings import SCENE, SectionKind
from gravepress.model.odds import Likelihood, OddsRow
from gravepress.model.roll_tables import RollTable
from gravepress.model.sections import Handout, Section
from gravepress.model.source import PLAY_PAGE as PLAY_PAGE
from gravepress.model.source import Audience, Content, EditionKind, Fields, Kind, Reading, Roll, Source, hidden
from gravepress.model.things import Stat, Thing
from gravepress.model.things import glossary as glossary
from gravepress.parse.prose import Prose
from gravepress.plugins.interface import GameSystem
from gravepress.plugins.questions import Cell, OddsAnswer, OddsQuery, Parameter, Topic
from gravepress.plugins.rolls import RollWords, odds_topic, outcomes, rollers
from gravepress.schema.printed_words import with_english_dice as with_english_dice
from gravepress.schema.values import Value

__all__ = [
    "RATING_LIMIT",
    "SCENE",
    "SIGN",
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
    "counted_message",
    "fold",
    "found_while_reading",
    "hidden",
    "listed",
    "message",
    "misspelt",
    "odds_topic",
    "outcomes",
    "quoted",
    "rollers",
    "rule",
    "rules_in",
    "whole_number",
]
