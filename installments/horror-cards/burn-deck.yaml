system: horror-cards
kind: deck
title: Burn
size: mini-euro
blurb: Flame, current, acid and rays.
cards:
  - {title: Weeping Blisters, copies: 3, location: arm, degree: 2, tags: [Pain], healing: 3 weeks, text: "Take 1 [[Stress]] when anything grips you here."}
  - {title: Flash, location: face, degree: 2, tags: [Pain], healing: 2 weeks, text: You see only shapes until the scene ends.}
  - {title: Skinned Palm, copies: 2, location: hand, degree: 2, tags: [Pain], healing: 3 weeks, text: "To keep a grip, check [[Physique]] minus [[Pain]]."}
  - {title: White Leather, location: leg, degree: 3, tags: [Strain], healing: 4 months, text: "It does not hurt at all. Take 1 [[Stress]]."}
  - {title: Shirt Fused On, location: chest, degree: 3, tags: [Strain], healing: 6 months, text: "Draw 1 [[Torso]]."}
  - {title: To the Bone, location: hand, degree: 4, text: "The hand is lost. −1 [[Dexterity]], for good."}
