"""How near two spellings are, against slow and plain ways of working it out."""

import random
from difflib import SequenceMatcher, get_close_matches

import pytest

from gravepress.core.names import likeness, shared_letters
from gravepress.core.spelling import closest, within_edits
from marking import story
from support import FERRY_PATH

LETTERS = "abcé漢"


def one_edit_from(word):
    for at in range(len(word) + 1):
        start, rest = word[:at], word[at:]
        yield from (start + rest[1:], start + rest[1::-1] + rest[2:])
        yield from (start + letter + end for letter in LETTERS for end in (rest, rest[1:]))


def mistyped_words(count):
    """Few letters, so that there are many ways to line two words up."""
    dice = random.Random(7)
    for _ in range(count):
        typed = word = "".join(dice.choices(LETTERS, k=dice.randint(1, 14)))
        for _ in range(dice.randrange(5)):
            typed = dice.choice(list(one_edit_from(typed)))
        yield typed, word


def test_spellings_are_as_near_as_the_standard_library_finds_them():
    """The thresholds of rules and fixes are set for this measure, so a kinder one would make them bolder."""
    for typed, word in mistyped_words(3000):
        matcher = SequenceMatcher(a=typed, b=word)
        assert shared_letters(typed, word) == sum(block.size for block in matcher.get_matching_blocks())
        assert likeness(typed, word, 0.75) == (matcher.ratio() if matcher.ratio() >= 0.75 else 0)


def test_the_closest_spelling_is_the_standard_librarys():
    words = [word for _, word in mistyped_words(100)]
    for typed, _ in mistyped_words(100):
        assert closest(typed, words, 0.85) == "".join(get_close_matches(typed, words, 1, 0.85))
    assert closest("anything", [], 0.85) == ""


def test_one_edit_is_a_letter_added_dropped_changed_or_swapped():
    for typed, word in mistyped_words(2000):
        assert within_edits(1, typed, word) == (typed in one_edit_from(word))


@pytest.mark.parametrize(("typed", "after"), [("Dekchand", "Deckhand"), ("Dekchadn", "Deckhand"), ("Deckmate", "")])
def test_fix_mends_a_letter_or_two_and_no_more(project, typed, after):
    project.ferry(story(f"Enter [[{typed}]]."))
    project.run("check", "--fix")
    assert f"Enter [[{after or typed}]]." in project.read(FERRY_PATH)
