"""Which findings the text report shows in full, so that hundreds of one rule do not bury the others."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from gravepress.core.findings import Finding
from gravepress.core.problems import Diagnostic

# The diagnostics of one rule and severity that are not shown in full.
Rest = list[Diagnostic]

_MOST_UNGROUPED = 10
_FEWEST_EXAMPLES = 3
_MOST_EXAMPLES = 8
_MOST_KINDS = 40
# What differs between two problems of one kind: the writer's words, and numbers.
_PARTICULARS = re.compile(r"“[^“”]*”|\d+")


def grouped(findings: Sequence[Finding], drafts: Collection[str] = ()) -> Iterator[Finding | Rest]:
    """The findings in their order. Of a rule that has many, some examples, and after the last of those the rest.

    Those in the files named by `drafts` are counted apart, so that they take no place from one that stops a build.
    """
    by_rule: dict[tuple[str, str, bool], dict[int, Diagnostic]] = defaultdict(dict)
    for number, said in enumerate(each.diagnostic for each in findings):
        by_rule[said.rule, said.severity, said.file in drafts][number] = said
    shown: set[int] = set()
    rest_after: dict[int, Rest] = {}
    for alike in by_rule.values():
        examples = _examples(alike) if len(alike) > _MOST_UNGROUPED else set(alike)
        shown |= examples
        rest_after[max(examples)] = [said for number, said in alike.items() if number not in examples]
    for number in sorted(shown):
        yield findings[number]
        if rest := rest_after.get(number):
            yield rest


def _examples(diagnostics: dict[int, Diagnostic]) -> set[int]:
    """One with each cure, and one of each kind of fault. Where those leave room, one with each help, then the first."""

    def first_of_each(key: Callable[[Diagnostic], object]) -> list[int]:
        return sorted({key(said): number for number, said in reversed(diagnostics.items())}.values())

    cures = first_of_each(lambda said: _PARTICULARS.sub("", said.help))
    kinds = first_of_each(lambda said: (_PARTICULARS.sub("", said.message), _PARTICULARS.sub("", said.help)))
    examples = list(dict.fromkeys([*cures, *kinds]))[:_MOST_KINDS]
    for others, most in ((first_of_each(lambda said: said.help), _MOST_EXAMPLES), (diagnostics, _FEWEST_EXAMPLES)):
        examples = list(dict.fromkeys([*examples, *others]))[: max(len(examples), most)]
    return set(examples)
