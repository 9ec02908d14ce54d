"""Rules only yield problems. Severity, silence and order are settled here."""

from collections.abc import Iterable, Mapping
from itertools import chain

from gravepress.core.findings import Finding
from gravepress.core.problems import Diagnostic, FatalProblem, Log, Severity
from gravepress.lint.rule import MildProblem, Rule, rules_in
from gravepress.lint.rules import files, links, markup, pages, pictures, printing, sections, stats, tables, trust
from gravepress.model.source import Source

CORE_RULES: Mapping[str, tuple[Rule, ...]] = {
    "Files": rules_in(files),
    "Trust": rules_in(trust),
    "Prose": rules_in(sections, links, pages, markup, pictures, tables, stats),
    "Print": rules_in(printing),
}
# A project may not turn these down: past one of them, a source cannot be read or cannot be trusted.
FIRM_RULES = frozenset(rule.name for rule in (*CORE_RULES["Files"], *CORE_RULES["Trust"]) if rule.severity == "error")


def lint(source: Source, game_rules: Iterable[Rule], log: Log) -> None:
    for rule in chain(*CORE_RULES.values(), game_rules):
        for problem in rule.check(source):
            log.add(rule.name, problem)


def judge(log: Log, severities: Mapping[str, Severity | None], ignored: Iterable[str] = ()) -> list[Finding]:
    """`severities` has every rule, with None for one that is off. An error cannot be `ignored`."""
    silenced = set(ignored)
    findings: dict[Diagnostic, Finding] = {}
    for rule, problem in log.entries:
        severity = "error" if isinstance(problem, FatalProblem) else severities[rule]
        if severity == "error" and isinstance(problem, MildProblem):
            severity = "warning"
        if severity is None or (severity != "error" and rule in silenced):
            continue
        finding = Finding.of(problem, rule, severity)
        findings.setdefault(finding.diagnostic, finding)
    return sorted(findings.values(), key=lambda finding: (finding.diagnostic.line, finding.diagnostic.column))
