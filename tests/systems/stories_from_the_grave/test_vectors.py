import vectors


def test_the_scripts_vectors_are_the_compilers_answers():
    assert vectors.FILE.read_text(encoding="utf-8") == vectors.text(), f"run python {vectors.__file__}"
