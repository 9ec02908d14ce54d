"""Questions with the compiler's answers, for the play page's script to match. Run this file to write them anew."""

import json
from dataclasses import asdict
from itertools import product
from pathlib import Path

import yaml
from enumeration import WORKED_ROLLS

from gravepress.systems.stories_from_the_grave import GAME
from gravepress.systems.stories_from_the_grave.frame import SpecialRule
from gravepress.systems.stories_from_the_grave.odds import game_ending_on_table, odds
from gravepress.systems.stories_from_the_grave.rulebook import ACTS, RULEBOOK, TRAITS, Rulebook
from gravepress.theme.filters import percent

FILE = Path(__file__).with_name("vectors.json")


def _frames():
    for file in sorted(GAME.built_in.glob("*.yaml")):
        rules = yaml.safe_load(file.read_text(encoding="utf-8")).get("special_rules", [])
        effects = [{key: value for key, value in rule.items() if key not in ("name", "text")} for rule in rules]
        yield file.stem, [SpecialRule(rule["name"], None, own) for rule, own in zip(rules, effects, strict=True)]


def _odds():
    for rating, modifier, reroll, killer_die in product((-30, *range(-4, 5), 30), (-2, 0, 3), *[(False, True)] * 2):
        chances = asdict(odds(rating, modifier, reroll, killer_die)).values()
        yield [rating, modifier, reroll, killer_die, [f"{each} {percent(each).unescape()}" for each in chances]]


def _effects(frames):
    for (frame, rules), act in product(frames.items(), ACTS):
        changes = [
            sum(rule.rating_change(trait, tags, act) for rule in rules) for trait in TRAITS for tags in ([], ["Desire"])
        ]
        yield [
            frame,
            act,
            changes,
            [any(rule.rerolls_highest(act, grave) for rule in rules) for grave in (False, True)],
        ]


def text():
    frames = dict(_frames())
    lists = {
        "frames": [
            [frame, [{"name": rule.name, "effects": rule.effects} for rule in rules]] for frame, rules in frames.items()
        ],
        "worked": WORKED_ROLLS,
        "odds": _odds(),
        "grave": [
            [act, tokens, penalty, str(game_ending_on_table(act, tokens, Rulebook(act_three_penalty=penalty)))]
            for act, tokens, penalty in product(ACTS[1:], (0, 1, 2, 5, 30), (-2, -3))
        ],
        "effects": _effects(frames),
    }
    parts = [f'"rules": {json.dumps(asdict(RULEBOOK))}']
    parts += ['"{}": [\n{}\n]'.format(name, ",\n".join(map(json.dumps, rows))) for name, rows in lists.items()]
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8")
