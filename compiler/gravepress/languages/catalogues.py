"""Finds the catalogues for a language, and lays one over another."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from gravepress.core.digests import key_of
from gravepress.core.messages import Key
from gravepress.core.places import SourceFile
from gravepress.core.problems import Log
from gravepress.languages.language import Entry, Language, codes_for

FOLDER = "locales"
TEMPLATE = "messages.pot"


def code_of(path: Path) -> str:
    return path.stem.lower().replace("_", "-")


def serving(code: str, paths: Iterable[Path]) -> list[Path]:
    """Those of a folder's catalogues that bear on a language, the nearest last."""
    by_code = {code_of(path): path for path in paths}
    return [by_code[each] for each in codes_for(code) if each in by_code]


def installed_layers(code: str, homes: Iterable[Path]) -> list[Mapping[Key, Entry]]:
    """`homes` are folders of templates: the base theme's, or a game's."""
    return [_installed(path) for home in homes for path in serving(code, (home / FOLDER).glob("*.po"))]


@cache
def _installed(path: Path) -> Mapping[Key, Entry]:
    from gravepress.languages.po_files import read_entries  # Babel is slow to load.

    log = Log()
    entries = read_entries(SourceFile(str(path), path.read_text("utf-8-sig")), code_of(path), log)
    # No user could mend it, so it is the game's bug rather than a diagnostic.
    for _, problem in log.entries:
        raise ValueError(f"the catalogue {path} is faulty at line {problem.place.line}: {problem.message}")
    return entries


def layered(code: str, layers: Iterable[Mapping[Key, Entry]]) -> Language:
    kept = tuple(filter(None, layers))
    entries = {key: entry for layer in kept for key, entry in layer.items()}
    return Language(code, key_of(kept) if kept else "", kept, entries)
