kind: frame
title: False Pretences
premise: The PCs are swindlers, and their victim has reasons for letting them in.
best_for: 1-2
acts:
  one: The PCs make their pitch, and it goes a little too well.
  two: They learn what they were really wanted for.
  three: They must do in earnest what they only pretended to do, or pay.
skull_modifiers:
  - +1 if a PC is undone by a trick of their own trade.
  - +1 if a PC tells the truth when it costs them something.
  - +½ for each new lie told to prop up an old one.
  - -1 if the PCs leave with the money and without a scratch.
special_rules:
  - name: Wearing Thin
    text: Patter does not last. Tongue Intentions take -1 to the rating in Act Two, and -2 in Act Three.
    rating_modifier: {trait: tongue, two: -1, three: -2}
