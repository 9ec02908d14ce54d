"""The text that `new` writes: an episode to fill in, which teaches the game."""

STARTER = """\
---
minutes: 90
# ⟦Everyone can read the blurb and the warnings, so give nothing away.⟧
blurb: ⟦TODO a line for the cover.⟧
content_warnings: []
authors: []
synopsis: ⟦TODO the whole story in a paragraph, for the Director's run sheet.⟧
threat:
  name: ⟦The Stranger⟧   # ⟦add “secret: true” below if players must not meet this name before play⟧
  description: ⟦TODO how it looks and behaves.⟧
  wants: ⟦TODO what it is after.⟧
  moves:   # ⟦in a Life-or-Death scene it acts after every player's turn⟧
    - ⟦TODO something that it does.⟧
  weakness: ⟦TODO how it can be stopped.⟧
# ⟦A sheet has 8 Adrenaline and 12 Trauma boxes, unless you remove the # from these lines.⟧
#adrenaline_boxes: 6
#trauma_boxes: 9
cast:   # ⟦copy this entry for each player⟧
  - name: ⟦First Character⟧
    description: ⟦TODO who they are.⟧
    motive: ⟦TODO what drives them. An Action that serves it has Advantage.⟧
    fear: ⟦TODO what they dread.⟧
    # ⟦From 1 to 5 circles each. A circle is a die, and any 5 or 6 is a Success.⟧
    actions: {aim: 2, convince: 2, force: 3, improvise: 2, investigate: 2, rush: 2, sneak: 1}
    reactions: {notice: 2, react: 2, think: 2, withstand: 2}
    #special_actions: {⟦Hotwire⟧: 3}
    # ⟦Actions, weapons and stakes are printed along the paper's edges. Every third Trauma, the player tears one off.⟧
    weapons:
      - {name: ⟦Tyre iron⟧, action: force, bonus_dice: 1}
    stakes:
      - name: ⟦TODO someone they love⟧
        kind: person   # ⟦or place, or thing⟧
        doom: ⟦TODO for the Director, what happens if this is torn off.⟧
      - name: ⟦TODO something that they cannot give up yet⟧
        unlock: ⟦TODO for the Director, what unlocks it. Until then it cannot be Sacrificed.⟧
---

## ⟦Scene⟧ 1: ⟦The Opening⟧

> [!read-aloud]
> ⟦TODO the first shot of the film.⟧

⟦TODO what [[First Character]] finds. The Director calls for Reactions; players choose their Actions.⟧

```roll
goal: ⟦TODO what there is to notice⟧
reaction: notice
no_risk: true   # ⟦no Adrenaline and no harm⟧
success: ⟦TODO what they learn.⟧
```

## ⟦Scene⟧ 2: ⟦The Turn⟧

⟦TODO how things go wrong.⟧

```roll
goal: ⟦TODO what they try⟧
action: [investigate, improvise]   # ⟦a choice; or write “luck: true”⟧
modifier: {⟦Darkness⟧: -1}   # ⟦also advantage, disadvantage, motive, flow, blessed and cursed⟧
success: ⟦TODO what they gain.⟧
failure: ⟦TODO what it costs. A Failure also gives one Adrenaline.⟧
twist: ⟦TODO what else happens if two dice match.⟧
```

## ⟦Life-or-Death Scene⟧ 3: ⟦The Last Reel⟧

⟦TODO where [[The Stranger]] corners them. A scene with this heading gets a Close / Far / Out tracker.⟧

```roll
goal: ⟦TODO how they fight back⟧
weapon: ⟦Tyre iron⟧   # ⟦deals Trauma equal to its 5s and 6s⟧
need: 2   # ⟦a Big Roll: two dice must succeed⟧
success: ⟦TODO how it ends.⟧
```

> [!deal]
> ⟦TODO a Devil Deal: Doom or an injury in place of a Sacrifice, or a Success now for a Failure later.⟧
"""
