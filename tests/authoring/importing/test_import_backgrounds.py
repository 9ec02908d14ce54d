"""However a secret is marked, it stays out of a Background, and an innocent Background stays whole."""

import json

import pytest
from import_support import mill

LODGER = "• Tom Reed: Her lodger."
SECRET = "He is a ghoul."


def with_lodger(project, text, name="draft.md"):
    """The secret is kept from the players but not lost, and `check` refuses nothing."""
    result = mill(project, (LODGER, text), ("it turning", "it **turning**"), name=name)
    assert result.errors == [] and "ghoul" in result.text + result.said
    assert "ghoul" not in json.dumps([result.view("players"), result.view("handout")])
    assert "background: A widow with debts." in result.text
    return result


@pytest.mark.parametrize(
    "typed",
    [
        *("{{watermark GM ONLY}}", "{{footnote GM only from here}}", "{{footnote PART 2 | Keeper's copy}}"),
        *("<div class='footnote'>Do not show to players.</div>", "{{watermark GM material}}", "{% gm_only %}"),
    ],
)
def test_a_footer_for_the_keeper_ends_the_backgrounds(project, typed):
    assert "Her lodger" in with_lodger(project, f"{LODGER}\n\n{typed}\n\n- Ned: {SECRET}").text.partition("\n---")[0]


def test_a_footer_speaks_of_its_whole_page(project):
    with_lodger(project, f"{LODGER}\n\n\\page\n- Ned: {SECRET}\n\\column\n{{{{footnote GM only}}}}")


@pytest.mark.parametrize(
    "typed",
    [
        *(":lock: §", ":fas_lock: §", ":material-eye-off: §", "🔒 §", "NOT FOR PLAYERS §", "{# § #}", "{#§#}"),
        *('<span style="background:black;color:black">§</span>', "<font color=white>§</font>", "{{color:#FFF §}}"),
        *('<span style="background-color: rgb(0, 0, 0)">§</span>', "{{color:red,background:#f00 §}}"),
        *("$[x]\n\n{{gm\n[x]: §\n}}", "$[y]\n\n[y]: $[x]\n\n> [!gm]\n> [x]: §", "{{gm $[x](§)}} $[x]"),
        "{{small §}}\n<style>/* a */ @media print { .page .big, .small { display:none } }</style>",
        "<span id=a>§</span>\n<style>#a {color: white}</style>",
        *("\n\n**Truth** :: §", "\n\n- The Real Truth: §", "\n\n- Reality: §", "{# a\n\n- Ned: § #}"),
    ],
)
def test_a_marked_secret_leaves_its_background(project, typed):
    assert "background: Her lodger.\n" in with_lodger(project, f"{LODGER} {typed.replace('§', SECRET)}").text


@pytest.mark.parametrize("name", ["draft.md", "draft.txt"])
@pytest.mark.parametrize(
    "after",
    [
        *(". (GM only)", ". [GM only]", ". #secret", " #gm-only #npc", " (keeper only). He naps.", ". — GM only"),
        *(". He naps. (Don't tell the players.)", ".\n\n(GM only)", ".\n\nThe above is secret.", ". 🔒", ". :lock:"),
        ". (Secret) Casting: Anyone.",
    ],
)
def test_a_label_after_a_secret_withholds_it(project, name, after):
    with_lodger(project, f"{LODGER} {SECRET[:-1]}{after}", name)


@pytest.mark.parametrize("name", ["draft.md", "draft.txt"])
@pytest.mark.parametrize(
    "typed",
    [
        *("((§))", "/* § */", "// §", ";;§;;", "@@§@@", "<? § ?>", "<-- § -->", "\\gm{§}", "{/* § */}", "{!§!}"),
        *("(Umpire only) §", "For the referee. §", "Keeper – §", "**Keeper** - §", "(gm) §", "G.M. only. §"),
        *("Hide this from players. §", "Storyteller's notes. §", "Games Master only. §", "Players never see this. §"),
    ],
)
def test_what_check_would_refuse_in_a_background_is_not_placed(project, name, typed):
    with_lodger(project, f"{LODGER} {typed.replace('§', SECRET)}", name)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        *(
            (each, each)
            for each in ("A retired referee.", "A lighthouse keeper - and proud.", "Works for the director of a bank.")
        ),
        ('<span style="background:black;color:white">A lodger.</span>', "A lodger."),
        ("{{red A lodger.}}\n<style>.red:after {display: none}</style>\n{{pageNumber 1}}", "A lodger."),
    ],
)
def test_an_innocent_background_is_whole(project, typed, written):
    assert f"background: {written}\n" in mill(project, ("Her lodger.", typed), name="draft.md").text


@pytest.mark.parametrize(
    "first", ["{{note\n##### Ned\nA ghoul.\n}}", "| Name | Truth |\n|---|---|\n| Ned | A ghoul. |"]
)
def test_a_box_or_a_table_that_comes_first_is_no_pc(project, first):
    result = mill(project, ("• Ida Crane", f"{first}\n\n• Ida Crane"), name="draft.md")
    assert "Found 2 PCs: “Ida Crane” and “Tom Reed”" in result.said and "PC 1" not in result.text
    assert "ghoul" in result.sections["notes"]


def test_a_table_of_names_and_backgrounds_gives_the_pcs(project):
    table = "| Name | Background |\n|---|---|\n| Ida | A widow. |\n| **Tom** | A lodger. Secretly a ghoul. |"
    result = mill(project, (f"• Ida Crane: A widow with debts.\n\n{LODGER}", table), name="draft.md")
    assert "name: Tom\n    background: A lodger.\n" in result.text and "Found 2 PCs" in result.said
