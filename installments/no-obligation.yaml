title: No Obligation
frame: false-pretences
players: 2
minutes: 35
authors: [Gravepress]
license: CC0-1.0
version: "1.0"
blurb: Two bogus woodworm men always find an infestation, because they bring it with them. At last, a grateful customer.
content_warnings: [insects, heart failure, confined spaces]
primary_characters:
  - name: Sid Varley
    background: Does the talking, and sprays cold tea at nine guineas a room. Keeps a deathwatch beetle in a matchbox over his heart.
  - name: Clifford Nunn
    background: Does the crawling, and carries the second beetle. He reared both, and they answer when he taps a pencil.
supporting_characters:
  - name: Miss Averill
    traits: F0, B2, T1, G2
    description: Remembers the Crimean War. Wants them gone by dusk, without their beetles.
skull_modifiers:
  - frame
  - +1 if a PC saves his partner's beetle first.
  - +½ if anyone refuses the money.
sections:
  Quick Summary: |
    A deathwatch carried next to the heart takes charge of its owner's remaining years. Once it bores into Miss Averill's
    house, they are hers. She hires only frauds, since an honest firm would bring poison and no beetles. The PCs have
    until dusk to get theirs back alive.
  Intro from the Grave Hag: |
    > [!read-aloud]
    > Come in, my little grubs! Tonight's tale is terribly *boring*. Two rogues are about to meet an old lady, and learn
    > that they were the lesser of two *weevils*.
  "Act One: A Free Survey": |
    > [!read-aloud]
    > The hall is black oak from floor to ceiling. There is no clock, but something is ticking, very slowly.

    [[Miss Averill]] can barely lift her head. She sniffs the spray, smiles, and asks whether they would like to be left
    alone with the panelling. If they keep their beetles, she takes their coats.

    ```intention
    goal: Plant the beetles and name a price
    trait: tongue
    against: Miss Averill
    success: She pays double, and asks how old they are.
    failure: She pays by cheque, and asks whether their fathers were long-lived.
    ```
  "Act Two: Signs of Activity": |
    Two brisk new ticks start up in the wall, each in time with a PC's pulse. Miss Averill goes to make tea, without her
    sticks. After every Intention, roll for each PC. Driving away means rolling twice.

    | d6 | He loses |
    |---|---|
    | 1-3 | the colour of his hair, then the hair |
    | 4-5 | a tooth, riddled with tiny holes |
    | 6 | a spoonful of fine dust, from one ear |

    ```intention
    goal: Search the bureau
    trait: brains
    success: They find nine empty matchboxes and her household book.
    failure: She catches them, reads the book aloud, and locks the front door.
    ```

    Either way, hand over [[The Household Book]].

    ```intention
    goal: Coax the rules out of her
    trait: tongue
    against: Miss Averill
    success: She boasts that they reach the heartwood at dusk, and that her own beetle is safe in her locket.
    failure: She mentions dusk, and snaps their pencil.
    ```
  "Act Three: Treatment": |
    The beetles are behind the chimney breast, up a gap a foot wide. Fire or poison kills beetle and owner together.
    Miss Averill, now about forty, follows with the poker.

    ```intention
    goal: Squeeze in and tap a beetle home
    trait: [flesh, guts]
    benefits: {A pencil: 1}
    grave: true
    success: It walks into the matchbox, and the years come back.
    conditional_success: He has a beetle. It is his partner's.
    failure: The ticking moves deeper.
    game_ending: Someone taps his shoulder, and it caves in.
    non_game_ending: He gets it back with eleven years left in it.
    ```

    ```intention
    goal: Snatch the locket that ticks at her throat
    trait: flesh
    against: Miss Averill
    grave: true
    at_risk: both
    success: She will knock both beetles out of the wall herself to have it back.
    failure: She has a young man's arm. He recognises it.
    game_ending: The loser can be swept up with a dustpan.
    ```

    They may leave whole, and never dare sit on a matchbox. They may tread on hers. Or they may take her standing offer,
    which is one beetle back in return for the names of two more firms like theirs.
  "Handout (diary): The Household Book": |
    **1926.** Messrs Gosling, two men. Lasted fourteen years. Drinkers.

    **1940.** A real firm came, with real poison. Set the dog on them.

    **1941.** One man, nice long lifeline. Should see me to 1957.

    **1957.** Very low. Have heard shocking things of Varley and Nunn. Wrote at once.
