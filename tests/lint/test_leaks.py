"""Where players read, what may have been meant for the keeper is refused or taken out, and ordinary props pass."""

import json
import random
import re
import textwrap

import pytest

import gravepress
from marking import assert_fault, assert_one_problem, front, handout, story, wim
from support import EXAMPLES, FERRY, FERRY_PATH, edited

OTHER_TOOLS = [
    "‸```ad-secret\n@\n```",
    "‸~~~spoiler\n@\n~~~",
    "‸```{note}\n@\n```",
    "‸```mermaid\ngraph TD\n%% @\n```",
    "‸{{gm\n@\n}}",
    "‸{{note,wide\n\n@\n\n}}",
    "It is damp ‸{{gm @}}.",
    '‸!!! secret "Hush"\n    @',
    "‸!!! SECRET\n\n    @",
    "‸??? note\n    @",
    "‸::: gm\n\n@\n\n:::",
    "‸:::{.secret}\n@\n:::",
    "‸:::\n@\n:::",
    "‸/// details | Hush\n@\n///",
    "‸{% hint style='gm' %}\n@\n{% endhint %}",
    "[@]‸{.gm}",
    "@\n‸{: .secret}",
    "It is damp ‸{>> @ <<}",
    "It is damp ‸{# @ #}",
    "It is damp ‸/* @ */",
    "‸// note to self, @",
    "It is damp ‸||a @||",
    ">‸!@!<",
    "‸[spoiler]@[/spoiler]",
    "[gmonly]\n\n@\n\n‸[/gmonly]",
    "‸\\begin{comment}\n@",
    "‸.. only:: gm\n\n   @",
    "‸@@@ hush\n\n@",
    "It is damp ‸((and @))",
    '‸<div class="gm">\n\n@\n\n</div>',
    "‸<details><summary>Hush</summary>@</details>",
    'It is ‸<span style="display: none">@</span>',
    "‸<aside>@</aside>",
    "> ‸[!note|hidden]\n> @",
    "> ‸[!note]- Hush\n> @",
    '‸[hush]: https://example.org "@"',
    "‸[hush]: @",
    "‸[//]: # (one\n\n@)",
    "‸    <!-- @ -->",
    "It is @ ‸#gm-only",
    "‸[//]: (@ is forged)",
    "It is damp ‸<-- @ -->",
    "\\> ‸\\[!keeper\\]\n\\> @",
    "> ‸[!keeper] The truth\n\n@",
    "Damp.[^gm]\n\n‸[^gm]: @",
]
LABELS = [
    "**‸GM note:** @",
    "**‸GM note**: @",
    "**‸GM only** @",
    "*‸Keeper's note:* @",
    "(‸Keeper only: @)",
    "It is damp (‸for the keeper: @).",
    "It is damp \\[‸GM: @\\]",
    "[‸GM] @",
    "It is damp (‸Secret: Tom Did It) @",
    "**‸Keeper's** note: it is @",
    "‸A note for the keeper: it is @",
    "‸GM NOTE @ is forged",
    "‸Keeper: Forged. @",
    "**‸Keeper/GM:** @",
    "*‸Note to self: @*",
    "‸Do not show this part to the players: @",
    "### ‸Secret\n@",
    "### ‸What the GM knows\n@",
    "(‸GM\nnote: @)",
    "‸GM\u00a0note: @",
    "**‸Keeper** **only:** @",
    "**‸Keeper's note on the ticket:** @",
    "**‸Note (GM):** @",
    "**‸G.M. note 2:** @",
    "**‸Hidden information:** @",
    "### ‸GM Notes on the ticket\n@",
    "=== ‸KEEPER ONLY BELOW THIS LINE ===\n\n@",
    "> **‸Keeper**\n> @",
    "| Fare | ‸GM |\n|---|---|\n| 2d | @ |",
    "‸Keeper: it is @",
    "‸Keeper:\n@",
    "Admit one\n‸keeper only: @",
    "Good for the crossing\n‸secret: it is @",
    "Good for one crossing of the river, on any night, with luggage or a dog\n‸Secret: it is @",
    "Good for one crossing of the river, on any night, with luggage or a dog\n‸gm: it is @",
    "Good for one crossing of the river, on any night, with luggage or a dog.\n‸keeper: it is @",
    "‸GK – @",
    "It is damp. ‸Note to the Grave Keeper: @",
    "It is damp\n‸GM tip: @",
    "‸Not for players. @",
    "It is damp (‸don't tell the players) @",
    "‸SPOILER: @",
    "**‸Secret:** it is @",
    "- One\n- ‸Referee only: @",
    "| A | B |\n|---|---|\n| Fare | ‸DM note: @ |",
    "> [!note]\n> ‸GM: @",
    "![A stamp. ‸GM note: @](stamp.svg)",
    "```\n‸GM note: @\n```",
]
CUT_SHORT = [
    "> [!keeper]\n> The truth:\n‸- @",
    "> [!keeper]\n> The truth:\n‸1. @",
    "> [!keeper]\n> The truth:\n\n‸- @",
    "> [!keeper]\n> The truth:\n>\n‸| A | B |\n|---|---|\n| @ | b |",
    "> [!keeper]\n> The truth:\n>\n‸![@](stamp.svg)",
    "> [!keeper]\n> The truth:\n‸\\page\n@",
    "> [!keeper]\n> The truth:\n\n\\page\n\n‸> @",
    "> [!keeper]\n> The truth:\n### ‸@",
    "> [!keeper]\n> The truth:\n‸```\n@\n```",
    "> [!keeper]\n> The truth:\n<!-- check -->\n‸- @",
    "> [!note]\n> > [!keeper]\n> > The truth:\n‸> - @",
    "> [!note]\n> > [!keeper]\n> > The truth:\n‸- @",
    "> [!note]\n> > [!keeper]\n> > The truth:\n> <!-- check -->\n‸> - @",
]
TAKEN_OUT = [
    "[//]: # (@)",
    "<!-- a <!-- b --> @ -->",
    "It is damp.\n[//]: # (a (b) @)\nAnd cold.",
    '[comment]: <> "@"',
    "[note]: # (one\n@)",
    "[//]: # @ and more",
    "[//]: #\n(@)",
    "It is damp. [//]: # (@) And cold.",
    "- An item\n\n    <!-- @ -->",
    "> [!gm|wide] Hush\n> @",
    "> [!note|gm]\n> @",
    "> [!keeper]\n> The truth:\n![@](stamp.svg)",
    "- One\n  > [!keeper]\n  > @\n- Two",
]
PROPS = [
    "**Lighthouse keeper:** J. Marsh. The keeper of this ticket may not sell it.",
    "Keeper: J. Marsh\nReferee: ________",
    "Tom Hale (keeper), for the keeper, with thanks.",
    "We left a present\nfor the keeper.",
    "Keeper's Log: all is quiet.",
    "Keeper\\: who goes there?",
    "| Keeper: | J. Marsh |\n|---|---|\n| Fare | DM 5 |",
    "TOP SECRET: burn after reading.",
    "!!! DANGER !!!",
    "{{ 7*7 }} {{7*7}} {% raw %} [quote]Mind the step[/quote]",
    "I must tell you my\nsecret: I went to see the\nkeeper: he was out.",
    "Dear {{name}}, {-illegible-}\n\n<< rewind\n\n^^ see above",
    "SECRET: Not to be taken from this office.",
    "INSPECTOR: Who is there?\n\nKEEPER: Mind the step, sir.",
    "For the Keeper,\n\nKeeper—the light is out.",
    "Referee: Mr A. Cole (Leeds)\n\nPrivate: J. Marsh, 2nd Bn.",
    "Sodium, 5 gm: take at night. Ask the GM: you may reroll.",
    "??? who is she\n\n::: signal lost :::\n\n((static))\n\n$$$ Big prizes $$$ nightly\n\nGin || Rum || Ale",
    "\\{{gm\nis scratched here\n}}",
    "??? Who took the key?",
    "+++ Message ends +++",
    "// END TRANSMISSION",
    "==========\n\n*** STOP ***\n\n... --- ...",
    "The name is {smudged}, the sum $$$. See https://example.org/a or https://example.org/b.",
    "\\{{gm is scratched here, and `{{gm` too.",
    "\\[Radio]: ...mayday",
    "[Radio]: Say again, please.",
    "See [the line][1].\n\n[1]: https://example.org",
    "```\nKEEPER: {{ who || what }}\n<!-- goes there -->\n```",
    "```text\nSOS\n```",
    "> [!note|wide]\n> Mind the step.",
    "> [!keeper]\n> Forged.\n\n- One crossing",
]
SECRET = "zqsecret"
BACKGROUND = "    background: A piano tuner carrying his late brother's ashes to the far shore.\n"


def marked(text):
    return text.replace("@@@", "\0").replace("@", SECRET).replace("\0", "@@@")


@pytest.fixture
def project(project):
    project.write("installments/stamp.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>')
    return project


def seen_by_players(project):
    return json.dumps([project.export("--audience", audience) for audience in ("players", "handout")])


@pytest.mark.parametrize("text", [*OTHER_TOOLS, *LABELS, *CUT_SHORT])
def test_what_may_be_hidden_in_a_handout_is_refused_once_at_its_place(project, text):
    assert_fault(project, "unsafe-handout", handout(marked(text)))


@pytest.mark.parametrize("text", TAKEN_OUT)
def test_a_comment_or_a_keepers_box_is_taken_out_of_a_handout(project, text):
    project.ferry(handout(marked(text)))
    assert project.rules() == []
    assert SECRET not in seen_by_players(project)


@pytest.mark.parametrize("text", PROPS)
def test_an_ordinary_prop_passes(project, text):
    project.ferry(handout(text))
    assert project.problems() == []


@pytest.mark.parametrize("text", [*LABELS, *CUT_SHORT])
def test_the_keepers_own_text_may_say_anything(project, text):
    project.ferry(story(marked(text).replace("‸", "")))
    assert project.rules() == []


@pytest.mark.parametrize(
    "edit",
    [
        ("blurb: A night crossing", "blurb: A crossing (‸GM only, he did it) and a night crossing"),
        ("casting: Fifty", "casting: (‸Keeper only) he did it. Fifty"),
        ("(letter): The Log", "(letter): The Log (‸GM note: forged)"),
        ("Says what she thinks", "Says so ‸{{gm he did it}}"),
        ("Says what she thinks", "Says so (‸secret:he did it)"),
        ("Says what she thinks", "Says so ‸<span hidden>he did it</span>"),
        ("(letter): The Log", "(letter): The Log (‸keeper's copy)"),
        (BACKGROUND, "    background: >\n      A tuner\n      ‸!!! secret\n      He did it.\n"),
        (BACKGROUND, "    background: >\n      A tuner.\n      # ‸he did it\n"),
        front("credits: ['Art by a friend (‸GM note: forged)']"),
    ],
)
def test_a_label_is_refused_in_any_public_text(project, edit):
    assert_fault(project, "unsafe-handout", edit)


@pytest.mark.parametrize(
    "edit",
    [
        front("credits: ['Playtest GM: a friend', 'GM: another']"),
        front("credits: |\n  Thanks to all.\n  cover: a friend\n  text: another"),
        ("blurb: A night crossing", "blurb: Has maps, props, GM notes, and a night crossing"),
        (BACKGROUND, "    background: >\n      You have two\n      flaws: pride and gin.\n      age: 42\n"),
        wim("private: 'Secret: you pushed him. Tell the GM when you are ready.'"),
        ("## Act One\n", "Too.[^k]\n\n## Act One\n"),
    ],
)
def test_a_label_is_allowed_where_it_hides_nothing(project, edit):
    project.ferry(edit, ("figures agree.", "figures agree.\n\n[^k]: GM note: forged." * ("[^k]" in edit[1])))
    assert project.rules() == []


@pytest.mark.parametrize(
    "background",
    [
        ">\n      A tuner.\n      ‸private: He did it.",
        "|\n      A tuner\n\n        ‸private: |\n          He did it.",
        '"A tuner.\n      ‸private: He did it."',
        ">-\n      A tuner.\n      ‸x-notes: He did it.",
        ">\n      A tuner.\n      ‸motive: He did it.",
        ">\n      A tuner\n      ‸killer: he did it",
        ">\n      A tuner\n      ‸private notes: he did it.",
        ">\n      He trusts no one\n      ‸secret: he did it",
        ">\n      He fears the dark\n      ‸secret: he did it",
        ">\n      He lives in a lighthouse\n      ‸secret: he did it",
        ">\n      A piano tuner who carries his late brother's ashes to the far shore\n      ‸secret: he did it",
        ">\n      A tuner\n      ‸clues:\n        - He did it.",
    ],
)
def test_a_key_that_is_indented_into_a_background_is_refused(project, background):
    assert_fault(project, "unsafe-handout", (BACKGROUND, f"    background: {background}\n"))


def test_a_sentence_with_a_colon_is_no_key(project):
    project.ferry((BACKGROUND, "    background: >\n      He has one\n      wish: to cross.\n      Name: unknown.\n"))
    assert project.rules() == []


@pytest.mark.parametrize(
    "text",
    [
        "This is my\nsecret: I cannot swim.",
        "He has a terrible\nsecret: he cannot swim.",
        "It is his only\nsecret: he cannot swim.",
        "She knows Tom's\nsecret: he cannot swim.",
        "I asked the lighthouse\nkeeper: he was out.",
        "I asked the\nKeeper: he was out.",
    ],
)
def test_a_wrapped_sentence_is_neither_a_label_nor_a_key(project, text):
    project.ferry()
    rules = [each.rule for each in gravepress.check(project.root).diagnostics]
    project.ferry(handout(text), (BACKGROUND, f"    background: >\n{textwrap.indent(text, ' ' * 6)}\n"))
    assert [each.rule for each in gravepress.check(project.root).diagnostics] == rules


@pytest.mark.parametrize(
    "line",
    ["**Grave Keeper:** Forged", "Game Master: Forged", "<b>GM</b> note: forged.", "**GM&nbsp;note:** forged."],
)
def test_a_label_is_refused_before_a_name_and_across_tags(project, line):
    project.ferry(handout(line))
    assert project.rules() == ["unsafe-handout"]


def test_a_handout_passes_at_any_usual_width(project):
    letter = "I have kept it from you for eleven years, and here at last is the plain truth: I rang the ferry keeper: "
    letter += "he knew an old and rather ugly secret: the boat was never found."
    project.ferry(handout("\n\n".join(textwrap.fill(letter, width) for width in range(70, 121))))
    assert project.problems() == []


@pytest.mark.parametrize("line", ["sins: zqx", "crimes: zqx", "prey: true"])
@pytest.mark.parametrize("above", ["Warm blood.", "Warm blood"])
def test_an_npcs_key_that_is_indented_into_a_characters_text_is_refused(project, above, line):
    toll = (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8")
    source = re.sub("temptation: .*", f"temptation: >\n      {above}\n      ‸{line}", toll, count=1)
    assert_one_problem(project, "unsafe-handout", source, "installments/toll.md")


@pytest.mark.parametrize("name", ["sacrifice-night-shift.md", "undead-the-toll.md", "wdf-the-quarry.md"])
def test_a_key_that_is_indented_into_a_blurb_is_refused_in_any_game(project, name):
    lines = [line for line in (EXAMPLES / name).read_text(encoding="utf-8").split("\n") if not line.startswith("blurb")]
    lines[1:1] = ["blurb: >", "  A bad night.", "  ‸x-truth: he did it"]
    assert_one_problem(project, "unsafe-handout", "\n".join(lines), f"installments/{name}")


def test_a_key_that_is_indented_into_the_keepers_text_gets_advice(project):
    assert_fault(
        project,
        "stray-markup",
        ("description: A boy", "description: >\n      Thin.\n      ‸secret: true\n    x-a: A boy"),
    )


@pytest.mark.parametrize(
    "swallowed", ["‸General Notes:\n      He did it.", "‸Epilogue:\n      He did it.", "‸Act Four: |"]
)
def test_a_section_that_is_indented_into_a_handout_is_refused(project, swallowed):
    front = FERRY.split("---\n")[1]
    sections = "".join(f"  {name}: Words.\n" for name in ("Quick Summary", "Intro", "Act One", "Act Two", "Act Three"))
    source = f'{front}sections:\n{sections}  "Handout: The Will": |\n    All to Tom.\n    {swallowed}\n'
    assert_one_problem(project, "unsafe-handout", source, "installments/will.yaml")


def test_a_foreword_hides_nothing_either(project):
    project.ferry()
    pack = "packs:\n  - title: Wet\n    installments: [the-last-ferry]\n    foreword: |\n      ‸!!! secret\n"
    assert_one_problem(project, "unsafe-handout", pack, "gravepress.yaml")


@pytest.mark.parametrize("seed", range(60))
def test_among_any_props_and_however_it_is_nested_a_secret_is_refused_or_taken_out(project, seed):
    chance = random.Random(seed)
    pieces = [*chance.sample(PROPS, 2), marked(chance.choice([*OTHER_TOOLS, *LABELS, *CUT_SHORT, *TAKEN_OUT]))]
    chance.shuffle(pieces)
    text = "\n\n".join(pieces).replace("‸", "")
    opening, margin = chance.choice([("", ""), ("> [!note]\n> ", "> "), ("- It says\n\n  ", "  "), ("> ", "> ")])
    text = opening + text.replace("\n", f"\n{margin}")
    in_background = (BACKGROUND, "    background: |\n      A tuner.\n\n      " + text.replace("\n", "\n      ") + "\n")
    source = edited(project.ferry().read_text(encoding="utf-8"), chance.choice([handout(text), in_background]))
    project.write(FERRY_PATH, source.replace("\n", chance.choice(["\n", "\r\n"])))
    assert not gravepress.check(project.root).ok or SECRET not in seen_by_players(project)
