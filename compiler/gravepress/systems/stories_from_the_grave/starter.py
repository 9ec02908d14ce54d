"""The text that `new` writes: an installment to fill in, which teaches its frame."""

import json
import textwrap

from gravepress.system import Source
from gravepress.systems.stories_from_the_grave.frame import StoryFrame

_NAMES = ("⟦First PC⟧", "⟦Second PC⟧", "⟦Third PC⟧", "⟦Fourth PC⟧", "⟦Fifth PC⟧", "⟦Sixth PC⟧")
_BACKGROUND = "    background: ⟦TODO who they are, and why they are here.⟧\n"

_PC_HINT = """\
    # ⟦Players choose their own Traits, unless you remove the first # from each of these lines.⟧
    #casting: ⟦Look and manner, in 25 words at most.⟧
    #traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}   # ⟦or 1, 1, 1, -1, or 1, 1, 0, 0, in any order⟧
    #descriptors: {brains: [⟦One⟧, ⟦Another⟧], guts: [⟦One⟧]}   # ⟦one for each point above 0⟧
    #flaws: {tongue: ⟦One⟧}                                 # ⟦one for a Trait at -1⟧
"""
_NEEDS = {
    "clues": """\
# ⟦This frame needs clues. Link to one from the story: [[First Clue]].⟧
clues:
  - name: ⟦First Clue⟧
    text: ⟦TODO what the PCs find.⟧
    means: ⟦TODO what it tells them.⟧
""",
    "killer": """\
# ⟦This frame needs a killer. The motive may also be a list of “PC's name: motive” lines.⟧
killer:
  trigger: ⟦TODO what, in Act One, picks the killer.⟧
  motive: ⟦TODO why they kill.⟧
""",
}
_SOURCE = """\
---
# ⟦{frame_title}⟧: ⟦{premise}⟧
frame: {frame}
minutes: 60
# ⟦Everyone can read the blurb and the warnings, so give nothing away.⟧
blurb: ⟦TODO a line for the cover.⟧
content_warnings: []
authors: []
primary_characters:
{pcs}supporting_characters:
  - name: ⟦The Stranger⟧
    rating: 0   # ⟦0 Normal, 1 Good, 2 Great. For a major character, write traits: F1, B2, T0, G3; Bite 4⟧
    description: ⟦TODO how they look, and what they want.⟧
{needs}skull_modifiers:
  - frame   # ⟦the frame's own; add yours below, such as: - +1 if anyone says sorry.⟧
---

## ⟦Quick Summary⟧

⟦TODO the whole story, twist and all, in 100 words at most.⟧

## ⟦Intro⟧

⟦TODO the host's welcome, to be read aloud. Puns are expected.⟧

## ⟦General Notes⟧

<!-- ⟦Comments like this one are never published.⟧{rules} -->

⟦TODO what the Grave Keeper must know before play.⟧

## ⟦Act One⟧

<!-- ⟦{one}⟧ ⟦No Grave Intentions yet.⟧ -->

> [!read-aloud]
> ⟦TODO the opening scene.⟧

⟦[[The Stranger]] is a link. It is checked, and in print it gets a page number.⟧

```intention
goal: ⟦TODO what a PC tries to do⟧
trait: tongue
against: ⟦The Stranger⟧
success: ⟦TODO what happens on 10 or more.⟧
failure: ⟦TODO how things get worse on 6 or less.⟧
```

## ⟦Act Two⟧

<!-- ⟦{two}⟧ -->

> [!keeper]
> ⟦TODO a note for the Grave Keeper alone.⟧

## ⟦Act Three⟧

<!-- ⟦{three}⟧ -->

```intention
goal: ⟦TODO what a PC risks everything for⟧
trait: guts
{tags}grave: true
game_ending: ⟦TODO death or madness.⟧
non_game_ending: ⟦TODO a narrow escape.⟧
```

## ⟦Handout⟧ (letter): ⟦The Letter⟧

<!-- ⟦A prop, on a page of its own. Other styles: newspaper, telegram, ticket, diary, note.
To end a line early, as in a signature, write <br>.⟧ -->

⟦TODO what it says, or delete this section.⟧
"""


def starter(source: Source | None) -> str:
    assert source is not None and isinstance(source.content, StoryFrame)
    frame = source.content
    players = min(frame.best_for.fewest if frame.best_for else 1, len(_NAMES))
    pcs = [f"  - name: {name}\n{_BACKGROUND}" for name in _NAMES[:players]]
    tags = [tag for rule in frame.special_rules if (tag := rule.effects.get("rating_modifier", {}).get("tag"))]
    rules = [textwrap.fill(f"⟦{rule.name}⟧: ⟦{rule.text.plain_text}⟧", 100) for rule in frame.special_rules]
    return _SOURCE.format(
        frame=source.slug,
        frame_title=frame.title,
        premise=" ".join(frame.premise.plain_text.split()),
        pcs="".join([pcs[0], _PC_HINT, *pcs[1:]]),
        needs="".join(_NEEDS[need] for need in dict.fromkeys(frame.needs)),
        rules=_commentable("".join(f"\n\n{rule}" for rule in rules)),
        tags=f"tags: {json.dumps(tags, ensure_ascii=False)}   # ⟦so that the frame's rule applies⟧\n" if tags else "",
        **{act: _commentable(purpose.plain_text) for act, purpose in frame.acts.items()},
    )


def _commentable(text: str) -> str:
    return text.replace("-->", "->")
