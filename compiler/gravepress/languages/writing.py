"""Writes a catalogue for a translator to fill in, and reads back the list of messages in a template of one."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from gravepress.core.messages import VALUE, Key
from gravepress.languages.extraction import Found
from gravepress.languages.po_files import key_of

_KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Plain(Catalog):
    """It has no dates or made-up names in its header, so it changes only when its messages do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        headers = dict(super().mime_headers) | {"Plural-Forms": self.plural_forms}
        return [(name, value) for name, value in headers.items() if name in _KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        Catalog.mime_headers.fset(self, headers)  # type: ignore[attr-defined]


def listed_in(template: Path) -> list[Found]:
    with template.open("rb") as file:
        messages = [each for each in read_po(file) if each.id]
    return [
        Found(key_of(each), each.id[1] if each.pluralizable else "", where, " ".join(each.auto_comments))
        for each in messages
        for where, _ in each.locations or [("", 0)]
    ]


def catalogue_text(
    wanted: Iterable[Found],
    code: str | None,
    heading: str,
    old: Catalog | None = None,
    hints: Mapping[Key, str] | None = None,
    keeps_others: bool = True,
) -> str:
    """All that the `old` one had is kept, unless it is no longer wanted and `keeps_others` is off."""
    catalog = _Plain(locale=code and code.replace("-", "_"), fuzzy=False, header_comment=heading)
    if old is not None:
        catalog.mime_headers = [("Plural-Forms", old.plural_forms)]
        catalog.header_comment = old.header_comment if old.header_comment != Catalog().header_comment else heading
    for each in wanted:
        text, context = each.key
        notes = [note for note in (each.note, (hints or {}).get(each.key)) if note]
        forms = ("",) * catalog.num_plurals if each.plural else ""
        id = (text, each.plural) if each.plural else text
        catalog.add(id, forms, [(each.where, 0)] * bool(each.where), auto_comments=notes, context=context or None)
    for before in (each for each in old or () if each.id):
        now = catalog.get(before.id, before.context)
        if now and now.pluralizable == before.pluralizable:
            now.string, now.user_comments, now.flags = before.string, before.user_comments, before.flags
        elif keeps_others and any(before.string or ""):
            # A theme or a game that is not here today may still want it.
            catalog.delete(before.id, before.context)
            catalog[before.id] = before
    catalog.obsolete |= old.obsolete if old is not None and keeps_others else {}
    for message in catalog:
        has_values = any(VALUE.findall(key_of(message).english)) or message.pluralizable
        message.flags = (message.flags & {"fuzzy"}) | ({"python-format"} if has_values else set())
    written = io.BytesIO()
    write_po(written, catalog, width=0, include_lineno=False)
    return written.getvalue().decode().rstrip("\n") + "\n"
