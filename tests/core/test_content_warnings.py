import pytest

from gravepress.core.content_warnings import subjects_of, usual_wordings


@pytest.mark.parametrize(
    ("left_out", "other"),
    [
        ("children in danger", "a child in danger"),
        ("a child in danger", "deaths of infants"),
        ("fire", "a fatal fire in the past"),
        ("fire", "burns"),
        ("fire", "a wildfire"),
        ("self-harm", "suicide"),
        ("confined spaces", "being locked in"),
        ("spiders", "arachnophobia"),
        ("clowns", "a killer clown"),
        ("freezing", "a man freezes"),
        ("noyade", "Noyades"),
        ("溺水", "溺水"),
        ("?!", "?!"),
    ],
)
def test_every_box_for_a_warning_leaves_out_its_relative(left_out, other):
    boxes = [each for each in subjects_of([left_out, other]) if left_out in each.warnings]
    assert boxes
    assert all(other in each.warnings for each in boxes)


@pytest.mark.parametrize(
    "pair",
    [("a child in danger", "loved ones in danger"), ("catacombs", "a cat"), ("fire", "drowning"), ("war", "warts")],
)
def test_warnings_about_different_things_stay_apart(pair):
    assert {each.warnings for each in subjects_of(pair)} == {(each,) for each in pair}


@pytest.mark.parametrize(
    ("subject", "warnings"),
    [
        ("Children", ["pedophilia", "underage victim", "a missing schoolgirl", "a twelve-year-old dies", "grooming"]),
        ("Sex and sexual violence", ["paedophilia", "non-consensual touching"]),
        ("Suicide and self-harm", ["a man takes his own life", "hanging", "self harm"]),
        ("Fire", ["a house ablaze", "cremation"]),
        ("Violence", ["rape", "lynching", "decapitation", "blinding"]),
        ("Abuse and cruelty", ["waterboarding", "sexual assault"]),
        ("Death", ["a drowned toddler", "a pet is put down", "burnt at the stake", "lynching", "decapitation"]),
        ("Bigotry", ["lynching", "enslavement"]),
        ("Blood and bodies", ["eating human flesh"]),
    ],
)
def test_a_subject_takes_in_what_only_implies_it(subject, warnings):
    assert (subject, tuple(sorted(warnings)), True) in subjects_of(warnings)


def test_the_commonest_wording_is_the_usual_one_and_case_is_no_difference():
    typed = ["children in danger", "Children in Danger", "Fire", "fire", "a fatal fire"]
    others = ["a child in danger", "kids in peril", "child endangerment"]
    assert usual_wordings([*typed, *others]) == dict.fromkeys(others, "children in danger")
