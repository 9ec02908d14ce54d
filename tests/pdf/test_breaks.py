"""Where a story's columns and pages end, measured from its PDFs."""

import random
import re
from dataclasses import dataclass
from itertools import pairwise
from textwrap import indent

import PIL.Image
import pytest

from pdfs import MARKER, Markers, bookmarks, marker_counts, page_texts, pages_of, picture_of
from support import FERRY, FERRY_OUT, FERRY_PATH, STORY_LINE, edited

pytestmark = pytest.mark.slow

MM = 72 / 25.4
TOP, FOOT = 20 * MM, 19 * MM
SCALE = 0.75
WORDS = ["the", "bell", "rings", "under", "water", "and", "nobody", "answers", "although", "every", "passenger"]


@dataclass(frozen=True)
class StoryPage:
    """`lengths` are how far down each column has ink, as shares of the page's text area."""

    number: int
    lengths: tuple
    columns: tuple


def story_pages(path):
    """Those with a running head. A tailpiece lies across the gutter, so only the columns' outer parts are looked at."""
    found = []
    for page in pages_of(path):
        if any(TOP - 25 < word.top < word.bottom < TOP - 5 for word in page.words):
            ink = picture_of(path, page.number, SCALE).convert("L").point(lambda level: 255 * (level < 235))
            height, lengths = page.height - TOP - FOOT, []
            for left, right in ((0.05, 0.3), (0.7, 0.95)):
                area = (left * page.width, TOP, right * page.width, TOP + height + 2)
                box = ink.crop([round(edge * SCALE) for edge in area]).getbbox()
                lengths.append(box[3] / SCALE / height if box else 0)
            body = [word for word in page.words if TOP - 5 < word.top < TOP + height]
            columns = [" ".join(w.text for w in body if (w.left > page.width / 2) == side) for side in (False, True)]
            found.append(StoryPage(page.number, tuple(lengths), tuple(columns)))
    return found


def assert_well_broken(path):
    """The last two columns may differ by one block that is too short to split."""
    *full, last = story_pages(path)
    assert [(page.number, page.lengths) for page in full if min(page.lengths) < 0.75] == [], path
    assert abs(last.lengths[0] - last.lengths[1]) < 0.3, (path, last.number, last.lengths)
    assert max(last.lengths) > 0.12, (path, last.number, last.lengths)


def sentence(rng, words):
    return " ".join(rng.choice(WORDS) for _ in range(words)).capitalize() + "."


def printed(project, text, paper="letter"):
    project.ferry((STORY_LINE, f"{text}\n\n"))
    assert project.build(FERRY_PATH, only="pdf", paper=paper).ok
    return project.root / f"{FERRY_OUT}/the-last-ferry-keeper-{paper}.pdf"


def columns_of(path):
    return [column.lower() for page in story_pages(path) for column in page.columns]


def column_with(columns, marker):
    (number,) = (number for number, column in enumerate(columns) if marker in column)
    return number


@pytest.mark.parametrize("seed", range(12))
def test_at_any_length_columns_are_full_short_blocks_are_whole_and_no_word_is_lost(project, seed):
    rng, marks, blocks, short = random.Random(seed), Markers(), [], []
    for _ in range(4 + 2 * seed):
        first, last, kind = marks(), marks(), rng.choice(["text", "text", "box", "roll", "long box", "list", "heading"])
        words = f"{first} {sentence(rng, rng.randint(8, 50))} {last}"
        if kind in ("box", "roll"):
            short.append((first, last))
        blocks.append(
            {
                "text": f"{words} {sentence(rng, rng.randint(5, 120))}",
                "box": f"> [!read-aloud]\n> {words}",
                "roll": f"```intention\ngoal: {first}\ntrait: guts\nsuccess: {last}\n```",
                "long box": f"> [!keeper]\n> {words}\n" + "".join(f">\n> {sentence(rng, 45)}\n" for _ in range(5)),
                "list": f"- {words}\n- {sentence(rng, 20)}\n- {sentence(rng, 9)}",
                "heading": f"### {first} {last}\n\n{sentence(rng, 30)}",
            }[kind]
        )
    path = printed(project, "\n\n".join(blocks), paper=("letter", "a4")[seed % 2])
    assert_well_broken(path)
    columns = columns_of(path)
    assert MARKER.findall(" ".join(columns)) == marks.issued
    assert [pair for pair in short if column_with(columns, pair[0]) != column_with(columns, pair[1])] == []


def test_a_long_box_breaks_between_its_parts_and_repeats_its_heading(project):
    rng, marks = random.Random(0), Markers()
    path = printed(
        project, "> [!keeper] The Ledger\n" + "".join(f">\n> {marks()} {sentence(rng, 25)}\n" for _ in range(50))
    )
    columns = [each for each in columns_of(path) if MARKER.search(each)]
    assert len(columns) >= 3
    assert all(each.startswith("the ledger (continued)") for each in columns[1:])
    assert "continued" not in columns[0]
    assert set(marker_counts(path).values()) == {1}


def test_a_split_block_has_no_empty_foot(project):
    rng = random.Random(0)
    outcomes = "\n".join(f"{name}: {sentence(rng, 100)}" for name in ("success", "conditional_success", "failure"))
    path = printed(project, "\n\n".join([f"```intention\ngoal: Go\ntrait: guts\n{outcomes}\n```"] * 6))
    pages, split = {page.number: page for page in pages_of(path)}, 0
    sides = [(page, side) for page in story_pages(path) for side in (0, 1)]
    for (page, side), (following, other) in pairwise(sides):
        if "(continued)" in following.columns[other][:60].lower():
            words, split = pages[page.number], split + 1
            height = words.height - TOP - FOOT
            own = [w for w in words.words if (w.left > words.width / 2) == side and w.top < TOP + height]
            assert page.lengths[side] * height + TOP - max(word.bottom for word in own) < 14
    assert split


@pytest.mark.parametrize("before", [40, 200, 360, 520])
@pytest.mark.parametrize("kind", ["table", "wide picture", "picture", "page"])
def test_what_does_not_fit_moves_on_while_the_text_fills_its_place(project, before, kind):
    rng, marks = random.Random(before), Markers()
    size = 1800, 1100 if kind == "wide picture" else 2200
    PIL.Image.new("RGB", size, "gray").save(project.write("installments/a.png", ""))
    rows = "".join(f"| {marks()} | b | c | d | e |\n" for _ in range(24 if kind == "table" else 0))
    thing = {
        "table": f"| A | B | C | D | E |\n|--|--|--|--|--|\n{rows}",
        "wide picture": f'![A well](a.png "{marks()}"){{.wide}}',
        "picture": f'![A well](a.png "{marks()}")',
        "page": f'![A well](a.png "{marks()}"){{.page}}',
    }[kind]
    text = [sentence(rng, 40) for _ in range(before // 40)]
    path = printed(project, "\n\n".join([*text, thing, *(sentence(rng, 40) for _ in range(20))]))
    assert_well_broken(path)
    assert len([page for page in pages_of(path) if MARKER.search(page.text)]) == 1
    assert set(marker_counts(path).values()) == {1}


CABINS = "".join(
    f"  - {{name: Cabin number {n}, leads_to: {{Cabin number {(n + 1) % 10}: hatch}}}}\n" for n in range(10)
)
TALL = {"map": f"```map\ntitle: The Ship\nplaces:\n{CABINS}```", "picture": '![A well](a.png "A caption")'}


@pytest.mark.parametrize(
    ("where", "tall", "before"),
    [("box", "map", 1), ("box", "picture", 1), ("list", "picture", 13), ("section", "map", 10), ("handout", "map", 13)],
)
def test_no_column_ends_far_short_before_a_tall_figure_that_cannot_move(project, where, tall, before):
    PIL.Image.new("RGB", (1800, 2600), "gray").save(project.write("installments/a.png", ""))
    rng = random.Random(before)
    text, after = ("\n\n".join(sentence(rng, 40) for _ in range(count)) for count in (before, 14))
    inside = {"box": f"> [!keeper]\n{indent(TALL[tall], '> ')}", "list": f"- One\n\n{indent(TALL[tall], '  ')}\n- Two"}
    story = edited(FERRY, (STORY_LINE, f"{text}\n\n{inside.get(where, '')}\n\n{after}\n\n"))
    sources = {
        "section": f"{FERRY}\n\n## Aa\n\n{text}\n\n## Bb\n\n{TALL[tall]}\n\n## Cc\n\n{after}\n",
        "handout": f"{story}\n## Handout (letter): Away\n\nDear you,\n\n{TALL[tall]}\n\nYours\n",
    }
    project.write(FERRY_PATH, sources.get(where, story))
    project.print_ferry()
    assert_well_broken(project.root / f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf")


def test_a_number_stays_beside_its_item_when_a_list_breaks_before_a_picture(project):
    PIL.Image.new("RGB", (900, 2000), "gray").save(project.write("installments/a.png", ""))
    marks, rng = Markers(), random.Random(0)
    items = [f"{number}. {marks()} {sentence(rng, 12)}\n\n   ![A well](a.png)" for number in range(71, 78)]
    path = printed(project, "\n\n".join([*items, sentence(rng, 300)]))
    spots = {word.text: (page.number, word.left, word.bottom) for page in pages_of(path)[2:] for word in page.words}
    for number, mark in enumerate(marks.issued, 71):
        (page, left, bottom), own = spots[f"{number}."], spots[mark]
        assert (page, left, bottom) == (own[0], pytest.approx(own[1], abs=20), pytest.approx(own[2], abs=3))
    assert_well_broken(path)


def test_a_box_across_the_page_repeats_its_heading(project):
    marks = Markers()
    path = printed(project, "> [!keeper] The Ledger\n" + indent(wide_table(marks, 100), "> "))
    first, *later = (text.lower() for text in page_texts(path) if MARKER.search(text))
    assert ("continued" in first, {"the ledger (continued)" in text for text in later}) == (False, {True})
    assert markers_in_order(path) == marks.issued


def test_a_wide_table_longer_than_a_page_loses_no_row(project):
    marks = Markers()
    rows = "".join(f"| {marks()} | b | c | d | e |\n" for _ in range(150))
    path = printed(project, f"### Rows\n\n| A | B | C | D | E |\n|--|--|--|--|--|\n{rows}\n\nAfter {marks()}.")
    assert sorted(marker_counts(path).elements()) == marks.issued
    assert min(max(page.lengths) for page in story_pages(path)[:-1]) > 0.75


def test_a_table_with_no_text_after_it_never_comes_before_its_heading(project):
    marks = Markers()
    rows = "".join(f"| {marks()} | b | c | d | e |\n" for _ in range(40))
    project.write(
        FERRY_PATH, f"{FERRY}\n\n## Loot\n\nRoll for loot.\n\n| A | B | C | D | E |\n|--|--|--|--|--|\n{rows}"
    )
    project.print_ferry()
    text = " ".join(page_texts(project.root / f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf"))
    assert MARKER.findall(text.partition("Roll for loot.")[2]) == marks.issued


def wide_table(marks, rows):
    return "| A | B | C | D | E |\n|--|--|--|--|--|\n" + "".join(
        f"| {marks()} | b | c | d | e |\n" for _ in range(rows)
    )


def markers_in_order(path):
    return MARKER.findall(" ".join(page_texts(path)))


@pytest.mark.parametrize("before", [3, 9, 14])
def test_wide_tables_keep_their_headings_and_lead_ins_and_their_turn(project, before):
    rng, marks = random.Random(before), Markers()
    parts = [sentence(rng, 40) for _ in range(before)]
    parts += [f"### {marks()}", wide_table(marks, 30), f"### {marks()}", f"Roll {marks()}:", wide_table(marks, 20)]
    parts += [f"{marks()} {sentence(rng, 60)}", wide_table(marks, 30), f"### {marks()}", sentence(rng, 300)]
    path = printed(project, "\n\n".join(parts))
    assert [each.lower() for each in markers_in_order(path)] == marks.issued
    assert any("zq0032 zq0033" in " ".join(MARKER.findall(text)) for text in page_texts(path))
    assert min(max(page.lengths) for page in story_pages(path)[:-1]) > 0.75


@pytest.mark.parametrize("before", [6, 9, 12])
@pytest.mark.parametrize("braces", ["{.wide}", "{}"])
def test_a_picture_stays_in_its_section(project, before, braces):
    PIL.Image.new("RGB", (1800, 2200), "gray").save(project.write("installments/a.png", ""))
    rng = random.Random(before)
    text = "\n\n".join(sentence(rng, 40) for _ in range(before))
    own = f'\n\n## Zq0000\n\n{text}\n\n![A well](a.png "zq0001"){braces}\n\n## Zq0002\n\n{text}\n\n{text}\n'
    project.write(FERRY_PATH, FERRY + own)
    project.print_ferry()
    found = MARKER.findall(" ".join(columns_of(project.root / f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf")))
    assert found == ["zq0000", "zq0001", "zq0002"]


def test_a_box_in_a_list_repeats_its_heading(project):
    rng, marks = random.Random(0), Markers()
    box = "".join(f"  >\n  > {marks()} {sentence(rng, 25)}\n" for _ in range(30))
    columns = columns_of(printed(project, f"- First\n- Second\n\n  > [!keeper] The Ledger\n{box}"))
    _, *later = (each for each in columns if MARKER.search(each))
    assert later
    assert all(each.startswith("the ledger (continued)") for each in later)
    assert MARKER.findall(" ".join(columns)) == marks.issued


def test_a_wide_table_in_a_box_keeps_its_words_whole(project):
    row = "| " + " | ".join(["Passengers"] * 7) + " |\n"
    path = printed(project, f"> [!keeper]\n> {row}> {'|--' * 7}|\n> {row}")
    assert " ".join(page_texts(path)).count("Passengers") == 14


@pytest.mark.parametrize("before", [2, 5, 8])
def test_a_picture_that_text_runs_round_stays_with_that_text(project, before):
    PIL.Image.new("RGB", (900, 2000), "gray").save(project.write("installments/a.png", ""))
    rng = random.Random(0)
    text = [
        *(sentence(rng, 40) for _ in range(before)),
        '![A well](a.png "zq0001"){.left}',
        f"zq0002 {sentence(rng, 99)}",
    ]
    columns = columns_of(printed(project, "\n\n".join([*text, *(sentence(rng, 40) for _ in range(9))])))
    assert column_with(columns, "zq0001") == column_with(columns, "zq0002")


def test_in_a_pack_two_props_of_a_little_over_half_a_page_share_one(project):
    lines = "\n\n".join(["A line."] * 9)
    letters = "".join(f"\n\n## Handout (letter): Letter {number}\n\nzq000{number}\n\n{lines}" for number in range(5))
    project.write(FERRY_PATH, FERRY + letters)
    project.write("installments/second.md", edited(FERRY, ("The Last Ferry", "The Second Ferry")))
    project.build(paper="letter", only="pdf")
    pack = project.root / "build/packs/stories-from-the-grave-letter.pdf"
    start = next(page for _, title, page in bookmarks(pack) if title == "Handouts to Print")
    assert sum(len(MARKER.findall(text)) == 2 for text in page_texts(pack)[start - 1 :]) == 2


def test_a_very_tall_top_row_is_not_lost(project):
    marks = Markers()
    assert sorted(marker_counts(printed(project, f"| {marks(600)} | B |\n|--|--|\n| a | b |"))) == marks.issued


def test_a_wide_table_gives_its_room_to_the_column_with_most_to_read(project):
    rows = f"| 1 | 2 | 3 | 4 | zq0001 {sentence(random.Random(0), 50)} |\n" * 3
    pages = pages_of(printed(project, f"| A | B | C | D | E |\n|--|--|--|--|--|\n{rows}"))
    assert max(word.left / page.width for page in pages for word in page.words if word.text == "zq0001") < 0.4


@pytest.mark.parametrize("before", range(5, 12))
def test_a_picture_that_text_runs_round_keeps_its_caption_beside_it(project, before):
    PIL.Image.new("RGB", (900, 900), "gray").save(project.write("installments/a.png", ""))
    rng, caption = random.Random(0), Markers()(24)
    text = [*(sentence(rng, 14) for _ in range(before)), f'![A well](a.png "{caption}"){{.left}}', sentence(rng, 150)]
    found = [[w for w in page.words if MARKER.match(w.text)] for page in pages_of(printed(project, "\n\n".join(text)))]
    assert [len(words) for words in found if words] == [24]


def test_a_writers_own_breaks_are_obeyed(project):
    columns = columns_of(printed(project, "zq0001\n\n\\column\n\nzq0002\n\n\\page\n\nzq0003"))
    first, second, third = (column_with(columns, f"zq000{number}") for number in (1, 2, 3))
    assert (second, third) == (first + 1, second + 2 - second % 2)
    assert columns[second].startswith("zq0002")
    assert columns[third].startswith("zq0003")


@pytest.mark.parametrize("typed", ["[[Deckhand]]'s", "[[Deckhand]]’s", "*[[Deckhand]]'s*", "**[[Deckhand]]**'s"])
def test_a_page_number_follows_a_possessive(project, typed):
    text = " ".join(columns_of(printed(project, f"zq0001 {typed} lamp.")))
    assert re.search(r"zq0001 deckhand’s ?p\.\d+ lamp", text)


def test_the_samples_are_well_broken(samples, samples_on_a4):
    stories = [path for site in (samples, samples_on_a4) for path in site.glob("library/*/*-keeper-*.pdf")]
    assert len(stories) >= 24
    for path in stories:
        assert_well_broken(path)


def test_no_page_of_a_sample_pack_is_nearly_empty(samples, samples_on_a4):
    """The back of a sheet is left blank where cards must start on a front."""
    for path in (*samples.glob("packs/*.pdf"), *samples_on_a4.glob("packs/*.pdf")):
        for page in pages_of(path):
            ink = picture_of(path, page.number, 0.4).convert("L").point(lambda level: 255 * (level < 245))
            box = ink.crop((0, 0, ink.width, round(ink.height * 0.93))).getbbox()
            is_blank_back = box is None and page.number % 2 == 0
            assert is_blank_back or box[2] * box[3] > 0.25 * ink.width * ink.height, (path.name, page.number)


def test_a_packs_contents_list_maps_once_and_lesser_headings_where_no_section_has_a_name(samples):
    contents = page_texts(samples / "packs/when-darkness-falls-letter.pdf")[1]
    assert re.search(r"Winning 6 Sallow Drove 6 Mr Setchell 7", " ".join(contents.split()))
    contents = page_texts(samples / "packs/horror-cards-letter.pdf")[1]
    assert re.findall(r"The Basement\s+(\d+)", contents) == ["5", "12"]


def test_a_small_card_takes_the_place_of_one_that_does_not_fit(samples):
    pages = page_texts(samples / "packs/when-darkness-falls-letter.pdf")
    first = next(text.upper() for text in pages if "STAT CARDS" in text)
    assert ("JACKANAPE" in first, "WATER SPIRIT" in first) == (True, False)


def test_a_cover_does_not_leave_a_titles_last_word_alone(samples):
    words = pages_of(samples / "packs/stories-from-the-grave-letter.pdf")[0].words
    large = {word.text: word.top for word in words if word.bottom - word.top > 40}
    assert large["THE"] == pytest.approx(large["GRAVE"], abs=15)
    assert large["THE"] > large["FROM"] + 30


def test_in_a_pack_small_props_share_a_page_and_the_contents_list_what_is_each_storys_own(project):
    notes = "".join(f"\n\n## Handout: Note {number}\n\nzq000{number}" for number in (1, 2))
    project.write(FERRY_PATH, edited(FERRY, ("## Act Two", "## Act Two: The Fog")) + notes)
    project.write("installments/second.md", edited(FERRY, ("The Last Ferry", "The Second Ferry")))
    project.build(paper="a4")
    pack = project.root / "build/packs/stories-from-the-grave-a4.pdf"
    pages = [page.text for page in pages_of(pack)]
    start = next(page for _, title, page in bookmarks(pack) if title == "Handouts to Print")
    assert any("zq0001" in page and "zq0002" in page for page in pages[start - 1 :])
    assert "Act Two: The Fog" in pages[1]
    assert not re.search("Run Sheet|Primary Characters|General Notes", pages[1])
    assert len(pages_of(project.root / f"{FERRY_OUT}/the-last-ferry-handouts-a4.pdf")) >= 3


@pytest.mark.parametrize("before", [8, 11])
def test_a_heading_over_nothing_but_a_wide_picture_keeps_its_turn(project, before):
    PIL.Image.new("RGB", (1800, 1500), "gray").save(project.write("installments/a.png", ""))
    rng = random.Random(before)
    text = "\n\n".join(sentence(rng, 40) for _ in range(before))
    path = printed(project, f'{text}\n\n### Zq0000\n\n![A well](a.png "zq0001"){{.wide}}\n\n### Zq0002\n\n{text}')
    assert MARKER.findall(" ".join(page_texts(path)).lower()) == ["zq0000", "zq0001", "zq0002"]
