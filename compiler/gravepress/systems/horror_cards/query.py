"""`gravepress odds horror-cards`."""

from collections.abc import Mapping
from typing import Any

from gravepress.system import RATING_LIMIT, OddsAnswer, OddsQuery, Parameter, Source, UsageError, Value, counted, quoted
from gravepress.systems.horror_cards.deck import Deck
from gravepress.systems.horror_cards.rulebook import DRAWS


def _answer(asked: Mapping[str, Any], settings: Value) -> OddsAnswer:
    deck, drawn = _check_deck(asked["deck_file"]), asked["draw"]
    if drawn not in DRAWS:
        raise UsageError(f"a check of {counted(drawn, 'card')} is cancelled. Draw from {DRAWS[0]} to {DRAWS[-1]}.")
    makeup = deck.makeup
    hand = f"{drawn} of the {makeup.cards:,} cards" if drawn < makeup.cards else "every card"
    summary = f"Draw {hand} in the {deck.keyword} deck, which has {counted(makeup.successes, 'success card')}."
    summary = " ".join(filter(None, (summary, makeup.bounds)))
    return OddsAnswer(summary, makeup.odds(drawn) if asked["side_effects"] else makeup.results(drawn))


def _check_deck(source: Source) -> Deck:
    """Any deck with a success in it will do, so that a writer can try another mix under another title."""
    deck = source.content
    if not isinstance(deck, Deck):
        raise UsageError(
            f"{quoted(source.about.title)} is not a Horror Cards deck. Name a file that has “kind: deck”; "
            "for the odds in a scenario, use “gravepress balance”."
        )
    if not deck.makeup.can_succeed:
        raise UsageError(f"no card in the {quoted(deck.keyword)} deck has “success: true”. Name the Check deck's file.")
    return deck


ODDS = OddsQuery(
    "The chances of one check. DECK_FILE is the Check deck's source.",
    (
        Parameter("deck_file", "The Check deck's source.", "source", required=True),
        Parameter("draw", "How many cards are drawn.", range(-RATING_LIMIT, RATING_LIMIT + 1), required=True),
        Parameter("side_effects", "Add the chances of a good and of a bad side effect.", "flag"),
    ),
    _answer,
)
