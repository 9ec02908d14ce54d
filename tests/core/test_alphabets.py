import pytest

from gravepress.core.alphabets import Alphabet


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        (
            "en",
            [
                "9 Elms",
                "12 Elms",
                "Ærin",
                "Åsa",
                "Da Silva",
                "Dacre",
                "Émile",
                "emma",
                "Łucja",
                "Luke",
                "O’Neil",
                "Zoe",
            ],
        ),
        ("en", ["Room 2", "Room 10", "Zoe", "Ωμέγα", "Борис"]),
        ("fr", ["cote", "côte", "Coty", "Œil", "Ogre"]),
        ("de-AT", ["Ärger", "Arzt", "Straße", "Strauch", "Zug"]),
        ("es", ["Nube", "Ñandú", "Oso", "Penuria", "Peña"]),
        ("sv", ["Zorn", "Åsa", "Älg", "Örn"]),
        ("da", ["Zorn", "Ærø", "Ørn", "Åse"]),
        ("pl", ["Luty", "Łach", "Mak"]),
    ],
)
def test_names_are_in_their_languages_order(lang, names):
    backwards = names[::-1]
    assert sorted(backwards, key=Alphabet(lang).key) == names


@pytest.mark.parametrize(
    ("lang", "name", "initial"),
    [
        ("en", "émile", "E"),
        ("en", "Ørn", "O"),
        ("en", "“Åsa”", "A"),
        ("sv", "Åsa", "Å"),
        ("es", "Ñu", "Ñ"),
        ("en", "9", ""),
    ],
)
def test_a_name_is_listed_under_its_languages_letter(lang, name, initial):
    assert Alphabet(lang).initial(name) == initial


@pytest.mark.parametrize(
    ("lang", "name", "parts"),
    [
        ("en", "The Hold", ("The", "Hold")),
        ("en", "Theo", ("", "Theo")),
        ("en", "Die Hard", ("", "Die Hard")),
        ("de", "Die Fähre", ("Die", "Fähre")),
        ("fr", "L’Auberge", ("L’", "Auberge")),
    ],
)
def test_only_its_own_languages_article_is_set_apart(lang, name, parts):
    assert Alphabet(lang).split_article(name) == parts
