system: horror-cards
kind: deck
title: Check
size: poker
blurb: Eighteen cards that decide whether it works, and what else happens.
cards:
  - title: Clean Result
    copies: 3
    success: true
    text: You do what you set out to do.
    flavour: Within normal limits.
  - title: Better Than Hoped
    success: true
    side_effect: good
    text: You succeed, and it steadies you. Lose 1 [[Stress]].
  - title: Complication
    success: true
    side_effect: bad
    text: You succeed, but it is loud or slow, or something breaks. The GM says which.
  - title: Through the Pain
    success: true
    side_effect: bad
    text: You succeed. If the task could hurt you, draw 1 [[Wound]] of the kind that fits. If not, take 1 [[Stress]].
  - title: Incidental Finding
    copies: 2
    side_effect: good
    text: You notice something else. Ask the GM one question about what is in front of you, and get a true answer.
  - title: Tremor
    copies: 2
    side_effect: bad
    text: Your body gives you away. Take 1 [[Stress]], or 2 if you hold any [[Pain]].
  - title: Grit Your Teeth
    copies: 2
    conditional: true
    text: You may take 2 [[Stress]]. If you do, you succeed.
  - title: Second Opinion
    redraw: true
    text: You may take 1 [[Stress]] to draw one more card.
  - title: No Change
    copies: 5
    text: This card does nothing.
    flavour: Continue to observe.
