"""Decks and checks that are written in French, German or Spanish."""

import html
import json
import re

import pytest

import gravepress
from play_scripts import answers, story_in

FRENCH_STORY = """\
---
title: La Cave
system: horror-cards
characters:
  - {name: Inès, stats: {physique: 1, dextérité: 2}}
---

[[Inès]] perd 1 en [[Dextérité]], pioche un [[Choc]] et prend [[Cloque]].

```check
goal: Grimper
stat: Dextérité moins Blessures
equipment: oui
```
"""
PLAIN_STORY = """\
---
title: Cave
system: horror-cards
characters:
  - {name: Ines, stats: {physique: 1, dexterity: 2}}
---

```check
goal: Climb
stat: Dexterity minus Wound
equipment: yes
```
"""


def deck(project, title, *cards, name="deck"):
    lines = "".join(f"  - {{{keys}}}\n" for keys in cards)
    project.write(f"installments/{name}.yaml", f"system: horror-cards\nkind: deck\ntitle: {title}\ncards:\n{lines}")


def found(project):
    return [each.rule for each in gravepress.check(project.root).diagnostics if each.rule != "untranslated"]


@pytest.mark.parametrize(
    ("lang", "title", "wounds"),
    [
        (
            "fr",
            "Paquet des Brûlures",
            [
                ("l’épaule droite", "trois semaines", "shoulder on-right", 3),
                ("dos de la main gauche", "un mois et demi", "hand on-left", 6),
                ("bas du dos", "vingt-deux jours", "chest", 0),
                ("neck", "an hour", "neck", 1),
            ],
        ),
        (
            "de",
            "Verbrennungen",
            [
                ("linker Fuß", "1W6 Tage", "foot on-left", 6),
                ("an der rechten Hand", "ein halbes Jahr", "hand on-right", 6),
                ("Stirn", "eine Woche und 3 Tage", "head", 10),
            ],
        ),
        (
            "es",
            "Heridas por quemadura",
            [("dedos del pie izquierdo", "2 meses", "foot on-left", 2), ("cuello", "quince días", "neck", 5)],
        ),
    ],
)
def test_a_wound_deck_is_understood_in_its_language(project, lang, title, wounds):
    project.write("gravepress.yaml", f"lang: {lang}")
    cards = [f"title: N{n}, location: {place}, healing: {time}" for n, (place, time, *_) in enumerate(wounds)]
    deck(project, title, *cards)
    project.build("installments/deck.yaml", only="html")
    faces = project.read("build/library/deck/cards.html").split('class="playing-card deck-burn"')[1:]
    printed = [(*re.findall(r'class="site ([^"]+)"', face), face.count('class="healed"')) for face in faces]
    assert printed == [(site, boxes) for *_, site, boxes in wounds]


@pytest.mark.parametrize(
    ("title", "card", "rule"),
    [
        ("Coupure", "title: Plaie", "hit-location"),
        ("Brûlure", "title: Plaie, location: la joue, degree: 4", "burn-degree"),
        ("Torse", "title: Plaie, tags: [Choc]", "shared-keyword"),
        ("Torse", "title: Plaie, healing: quelques semaines", "unclear-wound"),
        ("Test", "title: Rien", "no-success-card"),
        ("Test", "title: Prix, success: true, text: Prenez 2 Stress pour réussir.", "unmarked-offer"),
    ],
)
def test_a_french_deck_is_checked_as_an_english_one_is(project, title, card, rule):
    project.write("gravepress.yaml", "lang: fr")
    deck(project, title, card)
    assert found(project) == [rule]


def test_an_english_deck_with_a_french_title_is_the_writers_own(project):
    deck(project, "Test", "title: Nothing")
    assert found(project) == []


def test_a_french_scenario_names_stats_and_decks_in_french(project):
    project.write("gravepress.yaml", "lang: fr")
    project.write("installments/cave.md", FRENCH_STORY)
    deck(project, "Test", "title: Oui, success: true", "title: Non, copies: 9", name="test")
    deck(project, "Brûlure", "title: Cloque, location: main")
    assert found(project) == []
    project.build("installments/cave.md", only="html")
    page = project.read("build/library/cave/play.html")
    words = " ".join(html.unescape(re.sub("<[^>]+>", "", page[page.index("<article") :])).split())
    assert "Piochez 1 + Dextérité − Blessures en main + 1 pour l’équipement adapté" in words
    assert "Cloque (Paquet Brûlure)" in words
    assert "40 %" in words


def test_a_saved_game_has_the_same_names_in_every_language(project, tmp_path, monkeypatch):
    project.write("installments/cave.md", PLAIN_STORY)
    deck(project, "Burn", *(f"title: Blister, location: arm, degree: {n}, healing: 30 days" for n in (2, 3)))
    stories = []
    for lang in ("en", "de"):
        project.write("gravepress.yaml", f"lang: {lang}")
        project.build("installments/cave.md", only="html")
        page = project.read("build/library/cave/play.html")
        stories.append(story_in(page))
    assert stories[0] == stories[1]

    messages = json.dumps(re.search(r'id="messages">(.*?)</script>', page)[1])
    stand_in = tmp_path / "page.mjs"
    stand_in.write_text(f"globalThis.document = {{ getElementById: () => ({{ textContent: {messages} }}) }};")
    monkeypatch.setenv("NODE_OPTIONS", f"--import={stand_in.as_uri()}")
    body = """
        const story = decks.withDecks(given);
        const cards = [...story.cards.values()].filter((card) => ["Burn", "Shock"].includes(card.deck));
        const ordered = decks.decksNamed(story, { text: "Zieh 2 Verbrennungen und 1 Kopfwunde.", deck: "Check" });
        return [cards.map((card) => [card.name, card.label]), ordered.map((deck) => deck.name)];
    """
    assert answers("horror-cards", ["decks"], body, stories[1]) == [
        [
            ["Blister, degree 2 (Burn)", "Blister, 2. Grad (Verbrennung)"],
            ["Blister, degree 3 (Burn)", "Blister, 3. Grad (Verbrennung)"],
            ["Shock (Shock)", "Schock (Schock)"],
        ],
        ["Burn", "Head"],
    ]
