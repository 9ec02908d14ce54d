system: horror-cards
kind: deck
title: Discretionary
size: poker
blurb: Harm that the GM picks out by hand. Never shuffle this deck.
cards:
  - title: Exhausted
    copies: 2
    tags: [Strain]
    healing: a night's sleep
    text: You may not add a skill to a check of [[Physique]]. With two, to any check.
  - title: Smoke in the Lungs
    copies: 2
    tags: [Strain]
    healing: 3 days
    text: You cough whenever you try to hide. With two, −1 [[Physique]].
  - title: Dose
    copies: 3
    tags: [Strain]
    healing: 1 month
    text: One is a taste of metal. With two, −1 [[Physique]]. With three, you die within the week.
  - title: Supernumerary
    copies: 2
    tags: [Pain]
    text: You have a bone that you did not have before; say where. With two, it has a joint, and the GM may move it once a scene.
    flavour: Not present on the earlier film.
