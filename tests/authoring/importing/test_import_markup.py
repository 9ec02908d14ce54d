"""Other tools' Markdown becomes a clean source, and what is left out is listed."""

import json
import random
import re

import pytest
from import_support import MILL, imported, mill

from gravepress.authoring.importing.text import read_text
from gravepress.core.problems import UsageError

NOTES = "Keep it turning."
LODGER = "• Tom Reed: Her lodger."
LABEL = re.compile(r"^((?:Story|Quick|Primary|Supporting|Intro|General|Act|Skull)[\w ]*): ?", re.MULTILINE)
HEADED = LABEL.sub(r"## \1\n\n", MILL)


def converted(text):
    manuscript = read_text(f"# A\n\n{text}".encode(), "draft.md", may_be_markdown=True)
    return "\n\n".join(manuscript.paragraphs[1:]), " ".join(manuscript.dropped)


CONVERSIONS = {
    "{{note\n##### Rope\nIt is new.\n}}": "> [!note] Rope\n> It is new.",
    "{{descriptive\nDark.\n:\nCold.}}": "> [!read-aloud]\n> Dark.\n>\n> Cold.",
    "{{monster,frame\n## Rat\n**AC** :: 12\n**HP** :: 2\n### Acts\n}}": (
        "> [!keeper] Rat\n> **AC:** 12<br>\n> **HP:** 2\n>\n> **Acts**"
    ),
    "{{wide,margin-top:4px\nBroad.\n}}": "Broad.",
    "{{purplish\nOdd.\n}}": "> [!keeper]\n> Odd.",
    "{{note\n**GM note:** Lie.\n}}": "> [!keeper]\n> **GM note:** Lie.",
    'By {{pen,#a,font-family:"old face" Ida {{b Crane}}}} alone.': "By Ida Crane alone.",
    "*Red* {color:#D35400} ink, a {brace}.\n{text-align:center}": "*Red* ink, a {brace}.",
    "**Height** :: 90 ft.\n\n::\n\nHigh.": "**Height:** 90 ft.\n\nHigh.",
    "To the\n{{pageNumber,auto}}\n{{footnote PART 1}}\n\\page\nmill.\n\\column\nEnd.": "To the\nmill.\n\nEnd.",
    "[who]: Ida\n[n]: 3\n\n$[who] has $[n * 2 + 1], $[pet](Rex) and $[pet].": "Ida has 7, Rex and Rex.",
    "Roll :df_d20: :fas_skull: at 10:30:15 {{fa,fa-star}}now.": "Roll d20 at 10:30:15 now.",
    "\\page\nThe 4^th^ has H^^2^^O.": "The 4<sup>th</sup> has H<sub>2</sub>O.",
    "| a | b ||\n|:--50%--|--|--|\n| c ^| d | e |": "| a | b |  |\n| :---- | -- | -- |\n| c | d | e |",
    "<style>\n.phb { color: red }\n</style>\n<div class='descriptive'>\n    Dark.\n</div>": "> [!read-aloud]\n> Dark.",
    "___\n> ## Rat\n> - **AC** 12": "> [!keeper] Rat\n> - **AC** 12",
    "> ##### Rope\n> New.\n\n> Said he.": "> [!note] Rope\n> New.\n\n> Said he.",
    "<div class='pageNumber auto'></div>\n<div class='footnote'>ONE</div>\n\n```\n```\nEnd.": "End.",
    "> [!warning]+\n> Slow.\n> > [!quote]\n> > Hm.": "> [!keeper] Warning\n> Slow.\n>\n> > Hm.",
    "````ad-note\ntitle: Rope\nicon: x\n\nNew.\n```py\n{{a}}\n```\n````": (
        "> [!note] Rope\n> New.\n>\n> ```py\n> {{a}}\n> ```"
    ),
    "A ==red== door.^[Oak.] ^a1b2": "A **red** door.[^note-1]\n\n[^note-1]: Oak.",
    "mood:: grim": "**mood:** grim",
    '!!! note "Rope"\n\n    New.\n\n    - a\n    - b\n\nOut.': "> [!note] Rope\n> New.\n>\n> - a\n> - b\n\nOut.",
    '=== "Day"\n    Sun.\n=== "DM"\n    Moon.': "> [!note] Day\n> Sun.\n\n> [!keeper] DM\n> Moon.",
    "/// note | Rope\nNew.\n///": "> [!note] Rope\n> New.",
    "!!! The door slams\n\nOut.": "!!! The door slams\n\nOut.",
    ':::: {.columns}\n::: {.callout-note title="Rope"}\nNew.\n:::\n::::': "> [!note] Rope\n> New.",
    "### Loft {#loft .unnumbered}\n[Old]{.smallcaps} H~2~O.": "### Loft\n\nOld H<sub>2</sub>O.",
    "Stone\n: It turns.": "**Stone:** It turns.",
    "| round it goes\n| and round": "round it goes<br>\nand round",
    "  Who   Age\n  ----  ---\n  Ida   30": "| Who | Age |\n| --- | --- |\n| Ida | 30 |",
    "+---+---+\n| a | b |\n+===+===+\n| c | d |\n| e |   |\n+---+---+": "| a | b |\n| --- | --- |\n| c e | d |",
    "<table>\n<tr><th colspan=2>a</th></tr>\n<tr><td rowspan=2>b<td>c\n<tr><td><p>d</p></table>": (
        "| a |  |\n| --- | --- |\n| b | c |\n|  | d |"
    ),
    "<h3>Loft</h3><ol start=2><li>a<ul><li>b</ul><li><p>c</p></ol>": "### Loft\n\n2. a\n\n    - b\n\n3. c",
    '<center><em>a</em> <a\n href="https://example.com">b</a> <code>{{c</code> <Name></center>': (
        "<i>a</i> [b](https://example.com) `{{c` \\<Name>"
    ),
    "See [it][1].\n\n[1]: https://example.com\n[//]: # (old)": "See [it](https://example.com).\n\n<!-- old -->",
    "A {++new++}{--old--} door.{>>why<<}": "A new door.\n\n<!-- why -->",
    "```mermaid\ngraph TD\n```": "```\ngraph TD\n```",
    "Dear {{Ada}}, {{Dead Man}} wants {{PC name}}.": "Dear Ada, Dead Man wants PC name.",
    "It shows :skull::crescent_moon: :star:.": "It shows :skull: :crescent_moon: :star:.",
    "|d4|Loot|d4|Loot|\n|-|-|-|-|\n|1|a|3-4|c|\n|2|b|||": "| d4 | Loot |\n| - | - |\n| 1 | a |\n| 2 | b |\n| 3-4 | c |",
    "<table><tr><th>d2<th>A<th>B<tr><td rowspan=2>1<td>a<td rowspan=3>x<tr><td>b<tr><td>2<td>c</table>": (
        "| d2 | A | B |\n| --- | --- | --- |\n| 1 | a<br>b | x |\n| 2 | c | x |"
    ),
    '[Old]{width="5in"\nheight="3in"} mill.': "Old mill.",
    "Pick:\na)  Ring.\nb)  Run.\n\nIV. Dusk\nV. Dawn": "Pick:\n\na) Ring.\n\nb) Run.\n\nIV. Dusk\n\nV. Dawn",
    "1. Pick:\n   (i) Ring.\n   (ii) Run.": "1. Pick:<br>\n   (i) Ring.<br>\n   (ii) Run.",
    "--- start-multi-column: a\n```column-settings\nColumns: 2\n```\nA.\n\n--- column-break ---\nB.\n\n--- end-multi-column": (  # noqa: E501
        "A.\n\nB."
    ),
    ":-: Middle.\n-: Right.": "Middle.\n\nRight.",
    "A door. {# why #}": "A door.\n\n<!-- why -->",
    "{{footnote\nA tale for four players.\n}}": "> [!keeper]\n> A tale for four players.",
}


@pytest.mark.parametrize("typed", CONVERSIONS)
def test_markup_is_converted(typed):
    assert converted(typed)[0] == CONVERSIONS[typed]


def test_check_has_no_complaint_about_what_was_converted(project):
    pieces = [typed for typed in CONVERSIONS if "door slams" not in typed]
    imported(project, HEADED.replace(NOTES, "\n\n".join(pieces)), "draft.md")
    assert project.problems() == []


CODE = "{{note\n::: gm\n<style>a</style> %% b\n\n  ![c](d.png) $[e] :f_g: ==h== \\page\n> [!gm]"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (f"```text\n{CODE}\n```",) * 2,
        (f"~~~~\n```\n{CODE}\n~~~~",) * 2,
        (re.sub("(?m)^", "    ", CODE), f"```\n{CODE}\n```"),
        ("Type `{{note}} <div> ==a==` or \\{\\{b.",) * 2,
        ("1. Run:\n\n   ```\n   {{a\n   ```",) * 2,
    ],
)
def test_code_stays_as_typed(project, typed, written):
    assert written in imported(project, HEADED.replace(NOTES, f"Look.\n\n{typed}\n\nEnd. %% c %%"), "draft.md").text


BREW = (
    "```metadata\ntitle: The Mill\ndescription: Tom is a ghoul.\nrenderer: V3\n```\n\n```css\n.page {top: 0}\n```\n\n"
)


@pytest.mark.parametrize("name", ["brew.md", "HB - The Mill.txt"])
def test_a_brew_gives_its_title_and_lists_what_was_left_out(project, name):
    text = BREW + HEADED.replace("Title: The Mill", "# The Mill") + "\n{{footnote PART 1 | FLOUR}}\n\\page\n"
    result = imported(project, text, name)
    assert result.view()["title"] == "The Mill" and "Tom is a ghoul." in result.sections["notes"]
    left_out = result.said.partition("What was left out:")[2]
    assert all(each in left_out for each in ("CSS: line 7", "“renderer: V3”", "“PART 1 | FLOUR”", "\\page"))
    assert "ghoul" not in json.dumps(result.view("players")) and "FLOUR" not in result.text


@pytest.mark.parametrize(
    "head", ["---\ntitle: The Mill\nauthor: [Ann Lee]\ntags: [a]\n---\n", "% The Mill\n% Ann Lee\n"]
)
def test_a_notes_front_matter_gives_its_title_and_writer(project, head):
    text = imported(project, head + HEADED.replace("Title: The Mill", ""), "draft.md").text
    assert "title: The Mill\n" in text and "  - Ann Lee\n" in text and project.problems() == []


def test_a_writer_may_be_a_link(project):
    head = '---\nauthor: ["[[People/Ann Lee]]", "[[b|Bo Ray]]"]\n---\n'
    assert "  - Ann Lee\n  - Bo Ray\n" in imported(project, head + HEADED, "draft.md").text


def test_an_abbreviation_is_not_placed(project):
    result = imported(project, f"{HEADED}\n*[HP]: Hit Points\n", "draft.md")
    assert "HP: Hit Points" in result.sections["notes"] and "*[" not in result.text


def test_a_placeholder_keeps_its_first_word_outside_a_brew():
    assert converted("Ask {{player name}} of {{villain}}.")[0] == "Ask player name of villain."


def test_a_table_of_contents_is_listed_as_words():
    assert "“Contents The Secret 3”" in converted("{{toc\n# Contents\n- ### [{{ The Secret}}{{ 3}}](#p3)\n}}")[1]


def test_links_stay_only_if_they_lead_somewhere(project):
    links = "[[Carter]], [[Lore/The Guild#Dues|the Guild]], [[Flour]], [next](#act-two) and [more](more.md)."
    result = mill(project, (NOTES, links), ("Tom Reed:", "[[People/Tom|Tom Reed]]:"), name="draft.md")
    assert "[[Carter]], the Guild, Flour, [[act-two|next]] and more." in result.text and project.problems() == []
    assert "name: Tom Reed" in result.text and "Lore/The Guild#Dues" in result.said and "People/Tom" in result.said


def test_a_footnote_keeps_its_paragraphs(project):
    note = "[^a]: First.\n\n    Second."
    result = imported(project, HEADED.replace(NOTES, f"{NOTES}[^a]") + f"\n{note}\n", "draft.md")
    assert result.text.endswith(f"{note}\n") and project.problems() == []


def test_a_part_may_be_a_titled_box(project):
    summary = ("Quick Summary: The millstone wants grist.", "{{note\n##### Quick Summary\nGrist.\n}}")
    result = mill(project, summary, name="draft.md")
    assert "Grist." in result.sections["summary"] and project.problems() == []


# @ is a word that must not be lost, and § one that players must not read.
KEEPERS = [
    *("{{gm\n§\n\n- Ned: §\n}}", "{{dmNote,wide\n## §\n{{wide\n§\n}}\n§: §}}", "{{gm}}\n- Ned: §\n}}"),
    *("{{gm\n§\n\\page\n- Ned: §\n}}", "{{eyesOfMine\n- Ned: §\n}}", "{{display:none\n- Ned: §\n}}"),
    *("{{note\n- Ned: §\n}}", "{{gm\n<div>\n§\n}}", "<div>\n{{gm\n§\n</div>\n- Ned: §\n}}"),
    *(
        "<div class='gm-only'>\n<div>§</div>\n\n- Ned: §\n</div>",
        "<details><summary>§</summary>\n\n- Ned: §\n</details>",
    ),
    *("<ul hidden>\n<li>Ned: §</li>\n</ul>", "<secret>\n- Ned: §\n</secret>", "{% if gm %}\n- Ned: §\n{% endif %}"),
    *("> [!gm|wide] §\n> §\n- Ned: §\n\\page\n- Bo: §", "> [!faq]- §\n> > §\n> - Ned: §", "[!secret] §\n- Ned: §"),
    *("> **GM:** §\n- Ned: §", "- > [!gm] §\n  > §", ">! §\n- Ned: §", "```ad-secret\ntitle: §\n- Ned: §\n```"),
    *("```ad-gm\n```py\n§\n```\n- Ned: §\n```", '!!! secret "§"\n    §\n\n    - Ned: §', "??? note\n- Ned: §"),
    *('=== "GM"\n\n    - Ned: §', "::: gm\n::: wide\n§\n:::\n- Ned: §\n:::", "/// details | §\n- Ned: §\n///"),
    *("- Ned: §\n- Bo: §\n{: .gm}", "- Ned: § {.secret}", "%% §\n\n- Ned: § %%", "<!-- §\n\n## §\n- Ned: § -->"),
    *("- Ned: <span class=gm>GM:</span> §", "- Ned: §. %% GM only %%", "- Ned: :fas_user_secret: §"),
    "- Ned: §\n{: .hush}",
    "<table class=gm><tr><td>Ned: §</td></tr></table>",
]
KEEPERS_SPANS = [
    *("{{gm § {{b §}} §}}", "{{dm §\n§}}", '<span style="display: none">§</span>', "[§ §]{.gm}", "||§||", ">!§!<"),
    *("%%§%%", "<!-- § -->", "{>>§<<}", "^[§]", "{{hush It is §.}}", "<i class=spoiler>§</i>", "[[Secrets/§|§]]"),
]
OTHERS = [
    *(
        "@ @.",
        "{{wide\n@\n}}",
        "{{pen,color:red @}}",
        "{{footnote @ | @}}",
        "{{toc\n- [{{ @}}{{ 2}}](#p2)\n}}",
        "\\page",
    ),
    *("**@** :: @", "@\n: @", "[@]: @", "[@]: @ @\n\n$[@]", ":", "![@](@.png)", "![[@]]", "[[@#@|@]]", '[@](@.md "@")'),
    *("==@== ^@", "<p title='@'>@</p>", "<@>", "| @ | @ |\n|-|-|\n| @ | @ | @ |", "```\n@\n```", "    @", "{--@--}"),
    *("#### @ {#@}", "!!! @", "::: @\n@\n:::", "> [!@] @\n> @", "{{@}}", "<table><tr><td>@<td>@</table>", "<% @ %>"),
]


def with_words(text):
    """Each @ and § becomes a word of its own."""
    words = {"@": [], "§": []}

    def word(mark):
        number = sum(map(len, words.values()))
        words[mark[0]].append(f"Zq{''.join('bcdfghjkmn'[int(digit)] for digit in str(number))}y")
        return words[mark[0]][-1]

    return re.sub("[@§]", word, text), words["@"], words["§"]


def assert_kept_and_hidden(project, text):
    text, words, secrets = with_words(text)
    result = imported(project, text, "draft.md")
    kept = (result.text + result.said).lower()
    assert [word for word in (*words, *secrets) if word.lower() not in kept] == [], text
    assert not result.errors, text
    seen = json.dumps([result.view("players"), result.view("handout")])
    assert [word for word in secrets if word in seen] == [], text
    return result


@pytest.mark.parametrize("box", KEEPERS)
def test_a_keepers_box_among_the_backgrounds_stays_the_keepers(project, box):
    result = assert_kept_and_hidden(project, HEADED.replace(LODGER, f"{LODGER}\n\n{box}"))
    assert "background: Her lodger.\n" in result.text


@pytest.mark.parametrize("box", [box for box in KEEPERS if "%%" not in box and "<!" not in box and ":fas" not in box])
def test_a_keepers_box_is_whole(box):
    text, _, secrets = with_words(box)
    outside = re.sub(r"(?m)^> \[!(?:keeper|note)\].*(?:\n>.*)*", "", converted(text)[0])
    assert [word for word in secrets if word in outside] == []


@pytest.mark.parametrize("span", KEEPERS_SPANS)
def test_a_keepers_words_leave_a_background(project, span):
    result = assert_kept_and_hidden(project, HEADED.replace(LODGER, f"{LODGER} {span}"))
    assert "background: Her lodger.\n" in result.text


def test_the_pcs_go_on_after_a_keepers_box(project):
    result = mill(project, ("debts.", "debts.\n\n::: gm\nShe is a ghoul.\n:::\n\n%% shorten %%"), name="draft.md")
    assert "Found 2 PCs" in result.said


@pytest.mark.parametrize(
    "opener", ["{{gm", "<div class=secret>", "::: gm", "%%", "<!--", "### Truth {.gm}", "Bo {.gm}\n---"]
)
def test_a_keepers_box_without_an_end_takes_the_rest_of_its_section(project, opener):
    result = assert_kept_and_hidden(project, HEADED.replace(LODGER, f"{LODGER}\n\n{opener}\n§\n\n- Ned: §"))
    assert result.sections["two"] == "The Stone turns by itself."


@pytest.mark.parametrize("seed", range(40))
def test_no_word_is_lost_and_no_secret_is_shown(project, seed):
    chance = random.Random(seed)
    blocks = chance.choice([MILL, HEADED.replace("Frame\n\n", "Frame\n")]).split("\n\n")
    for _ in range(chance.randint(3, 12)):
        at = min(chance.randrange(len(blocks)), chance.randrange(len(blocks)))
        kind = chance.choice([KEEPERS, KEEPERS_SPANS, OTHERS, OTHERS])
        blocks.insert(at, chance.choice(["", "- Al: @. "] if kind is KEEPERS_SPANS else [""]) + chance.choice(kind))
    assert_kept_and_hidden(project, "\n\n".join([*blocks, "**End.**"]))


MARKS = sorted({mark for piece in (*KEEPERS, *KEEPERS_SPANS, *OTHERS) for mark in re.split(r"[\n@§]", piece)})


@pytest.mark.parametrize("seed", range(10))
def test_no_word_is_lost_among_marks_that_do_not_pair_up(seed):
    chance = random.Random(seed)
    for _ in range(100):
        pieces = chance.choices(MARKS, k=chance.randint(1, 14))
        text, words, _ = with_words(
            "".join(piece + chance.choice(["@", " @ ", "\n", "\n\n", "\n@"]) for piece in pieces)
        )
        source, dropped = converted(text)
        assert [word for word in words if word.lower() not in (source + dropped).lower()] == [], text
        assert not re.search("[\ufdd2-\ufdef]", source + dropped), text


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("> " * 30 + "deep", "line 3: more than 20 boxes"),
        ("{{note\n" * 30, "Close the one on line 3"),
        (
            "".join(f"[v{n}]: {f'$[v{n + 1}] ' * 40}\n" for n in range(6)) + "\n$[v0]",
            "more text than a source may hold",
        ),
    ],
)
def test_what_is_past_a_limit_is_refused(text, advice):
    with pytest.raises(UsageError, match=advice):
        converted(text)


@pytest.mark.parametrize("tag", ["margin", "section"])
def test_a_stray_closing_tag_ends_none_of_the_keepers_boxes(tag):
    text, _ = converted(f"<{tag}>Open.</{tag}></{tag}>\n\n{{{{gm}}}}\n\n{{% if gm %}}\nOne.\n\n</{tag}>\n\nTwo.")
    assert "Open." in text
    assert all(line.startswith(">") for line in text.splitlines() if "One." in line or "Two." in line)
