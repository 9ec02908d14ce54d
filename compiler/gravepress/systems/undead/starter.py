"""The text that `new` writes: a scenario to fill in, which teaches the game."""

import textwrap

from gravepress.systems.undead.rulebook import PLAYBOOKS

_NAMES = ", ".join(playbook.name.replace(" ", "_") for playbook in PLAYBOOKS)
_PLAYBOOKS = textwrap.fill(f"⟦One of:⟧ {_NAMES}.", 100, initial_indent="    # ", subsequent_indent="    # ")

STARTER = f"""\
---
# ⟦The players are the undead. Each has a Need that keeps them from rest, and may harm only the guilty.⟧
minutes: 120
# ⟦Everyone can read the blurb and the warnings, so give nothing away.⟧
blurb: ⟦TODO a line for the cover.⟧
content_warnings: []
authors: []
team_goal: ⟦TODO the big deed that earns everyone a level.⟧
characters:   # ⟦delete this list if the players bring their own⟧
  - name: ⟦First PC⟧
{_PLAYBOOKS.replace("_", " ")}
    playbook: revenant
    description: ⟦TODO who they were, and how they died.⟧
    # ⟦Stats, Banes and powers are yours to choose. Damage and the 8 hit points are filled in for you.⟧
    stats: {{forceful: 2, agile: 0, insightful: 1, charming: -1}}
    need: ⟦TODO what keeps them from rest.⟧
    temptation: ⟦TODO a small weakness.⟧
    banes: [⟦TODO what weakens them⟧]
    armour: [leather]   # ⟦more than the playbook bears gives -1 on every roll⟧
    powers:
      - name: ⟦First Power⟧
        text: ⟦TODO what it does.⟧
npcs:
  - name: ⟦The Culprit⟧
    prey: true   # ⟦has murdered, or preyed on the innocent⟧
    sins: ⟦TODO what they did.⟧
    hit_points: 6
    damage: 1d3
    #harm: fire   # ⟦nobody rises again from a last hit point lost to fire, or to something holy⟧
  - name: ⟦The Bystander⟧
    innocent: true   # ⟦weakens the undead, and cannot be attacked or fed on without freely consenting⟧
    description: ⟦TODO how they get in the way.⟧
---

## ⟦Summary⟧

<!-- ⟦This goes on the GM's one-page run sheet. Comments like this one are never published.⟧ -->

⟦TODO what is really going on, in a few sentences.⟧

## ⟦Scene⟧ 1: ⟦The Waking⟧

> [!read-aloud]
> ⟦TODO what the dead see first.⟧

⟦TODO how they meet [[The Bystander]], whose innocence they sense at about 15 feet.⟧

<!-- ⟦A roll is 2d6 + stat + modifier against the GM's 2d6: higher succeeds, and a tie is a partial success.
The stat is forceful, agile, insightful, charming or magic. A modifier above 0 makes it easier.⟧ -->

```roll
goal: ⟦TODO what they try to learn⟧
stat: insightful
modifier: 1
success: ⟦TODO what they find.⟧
partial: ⟦TODO what they find, and what it costs.⟧
failure: ⟦TODO what goes wrong.⟧
```

> [!temptation]
> ⟦TODO what tempts one of them. A box of the type bane works the same way.⟧

## ⟦Scene⟧ 2: ⟦The Reckoning⟧

⟦TODO where [[The Culprit]] is found.⟧

```roll
goal: ⟦TODO how they strike⟧
stat: forceful
modifier: -1
against: ⟦The Culprit⟧
attack: true   # ⟦prints each character's damage, less armour⟧
need: ⟦First PC⟧   # ⟦+1, since it directly pursues their Need⟧
failure: ⟦TODO the harder the attempt, the worse the miss.⟧
```

## Handout (letter): ⟦The Letter⟧

<!-- ⟦A prop, on a page of its own. Other styles: newspaper, telegram, ticket, diary, note.⟧ -->

⟦TODO what it says, or delete this section.⟧
"""
