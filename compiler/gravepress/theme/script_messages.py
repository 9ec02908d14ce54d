"""Gives a page the translations that its scripts may ask for."""

import json
import re
from collections.abc import Mapping
from posixpath import dirname

from jinja2.utils import htmlsafe_json_dumps

from gravepress.languages.language import Language
from gravepress.theme.layers import ThemeFile

_SCRIPT = re.compile(r"""<script\b[^<>]*\bsrc=["'](?:\.\./)*assets/([^"']+)""")
_SHELL = "play"


def scripts_in(html: str) -> tuple[str, ...]:
    return tuple(_SCRIPT.findall(html))


def messages_element(files: Mapping[str, ThemeFile], language: Language, scripts: tuple[str, ...]) -> str:
    """A script in a folder may import its neighbours and the play page's shell."""
    folders = {folder for name in scripts if dirname(name) for folder in (dirname(name), _SHELL)}
    names = (name for name in files if name.endswith(".js") and (name in scripts or dirname(name) in folders))
    code = "".join(files[name].source.text for name in names)
    used = {
        key: entry
        for key, entry in language.entries.items()
        if json.dumps(key.english, ensure_ascii=False) in code or f"'{key.english}'" in code
    }
    plurals = list(dict.fromkeys(entry.plurals for entry in used.values() if entry.plurals))
    # As in gettext's own files, a context is joined to its message by this control character.
    messages = {
        f"{key.context}\x04{key.english}" if key.context else key.english: (
            [plurals.index(entry.plurals), *entry.forms] if entry.plurals else entry.forms[0]
        )
        for key, entry in used.items()
    }
    data = {"lang": language.code, "plurals": ["".join(map(str, each)) for each in plurals], "messages": messages}
    as_json = htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f'<script type="application/json" id="messages">{as_json}</script>\n' if used else ""
