"""What the rules' docstrings say, for the terminal and for the manual."""

import textwrap

import click

from gravepress.cli.terminal import say
from gravepress.core.names import Names, near_misses
from gravepress.core.problems import UsageError
from gravepress.lint.rule import Example, Rule
from gravepress.plugins.registry import all_rules, rule_groups

_INTRODUCTION = """\
# Rules

<!-- Written by `make docs` from the rules' docstrings. Edit those, not this page. -->

`gravepress explain RULE` prints one of these. An error stops a build; a warning does so only with `--strict`; an info
never does. [Projects](projects.md#turning-rules-down) says how to turn one down.
"""


@click.command()
@click.argument("name", metavar="[RULE]", required=False)
def explain(name: str | None) -> None:
    """Say why a rule exists, with a bad and a good example. Without RULE, list them all."""
    if name is None:
        for group, rules in rule_groups().items():
            say(click.style(group, bold=True))
            say("".join(f"  {rule.name:<22}{rule.severity}\n" for rule in rules))
        return
    rule = Names(all_rules().items()).exact(name)
    if rule is None:
        near = near_misses(name, all_rules())
        advice = f"Did you mean {near[0]}?" if near else "“gravepress explain” lists them."
        raise UsageError(f"there is no rule “{name}”. {advice}")
    say(f"{click.style(rule.name, bold=True)} ({rule.severity})\n\n{textwrap.fill(rule.reason, 78)}")
    for verdict, example in _examples(rule):
        label = click.style(f"{verdict}, {example.where}:", fg="red" if verdict == "Bad" else "green")
        say(f"\n{label}\n{textwrap.indent(example.text, '    ')}")


def _examples(rule: Rule) -> list[tuple[str, Example]]:
    return [(verdict, example) for verdict, example in (("Bad", rule.bad), ("Good", rule.good)) if example]


def rule_reference() -> str:
    parts = [_INTRODUCTION]
    for group, rules in rule_groups().items():
        parts.append(f"## {group}\n")
        for rule in rules:
            parts.append(f"### {rule.name}\n\n*{rule.severity.capitalize()}.* {rule.reason}\n")
            for verdict, example in _examples(rule):
                parts.append(f"{verdict}, {example.where}:\n\n{textwrap.indent(example.text, '    ')}\n")
    return "\n".join(parts)
