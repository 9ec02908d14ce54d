system: horror-cards
kind: deck
title: Shock
size: mini-euro
blurb: What the body does before the mind catches up.
cards:
  - title: Rooted
    copies: 2
    text: You cannot leave this spot until someone touches you. With two, they must drag you.
  - title: Bolt
    copies: 2
    text: Run for the nearest way out, alone. With two, drop what you carry.
  - title: Shaking Hands
    copies: 2
    text: −1 [[Dexterity]], to no less than 0, for each copy that you hold.
  - title: Scream
    copies: 2
    text: Everything in the building knows where you are. With two, you cannot stop.
  - title: Tunnel Vision
    copies: 2
    text: You see only what frightened you. With two, you hear nothing else either.
  - title: Sick
    tags: [Strain]
    text: You double over, and are last to act until this passes.
  - title: Terribly Calm
    text: Draw one more card on your next check. Then take 1 [[Stress]].
