system: horror-cards
kind: deck
title: Insanity
size: poker
blurb: Ways of coping that do not stop when the danger does.
cards:
  - title: The Count
    copies: 2
    text: Count the people present whenever you enter a room, or take 1 [[Stress]]. With two, you never get the same number twice.
  - title: Not My Hand
    text: One of your hands is someone else's. Take 1 [[Stress]] whenever you must use it for fine work.
    flavour: It is a very good copy.
  - title: Lights On
    copies: 2
    text: Take 1 [[Stress]] to go into the dark. With two, take 1 to close your eyes.
  - title: Lost Minutes
    text: Once a scene, the GM may say that you are somewhere else nearby, holding something.
  - title: A Simple Explanation
    text: Say what is really going on; it must be ordinary. Take 1 [[Stress]] whenever you act as if it were not so.
  - title: Stand-In
    text: Choose a companion. They have been replaced. You cannot accept their help.
    flavour: The ears are wrong.
  - title: Already Dead
    text: Ignore all [[Pain]]. You see no reason to run from anything, or to have a [[Wound]] treated.
