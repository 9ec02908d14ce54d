system: horror-cards
kind: deck
title: Cut
size: mini-euro
blurb: Blades, glass and teeth.
cards:
  - {title: Nicked, copies: 2, location: hand, healing: 4 days, text: You leave a print on all that you touch.}
  - {title: Laid Open, copies: 2, location: arm, tags: [Bleeding], healing: 3 weeks, text: "Until it is bound, take 1 [[Stress]] each scene."}
  - {title: Tendon, location: foot, tags: [Pain, Strain], healing: 3 months, text: The foot drags. You cannot run.}
  - {title: Artery, location: thigh, tags: [Bleeding], healing: 6 weeks, text: "Unless it is tied off before the next scene ends, you die."}
  - {title: Scalp Flap, location: head, tags: [Bleeding], healing: 2 weeks, text: "Blood runs into your eyes. If it was a heavy blade, draw 1 [[Head]]."}
  - {title: Under the Ribs, copies: 2, location: abdomen, tags: [Bleeding], healing: 2 months, text: "Draw 1 [[Torso]]."}
