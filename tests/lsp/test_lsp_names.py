"""Hover, the outline, definitions, references and renaming."""

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

import gravepress
from editors import Editor
from support import EXAMPLES, FERRY, STORY_LINE, edited

MORE = """\
[[Odile]] and [[Odile Marsh|the nurse]] wait. ODILE MARSH, says the list, and Odile's hands shake. The
marsh is cold, as is Odile
Marsh. Read [[The Note]] in [[The Hold]].

```roll
goal: Kill Odile
trait: flesh
who: Wim
against: Odile
```

```map
title: Below
alt: Two rooms.
places:
  - {name: The Hold, at: [20, 20], leads_to: [Bilge]}
  - {name: Bilge, at: [70, 70], leads_to: [The Hold]}
```

### The Hold

"""
STORY = edited(FERRY, (STORY_LINE, MORE)) + "\n## Handout: The Note\n\nFor Odile Marsh.\n"


def at(text, words):
    """With the cursor just inside the first of these words."""
    assert words in text
    return text.replace(words, f"{words[:-1]}▮{words[-1]}", 1)


def saved(folder, texts):
    for name, text in texts.items():
        next(folder.parent.rglob(name)).write_text(text, encoding="utf-8")
    return [each.message for each in gravepress.check(folder.parent).diagnostics if each.severity == "error"]


def test_hover_explains_a_key_a_character_and_a_roll(editor, ferry):
    assert "How long it takes to play" in editor.hover(ferry, at(FERRY, "minutes"))
    assert "One of `pc`, `opponent`, `both`" in editor.hover(ferry, f"{FERRY}\n```roll\nat_r▮isk: pc\n```\n")
    about = editor.hover(ferry, at(edited(STORY, ("Fifty,", r"\*Fifty\*,")), "against: Odile"))
    assert "**Odile Marsh** (PC)" in about
    assert "Flesh **0** · Brains **2** · Tongue" in about
    assert r"*casting:* \*Fifty\*" in about
    roll = "\n## More\n\n```roll\ngoal: Ho▮ld on\ntrait: brains\nwho: Odile\n```\n"
    assert "Brains 2: Odile Marsh  4d6, high 2  9%       39%      52%" in editor.hover(ferry, FERRY + roll)
    assert editor.hover(ferry, at(FERRY, "All aboard")) is None


@pytest.mark.parametrize(
    "name", ["sacrifice-night-shift", "undead-the-toll", "horror-cards-the-survey", "wdf-the-quarry"]
)
def test_every_games_rolls_show_their_odds(editor, folder, name):
    text = (EXAMPLES / f"{name}.md").read_text(encoding="utf-8")
    text += "\n```roll\ngoal: Duck\nsave: Int\n```\n" * ("goal:" not in text)
    assert "%\n" in editor.hover(folder / f"{name}.md", at(text, "\ngoal"))


def test_the_outline_counts_each_sections_words(editor, ferry):
    text = FERRY + "\n## Last\n\nOne *two* — three.\n\n### Four\n\n```roll\ngoal: Five six\ntrait: guts\n```\n"
    document = editor.type(ferry, text)["text_document"]
    symbols = editor.ask(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, types.DocumentSymbolParams(document))
    assert [(each.name, each.detail) for each in symbols[:2]] == [("Odile Marsh", "PC"), ("Wim Tanner", "PC")]
    last = symbols[-1]
    assert (last.name, last.detail, [each.name for each in last.children]) == ("Last", "6 words", ["Four", "Five six"])


def test_definitions_and_references_cross_files(editor, folder, ferry):
    other = folder / "other.md"
    other.write_text("---\ntitle: Other\nkind: page\n---\nSee [[The Last Ferry#The Hold]].\n")

    def places(method, params):
        found = editor.ask(method, params)
        found = [found] if isinstance(found, types.Location) else found
        return [
            (each.uri.rpartition("/")[2], each.range.start.line, editor.text_in(each.uri, each.range)) for each in found
        ]

    def line(words):
        return STORY[: STORY.index(words)].count("\n")

    where = editor.type(ferry, at(STORY, "[[Odile"))
    assert places(types.TEXT_DOCUMENT_DEFINITION, types.DefinitionParams(**where)) == [
        (ferry.name, line("name: Odile"), "Odile Marsh")
    ]
    found = places(types.TEXT_DOCUMENT_REFERENCES, types.ReferenceParams(types.ReferenceContext(False), **where))
    assert (ferry.name, line("against: Odile"), "Odile") in found
    assert line("goal: Kill") not in [number for _, number, _ in found]
    where = editor.type(other, at(other.read_text(), "#The Hold"))
    assert places(types.TEXT_DOCUMENT_DEFINITION, types.DefinitionParams(**where)) == [
        (ferry.name, line("### The Hold"), "The Hold")
    ]


def test_renaming_a_character_changes_what_is_sure_and_offers_the_rest(editor, folder, ferry):
    twin = folder / "twin.md"
    twin.write_text(edited(FERRY, ("The Last Ferry", "Twin")), encoding="utf-8")
    edit = editor.rename(ferry, at(STORY, "[[Odile"), "Greta Voss")
    assert [each.needs_confirmation for each in edit.change_annotations.values()] == [True]
    [sure], [whole] = editor.applied(edit, confirmed=False).values(), editor.applied(edit).values()
    for words in ("name: Greta Voss", "[[Greta]] and [[Greta Voss|the nurse]]", "against: Greta\n", "Kill Odile"):
        assert words in sure
    for words in (
        "GRETA VOSS, says",
        "Greta's hands",
        "marsh is cold, as is Greta Voss.",
        "Kill Greta",
        "For Greta Voss.",
    ):
        assert words in whole
    assert "Odile" not in whole
    assert saved(folder, {ferry.name: sure}) == saved(folder, {ferry.name: whole}) == []


@pytest.mark.parametrize(
    ("words", "name", "expected"),
    [
        ("[[The Note", "A Last Letter", ["## Handout: A Last Letter", "[[A Last Letter]]"]),
        (
            "{name: The Hold",
            "Cargo, Aft",
            ['{name: "Cargo, Aft"', 'leads_to: ["Cargo, Aft"]', "### Cargo, Aft", "[[Cargo, Aft]]"],
        ),
        ("name: Wim Tanner", "Dr Pim: Tuner", ['name: "Dr Pim: Tuner"']),
        ("name: The Drowned Pilot", "The Bosun", ["against: The Bosun"]),
    ],
)
def test_renaming_leaves_a_story_that_still_checks(editor, folder, ferry, words, name, expected):
    texts = editor.applied(editor.rename(ferry, at(STORY, words), name), confirmed=False)
    assert [each for each in expected if each not in texts[ferry.name]] == []
    assert saved(folder, texts) == []


def test_renaming_what_another_file_defines_reaches_every_story(editor, project, folder):
    line = "att: 1, def: 1, arm: 1, act: 1, int: 1, move: 1, hits: 1, damage: 1"
    project.write(
        "installments/beasts.yaml",
        f"system: when-darkness-falls\nkind: bestiary\ntitle: Beasts\nmonsters:\n  - {{name: Grig, {line}}}\n",
    )
    text = (
        "---\ntitle: Fen\nsystem: when-darkness-falls\nroster:\n  - {turn: 1, location: Mere, monster: 2 Grigs}\n---\n"
    )
    path = project.write("installments/fen.md", text + "## Open\n\nDark.\n\n## Hidden\n\nA [[Grig]].\n")
    texts = editor.applied(editor.rename(path, at(path.read_text(), "[[Grig"), "Eel"), confirmed=False)
    assert "{name: Eel," in texts["beasts.yaml"]
    assert "monster: 2 Eels}" in texts["fen.md"]
    assert saved(folder, texts) == []


def test_renaming_a_source_or_its_file_mends_links_and_packs(editor, project, folder, ferry):
    project.write(
        "gravepress.yaml",
        "packs:\n  - {title: One, installments: [the-last-ferry]}\n  - {title: Two, installments: [The Last Ferry]}\n",
    )
    project.write(
        "installments/other.md",
        "---\ntitle: Other\nkind: page\n---\n[[The Last Ferry#Act One]], [[the-last-ferry]], [it](the-last-ferry.md)\n",
    )
    texts = editor.applied(editor.rename(ferry, at(FERRY, "title: The Last Ferry"), "Night Boat"), confirmed=False)
    assert "[[Night Boat#Act One]], [[the-last-ferry]], [it](the-last-ferry.md)" in texts["other.md"]
    editor.close_all()
    assert saved(folder, texts) == []
    moved = types.FileRename(ferry.as_uri(), (folder / "night-crossing.md").as_uri())
    editor.tell(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, types.DidChangeWatchedFilesParams([]))
    texts = editor.applied(editor.ask(types.WORKSPACE_WILL_RENAME_FILES, types.RenameFilesParams([moved])))
    ferry.rename(folder / "night-crossing.md")
    assert "[[night-crossing]], [it](night-crossing.md)" in texts["other.md"]
    assert saved(folder, texts) == []


@pytest.mark.parametrize(
    ("words", "name", "reason"),
    [
        ("name: Odile Marsh", "Wim Tanner", "would be an error"),
        ("name: Odile Marsh", "A|B", "a link cannot hold"),
        ("All aboard", "Ann", "Put the cursor on a name"),
    ],
)
def test_a_renaming_that_would_do_harm_is_refused(editor, ferry, words, name, reason):
    with pytest.raises(JsonRpcException, match=reason):
        editor.rename(ferry, at(STORY, words), name)


def test_an_editor_that_cannot_confirm_is_told_what_was_left(ferry):
    editor = Editor(confirms=False)
    [text] = editor.applied(editor.rename(ferry, at(STORY, "[[Odile"), "Greta Voss")).values()
    assert "goal: Kill Odile" in text
    assert f"the-last-ferry.md:{STORY[: STORY.index('goal: Kill')].count(chr(10)) + 1}" in editor.messages[0]
    editor.quit()


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        ("Odile Marsh", "Greta Voss", "_Odile_ ran--Odile! Wait...Odile/Wim", "_Greta_ ran--Greta! Wait...Greta/Wim"),
        (
            "Odile Marsh",
            "Greta Voss",
            "the marsh, and [Odile](https://example.org/Odile)",
            "the marsh, and [Greta](https://example.org/Odile)",
        ),
        ("Deckhand", "Harpy", "Two Deckhands, and a deckhand", "Two Harpies, and a deckhand"),
        ("Odile Marsh", "Greta Voss, Jr.", "[[Marsh]] is Odile Marsh", "[[Voss]] is Greta Voss, Jr"),
        ("Odile Marsh", "Greta Ann Judge", "Miss Marsh", "Miss Judge"),
        ("Odile Marsh", "Greta Voss", "Note: Odile is in map.png", "Note: Greta is in map.png"),
        (
            "Odile Marsh",
            "Greta Voss",
            "Odile\n\n[p]: <Odile Marsh.svg>\n\nEnd",
            "Greta\n\n[p]: <Odile Marsh.svg>\n\nEnd",
        ),
        ("Odile Marsh", "Odile Wolf", "The Marshes", "The Wolfs"),
        ("Odile Marsh", "Captain Greta Voss", "[[Odile]] and Odile", "[[Greta]] and Greta"),
        ("Odile Marsh", "Greta Voss", "Odile, www.example.org/Odile", "Greta, www.example.org/Odile"),
        ("The Drowned Pilot", "The Bosun", "the Pilot, and the drowned", "the Bosun, and the drowned"),
        ("The Last Ferry", "Night Boat", "Last call for The Last Ferry", "Last call for Night Boat"),
        ("Odile Marsh", "Greta Voss", "## Marsh Lane\n\nOn Marsh Lane, Marsh", "## Marsh Lane\n\nOn Marsh Lane, Voss"),
    ],
)
def test_which_words_in_prose_are_offered(editor, ferry, old, new, before, after):
    edit = editor.rename(ferry, at(f"{FERRY}\n{before}.\n", f": {old}"), new)
    assert editor.applied(edit)[ferry.name].endswith(f"\n{after}.\n")


def test_an_apostrophe_does_not_end_a_quoted_value(editor, ferry):
    text = edited(
        FERRY, ("blurb: A night crossing in thick fog, with one passenger too many.", "blurb: 'Odile is tired.'")
    )
    assert "'D’Arcy is tired.'" in editor.applied(editor.rename(ferry, at(text, ": Odile"), "D'Arcy Voss"))[ferry.name]


def test_a_deck_that_the_game_knows_by_its_title_keeps_it(editor, folder):
    deck = folder / "horror-cards-check-deck.yaml"
    with pytest.raises(JsonRpcException, match="The game knows this deck"):
        editor.rename(deck, at(deck.read_text(encoding="utf-8"), "title: Check"), "Test")


def test_a_packs_list_leads_to_the_story(editor, project, ferry):
    where = editor.type(project.root / "gravepress.yaml", "packs:\n- title: A\n  installments:\n  - the-la▮st-ferry\n")
    assert editor.ask(types.TEXT_DOCUMENT_DEFINITION, types.DefinitionParams(**where)).uri == ferry.as_uri()


@pytest.mark.parametrize(
    ("line", "new", "written"),
    [
        ("portrait: Odile Marsh.svg", "Greta Voss", "portrait: Odile Marsh.svg"),
        ('background: "![[Odile Marsh.svg]] Odile"', "Greta Voss", 'background: "![[Odile Marsh.svg]] Greta"'),
        ("background: See ![Odile](Odile%20Marsh.svg)", "Greta Voss", "background: See ![Greta](Odile%20Marsh.svg)"),
        ("background: 'Tired, and\n\n      Odile knows.'", "D'Arcy Voss", "D’Arcy knows.'"),
        ("background: Odile is tired.", '"Red" Voss', "background: “Red” is tired."),
        (
            "background: B.\n  - {name: Rose, background: Hates Odile Marsh a lot.}",
            "Greta Voss, Jr.",
            "Greta Voss a lot.}",
        ),
    ],
)
def test_a_mention_in_front_matter_leaves_it_sound(editor, ferry, line, new, written):
    (ferry.parent / "Odile Marsh.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    text = edited(FERRY, ("  - name: Wim", f"  - name: Ann Other\n    {line}\n  - name: Wim"))
    had = {each.code for each in editor.check(ferry, text)}
    renamed = editor.applied(editor.rename(ferry, at(text, ": Odile"), new))[ferry.name]
    assert written in renamed
    assert {each.code for each in editor.check(ferry, renamed)} <= had


def test_a_rank_is_not_taken_for_a_name(editor, ferry):
    text = FERRY.replace("Wim Tanner", "Coach Wim") + "\nThe Coach is Coach Wim.\n"
    renamed = editor.applied(editor.rename(ferry, at(text, ": Coach"), "Tom Brand"))[ferry.name]
    assert renamed.endswith("\nThe Coach is Tom Brand.\n")
