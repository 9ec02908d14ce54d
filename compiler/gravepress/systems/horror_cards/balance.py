"""`gravepress balance`: the Check deck, every check for every character, and the Stress."""

from gravepress.system import Cell, Source, Topic, counted, odds_topic
from gravepress.systems.horror_cards.rulebook import CHECK, DRAWS
from gravepress.systems.horror_cards.scenario import Scenario


def balance(source: Source) -> list[Topic]:
    scenario = source.content
    assert isinstance(scenario, Scenario)
    odds = scenario.check_deck.makeup.odds if scenario.check_deck else None
    checks = [
        odds_topic(roll, [draw.row(odds) for draw in check.draws()], f"Draw {check.arithmetic}.")
        for roll, check in scenario.checks.items()
    ]
    return [_check_deck(scenario), *checks, _stress(scenario)]


def _check_deck(scenario: Scenario) -> Topic:
    if scenario.check_deck is None:
        help = "Add a source with “kind: deck” and “title: Check”, or retitle one."
        if scenario.some_keywords_lost or any(deck.known_as == CHECK for deck in scenario.decks.values()):
            help = "If it is there, “gravepress check” says what is wrong with it."
        return Topic("The Check deck", [f"{scenario.why_no_odds} {help}"])
    makeup = scenario.check_deck.makeup
    summary = (
        f"{counted(makeup.cards, 'card')}: {makeup.successes} with a success, {makeup.good} with a good side effect "
        f"and {makeup.bad} with a bad one."
    )
    paragraphs = list(filter(None, (summary, makeup.bounds)))
    rows: list[list[Cell]] = [[*(each.chance for each in makeup.odds(n)), counted(n, "card")] for n in DRAWS]
    return Topic("The Check deck", paragraphs, [*(each.label for each in makeup.odds(1)), "Draw"], rows)


def _stress(scenario: Scenario) -> Topic:
    checks, rules = scenario.checks.values(), scenario.rulebook
    total, shocks = sum(check.stress for check in checks), sum(check.shock for check in checks)
    if not total:
        return Topic("Stress", ["No check hands out Stress. What the prose hands out is not counted."])
    insanity, least = total // rules.insanity_cost, max(total - shocks * rules.shock_cost, 0) // rules.insanity_cost
    summary = f"Someone who meets every check takes {total} Stress, which is {insanity} Insanity"
    if least < insanity:
        summary += f"; Shocks could bring that down to {least or 'none'}"
    ending = f"{rules.last_insanity} Insanity ends a character. What the prose hands out is not counted."
    return Topic("Stress", [f"{summary}. {ending}"])
