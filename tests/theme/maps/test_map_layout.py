"""However the places crowd, and however long their names, nothing on a map collides or leaves the frame."""

import math
from itertools import combinations, pairwise
from random import Random

import pytest

from gravepress.theme.maps.geometry import Rect, lines_cross
from gravepress.theme.maps.layout import Line, Sketch, lay_out
from gravepress.theme.maps.lettering import NAME

WORDS = [
    "Hall",
    "of",
    "the",
    "Wheelhouse",
    "Crypt",
    "Mrs",
    "Ål",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "地下室",
    "i",
    "sub-cellar",
]


def sketch(places, lines=(), wide=False, aspect=None):
    return Sketch(tuple(places), tuple(places.values()), tuple(Line(*each) for each in lines), wide, aspect, (400, 480))


def random_sketch(seed):
    dice = Random(seed)

    def words():
        return " ".join(dice.choices(WORDS, k=dice.choice([1, 1, 2, 3, 9])))[:60].strip()

    count, aspect = dice.choice([1, 2, 3, 5, 8, 12, 20, 50]), dice.choice([None, None, None, 1.5, 0.05, 30])
    corner = dice.choice([0, 50, 100]), dice.choice([0, 50, 100])
    scatter = dice.choice([
        lambda: (dice.uniform(0, 100), dice.uniform(0, 100)),
        lambda: (dice.uniform(0, 100), corner[1]),
        lambda: corner,
        lambda: corner if aspect or dice.random() < 0.3 else None,
        lambda: corner if aspect else None,
    ])  # fmt: skip
    pairs = {tuple(dice.sample(range(count), 2)) for _ in range(dice.choice([0, count, 2 * count]) * (count > 1))}
    lines = tuple(Line(*pair, words() if dice.random() < 0.4 else "") for pair in sorted(pairs))
    names, ats = tuple(words() for _ in range(count)), tuple(scatter() for _ in range(count))
    return Sketch(names, ats, lines, dice.random() < 0.3, aspect, (400, dice.choice([150, 480])), dice.random() < 0.8)


def apart(one, other):
    return one.right <= other.left or other.right <= one.left or one.bottom <= other.top or other.bottom <= one.top


def points_along(path):
    for (x, y), (far_x, far_y) in pairwise(path):
        yield from ((x + (far_x - x) * step / 60, y + (far_y - y) * step / 60) for step in range(61))


@pytest.mark.parametrize("seed", range(120))
def test_nothing_collides_or_leaves_the_frame_or_is_lost(seed):
    wanted = random_sketch(seed)
    layout = lay_out(wanted)
    groups = [*(each.shapes for each in layout.markers), *([each.label[0]] for each in layout.routes if each.label)]
    for one, other in combinations(groups, 2):
        assert all(apart(a, b) for a in one for b in other)
    width, height = layout.size
    points = [corner for group in groups for shape in group for corner in shape.corners]
    points += [point for route in layout.routes for point in route.path]
    assert all(0 <= x <= width and 0 <= y <= height for x, y in points)
    assert height / width * (510 if layout.wide else 246) * layout.share <= wanted.tallest[layout.wide] + 0.01
    for name, marker in zip(wanted.names, layout.markers, strict=True):
        if marker.room:
            assert "".join(marker.name.lines).replace(" ", "") == name.replace(" ", "")
            assert marker.room.centre[0] - max(map(NAME.width, marker.name.lines)) / 2 > marker.pin.right
    assert [route.line for route in layout.routes] == list(wanted.lines)
    for route in layout.routes if layout.markers[0].room else ():
        others = [each.room for at, each in enumerate(layout.markers) if at not in (route.line.start, route.line.end)]
        assert not any(room.has(point) for point in points_along(route.path) for room in others)


def test_a_place_with_room_stands_at_its_per_cent():
    layout = lay_out(sketch({"Wheelhouse": (62, 18), "Saloon": (40, 50), "The Hold": (40, 82)}))
    found = [(100 * x / layout.size[0], 100 * y / layout.size[1]) for x, y in (m.room.centre for m in layout.markers)]
    assert [(round(x), round(y)) for x, y in found] == [(62, 18), (40, 50), (40, 82)]


def test_a_line_goes_round_a_box_in_its_way():
    layout = lay_out(sketch({"West": (12, 50), "Middle": (50, 50), "East": (88, 50)}, [(0, 2, "a tunnel")]))
    (route,) = layout.routes
    assert route.label
    assert not any(layout.markers[1].room.has(point) for point in points_along(route.path))


def test_pins_on_one_spot_stay_near_it():
    layout = lay_out(sketch(dict.fromkeys("ABCDE", (30, 60)), aspect=1.5))
    assert all(math.dist(each.pin.centre, (0.3 * 246, 0.6 * 164)) < 45 for each in layout.markers)


def test_places_without_at_are_arranged_so_that_a_tree_has_no_crossing_and_reads_downward():
    lines = [(4, 0, ""), (4, 6, ""), (0, 3, ""), (0, 5, ""), (6, 1, ""), (1, 2, "")]
    layout = lay_out(sketch(dict.fromkeys("ABCDEFG"), lines))
    steps = [step for route in layout.routes for step in pairwise(route.path)]
    assert not any(lines_cross(*one, *other) for one, other in combinations(steps, 2))
    assert all(route.path[0][1] <= route.path[-1][1] + 0.01 for route in layout.routes)


def test_a_crowded_plan_takes_the_page_and_then_keeps_only_numbers():
    def crowd(count, name):
        return lay_out(sketch({f"{name} {number}": None for number in range(count)}))

    few, many, most = crowd(6, "Cell"), crowd(40, "Cell of the monk"), crowd(50, "WWWWWWWW " * 6)
    assert [(each.wide, bool(each.markers[0].room)) for each in (few, many, most)] == [
        (False, True),
        (True, True),
        (True, False),
    ]
    assert Rect(0, 0, *most.size).holds(most.markers[-1].pin)
