kind: frame
title: Mystery
premise: Something does not add up, and the PCs cannot leave it alone.
acts:
  one: A puzzle draws the PCs in.
  two: They turn up clues, and trouble along with them.
  three: They come face to face with what is behind it.
needs: [clues]
skull_modifiers:
  - +½ for each clue that is found and understood.
  - +1 if someone is heroic.
  - "-1/+1 if no PC survives: minus if they proved decent, plus if not."
  - -1 if the mystery is left unsolved, with no twist to end on.
special_rules:
  - name: Deeper and Deadlier
    text: Each time a clue is understood, every PC collects a Grave Token. It does not come from the pool.
    collect_token: {event: clue, who: everyone}
