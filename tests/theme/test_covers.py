import colorsys
import io
import random
import re
from functools import cache
from itertools import combinations

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from gravepress.core.problems import Log
from gravepress.plugins.registry import installed_games
from gravepress.project.built_in import built_in_sources
from gravepress.project.theme_choice import ThemeChoice
from gravepress.theme.cover_designs import DESIGNS, Design, choose_designs
from gravepress.theme.covers import draw_cover, is_cover_part
from gravepress.theme.layers import ThemeFile, load_layers

pytestmark = pytest.mark.slow

COMIC = "stories-from-the-grave"
GAMES = [COMIC, "horror-cards", "sacrifice", "undead", "when-darkness-falls"]
FRAMES = [each.about.title for each in built_in_sources(COMIC)]
GREEN_AND_GOLD, BLUE_AND_PINK = ("#14532d", "#ffd700"), ("#1e3a8a", "#f9a8d4")
# The mean difference of two thumbnails, out of 255. Another foreground alone falls short of it.
APART = 20
MINE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600"><path d="M0 0h99v99z" fill="#1c3f94"/></svg>'


@cache
def theme(look="pulp"):
    return load_layers(ThemeChoice(look, None), installed_games().values(), None, Log())


def with_own(*names, drawing=MINE):
    return theme() | {name: ThemeFile(drawing.encode(), f"my-look/{name}") for name in names}


def drawn(subjects, design, files=None, **options):
    return draw_cover(files or theme(), "a-story", subjects, design=design, **options).content.decode()


@cache
def glance(drawing):
    """The square that a printed cover shows, too small for any detail."""
    png = resvg_py.svg_to_bytes(svg_string=drawing, width=160, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB").crop((20, 0, 140, 120)).resize((12, 12), Image.BOX)


def distance(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(glance(one), glance(other))).mean) / 3


def closest(drawings):
    return min(distance(*pair) for pair in combinations(drawings, 2))


def slugs(seed, count):
    chance = random.Random(seed)
    return [f"the-{chance.getrandbits(32):x}" for _ in range(count)]


def every_cover(subjects, **options):
    return [drawn(subjects, Design(number), **options) for number in range(DESIGNS)]


def test_the_measure_takes_one_picture_behind_two_foregrounds_for_twins():
    def behind(name):
        reeds = theme()[f"art/foregrounds/{name}.svg"]
        files = {path: reeds if "/foregrounds/" in path else file for path, file in theme().items()}
        return drawn(["Hapless", COMIC], Design(0), files)

    assert 0 < distance(behind("reeds"), behind("branches")) < APART


@pytest.mark.parametrize(
    ("game", "frame"), [*((game, None) for game in [*GAMES, "plug-in"]), *((COMIC, frame) for frame in FRAMES)]
)
def test_twenty_stories_of_one_game_and_frame_and_their_pack_all_differ_at_a_glance(game, frame):
    for seed in range(4):
        designs = choose_designs(dict.fromkeys(slugs(seed, 20), frame))
        covers = [drawn([frame or "Untitled", game], design) for design in designs.values()]
        pack = draw_cover(theme(), f"pack-{seed}", [game], is_pack=True).content.decode()
        assert closest([*covers, pack]) > APART


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("inks", "apart"), [(None, 25), (GREEN_AND_GOLD, APART), (("#000000", "#ffffff"), 18)])
def test_no_two_designs_are_twins_even_in_two_inks_or_in_greys(game, inks, apart):
    assert closest(every_cover([game], inks=inks)) > apart


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_has_a_drawing_that_no_story_has(game):
    def titles(drawings):
        return {title for each in drawings for title in re.findall("<title>(.*)</title>", each)}

    assert titles(every_cover([game], is_pack=True)).isdisjoint(titles(every_cover(["Untitled", game])))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("inks", "hues"), [(GREEN_AND_GOLD, [(20, 60), (125, 160)]), (BLUE_AND_PINK, [(210, 240), (315, 340)])]
)
def test_most_of_the_colour_on_covers_is_of_the_projects_inks(game, inks, hues):
    found = []
    for cover in every_cover([game], inks=inks)[::3]:
        pixels = glance(cover).tobytes()
        shades = (colorsys.rgb_to_hsv(*pixels[at : at + 3]) for at in range(0, len(pixels), 3))
        found += [hue * 360 for hue, saturation, value in shades if saturation > 0.3 and value > 50]
    shares = [sum(low <= hue <= high for hue in found) / len(found) for low, high in hues]
    assert min(shares) > 0.08
    # Bone, skin and blood keep their own colours, and fill much of a comic.
    assert sum(shares) > (0.4 if game == COMIC else 0.55)


def test_every_built_in_part_is_used_and_is_cheap_to_print():
    subjects = [*([game] for game in GAMES), *([frame, COMIC] for frame in FRAMES)]
    covers = [cover for each in subjects for cover in [*every_cover(each), drawn(each, Design(0), is_pack=True)]]
    used = {title for cover in covers for title in re.findall("<title>.*</title>", cover)}
    for name in filter(is_cover_part, theme()):
        assert re.search("<title>.*</title>", theme()[name].source.text)[0] in used, name
    for cover in covers:
        assert not re.search("<(filter|mask|image|text)", cover)
        assert len(cover) < 70_000


def test_twenty_stories_use_no_motif_more_than_twice_and_ten_none_twice():
    for seed in range(20):
        for count in (10, 20):
            motifs = [each.motif % 10 for each in choose_designs(dict.fromkeys(slugs(seed, count))).values()]
            assert max(map(motifs.count, motifs)) == count // 10


def test_one_story_on_each_frame_has_its_motif_however_the_frame_is_typed():
    frames = {"a": "Hapless", "b": "hapless", "c": "HAPLESS", "d": "Revenge"}
    covers = [drawn([frames[slug], COMIC], design) for slug, design in choose_designs(frames).items()]
    for name in ("hapless", "revenge"):
        title = re.search("<title>.*</title>", theme()[f"art/motifs/{name}.svg"].source.text)[0]
        assert sum(title in cover for cover in covers) == 1


@pytest.mark.parametrize(("count", "most_on_average"), [(3, 0.5), (8, 1.2), (20, 2.6)])
def test_a_new_story_changes_few_of_the_other_covers(count, most_on_average):
    changed = 0
    for seed in range(100):
        *old, new = slugs(seed, count + 1)
        before, after = choose_designs(dict.fromkeys(old)), choose_designs(dict.fromkeys([new, *reversed(old)]))
        changed += sum(before[slug] != after[slug] for slug in old)
    assert changed / 100 < most_on_average


def test_stories_beyond_the_number_of_designs_are_spread_over_them():
    numbers = [each.number for each in choose_designs(dict.fromkeys(slugs(0, 4 * DESIGNS))).values()]
    assert set(numbers) == set(range(DESIGNS))
    assert max(map(numbers.count, numbers)) < 12


@pytest.mark.parametrize(
    ("name", "subjects"),
    [
        ("art/motifs/hapless.svg", ["Hapless", COMIC]),
        ("art/motifs/the-locked-room.svg", ["The Locked Room", COMIC]),
        ("art/motifs/default.svg", ["The Locked Room", COMIC]),
        ("art/motifs/undead.svg", ["Untitled", "undead"]),
        ("plug-in/motif.svg", ["Untitled", "plug-in"]),
    ],
)
def test_a_themes_own_motif_is_on_every_cover_that_it_is_named_for_just_as_it_was_drawn(name, subjects):
    designs = choose_designs(dict.fromkeys(slugs(0, 20), subjects[0])).values()
    covers = [drawn(subjects, design, with_own(name), inks=GREEN_AND_GOLD) for design in designs]
    assert all(f"</g>\n{MINE}<g>" in cover for cover in covers)
    assert len(set(covers)) == 20


@pytest.mark.parametrize("folder", ["art/backdrops", "art/foregrounds", "art/motifs/any", "art/covers/undead/motifs"])
def test_a_part_that_a_theme_adds_takes_its_turn_and_keeps_its_colours(folder):
    game = "undead" if "undead" in folder else COMIC
    covers = every_cover([game], files=with_own(f"{folder}/mine.svg"), inks=GREEN_AND_GOLD)
    assert 0 < sum(MINE in cover for cover in covers) < DESIGNS / 2


def test_a_themes_whole_cover_is_used_alone_and_on_its_packs_unless_it_draws_for_them():
    whole = MINE.replace("<svg", '<svg class="whole-cover"')
    files = with_own("art/motifs/sacrifice.svg", drawing=whole)
    for is_pack in (False, True):
        cover = drawn(["sacrifice"], Design(1), files, is_pack=is_pack)
        assert whole in cover
        assert cover.count("<path") == 1
    files["art/covers/sacrifice/pack.svg"] = ThemeFile(MINE.encode(), "my-look/art/covers/sacrifice/pack.svg")
    assert MINE in drawn(["sacrifice"], Design(1), files, is_pack=True)


def test_a_game_keeps_its_manner_whatever_a_story_is_called_or_a_theme_has_for_the_rest():
    usual = drawn(["Untitled", "undead"], Design(7))
    assert drawn(["Revenge", "undead"], Design(7), with_own("art/motifs/default.svg")) == usual


def test_lettering_is_never_mirrored():
    mirrored = next(Design(n) for n in range(0, DESIGNS, 2) if Design(n).is_mirrored)
    assert "matrix(-1" in drawn(["Hapless", COMIC], mirrored)
    assert "matrix(-1" not in drawn(["Consequences", COMIC], mirrored)


def test_ink_saver_has_no_covers():
    assert draw_cover(theme("ink-saver"), "a-story", ["Hapless", COMIC], inks=GREEN_AND_GOLD) is None
