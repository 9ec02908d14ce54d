"""What is shown for the key, the name or the roll under the pointer."""

import re

from gravepress.core.names import fold
from gravepress.lsp import keys
from gravepress.lsp.cursor import locate
from gravepress.lsp.markup import escaped, table
from gravepress.lsp.symbols import Index, Site, extent
from gravepress.lsp.workspace import Document
from gravepress.model.source import Roll, Source
from gravepress.schema.values import Value
from gravepress.theme.filters import percent

_KEY = re.compile(r"(?<![\w-])([\w-]+(?: [\w-]+)?) ?:(?= |$)", re.MULTILINE)
_MOST_ROWS = 12
_LONGEST_FACT = 300


def hover(document: Document, offset: int) -> tuple[str, int, int] | None:
    """Markdown, and the stretch that it is about."""
    index, text = Index(document.project), document.file.text
    if site := index.site_at(document.name, offset):
        return _about(index, site), site.start, site.end
    indexed = index.of(document.name)
    key = _key_at(document, text, offset)
    odds = _odds_at(indexed.source, offset) if indexed else ""
    if key and key[0]:
        return "\n\n---\n\n".join(filter(None, (key[0], odds))), *key[1:]
    return (odds, offset, offset) if odds else None


def _key_at(document: Document, text: str, offset: int) -> tuple[str, int, int] | None:
    line = text.rfind("\n", 0, offset) + 1, (text + "\n").find("\n", offset)
    for found in (found for found in _KEY.finditer(text, *line) if found.start() <= offset <= found.end(1)):
        cursor = locate(text, found.start(), keys.is_markdown(document))
        if cursor.may_be_key and (said := keys.explained(found[1], keys.schema_at(document, cursor, [found[1]]))):
            return f"**{escaped(found[1])}**\n\n{said}", *found.span(1)
    return None


def _about(index: Index, site: Site) -> str:
    symbol, definition = site.symbol, index.definition(site.symbol)
    thing, entry = symbol.thing, definition and definition.entry
    kind = symbol.kind + ", secret" * bool(thing and thing.secret)
    stats = (
        [(stat.label, (stat.values or stat.written)[0]) for stat in thing.stats if stat.values or stat.written]
        if thing
        else []
    )
    # A stat is also known by its short forms.
    stats = [
        (label, n) for label, n in stats if not any(label != other and label in other and n == m for other, m in stats)
    ]
    shown = {fold(label) for label, _ in stats}
    facts = _facts(entry, symbol.is_source, shown) if entry else []
    parts = [
        f"**{escaped(symbol.name)}**" + (f" ({escaped(kind)})" if kind else ""),
        " · ".join(f"{escaped(label)} **{escaped(number)}**" for label, number in stats),
        "\n".join(f"- *{escaped(key)}:* {escaped(fact)}" for key, fact in facts),
    ]
    return "\n\n".join(filter(None, parts))


def _facts(entry: Value, is_source: bool, stats: set[str]) -> list[tuple[str, str]]:
    """What the writer said of it in words."""
    facts = []
    for value in entry:
        words = (
            value.prose.plain_text
            or value.text
            or ", ".join(filter(None, value.texts if isinstance(value.data, list) else ()))
        )
        is_wanted = value.key == "blurb" if is_source else value.key not in ("name", "title", "portrait")
        is_a_stat = fold(value.key) in stats or (stats and value.text and not value.prose and re.search(r"\d", words))
        if words and is_wanted and not is_a_stat:
            facts.append((value.key.replace("_", " "), words[:_LONGEST_FACT] + "…" * (len(words) > _LONGEST_FACT)))
    return facts


def _odds_at(source: Source, offset: int) -> str:
    for element, roll in source.rolls.items():
        start, end = extent(element)
        if element.place.in_file()[0] is source.file and start <= offset <= end:
            return _odds(source, roll)
    return ""


def _odds(source: Source, roll: Roll) -> str:
    rows = source.content.roll_odds(roll)[:_MOST_ROWS] if roll.value.sound else []
    labels = [each.label for each in next((row.odds for row in rows if row.odds), ())]
    cells = [
        [row.who, row.how, *([percent(each.chance).unescape() for each in row.odds] or ["–"] * len(labels))]
        for row in rows
    ]
    return table(["Who", "Roll", *labels], cells) if rows else ""
