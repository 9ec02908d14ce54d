"""Many problems of one rule, in the text report and in those for programs."""

import json
import random

from gravepress.cli.grouping import grouped
from gravepress.core.findings import Finding
from gravepress.core.problems import Diagnostic
from support import FERRY, FERRY_PATH, STORY_LINE, edited


def test_a_flood_of_advice_is_grouped_and_hides_no_error(project):
    project.write("installments/a.md", edited(FERRY, (STORY_LINE, "TODO\n\n" * 300)))
    project.ferry((STORY_LINE, "TODO\n\n" * 200 + "[[Nobody]]"))
    said = project.run("check").stdout
    assert len(said.splitlines()) < 30
    assert "… and 497 more warnings of [placeholder]:" in said
    assert f"  {FERRY_PATH}: lines " in said
    assert " | [[Nobody]]" in said
    assert "1 error, 500 warnings" in said
    assert len(json.loads(project.run("check", "--format", "json").stdout)["diagnostics"]) == 501
    assert len(project.run("check", "--format", "github").stdout.splitlines()) == 501


def test_in_a_flood_of_errors_each_different_one_is_still_said(project):
    names = [f"Stranger{number}" for number in range(30)]
    project.ferry((STORY_LINE, "".join(f"[[{name}]]\n\n" for name in [*names, *["Nobody"] * 200])))
    said = project.run("check").stdout
    assert all(f"“{name}”" in said for name in [*names, "Nobody"])
    assert len(said.splitlines()) < 70


def test_a_flood_hides_no_other_kind_even_if_it_has_the_same_cure(project):
    rare = ["::: warning", ":::", "!!! note", "text ^abc123", "{{gm"]
    flood = [f"{{{{note hi{number}}}}}" for number in range(300)]
    project.ferry((STORY_LINE, "\n\n".join([*flood, *rare, ""])))
    said = project.run("check").stdout
    assert [line for line in (*flood, *rare) if f" | {line}\n" in said] == [flood[0], *rare]
    assert said.count("check --format json") == 1


def test_a_drafts_flood_takes_no_place_from_errors_that_stop_the_build(project):
    project.write("installments/a.md", edited(FERRY, ("minutes: 60", "draft: true"), (STORY_LINE, "[[Nobody]] " * 30)))
    project.ferry((STORY_LINE, "".join(f"[[Stranger{number}]]\n\n" for number in range(5))))
    for command in ("check", "build"):
        said = project.run(command).stdout
        assert (said.count(" | [[Stranger"), "27 more errors of [unknown-reference], in drafts:" in said) == (5, True)


def test_grouping_accounts_for_every_finding_once():
    chance = random.Random(11)
    for _ in range(200):
        said = [
            Diagnostic(chance.choice("ab"), chance.choice(["error", "info"]), "a.md", line, 1, "", chance.choice("xyz"))
            for line in range(chance.randrange(80))
        ]
        parts = list(grouped([Finding(each, None) for each in said]))
        in_full = [part.diagnostic for part in parts if isinstance(part, Finding)]
        in_brief = [each for part in parts if not isinstance(part, Finding) for each in part]
        assert sorted([*in_full, *in_brief], key=lambda each: each.line) == said
        assert {(each.rule, each.severity, each.help) for each in in_full} == {
            (each.rule, each.severity, each.help) for each in said
        }
