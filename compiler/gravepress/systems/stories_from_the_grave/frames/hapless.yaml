kind: frame
title: Hapless
premise: Horror falls on people who did nothing but be in the wrong place.
acts:
  one: Show their ordinary lives, then let the horror in.
  two: They try to get away from it, or to outlast it.
  three: They learn its cause, and either mend it or run.
skull_modifiers:
  - +½ for each PC who escapes a Game Ending result, if they proved decent people.
  - +1 if the PCs act on the cause of the horror.
  - +1 if someone is heroic.
  - "-1/+1 if no PC survives: minus if they proved decent, plus if not."
special_rules:
  - name: Good Karma
    text: At the end of Act Two, a PC who has behaved decently purges tokens on 4 or more.
    easier_purge: {act: two, "on": 4, when: has behaved decently}
