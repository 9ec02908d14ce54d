system: horror-cards
kind: deck
title: Head
size: mini-euro
blurb: What a blow does once it is through the skull.
cards:
  - {title: Ringing, copies: 2, healing: 1 day, text: "You hear only shouts. With two, nothing."}
  - {title: Concussion, copies: 2, tags: [Strain], healing: 2 weeks, text: "−1 [[Dexterity]] for each copy. The last minute is gone."}
  - {title: Out Cold, healing: 1 scene, text: You drop where you stand.}
  - title: Lucid Interval
    text: You feel fine. Without surgery, you die in three hours.
    flavour: One pupil is larger.
