"""The text that `new` writes: a scenario to fill in, which also shows how to start a deck."""

STARTER = """\
---
minutes: 90
# ⟦Everyone can read the blurb and the warnings, so give nothing away.⟧
blurb: ⟦TODO a line for the cover.⟧
content_warnings: []
authors: []
characters:
  - name: ⟦First Character⟧
    description: ⟦TODO who they are, in few enough words for a playing card.⟧
    # ⟦A character has 10 points: one for each level of a stat (0 frail, 1 ordinary, 3 the human peak), and one for
    # each skill. The player chooses the stats, unless you remove the # from the next line.⟧
    #stats: {physique: 1, dexterity: 2}
    skills: [⟦First Aid⟧, ⟦Locks⟧]
    equipment: [⟦Torch⟧]
npcs:
  - name: ⟦The Stranger⟧
    description: ⟦TODO how they look, and what they want. NPCs have no numbers.⟧
---

## ⟦Background⟧

⟦TODO what is really going on.⟧

<!-- ⟦Comments like this one are never published.⟧

⟦The cards are yours to write too. Each deck is a file of its own, beside this one. Save these lines as
check-deck.yaml, and every check below is printed with its odds:⟧

system: horror-cards
kind: deck
title: Check
size: poker   # ⟦or mini-euro⟧
cards:
  - {title: ⟦Done⟧, copies: 3, success: true, text: ⟦You succeed.⟧}
  - {title: ⟦At a Cost⟧, success: true, side_effect: bad, text: ⟦You succeed. Take 1 Stress.⟧}
  - {title: ⟦Nothing⟧, copies: 5, text: ⟦No effect.⟧}

⟦The other decks are Shock, Insanity, Ballistic, Blunt, Burn, Cut, Head, Torso and Discretionary.⟧ -->

## ⟦Scene⟧ 1: ⟦The Arrival⟧

> [!read-aloud]
> ⟦TODO what the players see and hear.⟧

⟦[[First Character]] meets [[The Stranger]].⟧

<!-- ⟦A check draws 1 card, plus the stat, plus 1 for a skill, plus 1 for equipment, plus the modifier.
With no cards, or more than five, it is cancelled. One success among them is enough.⟧ -->

```check
goal: ⟦TODO what they try to do.⟧
# ⟦Remove the # to add a stat's level in cards.⟧
#stat: dexterity
skill: ⟦Locks⟧
modifier: 0   # ⟦above 0 is easier⟧
success: ⟦TODO what they gain.⟧
failure: ⟦TODO how it gets worse.⟧
```

## ⟦Scene⟧ 2: ⟦The Horror⟧

<!-- ⟦An event gives 1 to 3 Stress, and 5 Stress becomes an Insanity. After something sudden, a player may trade
2 Stress for a Shock.⟧ -->

```check
goal: ⟦TODO how they might get away.⟧
equipment: ⟦a torch⟧
stress: 2
shock: true
bad_side_effect: ⟦TODO what it may cost, even if it works.⟧
```

## Handout (note): ⟦The Note⟧

⟦TODO something for the players to hold, or remove this section.⟧
"""
