"""The settings, part by part, so that a change to one leaves alone what reads only the others."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from gravepress.core.findings import Finding
from gravepress.core.names import Names
from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log, Severity, UsageError
from gravepress.engine.inputs import RecordedFiles, given_theme
from gravepress.engine.queries import Context, cached_query, memory_query
from gravepress.lint.engine import judge
from gravepress.project.look import Look, read_look
from gravepress.project.settings import Settings, read_settings
from gravepress.project.theme_choice import ThemeChoice, choose_theme
from gravepress.schema.values import Value


@memory_query()
def all_settings(context: Context) -> tuple[Settings, Log]:
    log = Log()
    return read_settings(RecordedFiles(context), log), log


@cached_query
def default_game(context: Context) -> str:
    return all_settings(context)[0].system


@cached_query
def lang(context: Context) -> str:
    """Empty if the project does not say."""
    return all_settings(context)[0].lang.replace("_", "-")


@cached_query
def papers(context: Context) -> tuple[str, ...]:
    return all_settings(context)[0].papers


@cached_query
def required_keys(context: Context) -> tuple[str, ...]:
    return all_settings(context)[0].require


@cached_query
def severities(context: Context) -> Mapping[str, Severity | None]:
    return all_settings(context)[0].severities


@cached_query
def library_title(context: Context) -> str:
    return all_settings(context)[0].title


@cached_query
def theme_choice(context: Context) -> ThemeChoice:
    if not (given := given_theme(context)):
        return all_settings(context)[0].theme
    log = Log()
    choice = choose_theme(Text(given, SourceFile("--theme", given).place()), RecordedFiles(context), log)
    for _, problem in log.entries:
        raise UsageError(f"{problem.message}: {problem.help}")
    return choice


@memory_query()
def _read_look(context: Context) -> tuple[Look, Log]:
    said, log = all_settings(context)[0], Log()
    return read_look(said.look, said.host, RecordedFiles(context), context.engine.cache.remember, log), log


@cached_query
def look(context: Context) -> Look:
    """With its fonts and its portrait."""
    return _read_look(context)[0]


@cached_query
def look_findings(context: Context) -> list[Finding]:
    return judged(context, _read_look(context)[1])


@memory_query()
def rule_names(context: Context) -> Names[str]:
    return Names((name, name) for name in severities(context))


def judged(context: Context, log: Log, ignored: Iterable[str] = ()) -> list[Finding]:
    """`ignored` are rules' names, as they were typed."""
    return judge(log, severities(context), filter(None, map(rule_names(context).exact, ignored))) if log.entries else []


def house_rules(context: Context, game: str) -> Value:
    """Only what they say is recorded. A reader that points at their place must read `all_settings` too."""
    _house_rules_said(context, game)
    return _own_copy(all_settings(Context(context.engine))[0].systems[game])


@cached_query
def _house_rules_said(context: Context, game: str) -> str:
    values = all_settings(context)[0].systems[game].walk()
    return repr([(each.key, each.broken, len(each.children) or each.data, each.text) for each in values])


def _own_copy(value: Value) -> Value:
    """A game may reject a house rule as it reads a source, and the next source must still find the fault."""
    if isinstance(value.data, dict):
        return replace(value, data={key: _own_copy(child) for key, child in value.data.items()})
    return replace(value, data=list(map(_own_copy, value.data)) if isinstance(value.data, list) else value.data)
