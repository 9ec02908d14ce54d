"""The text that `new` writes: a scenario to fill in, which teaches the game."""

STARTER = """\
---
players: 2-4
minutes: 120
turns: 10
# ⟦Everyone can read the blurb and the warnings, so give nothing away.⟧
blurb: ⟦TODO a line for the cover.⟧
content_warnings: []
authors: []
# ⟦The places on the table. Clues, placings and the roster must use these names.⟧
locations:
  - {name: ⟦Church⟧, description: ⟦TODO where it stands.⟧}
  - ⟦Woods⟧
# ⟦Players get each riddle on a slip. The rest of a clue is the umpire's.⟧
clues:
  - riddle: ⟦TODO a riddle whose answer is the Church.⟧
    location: ⟦Church⟧
    cult: Bast                # ⟦or McDe'ath, Red Redemption, Yaboo, or one under cults:⟧
    hides: ⟦TODO what is hidden there.⟧
    protection: 1 ⟦Jackanape⟧   # ⟦a monster, or a trap in your own words⟧
    other: ⟦TODO any other find.⟧
# ⟦What is on the table from the start.⟧
placings:
  - {location: ⟦Woods⟧, item: ⟦TODO something to stumble on.⟧}
# ⟦A monster may be yours, a built-in one, or one of the base game's by name alone.
# It may have a weapon and a cult, as in: Minotaur with Axe (Bast).
# The stock motivations are foraging, looking for food and looking for love; any other words will do.⟧
roster:
  - {turn: 2, location: ⟦Woods⟧, count: 2, monster: ⟦First Monster⟧, motivation: ⟦looking for food⟧}
  - {turn: 5, location: ⟦Church⟧, monster: ⟦Wood Spirit⟧, motivation: ⟦foraging⟧, optional: true}
# ⟦To share monsters, powers, spells, cults or tables between scenarios, move them to a file with kind: bestiary.⟧
monsters:
  - name: ⟦First Monster⟧
    description: ⟦TODO its name, its looks and its own numbers.⟧
    att: 7
    def: 2
    arm: 1
    act: 3
    int: 4
    move: 5                   # ⟦inches; it runs twice as far⟧
    hits: 6
    damage: 1d6
    powers: [⟦Climb⟧, ⟦First Power⟧]
    weakness: ⟦TODO what undoes it.⟧
powers:
  - {name: ⟦First Power⟧, effect: ⟦TODO what it does.⟧}
special_rules:
  - {name: ⟦First Rule⟧, text: ⟦TODO what is different tonight.⟧}
---

## ⟦Open⟧

⟦TODO the situation, as the players hear it: where they are, where they start and how they win.⟧

## ⟦Hidden⟧

⟦TODO what is really going on. A link, such as [[Wood Spirit]] or [[Sunburst]], prints that card or spell too.⟧

⟦A save is printed with its odds, and so is a table whose first heading is dice:⟧

```roll
goal: ⟦TODO what a Character must resist⟧
save: Int
failure: ⟦TODO what happens otherwise.⟧
```

| d6 | ⟦A search turns up⟧ |
|---|---|
| 1-4 | ⟦Nothing⟧ |
| 5-6 | ⟦TODO something⟧ |
"""
