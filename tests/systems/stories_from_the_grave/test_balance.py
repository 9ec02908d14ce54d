from fractions import Fraction
from itertools import product
from math import prod

import pytest
from enumeration import chances, game_ending, shown

from support import EXAMPLES, FERRY_PATH

ALWAYS = ("when: Nobody has offered the ashes.\n", "")
GRAVE_LOGBOOK = ("trait: brains\n", "trait: brains\ngrave: true\n")


def report(project, *edits):
    project.ferry(*edits)
    result = project.run("balance", FERRY_PATH)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def through(tokens, *rolls, **house_rules):
    chance = 1
    for rating, act in rolls:
        chance *= 1 - chances(rating)["failure"] * game_ending(act, tokens, **house_rules)
    return chance


def survival(*rolls, **house_rules):
    return " ".join(shown(through(tokens, *rolls, **house_rules)) for tokens in (0, 2, 4, 6))


def test_a_row_weighs_a_token_against_its_cost(project):
    plain = " ".join(map(shown, chances(-2).values()))
    boosted = " ".join(shown(chances(-2, boost)["failure"]) for boost in (1, 2, 3))
    later = shown(through(0, (-4, 3)) - through(2, (-4, 3)))
    assert f"-1 -2 {plain} {boosted} - {later} Odile Marsh" in report(project)


def test_tokens_spent_on_a_grave_roll_count_against_it(project):
    end, spent = (shown(chances(-4, tokens)["failure"] * game_ending(3, tokens)) for tokens in (0, 2))
    assert f"{end} {spent} 0% Odile Marsh" in report(project)


def test_a_pc_without_traits_has_a_row_for_each_rating(project):
    assert report(project).count("if chosen: Wim Tanner") == 3 * 4


def test_getting_through(project):
    text = report(project, ALWAYS, GRAVE_LOGBOOK)
    assert f"{survival((2, 2), (-4, 3))} Odile Marsh" in text
    # Brains 2 and Flesh 2 together is no legal choice, so the best is less than it would give.
    legal = [(2, 1), (2, 0), (2, -1), (1, 2), (0, 2), (-1, 2), (1, 1), (0, 0), (0, -1), (-1, 0), (1, -1), (-1, 1)]
    choices = sorted(through(0, (brains, 2), (flesh - 4, 3)) for brains, flesh in legal)
    assert f"Odile Marsh {shown(choices[0])[:-1]}–{shown(choices[-1])} " in text.partition("Getting through")[2]


def test_house_rules_apply(project):
    project.write("gravepress.yaml", "format: 1\nsystems:\n  stories-from-the-grave: {act_three_penalty: -3}\n")
    assert f"{survival((-4, 3), penalty=-3)} Odile Marsh" in report(project, ALWAYS)


def test_a_lone_pc_is_safe_in_act_two(project):
    text = report(project, ALWAYS, GRAVE_LOGBOOK, ("players: 2", "players: 1"))
    assert f"{survival((-4, 3))} Odile Marsh" in text
    assert "cannot end in Act Two" in text
    assert "% Act Two" not in text.partition("The Grave Failure table")[2]


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [ALWAYS, ("at_risk: pc", "at_risk: opponent")],
        [ALWAYS, ("## Act Three\n", "## Act Three: Ashore\n\nThey land.\n\n## Act Three: Adrift\n")],
    ],
    ids=["conditional", "only the opponent at risk", "in a branch"],
)
def test_what_is_not_a_certain_risk(project, edits):
    assert "No unconditional Grave Intention puts a PC at risk." in report(project, *edits)


def test_untested_traits(project):
    assert "Tongue in 1, Guts in 0. Never tested: Guts." in report(project)
    assert "Every Trait is tested." in report(project, ("trait: brains", "trait: [brains, guts]"))


def test_skull_scores(project):
    assert "Lowest 0, highest 5, out of 5." in report(project)
    # +1 for the fare, +½ for each of two PCs, and +1 for the ending; without the frame's or gratuitous content.
    fewer = ("skull_modifiers:\n  - frame\n", "gratuitous_content: false\nskull_modifiers:\n")
    assert "highest 3, out" in report(project, fewer)
    assert "highest 5, out" in report(project, fewer, ("for each PC who goes", "for each trip"))


@pytest.mark.parametrize(("often", "words"), [(Fraction(1, 4), "1 time in 4"), (Fraction(3, 4), "3 times in 4")])
def test_the_likely_skull_scores_are_those_of_trying_every_combination(project, often, words):
    text = report(project, ("skull_modifiers:\n  - frame\n", "skull_modifiers:\n"))
    # The fare, each of two PCs, the ending, and gratuitous content.
    modifiers = [[1], [0.5], [0.5], [-1, 1], [1]]
    ways = [[(0, 1 - often), *((amount, often / len(each)) for amount in each)] for each in modifiers]
    scores = [(max(sum(a for a, _ in each), 0), prod(chance for _, chance in each)) for each in product(*ways)]
    average = sum(score * chance for score, chance in scores)
    spread = (shown(sum(chance for score, chance in scores if int(score) == skulls)) for skulls in range(6))
    assert f"{average:.1f} {' '.join(spread)} {words}" in text
    assert "The modifiers offer +4 and -1 in all." in text


def test_a_source_with_errors_has_no_balance(project):
    project.ferry(("trait: brains", "trait: luck"))
    result = project.run("balance", FERRY_PATH)
    assert (result.exit_code, result.stdout) == (1, "")


def test_a_frame_has_no_balance(project):
    from_examples = (EXAMPLES / "the-locked-room.yaml").read_text(encoding="utf-8")
    result = project.run("balance", project.write("installments/the-locked-room.yaml", from_examples))
    assert result.exit_code == 2
    assert "Name a scenario" in result.stderr
