"""Renames a thing throughout a project. What surely names it is changed, and what only may is offered."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import PurePosixPath

from gravepress.core.findings import Finding, errors_among
from gravepress.core.names import ARTICLES, fold, slugify
from gravepress.core.problems import UsageError, quoted
from gravepress.lsp.symbols import FileIndex, Index, Site, Symbol, pattern_for
from gravepress.project.settings import SETTINGS_FILE

_NOT_NAMES = {*ARTICLES, "of", "and", "mr", "mrs", "ms", "miss", "dr", "sir", "st"}
_BREAKS_A_LINK = re.compile(r"[\[\]|#\n]")
_LONGEST_NAME = 8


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
    changes = [
        change
        for name in (*index.files_naming(symbol), SETTINGS_FILE)
        for change in _in_file(index, name, symbol, new_name)
    ]
    return _tried(index, changes)


def _in_file(index: Index, name: str, symbol: Symbol, new_name: str) -> Iterator[Change]:
    text, indexed = index.project.file(name).text, index.of(name)
    sites = index.sites_in(name)
    for site in (site for site in sites if site.symbol == symbol):
        if written := _rewritten(indexed, site, text[site.start : site.end], new_name):
            is_whole = site.use != "value" or fold(text[site.start : site.end]) == fold(symbol.name)
            yield Change(name, site.start, site.end, _as_yaml(written, text, site), is_whole)
    meaning = indexed and indexed.resolve(symbol.name)
    # Another story's Odile is someone else.
    if name != symbol.home and meaning not in (None, symbol) and not (meaning and meaning.is_source):
        return
    forms = {symbol.name: new_name} | (_short_forms(indexed, symbol, new_name) if indexed and meaning == symbol else {})
    values = indexed.plain_values if indexed and meaning == symbol and not symbol.is_source else []
    taken = [(site.start, site.end) for site in sites]
    for form, new_form in sorted(forms.items(), key=lambda pair: -len(pair[0])):
        # Not within a word, a file's name or a key. One word in small letters is only a word.
        mention = rf"(?<![\w/.-]){pattern_for(form)}(?=(?:e?s)?\b(?![/-]|\.[a-z]))"
        for found in re.finditer(mention, text, re.IGNORECASE):
            is_key = found[0].islower() and text[found.end() : found.end() + 1] == ":"
            is_free = all(found.end() <= start or end <= found.start() for start, end in taken)
            if is_free and not is_key and (form == symbol.name or not found[0].islower()):
                taken.append(found.span())
                if fold(new_form) != fold(form) or form == symbol.name:
                    is_value = any(start <= found.start() < end for start, end in values)
                    is_sure = is_value and found[0] == symbol.name
                    yield Change(name, *found.span(), _in_case_of(found[0], form, new_form), is_sure)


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
        return _in_case_of(typed, symbol.name, new_name)
    forms = _short_forms(indexed, symbol, new_name) if indexed else {}
    short = next((new for old, new in forms.items() if fold(old) == fold(typed)), None)
    if short is None and symbol.kind == "heading" and fold(symbol.name) not in fold(typed):
        return ""
    whole = re.sub(pattern_for(symbol.name), lambda _: new_name, typed, flags=re.IGNORECASE)
    written = short or (whole if whole != typed else new_name)
    return "" if fold(written) == fold(typed) else written


def _short_forms(indexed: FileIndex, symbol: Symbol, new_name: str) -> dict[str, str]:
    """Each run of its words that means only it, with the words that stand there in the new name."""
    old, new = symbol.name.split()[:_LONGEST_NAME], new_name.split()
    forms = {}
    for start, end in combinations(range(len(old) + 1), 2):
        run = old[start:end]
        form, is_name = " ".join(run), fold(run[-1]) not in _NOT_NAMES and fold(run[0]) not in ("of", "and")
        if len(run) < len(old) and is_name and len(form) > 1 and indexed.resolve(form) == symbol:
            own = [word for word in new if fold(word) not in _NOT_NAMES] or new
            if all(word in new for word in run):
                forms[form] = form
            elif len(old) == len(new):
                forms[form] = " ".join(new[start:end])
            else:
                forms[form] = " ".join(
                    own if len(run) > 1 or fold(old[0]) in ARTICLES else own[-1:] if end == len(old) else own[:1]
                )
    return forms


def _in_case_of(typed: str, old: str, new: str) -> str:
    if typed.isupper() and not old.isupper():
        return new.upper()
    is_lowered = typed[:1].islower() and old[:1].isupper() and fold(new.split()[0]) in ARTICLES
    return new[:1].lower() + new[1:] if is_lowered else new


def _as_yaml(name: str, text: str, site: Site) -> str:
    """A whole value is put in quotes if it needs them."""
    before, after = text[site.start - 1 : site.start], text[site.end : site.end + 1]
    if before == after == "'":
        return name.replace("'", "''")
    escaped = name.replace("\\", "\\\\").replace('"', '\\"')
    if before == after == '"':
        return escaped
    is_yaml = site.use == "value" or site.entry is not None
    return f'"{escaped}"' if is_yaml and re.search(r"""^[-?!&*>%@`"']|[,{}]|:( |$)""", name) else name


def _tried(index: Index, changes: list[Change]) -> list[Change]:
    """A change that cannot be left out without an error is sure. If all together give an error, none is made."""
    names = {change.file for change in changes}
    texts = {name: index.project.file(name).text for name in names}
    before = _errors(index, texts, [])
    if broken := _new(before, _errors(index, texts, changes)):
        said = broken[0].diagnostic
        raise UsageError(f"That name would be an error in {quoted(said.file.rpartition('/')[2])}: {said.message}.")
    left = _new(before, _errors(index, texts, [change for change in changes if change.sure]))
    lines = {(index.project.name_of(each.diagnostic.file), each.diagnostic.line) for each in left}

    def is_needed(change: Change) -> bool:
        return (change.file, texts[change.file].count("\n", 0, change.start) + 1) in lines

    return [replace(change, sure=True) if is_needed(change) else change for change in changes]


def _errors(index: Index, texts: Mapping[str, str], changes: Iterable[Change]) -> list[Finding]:
    changed = dict(texts)
    for change in sorted(changes, key=lambda change: -change.start):
        text = changed[change.file]
        # Lines keep their numbers, so that errors can be compared.
        kept = "".join(re.findall(r"\n[ \t>]*", text[change.start : change.end]))
        changed[change.file] = text[: change.start] + change.text + kept + text[change.end :]
    return errors_among(index.project.findings_if(changed))


def _new(before: list[Finding], after: list[Finding]) -> list[Finding]:
    known: dict[tuple[str, str, int], int] = defaultdict(int)
    for said in (each.diagnostic for each in before):
        known[said.file, said.rule, said.line] += 1
    return [each for each in after if not known[each.diagnostic.file, each.diagnostic.rule, each.diagnostic.line]]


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
    listed = re.compile(rf"(?:(?<=[-,:] )|(?<=\[))({stem.pattern})(?= *(?:[,\]#]|$))", re.MULTILINE | re.IGNORECASE)
    settings = index.project.file(SETTINGS_FILE).text
    return [
        *changes,
        *(Change(SETTINGS_FILE, *found.span(), slugify(new_stem), True) for found in listed.finditer(settings)),
    ]
