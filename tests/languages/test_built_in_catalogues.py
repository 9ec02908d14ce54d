"""The catalogues that are shipped are current and complete, and nothing goes round them."""

import json
import re
import runpy

import pytest
from jinja2 import Environment, nodes

from gravepress.core.places import SourceFile
from gravepress.core.problems import Log
from gravepress.core.resources import THEMES
from gravepress.languages.extraction import in_file
from gravepress.languages.po_files import read_entries
from gravepress.languages.writing import listed_in
from support import REPOSITORY

SCRIPT = runpy.run_path(str(REPOSITORY / "scripts/catalogues.py"))
FOLDERS = sorted(THEMES.glob("base/**/locales"))


def test_no_catalogue_is_stale():
    stale = [path for path, text in SCRIPT["current_catalogues"]() if path.read_text("utf-8") != text]
    assert stale == [], "run make messages, and translate what is new"


@pytest.mark.parametrize("code", SCRIPT["LANGUAGES"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_message_is_translated_soundly(folder, code):
    log, path = Log(), folder / f"{code}.po"
    entries = read_entries(SourceFile(str(path), path.read_text("utf-8")), code, log)
    assert log.entries == []
    assert {each.key for each in listed_in(folder / "messages.pot")} - set(entries) == set()
    if code == "fr":
        printed = (
            form for key, entry in entries.items() if not key.context.startswith("read:") for form in entry.forms
        )
        assert [form for form in printed if re.search(r" [;!?»](\s|$)|« ", form)] == []


def test_the_same_english_has_one_plural():
    plurals = {}
    for each in (each for folder in FOLDERS for each in listed_in(folder / "messages.pot")):
        assert plurals.setdefault(each.key, each.plural) == each.plural, each.key


def test_a_script_holds_each_message_as_one_string():
    """Else the page would not be given its translation."""
    for path in THEMES.rglob("*.js"):
        code = path.read_text("utf-8")
        assert re.findall(r"(?<![\w.])(?:_|N_|[np]gettext)\(\s*(?:`|\"[^\"\n]*\"\s*\+).*", code) == [], path
        for english in (each.key.english for each in in_file(path.name, code)):
            assert json.dumps(english, ensure_ascii=False) in code or f"'{english}'" in code, path


def test_a_template_looks_up_only_its_own_words():
    """A message may be HTML, so a writer's text must never be taken for one."""
    jinja = Environment(extensions=["jinja2.ext.i18n"])
    for path in THEMES.rglob("*.html"):
        for call in jinja.parse(path.read_text("utf-8")).find_all(nodes.Call):
            if count := {"_": 1, "gettext": 1, "ngettext": 2, "pgettext": 2}.get(getattr(call.node, "name", "")):
                assert all(isinstance(each, nodes.Const) for each in call.args[:count]), (path, call.lineno)
