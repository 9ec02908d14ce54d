system: horror-cards
kind: deck
title: Blunt
size: mini-euro
blurb: Falls, fists and closing doors.
cards:
  - {title: Deep Bruise, copies: 3, location: thigh, healing: 1 week, text: "Only a stiffness. With two or more, you cannot run."}
  - {title: Turned Ankle, copies: 2, location: foot, tags: [Strain], healing: 2 weeks, text: "To run, check [[Physique]] minus [[Strain]]."}
  - {title: Broken Wrist, location: hand, tags: [Pain], healing: 6 weeks, text: That hand can hold nothing.}
  - {title: Out of Joint, location: shoulder, tags: [Pain], healing: 3 weeks, text: "−1 [[Physique]] until someone puts it back."}
  - {title: Body Blow, location: chest, tags: [Strain], healing: 1 week, text: "Draw 1 [[Torso]]."}
  - {title: Crack on the Skull, location: head, tags: [Pain], healing: 1 week, text: "Draw 1 [[Head]]."}
