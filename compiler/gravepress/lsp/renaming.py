"""Renames a thing throughout a project. What surely names it is changed, and what only may is offered."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from gravepress.core.findings import Finding, errors_among
from gravepress.core.names import fold, slugify
from gravepress.core.problems import UsageError, quoted
from gravepress.engine.sources import loaded
from gravepress.lsp.mentions import in_case_of, mentions, short_forms
from gravepress.lsp.symbols import FileIndex, Index, Site, Symbol, pattern_for
from gravepress.model.things import Keyword

_BREAKS_A_LINK = re.compile(r"[\[\]|#\n]")
# A quoted value may be wrapped, and so may start on an earlier line.
_VALUE_START = re.compile(r"\n(?=\S| *- | *\w+: )")
_LONGEST_VALUE = 2000


@dataclass(frozen=True)
class Change:
    """One that is not `sure` is a short form or a plain mention, for the writer to confirm."""

    file: str
    start: int
    end: int
    text: str
    sure: bool


def rename(index: Index, symbol: Symbol, new_name: str) -> list[Change]:
    new_name = " ".join(new_name.split())
    if not any(map(str.isalnum, new_name)) or _BREAKS_A_LINK.search(new_name):
        raise UsageError("A name needs some letters, and a link cannot hold [ ] | or #.")
    changes = [each for name in index.files_naming(symbol) for each in _in_file(index, name, symbol, new_name)]
    return _tried(index, symbol, changes)


def _in_file(index: Index, name: str, symbol: Symbol, new_name: str) -> Iterator[Change]:
    text, indexed, sites = index.project.file(name).text, index.of(name), index.sites_in(name)
    own = [(site, text[site.start : site.end]) for site in sites if site.symbol == symbol]
    for site, typed in own:
        if written := _rewritten(indexed, site, typed, new_name):
            is_whole = site.use != "value" or fold(typed) == fold(symbol.name)
            yield Change(name, site.start, site.end, _as_yaml(written, text, site), is_whole)
    meaning = indexed.resolve(symbol.name) if indexed else None
    is_meant = name == symbol.home or meaning == symbol
    # Another story's Odile Marsh is someone else, and one word alone is too little to go by.
    if not is_meant and ((meaning and not meaning.is_source) or " " not in symbol.name):
        return
    # Anyone may be called by part of their name; a thing, only if the writer has done so in a link or a value.
    used, is_person = {fold(typed) for _, typed in own}, is_meant and _is_person(index, symbol)
    forms = {old: new for old, new in short_forms(symbol.name, new_name).items() if is_person or fold(old) in used}
    forms = {symbol.name: new_name} | ({} if symbol.is_source else forms)
    others = {site.symbol.name for site in sites} | {
        thing.name for thing in (indexed.source.directory.terms if indexed else ())
    }
    values = indexed.plain_values if indexed and is_meant and not symbol.is_source else []
    for start, end, written in mentions(text, symbol.name, forms, others, [(site.start, site.end) for site in sites]):
        is_value = any(first <= start < last for first, last in values) and len(written.split()) == len(
            new_name.split()
        )
        yield Change(
            name,
            start,
            end,
            _within_quotes(written, text, start),
            is_value and text[start:end] not in forms.keys() - {symbol.name},
        )


def _is_person(index: Index, symbol: Symbol) -> bool:
    definition = index.definition(symbol)
    may_have_portrait = definition and definition.entry and "portrait" in definition.entry.schema.get("properties", ())
    return bool(may_have_portrait or (definition and definition.symbol.thing and definition.symbol.thing.stats))


def _rewritten(indexed: FileIndex | None, site: Site, typed: str, new_name: str) -> str:
    """Empty if it can stay as it is."""
    symbol = site.symbol
    if site.use == "address":
        return f"#{slugify(new_name)}" if typed.startswith("#") else ""
    # A source's slug is its file's name, and its address.
    stem = PurePosixPath(symbol.home or "").stem
    is_by_file = typed == stem or fold(stem) == fold(typed) != fold(symbol.name)
    if symbol.is_source and site.use != "definition" and is_by_file:
        return ""
    if fold(typed) == fold(symbol.name):
        return in_case_of(typed, symbol.name, new_name)
    forms = {} if symbol.is_source else short_forms(symbol.name, new_name)
    short = next((new for old, new in forms.items() if fold(old) == fold(typed)), None)
    # The new short form may be somebody else's too.
    if short and indexed and indexed.resolve(short) not in (None, symbol):
        short = new_name
    if short is None and symbol.kind == "heading" and fold(symbol.name) not in fold(typed):
        return ""
    whole = re.sub(pattern_for(symbol.name), lambda _: new_name, typed, flags=re.IGNORECASE)
    written = short or (whole if whole != typed else new_name)
    return "" if fold(written) == fold(typed) else written


def _within_quotes(name: str, text: str, start: int) -> str:
    """Curled, a quotation mark cannot end the YAML string that it may be in. It would be printed so anyway."""
    before = _VALUE_START.split(text[max(start - _LONGEST_VALUE, 0) : start])[-1]
    is_quoted = before.count('"') % 2 or re.search(r"(?:^|[:,\[{-]) *'", before)
    if is_quoted or name.startswith('"'):
        return re.sub(r'"([^"]*)"', r"“\1”", name).replace("'", "’")
    # Between braces, a comma would end the value.
    return name.partition(",")[0] if before.count("{") > before.count("}") else name


def _as_yaml(name: str, text: str, site: Site) -> str:
    """A whole value is put in quotes if it needs them."""
    before, after = text[site.start - 1 : site.start], text[site.end : site.end + 1]
    if before == after == "'":
        return name.replace("'", "''")
    in_quotes = json.dumps(name, ensure_ascii=False)
    if before == after == '"':
        return in_quotes[1:-1]
    is_yaml = site.use == "value" or site.entry is not None
    if is_yaml and re.search(r"""^[-?!&*>%@`"']|[,{}]|:( |$)""", name):
        return in_quotes
    return _within_quotes(name, text, site.start)


def _tried(index: Index, symbol: Symbol, changes: list[Change]) -> list[Change]:
    """A change that cannot be left out without a new finding is sure. If all together give an error, none is made."""
    project = index.project
    texts = {name: project.file(name).text for name in {change.file for change in changes}}
    before, changed = project.findings_if(texts), _changed(texts, changes)
    after = project.findings_if(changed)
    for said in (each.diagnostic for each in errors_among(_new(before, after))):
        raise UsageError(f"That name would be an error in {quoted(said.file.rpartition('/')[2])}: {said.message}.")
    homes = project.ask_if(changed, lambda context: loaded(context, [symbol.home or ""])) if symbol.is_source else []
    if any(isinstance(home.directory.find(symbol.name), Keyword) for home in homes):
        raise UsageError(f"The game knows this {symbol.kind} by the name {quoted(symbol.name)}, so it must keep it.")
    left = _new([*before, *after], project.findings_if(_changed(texts, (each for each in changes if each.sure))))
    lines = {(project.name_of(each.diagnostic.file), each.diagnostic.line) for each in left}

    def is_needed(change: Change) -> bool:
        return (change.file, texts[change.file].count("\n", 0, change.start) + 1) in lines

    return [replace(change, sure=True) if is_needed(change) else change for change in changes]


def _changed(texts: Mapping[str, str], changes: Iterable[Change]) -> dict[str, str]:
    changed = dict(texts)
    for change in sorted(changes, key=lambda change: -change.start):
        text = changed[change.file]
        # Lines keep their numbers, so that findings can be compared.
        kept = "".join(re.findall(r"\n[ \t>]*", text[change.start : change.end]))
        changed[change.file] = text[: change.start] + change.text + kept + text[change.end :]
    return changed


def _new(before: list[Finding], after: list[Finding]) -> list[Finding]:
    known = {(each.diagnostic.file, each.diagnostic.rule, each.diagnostic.line) for each in before}
    return [each for each in after if (each.diagnostic.file, each.diagnostic.rule, each.diagnostic.line) not in known]


def follow_file(index: Index, old: str, new: str) -> list[Change]:
    """For a source whose file is about to be renamed: all that names it by its file."""
    label, old_stem, new_stem = index.project.labels().get(old), PurePosixPath(old).stem, PurePosixPath(new).stem
    symbol = label and index.source_symbol(label.slug)
    if not (label and symbol) or old_stem == new_stem:
        return []
    # Names match loosely, so “The Attic” may mean the-attic.md, unless it is the title, which stays.
    loosely = r"(?:[ _-]|%20)".join(map(re.escape, label.slug.split("-")))
    but_title = "" if label.title in (old_stem, "") else f"(?!(?-i:{re.escape(label.title)}))"
    stem, changes = re.compile(rf"(?<![\w-]){but_title}(?:{re.escape(old_stem)}|{loosely})(?![\w-])", re.IGNORECASE), []
    for name in index.files_naming(symbol):
        text = index.project.file(name).text
        for site in (site for site in index.sites_in(name) if site.symbol == symbol and site.use != "definition"):
            if found := stem.search(text, site.start, site.end):
                changes.append(
                    Change(
                        name, *found.span(), new_stem.replace(" ", "%20") if site.use == "address" else new_stem, True
                    )
                )
    return changes
