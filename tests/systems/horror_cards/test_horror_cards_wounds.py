"""A Wound's side of the body, and its boxes for healing."""

import re

import pytest

import gravepress
from gravepress.systems.horror_cards.healing import HealingBoxes
from pdfs import picture_of

DECK = "installments/cut.yaml"


def deck(project, *cards):
    lines = "".join(f"  - {{title: Gash {number}, {keys}}}\n" for number, keys in enumerate(cards))
    project.write(DECK, f"system: horror-cards\nkind: deck\ntitle: Cut\ncards:\n{lines}")


@pytest.mark.parametrize(
    ("healing", "boxes"),
    [
        ("3 weeks", (3, "week")),
        ("a night's sleep", (1, "night")),
        ("2-4 Months", (4, "month")),
        ("30 days", (10, "3 days")),
        ("1d6+2 days", (8, "day")),
        ("never", None),
        ("ſix days", None),
        ("1.5 weeks", (11, "day")),
        ("1½ months", (6, "week")),
        ("1 1/2 months", (6, "week")),
        ("a month and a half", (6, "week")),
        ("two and a half days", (12, "5 hours")),
        ("half a year", (6, "month")),
        ("1 week and 3 days", (10, "day")),
        ("a fortnight", (2, "week")),
        ("3 days to 2 weeks", (2, "week")),
        ("6 weeks, or 3 weeks with stitches", (6, "week")),
        ("2 scenes and a day", None),
    ],
)
def test_a_healing_time_has_boxes_that_add_up_to_it(healing, boxes):
    assert HealingBoxes.for_time(healing) == (boxes and HealingBoxes(*boxes))


def test_the_figure_is_marked_on_the_side_that_is_named(project):
    sites = {
        "left hand": ["hand on-left"],
        "Right hand": ["hand on-right"],
        "hand": ["hand on-left either", "hand on-right either"],
        "both feet": ["foot on-left", "foot on-right"],
        "neck": ["neck"],
        "left Achilles tendon": ["foot on-left"],
    }
    deck(project, *(f"location: {location}, healing: 3 days" for location in sites))
    project.build(DECK, only="html")
    page = project.read("build/library/cut/cards.html")
    assert re.findall(r'class="site ([^"]+)"', page) == [site for each in sites.values() for site in each]
    assert page.count('class="healed"') == 3 * len(sites)


def test_left_and_right_are_printed_as_mirror_images(project):
    deck(project, "location: left hand", "location: neck", "location: right hand")
    project.build(DECK, only="pdf", paper="letter")
    sheet = picture_of(project.root / "build/library/cut/cut-cards-letter.pdf", 1, scale=1)
    card, margin = 180, 36

    def ring(number):
        """How far right of its card's middle the red ink lies."""
        left = margin + number * card
        points = ((x, y) for x in range(card) for y in range(120, 260))
        red = [x for x, y in points if (ink := sheet.getpixel((left + x, y)))[0] - ink[1] > 100]
        return sum(red) / len(red) - card / 2

    assert ring(0) > 10
    assert ring(1) == pytest.approx(0, abs=2)
    assert ring(2) == pytest.approx(-ring(0), abs=2)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("location: aura", ["no figure"]),
        ("location: arm, healing: a few weeks", ["no boxes"]),
        ("location: kidney, degree: 4, healing: never", []),
    ],
)
def test_a_wound_without_its_figure_or_its_boxes_is_noted(project, keys, said):
    deck(project, keys)
    found = gravepress.check(project.root).diagnostics
    assert [(each.rule, each.severity) for each in found] == [("unclear-wound", "info")] * len(said)
    assert all(words in each.message for words, each in zip(said, found, strict=True))
