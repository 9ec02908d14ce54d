"""Writes the catalogue that a project fills in, to add a language or change a word."""

import re
from pathlib import Path
from typing import NamedTuple

from gravepress.authoring.fixing import save_over
from gravepress.authoring.scaffolding import create
from gravepress.core.findings import errors_among
from gravepress.core.problems import Log, UsageError, quoted
from gravepress.engine import labels, settings
from gravepress.engine.inputs import RecordedFiles
from gravepress.engine.languages import catalogue_file, language, own_catalogue, own_catalogues
from gravepress.engine.queries import Context, DiagnosedError
from gravepress.engine.untranslated import messages, theme_messages
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.languages.catalogues import FOLDER, code_of
from gravepress.languages.language import CODE, base_of
from gravepress.languages.po_files import read_catalog
from gravepress.languages.writing import catalogue_text

_HEADING = """\
# Put your words between the quotation marks after msgstr. An entry that is left empty changes nothing.
# Keep each value, such as %(name)s, and each tag, such as <b>, as it is; move them as your language needs.
# Write a quotation mark as \\", or use curled ones."""


class Draft(NamedTuple):
    """`missing` of the `total` messages would be printed in English."""

    path: Path
    text: str
    total: int
    missing: int


def draft_catalogue(context: Context, typed: str) -> Draft:
    """With what is filled in already, and the messages of the games that the project uses."""
    if not CODE.fullmatch(typed):
        raise UsageError(f"{quoted(typed)} is not the code of a language. Give one such as it, pt-BR or en.")
    code, root = typed.replace("_", "-"), RecordedFiles(context).root
    own = (name for name in own_catalogues(context) if Path(name).parent == Path(FOLDER))
    name, old = next((name for name in own if code_of(Path(name)) == code.lower()), None), None
    if name:
        if errors := errors_among(own_catalogue(context, name)[1]):
            raise DiagnosedError(*errors)
        file = catalogue_file(context, name, Log())
        old = read_catalog(file, code) if file else None
    used = {each.system for each in labels.labels(context).values() if each.system} or {settings.default_game(context)}
    found = [(game, each) for game in ("", *sorted(used)) for each in messages(context, game)]
    found += [("", each) for each in theme_messages(context)]
    languages = {game: language(context, code, game) for game in ("", *used)}
    now = {each.key: entry for game, each in found if (entry := languages[game].entries.get(each.key))}
    hints = {key: "Now: " + re.sub(r"[\r\n]+", " ", " / ".join(entry.forms)) for key, entry in now.items()}
    filled = own_catalogue(context, name)[0] if name else {}
    hints = {key: hint for key, hint in hints.items() if key not in filled}
    text = catalogue_text((each for _, each in found), code, _HEADING, old, hints)
    wanted = {each.key for _, each in found if not each.is_optional}
    missing = 0 if base_of(code) == "en" else len(wanted - set(now))
    return Draft(root / (name or f"{FOLDER}/{code}.po"), text, len(wanted), missing)


def save(draft: Draft, files: ProjectFiles) -> None:
    try:
        path = files.confine(draft.path)
    except FileError:
        raise UsageError(f"{files.display_name(draft.path)} leads out of the project. Make it a plain file.") from None
    if not create(path, draft.text):
        save_over(path, draft.text.encode())
