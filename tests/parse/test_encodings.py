"""However a file was saved, it is read as typed, and `--fix` changes only what it must."""

import random

import pytest

from gravepress.core.problems import Log, ReadError
from gravepress.parse.decoding import SavedText, decode, unmixed
from marking import story, title
from support import FERRY, FERRY_PATH, REPOSITORY, edited

SAMPLES = [each.read_text(encoding="utf-8") for each in sorted(REPOSITORY.glob("installments/**/*.[my]*[dl]"))]
WESTERN = [*"é½“”’…—€ß\u00a0", "\r\n", " ", "word", "|---|", '<meta charset="cp1252">', "# coding: latin-1"]
ANY = [*WESTERN, *"夜😀♠♥─│Ж\u0301\u0a00\u2000", "Ã©", "墓地の夜" * 40, "Привет " * 40]
MARKED = [(codec, "\ufeff") for codec in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")]


def some_text(chance, pieces):
    sample = chance.choice(SAMPLES).encode("ascii", "ignore").decode()[: chance.choice([0, 1, 9, 200, 9000])]
    parts = [sample, *chance.choices(pieces, k=chance.choice([0, 1, 3, 50]))]
    chance.shuffle(parts)
    return "".join(parts)


def assert_read(text, codec, mark=""):
    content = (mark + text).encode(codec)
    saved = SavedText.of(unmixed(content))
    assert (saved.text, saved.encode(saved.text)) == (text, content)


@pytest.mark.parametrize("seed", range(10))
def test_any_text_is_read_as_it_was_saved_and_encodes_to_the_same_bytes(seed):
    chance = random.Random(seed)
    for _ in range(30):
        text = some_text(chance, ANY) or "\n"
        for codec, mark in [("utf-8", ""), *MARKED]:
            assert_read(text, codec, mark)
        for codec in ("utf-16-le", "utf-16-be"):
            assert_read(chance.choice(["---\n", "title: ", "Éloïse was"]) + text, codec)
        western = some_text(chance, WESTERN)
        # Bytes of Windows-1252 can be valid UTF-8 by chance, but never most of them.
        assert_read(western + " é" * len(western), "cp1252")


@pytest.mark.parametrize("text", ["é", "a: é", "…s", "title: Café", "“CAFÉ” and «\u00a0été\u00a0»", "ÿ"])
def test_a_short_file_in_windows_1252_is_read_as_such(text):
    assert_read(text, "cp1252")


def test_a_byte_that_windows_1252_lacks_spoils_no_other_and_is_kept():
    content = b"a\r\n\x93caf\xe9\x94 \x81"
    saved, log = SavedText.of(content), Log()
    assert (decode(content, "a.md", log).text, saved.encode(saved.text)) == ("a\n“café” \ufffd", content)
    assert [(rule, problem.place.start) for rule, problem in log.entries] == [("encoding", 2)]


@pytest.mark.parametrize(
    "content",
    [b"PK\3\4\x14\0\6\0", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(64), b"title: a\0b", FERRY.encode("utf-16")[:-1]],
    ids=["Word", "PNG", "zeros", "one zero", "cut short"],
)
def test_a_binary_file_is_refused(content):
    with pytest.raises(ReadError, match="not a text file"):
        decode(content, "a.md", Log())


def pasted(text):
    return text.encode().replace("é".encode(), b"\xe9")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("quotes", ["’’", "“”"], ids=["valid as Windows-1252", "valid as neither"])
def test_two_encodings_are_an_error_at_the_first_stray_and_fix_mends_all(project, mark, quotes):
    def text(link):
        return mark + edited(FERRY, title(f"{quotes} Café"), story(f"½ é [[{link}]]")).replace("\n", "\r\n", 9)

    file = project.write(FERRY_PATH, pasted(text("Deckhnad")))
    first = project.problems()[0]
    assert (first.rule, first.severity, first.line, first.column) == ("encoding", "error", 2, 14)
    assert project.run("check", "--fix").exit_code == 0
    assert file.read_bytes() == text("Deckhand").encode()


def test_fix_mends_settings_whose_only_fault_is_windows_1252_after_the_mark_of_utf_8(project):
    project.ferry()
    file = project.write("gravepress.yaml", pasted("\ufefftitle: Café été\n"))
    assert project.run("check", "--fix").exit_code == 0
    assert file.read_bytes() == "\ufefftitle: Café été\n".encode()


@pytest.mark.parametrize("codec", ["utf-16", "cp1252"])
def test_a_themes_files_are_checked_and_published_as_the_same_text(project, codec):
    project.ferry()
    project.write("gravepress.yaml", "theme: look")
    project.write("look/theme.css", "p { background: url(café.png) }".encode(codec))
    assert [each.message for each in project.problems()] == ["the theme has no file “café.png”"]
    project.write("look/theme.css", "p::after { content: 'é' }".encode(codec))
    project.build(only="html")
    assert project.read("build/assets/theme.css") == "p::after { content: 'é' }"
