"""Which findings the text report shows in full, so that hundreds of one rule do not bury the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gravepress.core.problems import Diagnostic
from gravepress.lint.engine import Finding

# The diagnostics of one rule and severity that are not shown in full.
Rest = list[Diagnostic]

_MOST_UNGROUPED = 10
_FEWEST_EXAMPLES = 3
_MOST_EXAMPLES = 8


def grouped(findings: Sequence[Finding]) -> Iterator[Finding | Rest]:
    """The findings in their order. Of a rule that has many, some examples, and after the last of those the rest."""
    by_rule: dict[tuple[str, str], list[int]] = defaultdict(list)
    for number, finding in enumerate(findings):
        by_rule[finding.diagnostic.rule, finding.diagnostic.severity].append(number)
    shown: set[int] = set()
    rest_after: dict[int, Rest] = {}
    for numbers in by_rule.values():
        examples = _examples(numbers, findings) if len(numbers) > _MOST_UNGROUPED else set(numbers)
        shown |= examples
        rest_after[max(examples)] = [findings[number].diagnostic for number in numbers if number not in examples]
    for number in sorted(shown):
        yield findings[number]
        if rest := rest_after.get(number):
            yield rest


def _examples(numbers: list[int], findings: Sequence[Finding]) -> set[int]:
    """The first few, and then each whose help has not been given yet."""
    first_with_help = {findings[number].diagnostic.help: number for number in reversed(numbers)}
    return set(sorted({*numbers[:_FEWEST_EXAMPLES], *first_with_help.values()})[:_MOST_EXAMPLES])
