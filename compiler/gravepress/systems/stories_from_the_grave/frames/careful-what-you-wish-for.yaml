kind: frame
title: Careful What You Wish For
premise: Somebody wants one thing badly enough to get it, and then finds out what it costs.
best_for: 1
acts:
  one: Show what the PC longs for, and put it almost within reach.
  two: The PC goes after it, and each step asks a little more.
  three: The wish comes true, and the bill arrives; or one last try for it fails.
skull_modifiers:
  - +1 if the PCs go to great lengths for their desire.
  - +½ for each PC who gets a Game Ending result.
  - +1 if at least one player chooses to trigger a Flaw.
skull_modifiers_one_player:
  - +1 if the PC goes to great lengths for their desire.
  - +1 if the PC gets a Game Ending result.
  - +1 if the player chooses to trigger a Flaw.
special_rules:
  - name: Increasing Difficulty
    text: Wanting wears down the will. Guts Intentions that touch the desire take −1 to the rating in Act Two, and −2 in Act Three.
    rating_modifier: {trait: guts, tag: desire, two: -1, three: -2}
