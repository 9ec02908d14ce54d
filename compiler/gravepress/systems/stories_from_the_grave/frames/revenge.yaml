kind: frame
title: Revenge
premise: A wrong has been done, and the PC means to see it paid for.
best_for: 1
acts:
  one: The PC is wronged.
  two: The PC lays a plan, and gathers what it needs.
  three: The blow falls, though not always where it was aimed.
skull_modifiers:
  - +1 if the wrongdoer gets what is coming to them.
  - +1 if the method is inventive.
  - +1 if a player ever chooses a Controlled Failure.
  - -1 if Act Three passes without a Failure.
