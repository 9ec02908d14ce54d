system: horror-cards
kind: deck
title: Ballistic
size: mini-euro
blurb: Bullets, shot and flying metal.
cards:
  - {title: Furrow, copies: 2, location: arm, tags: [Pain], healing: 2 weeks, text: "It burns like a wire. Take 1 [[Stress]]."}
  - {title: Two Fingers, location: right hand, tags: [Bleeding, Pain], text: "−1 [[Dexterity]], for good."}
  - {title: Clean Through, location: thigh, tags: [Bleeding, Strain], healing: 2 months, text: You can walk only with help.}
  - {title: Shattered Shin, location: left leg, tags: [Pain, Strain], healing: 6 months, text: "You fall, and cannot stand."}
  - {title: Lodged, location: shoulder, tags: [Bleeding], healing: 3 months, text: The arm hangs useless.}
  - {title: Centre Mass, copies: 2, location: chest, tags: [Bleeding], text: "Draw 1 [[Torso]]."}
  - {title: Above the Ear, location: head, tags: [Bleeding], text: "Draw 1 [[Head]]."}
