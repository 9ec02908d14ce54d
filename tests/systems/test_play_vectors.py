"""The arithmetic of four games' play pages, against the compiler's answers to the same questions."""

import json
import re
from itertools import product

import pytest

from gravepress.systems.horror_cards.odds import Makeup
from gravepress.systems.sacrifice import dice
from gravepress.systems.undead.odds import odds as undead_odds
from gravepress.systems.when_darkness_falls.saves import save_chance
from gravepress.systems.when_darkness_falls.weather import STANDARD, forecast
from play_scripts import answers, story_in
from support import REPOSITORY

# In place of a game's own, so that each roll comes with all that the compiler worked out for it.
ROLL = """<p data-aids='{{ aids | plain_data | tojson }}'></p>"""


@pytest.fixture
def worked(built):
    """A sample as its page reads it, with more rolls, and the compiler's aids for each roll."""

    def build(name, *rolls):
        folder, slug = name.split("/")
        source = (REPOSITORY / f"installments/{name}.md").read_text(encoding="utf-8")
        source += "\n\n## Scene 99\n" + "".join(
            f"\n```roll\ngoal: Try {n}\n{each}\n```\n" for n, each in enumerate(rolls)
        )
        theme = ((f"../mine/{folder}/roll.html", ROLL),)
        page = built(source, slug=slug, folder=folder, settings="format: 1\ntheme: mine", files=theme)
        aids = [json.loads(each) for each in re.findall("data-aids='(.*?)'", page)]
        assert len(aids) > len(rolls)
        return story_in(page), aids

    return build


def chances(row, *keys):
    return [pytest.approx(each["chance"]) for key in keys for each in row["odds"] if each["key"] == key]


def test_undead_odds():
    modifiers = list(range(-12, 13))
    got = answers(
        "undead", ["attempts"], "return given.map((n) => Object.values(attempts.odds(n)).map(chance))", modifiers
    )
    assert got == [[pytest.approx(each.chance) for each in reversed(undead_odds(n))] for n in modifiers]


def test_undead_sums_and_blows(worked):
    attack = "attack: true\nagainst: [Beadle Crake, Matron Lovell]\nstat: "
    story, aids = worked("undead/the-corpse-road", f"{attack}[charming, magic]\nneed: true", f"{attack}magic")
    body = """
        const table = { story: given, game: rules.RULES.newGame(given) };
        return given.rolls.map((written) => attempts.rollersFor(table, written).map((pc) => {
          const roll = { ...attempts.plan(table, written), ...attempts.choicesOf(given, pc, written) };
          const how = { byMagic: roll.stat === "Magic", behind: written.from_behind };
          const range = (from, to, more) => blows.weigh(table, { ...blows.newBlow(table, from, to), ...more }).range;
          const foes = written.attack ? written.against : [];
          const ranges = foes.map((foe) => [range(pc.name, foe, how), range(foe, pc.name)]);
          return [pc.name, [chance(attempts.odds(attempts.added(attempts.termsOf(table, roll))).success)], ranges];
        }));
    """
    assert answers("undead", ["rules", "attempts", "blows"], body, story) == [
        [
            [who, chances(row, "success"), [[blow["deals"][who], blow["takes"][who]] for blow in each["exchanges"]]]
            for row in each["rows"]
            if row["odds"] and (who := row["who"])
        ]
        for each in aids
    ]


def test_sacrifice_odds_and_the_reading_of_every_throw():
    throws = [dice.Throw(*each) for each in product(range(1, 6), (1, 2, 3, 7), *[(False, True)] * 3)]
    body = """
        const oneMore = (rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face]);
        const rolls = (count) => (count ? rolls(count - 1).flatMap(oneMore) : [[]]);
        return given.map((how) => {
          const { success, twist } = dice.odds(how.pool, how);
          const count = dice.diceFor(how.pool, how);
          const read = count > 5 ? [] : rolls(count).map((faces) => dice.read(faces, how));
          const mean = (of) => read.reduce((total, each) => total + of(each), 0) / read.length;
          const means = [(each) => each.success, (each) => each.twist, (each) => each.success * each.trauma].map(mean);
          return [chance(success), chance(twist), ...(read.length ? means : [])];
        });
    """
    for throw, got in zip(throws, answers("sacrifice", ["dice"], body, list(map(vars, throws))), strict=True):
        odds = dice.odds(throw)
        read = [odds.success, odds.twist, sum(dealt * chance for dealt, chance in enumerate(odds.trauma))]
        assert got == pytest.approx([odds.success, odds.twist, *(read if throw.dice <= 5 else [])]), throw


def test_sacrifice_pools(worked):
    more = (
        "reaction: Think\nflow: true\nmotive: true",
        "luck: 2\nflow: true\ndisadvantage: true",
        "action: Aim\nadvantage: 2\nmotive: true\nmodifier: 3\ncursed: true\ndirectors_dice: true",
        "weapon: Mike stand\nflow: true\nmodifier: -9",
    )
    story, aids = worked("sacrifice/everybody-off-the-floor", *more)
    body = """
        const table = { story: given, game: rules.RULES.newGame(given) };
        const rollers = (written) => pools.rollersFor(table, written).slice(0, written.kind === "luck" ? 1 : 9);
        return given.rolls.map((written) => rollers(written).map((pc) => {
          const roll = { ...pools.plan(table, written), ...pools.choicesOf(given, pc, written) };
          const { pool } = pools.work(table, roll);
          return [dice.diceFor(pool, roll), [chance(dice.odds(pool, roll).success)]];
        }));
    """
    assert answers("sacrifice", ["rules", "pools", "dice"], body, story) == [
        [[int(row["how"].split()[0]), chances(row, "success")] for row in each["odds"] if "torn off" not in row["who"]]
        for each in aids
    ]


def test_horror_cards_odds():
    kinds = ({"success": True}, {"conditional": True}, {"redraw": True}, {})
    cases = [(counts, drawn) for counts in product((0, 1, 4), repeat=4) if any(counts) for drawn in range(1, 6)]
    given = [[[kind | {"copies": n} for kind, n in zip(kinds, counts, strict=True)], drawn] for counts, drawn in cases]
    body = "return given.map((each) => Object.values(checks.odds(...each)).map(chance))"
    for (counts, drawn), got in zip(cases, answers("horror-cards", ["checks"], body, given), strict=True):
        results = Makeup(sum(counts), counts[0], 0, 0, *counts[1:3]).results(drawn)
        assert got == pytest.approx([results[0].chance, results[-2].chance]), (counts, drawn)


def test_horror_cards_draws(worked):
    more = ("skill: Aid", "skill: the locks\nstat: Physique minus Strain", "stat: Physique\nmodifier: 3")
    story, aids = worked("horror-cards/the-earlier-film", *more)
    body = """
        const story = decks.withDecks(given);
        const table = { story, game: rules.RULES.newGame(story) };
        return story.rolls.map((written) => checks.rollersFor(table, written).flatMap((pc) => {
          const roll = { ...checks.plan(table, written), who: pc.name, skill: checks.isSkilled(story, pc, written) };
          return (written.minus.length ? [0, 1, 2] : [0]).map((held) => {
            pc.hand = Array(held).fill({ card: "Tendon (Cut)" });
            const { count, isCancelled } = checks.work(table, roll);
            return [count, isCancelled ? [] : [chance(checks.odds(story.decks[0].cards, count).success)]];
          });
        }));
    """
    assert answers("horror-cards", ["rules", "decks", "checks"], body, story) == [
        [[int(re.match("−?\\d+", row["how"])[0].replace("−", "-")), chances(row, "success")] for row in each["rows"]]
        for each in aids
    ]


def test_darkness_saves():
    cases = list(product(range(-2, 15), (6, 12, 20), (False, True)))
    body = """
        return given.map(([target, sides, equalSaves]) => {
          const faces = Array.from({ length: sides }, (_, index) => index + 1);
          const saved = faces.filter((face) => saves.isSaved({ story: { equalSaves } }, { face, target }));
          return [chance(saves.chance(target, sides, equalSaves)), saved.length / sides];
        });
    """
    assert answers("when-darkness-falls", ["saves"], body, cases) == [[float(save_chance(*each))] * 2 for each in cases]


def test_darkness_weather():
    body = """
        const faces = [1, 2, 3, 4, 5, 6];
        let numbers = faces.flatMap((one) => faces.map((other) => turns.nextWeather(null, [one, other])));
        return Array.from({ length: 5 }, () => {
          const weathers = numbers.map((number) => turns.weatherAt(given, number));
          const shares = given.weather.map((one) => weathers.filter((each) => each === one).length / numbers.length);
          numbers = numbers.flatMap((number) => faces.map((face) => turns.nextWeather(number, [face])));
          return shares;
        });
    """
    got = answers("when-darkness-falls", ["turns"], body, {"weather": list(map(vars, STANDARD))})
    assert got == [pytest.approx(turn) for turn in forecast(STANDARD, 5)]
