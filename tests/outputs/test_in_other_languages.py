"""What is printed for no particular game, in a project that mixes languages."""

import zipfile

import PIL.Image
import pytest

from gravepress.core.content_warnings import subjects_of
from gravepress.core.warning_subjects import LABELS, SUBJECTS
from gravepress.core.warning_words import IN_OTHER_LANGUAGES
from matter import attic
from support import FERRY_OUT, STORY_LINE, visible_text

# An e-book's cover takes a second to letter.
COVER = "cover: {image: cover.png, as_is: true}"
SETTINGS = f"""\
lang: de
packs:
  - title: Nasse Gräber
    installments: [the-last-ferry, the-attic]
    index: true
    {COVER}
"""


def test_each_story_keeps_its_language_and_what_they_share_has_the_projects(project):
    project.write("gravepress.yaml", SETTINGS)
    for folder in (project.root, project.root / "installments"):
        PIL.Image.new("RGB", (60, 90)).save(folder / "cover.png")
    prose = '> [!read-aloud]\n> "Qui va là?" dit [[Odile Marsh]].'
    project.ferry(
        ("title: The Last Ferry", f"title: The Last Ferry\nlang: fr\n{COVER}"), (STORY_LINE, f"\n\n{prose}\n\n")
    )
    attic(project, "", ("minutes: 60", COVER))
    project.build(only="html", epub=True)

    keeper = project.read(f"{FERRY_OUT}/keeper.html")
    assert "À lire à voix haute« Qui va là ? » dit Odile Marsh." in visible_text(keeper)
    assert 'class="box read-aloud' in keeper
    assert 'id="fit-reference" lang="fr"' in keeper
    catalogue = project.read("build/index.html")
    assert '<html lang="de"' in catalogue
    assert '<h2 lang="fr">' in catalogue
    with zipfile.ZipFile(project.root / "build/packs/nasse-gräber.epub") as book:
        contents = book.read("EPUB/contents.xhtml").decode()
    assert all(words in contents for words in ("<h1>Inhalt</h1>", "Register", "Pour les joueurs", '<li lang="fr"'))


def test_our_words_are_marked_as_english_where_they_are_not_translated(project):
    project.write("gravepress.yaml", "lang: it\n")
    project.ferry()
    project.build(only="html")
    keeper = project.read(f"{FERRY_OUT}/keeper.html")
    assert '<html lang="it"' in keeper
    assert 'id="fit-reference" lang="en"' in keeper
    assert '<html lang="en"' in project.read("build/index.html")


@pytest.mark.parametrize(
    ("lang", "warning"), [("fr", "violence envers un enfant"), ("de", "gewalt an kindern"), ("es", "violencia a niños")]
)
def test_a_warning_is_under_each_of_its_subjects_in_its_own_language(lang, warning):
    assert {"Children", "Violence"} <= {each.name for each in subjects_of([warning], [(warning, lang)])}
    assert list(IN_OTHER_LANGUAGES[lang]) == list(SUBJECTS) == list(LABELS)


def test_the_catalogue_reads_and_sets_each_story_by_the_rules_of_its_own_language(project):
    project.write("gravepress.yaml", "lang: fr\n")
    attic(project, "", ("minutes: 60", "lang: es"))
    story = "---\nsystem: undead\ntitle: {}\nlang: {}\nblurb: {}\ncontent_warnings: [{}]\n---\n"
    project.write("installments/a.md", story.format("Wer da?", "de", "Geht's noch?", "Blut!"))
    project.write("installments/b.md", story.format("Qui va là?", "fr", "Encore?", "enfermement"))
    project.build(only="html")
    text = visible_text(project.read("build/index.html"))
    assert all(each in text for each in ("Wer da?", "Geht’s noch?", "Blut!", "Qui va là ?", "Encore ?"))
    assert 'value="Confinement"' in project.read("build/index.html")
    assert 'value="Illness and medicine"' not in project.read("build/index.html")


@pytest.mark.parametrize(("lang", "names"), [("en", "Ada, Bo, Cy"), ("de", "Ada, Bo und Cy"), ("it", "Ada, Bo, Cy")])
def test_a_byline_has_a_word_before_its_last_name_except_in_english(project, lang, names):
    project.write("installments/a.md", f"---\nkind: page\ntitle: A\nlang: {lang}\nauthors: [Ada, Bo, Cy]\n---\nText.\n")
    project.build(only="html")
    assert any(names in path.read_text() for path in (project.root / "build").rglob("*.html"))
