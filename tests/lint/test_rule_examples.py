"""Every rule's bad example breaks that rule and no other, and its good example breaks none."""

import re
import textwrap
from pathlib import Path

import pytest
import yaml

import gravepress
from gravepress.plugins.registry import installed_games, rule_groups
from support import DRAWING

RULES = [rule for group, rules in rule_groups().items() if group != "Print" for rule in rules]
# The examples of the first game, and of the core, are tried in an installment. Any other game's start from its base.
GAME_OF = {rule.name: game.id for game in installed_games().values() for rule in game.rules}
BASES = Path(__file__).parent / "rule_bases"
PATH = "installments/the-well.md"
FRONT = "title: The Well\nframe: hapless\n"
PC = """\
name: Hester Vane
background: A surveyor.
traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}
descriptors: {brains: [Surveyor, Reads Latin], guts: [Stubborn]}
flaws: {tongue: Blurts it out}
"""
HEADINGS = ("Quick Summary", "Intro", "Act One", "Act Two", "Act Three")


def with_keys(base, added):
    """`added` replaces the keys of `base` that it has too."""
    keys = re.findall(r"^\w+:", added, re.MULTILINE)
    return "".join(line for line in base.splitlines(keepends=True) if not line.startswith(tuple(keys))) + added + "\n"


def installment(front="", pc="", headings=HEADINGS, bodies=(), story=""):
    own_pc = textwrap.indent(with_keys(PC, pc), "    ").lstrip()
    sections = "".join(f"## {each}\n\n{dict(bodies).get(each, 'The rope creaks.')}\n\n" for each in headings)
    return f"---\n{with_keys(FRONT, front)}primary_characters:\n  - {own_pc}---\n\n{sections}{story}\n"


def files_for(example):
    text = example.text
    match example.where:
        case "in the front matter":
            return {PATH: installment(front=text)}
        case "in the PC":
            return {PATH: installment(pc=text)}
        case "in the story":
            return {PATH: installment(story=text)}
        case "in a story in French":
            return {PATH: installment(front="lang: fr", story=text)}
        case "in Act One" | "in Act Two" | "as the Quick Summary":
            return {PATH: installment(bodies={example.where.removeprefix("in ").removeprefix("as the "): text})}
        case "as the headings":
            return {PATH: installment(headings=[line.removeprefix("## ") for line in text.splitlines()])}
        case "as the start of the file":
            return {PATH: installment().replace("---\ntitle: The Well", text, 1)}
        case "saved as Windows-1252" | "saved as UTF-8":
            return {PATH: installment(front=text).encode(example.where.removeprefix("saved as "))}
        case "in a page":
            return {PATH: f"---\ntitle: The Well\nkind: page\n---\n\n{text}\n"}
        case "in locales/en.po":
            return {PATH: installment(), "locales/en.po": text}
        case "as file names":
            return {f"installments/{name}": installment() for name in text.splitlines()}
    pytest.fail(f"this test does not know how to try an example {example.where!r}")


def files_from_base(game, example):
    _, front, story = (BASES / f"{game}.md").read_text(encoding="utf-8").split("---\n", 2)
    front = yaml.safe_load(front)
    match example.where.split():
        case ["in", "the", "front", "matter"]:
            front |= yaml.safe_load(example.text)
        case ["in", "the", "story"]:
            story += f"\n{example.text}\n"
        case ["in", "one", "of", "the", key]:
            front[key][0] |= yaml.safe_load(example.text)
        case ["as", "a", "YAML", "file"]:
            return {"installments/own.yaml": f"system: {game}\n{example.text}\n"}
        case _:
            pytest.fail(f"this test does not know how to try an example {example.where!r}")
    return {PATH: f"---\n{yaml.safe_dump(front)}---\n{story}"}


def broken_rules(project, rule, example):
    assert example is not None, f"{rule.name} needs a bad and a good example in its docstring"
    art = {"installments/art/well.svg": DRAWING, "installments/art/notes.txt": "Buy rope."}
    art["installments/art/well.drawio.svg"] = DRAWING.replace("<rect", "<foreignObject>The lid</foreignObject><rect")
    art["installments/safety-tools.md"] = "---\ntitle: Safety Tools\nkind: page\n---\n## Lines and Veils\n\nAsk.\n"
    art["installments/the-nursery.md"] = installment("title: The Nursery\ncontent_warnings: [a child in danger]")
    game = GAME_OF.get(rule.name, "stories-from-the-grave")
    files = files_for(example) if game == "stories-from-the-grave" else files_from_base(game, example)
    for path, content in (art | files).items():
        project.write(path, content)
    found = gravepress.check(project.root).diagnostics
    return [each.rule for each in found if each.severity != "info" or each.rule == rule.name]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_the_bad_example_breaks_its_rule_once(project, rule):
    assert rule.reason
    assert broken_rules(project, rule, rule.bad) == [rule.name]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_the_good_example_breaks_no_rule(project, rule):
    assert broken_rules(project, rule, rule.good) == []
