"""A project's own catalogue: what it changes, and how it is refused."""

import json
import re

import pytest

import gravepress
from support import FERRY_OUT, FERRY_PATH, REPOSITORY, STORY_LINE, visible_text

pytestmark = pytest.mark.slow

KEEPER = f"{FERRY_OUT}/keeper.html"
OWN_PAGE = """{% extends "layout.html" %}{% block main %}<p id="own">BODY</p>{% endblock %}"""


def entry(english, words):
    return f"msgid {json.dumps(english, ensure_ascii=False)}\nmsgstr {json.dumps(words, ensure_ascii=False)}\n\n"


def in_language(project, code):
    project.ferry(("title:", f"lang: {code}\ntitle:"))


def keepers_page(project):
    project.build(FERRY_PATH, only="html")
    return project.read(KEEPER)


def printed(project, body, catalogue, code="it"):
    """What a theme's own template makes of the body."""
    project.write("gravepress.yaml", f"theme: mine\nlang: {code}\n")
    project.write("mine/stories-from-the-grave/keeper.html", OWN_PAGE.replace("BODY", body))
    project.write(f"locales/{code}.po", catalogue)
    project.ferry()
    return keepers_page(project).partition('<p id="own">')[2].partition("</p>")[0]


def found(project, rule):
    return [each for each in gravepress.check(project.root).diagnostics if each.rule == rule]


def test_a_source_has_its_own_language_or_else_the_projects(project):
    project.write("gravepress.yaml", "lang: de\n")
    project.ferry()
    assert '<html lang="de"' in (page := keepers_page(project))
    assert "Ablaufblatt" in page
    in_language(project, "fr_CA")
    assert '<html lang="fr-CA"' in (page := keepers_page(project))
    assert "Fiche de conduite" in page
    assert found(project, "untranslated") == []


def test_english_can_be_reworded_and_an_edit_is_followed(project):
    project.ferry()
    for words in ("Crib", "Cheat Sheet"):
        project.write("locales/en.po", entry("Run Sheet", words))
        assert words in (text := visible_text(keepers_page(project)))
        assert "Run Sheet" not in text
    assert found(project, "untranslated") == []


def test_the_nearest_catalogue_wins_and_the_project_beats_its_theme(project):
    project.write("mine/locales/fr.po", entry("a", "thème") + entry("b", "thème") + entry("Notes", "Gribouillis"))
    project.write("locales/fr.po", entry("b", "projet") + entry("c", "projet"))
    body = "{{ _('a') }} {{ _('b') }} {{ _('c') }} {{ _('d') }} {{ _('Notes') }} {{ _('Rules') }}"
    assert printed(project, body, entry("c", "Québec"), "fr-CA") == "thème projet Québec d Gribouillis Règles"


@pytest.mark.parametrize(
    ("english", "words", "html"),
    [
        ("Hi", "<script>x</script> & {{ 7*7 }} 5%", "&lt;script&gt;x&lt;/script&gt; &amp; {{ 7*7 }} 5%"),
        ("<b>Hi</b>", '<b>a</b><i>b</i><a href="x">', "<b>a</b>&lt;i&gt;b&lt;/i&gt;&lt;a href=&#34;x&#34;&gt;"),
        ("<b>%(name)s</b>", "<b>%(name)s</b> 100%%", "<b>&lt;u&gt;%(name)s</b> 100%"),
    ],
)
def test_a_translation_and_its_values_stay_text(project, english, words, html):
    assert printed(project, f"{{{{ _('{english}', name='<u>%(name)s') }}}}", entry(english, words)) == html


def test_a_translation_cannot_leave_the_data_for_scripts(project):
    project.ferry()
    project.write("locales/en.po", entry("Undo", "</script><script>alert(1)</script>"))
    project.build(FERRY_PATH, only="html")
    page = project.read(f"{FERRY_OUT}/play.html")
    assert "alert(1)" in page
    assert "<script>alert(1)" not in page


@pytest.mark.parametrize(
    ("code", "header", "wanted"),
    [
        ("pl", "", "0c 1a 2b 5c 12c 22b 112c 1002b"),
        (
            "it",
            entry("", "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);\n"),
            "0c 1a 2b 5c 12c 22c 112c 1002c",
        ),
    ],
)
def test_plurals_follow_the_language_or_the_header(project, code, header, wanted):
    forms = "".join(f'msgstr[{number}] "%(num)s{letter}"\n' for number, letter in enumerate("abc"))
    body = "{% for n in (0, 1, 2, 5, 12, 22, 112, 1002) %}{% trans num=n %}a rat{% pluralize %}{{ num }} rats"
    catalogue = f'{header}msgid "a rat"\nmsgid_plural "%(num)s rats"\n{forms}'
    assert printed(project, body + "{% endtrans %} {% endfor %}", catalogue, code).strip() == wanted


def test_spanish_lists_mind_the_next_sound(project):
    body = "{{ ['Ana', 'Luis', 'Inés'] | listed }}; {{ ['agua', 'hielo'] | listed }}; "
    body += "{{ ['siete', 'ocho'] | listed('or') }}"
    assert printed(project, body, "", "es") == "Ana, Luis e Inés; agua y hielo; siete u ocho"


def test_a_template_may_use_the_underscore_for_something_else(project):
    project.write("gravepress.yaml", "theme: mine\n")
    project.write("mine/stories-from-the-grave/keeper.html", "{% set _ = 1 %}" + OWN_PAGE)
    project.ferry()
    assert "Skip to the content" in keepers_page(project)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_is_read_however_it_was_saved(project, encoding):
    text = '# Notes\r\n  msgid\t"Run Sheet"  \r\n# why\r\nmsgstr ""\r\n"Aide-"\r\n"mémoire"'
    project.ferry()
    project.write("locales/EN.po", text.encode(encoding))
    assert "Aide-mémoire" in keepers_page(project)


def test_an_empty_or_fuzzy_entry_changes_nothing(project):
    catalogue = entry("a", "") + "#, fuzzy\n" + entry("b", "perhaps") + entry("c", "sì")
    assert printed(project, "{{ _('a') }} {{ _('b') }} {{ _('c') }}", catalogue) == "a b sì"


PLURAL = 'msgid "%(num)s hour"\nmsgid_plural "%(num)s hours"\n'


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('msgid "Notes"\nmsgstr "Note\n', 2, "do not pair up"),
        ('msgid "Notes"\nmsgstr "Le "note""\n', 2, "do not pair up"),
        ('msgid "Notes"\nmsgstr “Note”\n', 2, "straight quotation marks"),
        ('msgid "Notes"\nmsgstring "Note"\n', 2, "do not pair up"),
        ('msgid "Notes"\nNote\n', 2, "not a line of a catalogue"),
        ('msgid "Notes"\n\nmsgid "Rules"\nmsgstr "Regole"\n', 3, "msgstr must come here"),
        ('msgstr "Note"\n', 1, "msgid must come here"),
        ('msgid "Notes"\n', 1, "no msgstr"),
        ("<<<<<<< HEAD\n", 1, "two versions"),
        (entry("Notes", "a") + entry("Notes", "b"), 4, "already has an entry, on line 4"),
        (entry("For %(name)s only", "Per %(nome)s"), 2, "no value %(nome)s"),
        (entry("For %(name)s only", "Per %(name)"), 2, "not a whole value"),
        (entry("For %(name)s only", "Per %s"), 2, "not a whole value"),
        (entry("For %(name)s only", "Riservato"), 2, "%(name)s is left out"),
        (entry("<b>Hi</b>", "<b>Ciao"), 2, "tags do not pair up"),
        (entry("Notes", "a" * 5001), 2, "over 5,000"),
        (PLURAL + 'msgstr[0] "un’ora"\nmsgstr[1] ""\n', 4, "this form is empty"),
        (PLURAL + 'msgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[5] "c"\n', 1, "more forms"),
        (PLURAL + 'msgstr "ore"\n', 3, "msgstr[0] must come here"),
    ],
)
def test_a_broken_entry_is_an_error_at_its_line_and_stops_a_build(project, text, line, said):
    project.ferry()
    project.write("locales/it.po", entry("Credits", "Crediti") + text)
    [problem] = project.problems()
    assert (problem.rule, problem.severity, problem.file) == ("broken-translation", "error", "locales/it.po")
    assert (problem.line, said in problem.message) == (line + 3, True), problem.message
    assert not gravepress.build(project.root, only="html").ok


@pytest.mark.parametrize(
    "rule", ["nplurals=2; plural=n;", "nplurals=2; plural=1/(n-1);", "nplurals=2; plural=__import__;"]
)
def test_a_plural_rule_that_fails_is_an_error(project, rule):
    project.ferry()
    project.write("locales/it.po", entry("", f"Plural-Forms: {rule}\n"))
    assert [each.line for each in found(project, "broken-translation")] == [2]


def test_what_is_missing_is_english_with_one_info(project):
    in_language(project, "it")
    project.write("installments/second.md", project.read(FERRY_PATH).replace("The Last Ferry", "Second"))
    [info] = found(project, "untranslated")
    assert (info.severity, info.line, "gravepress translate it" in info.help) == ("info", 2, True)
    project.write("locales/it.po", entry("Run Sheet", "Scaletta"))
    [fewer] = found(project, "untranslated")
    assert fewer.file == "locales/it.po"
    count, before = (int(each.message.split()[0].replace(",", "")) for each in (fewer, info))
    assert count == before - 1
    assert all(words in keepers_page(project) for words in ("Scaletta", "Primary Characters"))


def test_a_themes_new_words_are_missed(project):
    printed(project, "{{ _('Mind the step') }}", "", "fr")
    [info] = found(project, "untranslated")
    assert info.message.startswith("1 message is not translated")
    assert "Mind the step" in info.message


def test_a_link_may_name_a_rule_as_it_is_printed(project):
    in_language(project, "fr")
    project.write(FERRY_PATH, project.read(FERRY_PATH).replace(STORY_LINE, "Un [[Jeton funeste]], un [[Grave Token]]."))
    french, english = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(?:Jeton funeste|Grave Token)<', keepers_page(project))
    assert french == english


def test_an_intro_keeps_the_writers_grammar(project):
    project.write("installments/chef.md", (REPOSITORY / "installments/francais/le-chef-a-faim.md").read_text("utf-8"))
    project.write("installments/chef.md", project.read("installments/chef.md").replace("de l'oncle Saumure", "d'Odile"))
    project.build(only="html")
    assert "Intro d’Odile" in visible_text(project.read("build/library/chef/keeper.html"))


@pytest.mark.parametrize(
    ("typed", "help"),
    [
        ("Run sheet ", 'write msgid "Run Sheet"'),
        ("Run Shete", 'write msgid "Run Sheet"'),
        ("Fiche de conduite", 'write msgid "Run Sheet"'),
        ("%(others)s and %(last)s", 'write msgctxt "list" and msgid "%(others)s and %(last)s"'),
        ("Quite another matter", "remove it; gravepress translate lists the messages that there are"),
    ],
)
def test_an_entry_that_changes_nothing_is_noted(project, typed, help):
    project.ferry()
    project.write("locales/fr.po", entry("Rules", "Lois") + entry(typed, f"{typed}!"))
    assert [(each.line, each.help) for each in found(project, "unknown-message")] == [(4, help)]


@pytest.mark.parametrize("name", ["it.po.txt", "it_IT.po"])
def test_a_misnamed_catalogue_is_pointed_out(project, name):
    in_language(project, "it")
    project.write(f"locales/{name}", entry("Rules", "Regole"))
    [info] = found(project, "untranslated")
    assert info.help == f"locales/{name} is not read for “it”: rename it it.po"


def test_a_catalogue_in_another_code_page_is_refused(project):
    project.ferry()
    text = entry("", "Content-Type: text/plain; charset=ISO-8859-2\n") + entry("Run Sheet", "Ściąga")
    project.write("locales/pl.po", text.encode("iso-8859-2"))
    assert [(each.line, "ISO-8859-2" in each.message) for each in found(project, "broken-translation")] == [(2, True)]
