format: 1
title: Tales from the Gravepress
packs:
  - title: Working Late
    subtitle: Four tales of honest labour
    editors: [Gravepress]
    publisher: The Gravepress
    blurb: |
      A diver who will not stay down. A lunch that will not be delivered. An inspector found wanting, and a colleague who
      draws his wages without the trouble of existing.

      Here are four evenings of horror for *Stories from the Grave*, about people who only wanted to finish the job and go
      home. Each comes with its cast, its props and the exact odds of every roll, and can be run after one reading.
    front: [how-to-use-this-book, safety-at-the-table]
    installments: [home-cooking, a-quick-passage-home, short-weight, our-mr-dunnage]
    back: [about-this-book]
    index: true
  - title: Party of One
    subtitle: Two tales for a Grave Keeper and one player
    blurb: >-
      A reader in a Havana cigar factory, and a daughter who has mislaid twelve years. Each has one evening to put things
      right, and nobody else to blame.
    installments: [the-reader-of-la-paciencia, to-be-called-for]
    leave_out: [frames, blank-sheets]
  - title: Stories from the Grave
    installments:
      - a-quick-passage-home
      - home-cooking
      - no-obligation
      - our-mr-dunnage
      - short-weight
      - sixty-eight-below
      - the-reader-of-la-paciencia
      - to-be-called-for
  - {title: Sacrifice, installments: [everybody-off-the-floor]}
  - {title: Undead, installments: [the-corpse-road]}
  - {title: When Darkness Falls, installments: [the-pumps-at-sallow-drove]}
  - {title: Horror Cards, installments: [the-earlier-film]}
