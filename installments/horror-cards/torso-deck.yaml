system: horror-cards
kind: deck
title: Torso
size: mini-euro
blurb: Damage that does not show from outside.
cards:
  - {title: Winded, copies: 2, tags: [Strain], healing: 1 scene, text: You can only whisper.}
  - {title: Cracked Ribs, copies: 2, tags: [Pain, Strain], healing: 6 weeks, text: "To lift or climb, first check [[Physique]] minus [[Pain]]."}
  - {title: Collapsed Lung, tags: [Strain], healing: 2 months, text: "−1 [[Physique]]. You cannot run or shout."}
  - title: Filling Up
    tags: [Bleeding]
    text: As each scene ends, check [[Physique]] minus your other [[Bleeding]]. If you fail or cannot draw, you die. Only surgery removes this card.
