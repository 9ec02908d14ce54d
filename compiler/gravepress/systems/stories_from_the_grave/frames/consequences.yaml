kind: frame
title: Consequences
premise: The PCs do a wicked thing, and it does not stay done.
acts:
  one: The PCs commit their misdeed.
  two: What they did starts to come back on them.
  three: There is one way out, and it may not hold.
skull_modifiers:
  - +½ for each PC who gets a Game Ending result.
  - +½ for each of those endings that is poetic justice.
  - +1 if someone is truly vile in Act One.
  - -1 if no PC gets a Game Ending result.
special_rules:
  - name: Dire Climax
    text: In a Grave Intention of Act Three, reroll the highest of all the dice before keeping two. The new face stands.
    reroll_highest: {act: three, grave_only: true}
