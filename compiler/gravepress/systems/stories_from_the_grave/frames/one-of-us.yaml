kind: frame
title: One of Us
premise: There is a killer among the PCs, and not even the killer knows who.
best_for: 4+
acts:
  one: A common enemy strikes. As the Act ends, announce that it is one of the PCs.
  two: The PCs hunt for the killer. A clue counts as found once it is understood.
  three: The killer hunts the PCs.
needs: [clues, killer]
skull_modifiers:
  - +½ for each clue that is found.
  - +1 for each PC killed by a PC who is not the killer.
  - +½ for each Killer Die used by someone who is not the killer.
  - +1 if the last survivor is not the killer.
  - +1 if the killer and another PC both live to the end.
special_rules:
  - name: Who is the Killer?
    text: >-
      Before play, seal the trigger and the motive in an envelope. After Act One, write the killer’s name on it and seal
      it in a second. Tell nobody, not even the killer. Once found out, the killer gets the inner envelope and may try
      to kill any PC, in Act Two as well. In Act Three anyone can be killed.
    secret_killer: true
  - name: Time Management
    text: >-
      Once the killer is known, Act Two has one more Intention for each living PC. Act Three has exactly 10, and then
      the survivors are rescued.
    countdown: {two_per_living_pc: 1, three: 10}
  - name: Killer Dice
    text: >-
      A PC who is trying to unmask the killer may roll one more die, drop the lowest, and keep two as usual. This shows
      whether that PC is the killer. An innocent gets no second one, and can now die: in Act Two nobody else can, until
      the killer is known. From then on, only the killer may take them.
    killer_dice: true
  - name: The Killer is Me
    text: Whoever kills the killer becomes the killer.
    killer_passes: true
