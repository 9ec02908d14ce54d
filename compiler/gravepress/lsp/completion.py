"""What may be typed at the cursor."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from urllib.parse import quote

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as Sort

from gravepress.core.names import fold
from gravepress.engine import labels, sources
from gravepress.languages.language import ENGLISH
from gravepress.lsp import keys, snippets
from gravepress.lsp.cursor import Cursor, locate
from gravepress.lsp.markup import markdown
from gravepress.lsp.values import games_choices, names_for
from gravepress.lsp.workspace import Document, Workspace
from gravepress.model.headings import HANDOUT_STYLES, SectionHeading, headings_of
from gravepress.model.things import Listing
from gravepress.schema.library import Schema, types_of

_LINK = re.compile(r"(?P<embeds>!?)\[\[(?P<typed>[^\[\]|]*)$")
_PICTURE = re.compile(r"!\[[^\[\]]*\]\(<?(?P<typed>[^()]*)$")
_BOX = re.compile(r"[ \t>]*> ?\[!(?P<typed>[\w-]*)$")
_HEADING = re.compile(r" *#{1,6} (?P<typed>.*)$")
# A sentence starts with a capital, so these never get in the way of prose.
_SNIPPET = re.compile(r" *(?P<typed>[a-z]*)$")
_NEEDS_QUOTES = re.compile(r"""^[-?!&*|>%@`"'\[{]|: | #|[,\[\]{}]|:$""")
_REST_OF_A_NAME = re.compile(r"""(?:(?! ?\b(?:or|and|plus|minus|with) | [-+/] )[^,\]}"'#])*""")
_PICTURE_KEYS = ("image", "cover", "portrait")


@dataclass(frozen=True)
class Offer:
    """It replaces what is typed from `start` on, with `text` or else with its label."""

    label: str
    sort: Sort
    start: int
    detail: str = ""
    text: str = ""
    about: str = ""
    # How much of what follows the cursor it replaces too.
    beyond: int = 0


def completions(workspace: Workspace, document: Document, position: types.Position) -> list[types.CompletionItem]:
    file = document.file
    offset = workspace.units.offset(file, position)
    completion = (workspace.capabilities.text_document or types.TextDocumentClientCapabilities()).completion
    has_snippets = bool(completion and completion.completion_item and completion.completion_item.snippet_support)
    items = []
    for order, offer in enumerate({each.label: each for each in _offers(document, file.text, offset)}.values()):
        is_snippet, text = offer.sort is Sort.Snippet, offer.text or offer.label
        if is_snippet and not has_snippets:
            margin = " " * (offer.start - file.text.rfind("\n", 0, offer.start) - 1)
            text = snippets.without_blanks(text).replace("\n", f"\n{margin}")
        item = types.CompletionItem(
            label=offer.label,
            kind=offer.sort,
            detail=offer.detail or None,
            documentation=markdown(offer.about) if offer.about else None,
            sort_text=f"{order:05}",
            insert_text_format=types.InsertTextFormat.Snippet if is_snippet and has_snippets else None,
            text_edit=types.TextEdit(workspace.units.range(file, offer.start, offset + offer.beyond), text),
        )
        items.append(item)
    return items


def _offers(document: Document, text: str, offset: int) -> Iterator[Offer]:
    cursor = locate(text, offset, keys.is_markdown(document))
    line_start = text.rfind("\n", 0, offset) + 1
    before, after = text[line_start:offset], text[offset : offset + 200].partition("\n")[0]
    schema = keys.schema_at(document, cursor)
    if cursor.region == "code":
        return
    if link := _LINK.search(before):
        rest = re.match(r"([^\[\]|#\\]*)(?:[|#\\][^\[\]]*)?\]\]", after)
        closing, beyond = ("", len(rest[1])) if rest else ("]]", 0)
        for label, sort, detail in _linkable(document, link["typed"], bool(link["embeds"])):
            yield Offer(label, sort, line_start + link.start("typed"), detail, label + closing, beyond=beyond)
    elif picture := _PICTURE.search(before):
        start = line_start + picture.start("typed")
        yield from (Offer(path, Sort.File, start, text=quote(path)) for path in _pictures(document))
    elif cursor.region == "prose" or (schema.get("x-blocks") and cursor.may_be_key):
        yield from _in_prose(document, text, line_start, before)
    elif cursor.may_be_key and fold("".join(cursor.path)) == "sections":
        yield from (
            Offer(title, Sort.Module, cursor.start, text=f"{title}: |")
            for title in _headings(document, cursor.siblings)
        )
    elif cursor.may_be_key and "properties" in keys.entry_of(schema):
        rest = re.match(r"[\w-]* ?: ?", after) if text[cursor.start : offset] else None
        offers = _keys(cursor, schema, before, is_markdown=keys.is_markdown(document))
        yield from (replace(offer, beyond=rest.end() if rest else 0) for offer in offers)
    elif schema and not keys.is_prose(schema):
        rest = _REST_OF_A_NAME.match(after)
        gap, beyond = " " * before.endswith(":"), len(rest[0].rstrip()) if rest else 0
        for offer in _values(document, cursor, schema, text[cursor.start : offset]):
            # The name that is there already may itself have an “and”.
            own = offer.start + len(offer.text) - offset if text.startswith(offer.text, offer.start) else 0
            yield replace(offer, text=gap + offer.text, beyond=max(beyond, own))


def _keys(cursor: Cursor, schema: Schema, before: str, is_markdown: bool) -> Iterator[Offer]:
    entry = keys.entry_of(schema)
    is_list, required = entry is not schema, entry.get("required", ())
    if is_list and not cursor.closers and not cursor.siblings:
        start = cursor.start - (len(dash[0]) if (dash := re.search(r"- +(?=\w*$)", before)) else 0)
        what = re.sub("^(?:This|These|The) ", "", entry.get("title", "entry"))
        yield Offer(
            f"{'- ' * bool(dash)}new {what}", Sort.Snippet, start, schema.get("description", ""), snippets.entry(entry)
        )
    dash_first = "- " if is_list and not cursor.is_in_item else ""
    for key, child in sorted(entry["properties"].items(), key=lambda pair: pair[0] not in required):
        if fold(key) not in cursor.siblings and "type" in child and not (is_markdown and key == "sections"):
            detail = "required" if key in required else ""
            yield Offer(key, Sort.Property, cursor.start, detail, f"{dash_first}{key}: ", keys.explained(key, child))


def _values(document: Document, cursor: Cursor, schema: Schema, typed: str) -> Iterator[Offer]:
    key, entry = fold(cursor.path[-1]) if cursor.path else "", keys.entry_of(schema)
    # A short list may be written without its brackets.
    last = typed.rpartition(",")[2].lstrip() if "array" in types_of(schema) else typed
    cursor = replace(cursor, start=cursor.start + len(typed) - len(last))
    is_quoted = last.startswith(('"', "'"))
    if key in _PICTURE_KEYS or "x-portrait" in schema:
        found, sort = dict.fromkeys(_pictures(document), ""), Sort.File
    elif choices := keys.allowed(schema):
        found, sort = dict.fromkeys(choices, ""), Sort.EnumMember
    elif {"string", "object"} & types_of(entry):
        # In “Physique minus Str”, the last word is a name of another kind.
        tail = replace(cursor, start=cursor.start + last.rfind(" ") + 1)
        after_words = dict.fromkeys(games_choices(document, tail), "") if " " in last.strip('"') else {}
        found, sort = after_words or names_for(document, cursor), Sort.Reference
        cursor, is_quoted = (tail, False) if after_words else (cursor, is_quoted)
        found = {name: detail for name, detail in found.items() if detail or after_words or name != last}
        found |= dict.fromkeys(["true", "false"] if "boolean" in types_of(entry) else [], "")
    else:
        return
    for name, detail in found.items():
        written = json.dumps(name, ensure_ascii=False) if _NEEDS_QUOTES.search(name) else name
        yield Offer(name, sort, cursor.start + is_quoted, detail, name if is_quoted else written)


def _in_prose(document: Document, text: str, line_start: int, before: str) -> Iterator[Offer]:
    _, kind = keys.game_and_kind(document)
    if box := _BOX.match(before):
        closing = "" if text[line_start + len(before) :].startswith("]") else "]"
        for name, detail in (*snippets.BOXES.items(), *kind.boxes):
            yield Offer(name, Sort.EnumMember, line_start + box.start("typed"), detail, name + closing)
    elif heading := _HEADING.match(before):
        others = text[:line_start] + text[line_start + len(before) :]
        titles = _headings(document, frozenset(re.findall(r"^ *#{1,6} +(.+)", others, re.MULTILINE)))
        yield from (Offer(title, Sort.Module, line_start + heading.start("typed")) for title in titles)
    elif fence := re.match(r"[ >]*```(?P<typed>\w*)$", before):
        yield from (Offer(name, Sort.Keyword, line_start + fence.start("typed")) for name in ("roll", "map"))
    elif word := _SNIPPET.match(before):
        for label, detail, body in snippets.in_prose(kind):
            yield Offer(label, Sort.Snippet, line_start + word.start("typed"), detail, body)


def _headings(document: Document, present: frozenset[str]) -> Iterator[str]:
    """The game's sections that the story lacks, the next of those that are numbered, and a handout's."""
    _, kind = keys.game_and_kind(document)
    source = document.project.last_read(document.name)
    language = source.language if source else ENGLISH
    understood = headings_of(kind.sections, language)
    found = [each for each in map(understood.section, present) if each]
    had = [each.kind for each in found]
    # “Intro” is French too, so it does not show which language a story is headed in.
    telling = [each for each in found if language.label(each.kind.title) != each.kind.title]
    if telling and not any(each.lead for each in telling):
        language = ENGLISH
    for section in kind.sections:
        if section.is_numbered:
            yield SectionHeading(section, str(sum(each.is_numbered for each in had) + 1)).printed(language)
        elif section not in had and not {fold(section.title), fold(language.label(section.title))} & present:
            yield language.label(section.title)
    if kind.sections and keys.is_markdown(document):
        # Only where a section is required can a translated heading make a handout.
        is_translated = language.base != "en" and any(each.required for each in kind.sections)
        word = language.label("Handout") if is_translated else "Handout"
        names = headings_of(kind.sections, language).styles
        styles = [own[0] if own else style for style, own in zip_longest(HANDOUT_STYLES, names)]
        yield from (f"{word}: ", *(f"{word} ({style}): " for style in styles))


def _pictures(document: Document) -> list[str]:
    """By their paths from the file's folder, the nearest first."""
    folder = (document.project.root / document.name).parent
    paths = (Path(os.path.relpath(path, folder)).as_posix() for path in document.project.pictures)
    return sorted(paths, key=lambda path: (path.count("../"), path))


def _linkable(document: Document, typed: str, embeds: bool) -> Iterator[tuple[str, Sort, str]]:
    project, source = document.project, document.project.last_read(document.name)
    others = [each for name, each in project.ask_quickly(labels.labels).items() if name != document.name and each.title]
    if embeds:
        yield from ((each.title, Sort.File, "page") for each in others if each.is_page)
        yield from ((path.name, Sort.File, "picture") for path in project.pictures)
        return
    outer = typed.partition("#")[0]
    if source and outer != typed and isinstance(other := source.directory.find(outer), Listing):
        names = [name for name, each in project.ask_quickly(labels.labels).items() if each.slug == other.slug]
        for found in project.ask_quickly(lambda context: sources.loaded(context, names[:1])):
            yield from ((f"{outer}#{thing.name}", Sort.Module, "heading") for _, thing in found.directory.headings)
        return
    if source:
        directory = source.directory
        yield from ((thing.name, Sort.Reference, thing.kind) for thing in directory.things if thing.name)
        subtitles = (section.subtitle for section in source.sections if section.subtitle)
        yield from (
            (name, Sort.Module, "heading")
            for name in (*subtitles, *(thing.name for _, thing in directory.headings))
            if name
        )
        own = {thing.name for thing in directory.things}
        yield from ((thing.name, Sort.Keyword, thing.kind) for thing in directory.terms if thing.name not in own)
        yield from ((word, Sort.Keyword, "keyword") for word in source.content.keywords() if word)
    yield from ((each.title, Sort.File, each.kind) for each in others)
