kind: bestiary
title: The Fifth Update
blurb: The spirits, beasts, powers, spells and tables that any scenario can call on by name.
families:
  - name: Spirit
    also_called: Elemental
    powers: [Cause Fear, Cause Panic, Dormant, Immune to Psychology, Immunity,
             Weapon Immunity (except against its weakness), Wrath]
    text: Its own powers do not harm it, unless it chooses.
    human_form: Human Form
monsters:
  - {name: Air Spirit, also_called: Air Elemental, family: Spirit,
     att: 8, def: 2, arm: 2, act: 4, int: 7, move: 6, hits: 8, damage: 1d6,
     powers: [Wind Tunnel, Tornado, Hoover, Wall of Wind], active_with: wind, double_damage: explosives,
     human_form: {name: Meteorologist, powers: [Lab Whiz, Predict Weather]}}
  - {name: Earth Spirit, also_called: Earth Elemental, family: Spirit,
     att: 7, def: 0, arm: 4, act: 3, int: 10, move: 5, hits: 10, damage: 1d6+2,
     powers: [Rocky Path, Earth Quake, Tremor, Wall of Rock], active_with: solid earth, double_damage: explosives,
     human_form: {name: Geologist, powers: [Lab Whiz, Climb]}}
  - {name: Fire Spirit, also_called: Fire Elemental, family: Spirit,
     att: 8, def: 4, arm: 0, act: 3, int: 6, move: 4, hits: 8, damage: 1d6+4,
     powers: [Burn Baby Burn, Wildfire, Immolate, Wall of Fire], active_with: "a large fire, lava or hot sun",
     double_damage: water, human_form: {name: Vulcanologist, powers: [Lab Whiz, Asbestos]}}
  - {name: Water Spirit, also_called: Water Elemental, family: Spirit,
     att: 7, def: 0, arm: 2, act: 3, int: 8, move: 3, hits: 6, damage: 1d6,
     powers: [Driving Rain, Drown, Tide, Whirlpool Wall], active_with: a body of water or heavy rain,
     double_damage: fire, human_form: {name: Marine Biologist, powers: [Lab Whiz, Immunity]}}
  - {name: Wood Spirit, also_called: Wood Elemental, family: Spirit,
     att: 7, def: 3, arm: 3, act: 2, int: 9, move: 4, hits: 10, damage: 1d6,
     powers: [Inter, Hold Fast, Seed Storm, Wall of Thorns], active_with: trees, double_damage: [acid, fire],
     human_form: {name: Tree Surgeon, powers: [First Aid, Immunity]}}
  - {name: Human Form, att: 7, def: 1, arm: 0, act: 3, int: 10, move: 4, hits: 6, damage: 1, powers: Transform,
     description: Any spirit in disguise. Its own card adds the powers of its profession.}
  - {name: Minotaur, att: 8, def: 2, arm: 2, act: 3, int: 5, move: 5, hits: 10, damage: 1d6,
     powers: [Follow-through, See You Jimmy]}
  - {name: Jackanape, att: 8, def: 2, arm: 1, act: 3, int: 5, move: 5, hits: 6, damage: 1d6,
     powers: [Climb, The Gangly Arm, Swing Out Sister]}
  - {name: Nuggy Bug, att: 8, def: 2, arm: 4, act: 3, int: 3, move: 4, hits: 8, damage: 1d6,
     powers: [Nuggy Bug Boogie, Achilles Heel (tail)]}
  - {name: Vampyre, base_game: true}
powers:
  - name: Achilles Heel
    effect: A model in base contact with the weak spot may strike at it, at −2. Any damage that gets past the armour kills.
  - name: Asbestos
    effect: Heat weapons do it no harm.
  - name: Burn Baby Burn
    effect: Sets an object alight, for 1d6 each turn; the victim saves Int. Immersion puts the fire out, and so does one person for each turn that it has burned.
    save: Int
  - name: Dormant
    effect: It keeps its human form until what makes it active is present.
  - name: Driving Rain
    effect: Within 10″, models move at half rate and roll at −2.
  - name: Drown
    effect: The victim saves Int or takes d6. A Vampyre that fails is vaporised.
    save: Int
  - name: Earth Quake
    effect: Opens a trench 10″ long and 2″ wide. Anyone caught saves Move on a d12 or takes 1d6.
    save: Move
  - name: Hold Fast
    effect: The victim cannot act, and saves Att each turn to break free, at +2 with a blade.
    save: Att
  - name: Hoover
    effect: The victim saves Hits on a d12 or is lifted off the table, to come down somewhere at random next turn. Roll for each item as well.
    save: Hits
  - name: Immolate
    effect: Sets a living creature alight, for 1d6 each turn; the victim saves Int. Immersion puts the fire out, and so does one person for each turn that it has burned.
    save: Int
  - name: Inter
    effect: Buries the victim, who saves Int, and can last as many turns as their Att. Digging them out takes one person for each turn spent underground.
    save: Int
  - name: Nuggy Bug Boogie
    effect: Whoever it hits is thrown d6″ and bashed.
  - name: Predict Weather
    effect: Natural weather has no effect on it.
  - name: Rocky Path
    effect: Within 10″, models move at half rate. Their rolls are unchanged.
  - name: Seed Storm
    effect: Within 10″, models move at half rate and roll at −1.
  - name: Swing Out Sister
    effect: It passes freely from tree to tree, where they stand within 2″ of each other.
  - name: Tide
    effect: It picks one source of water, which may not be rain. Everyone within 10″ of that is bashed.
  - name: Tornado
    effect: It steers a whirlwind of 2″ radius d6″ each turn, for d6 turns. Anyone who fails to dodge it, as they would a ramming vehicle, takes 1d6−2 and is bashed.
  - name: Tremor
    effect: Play the base game's event card of this name.
  - name: Wall of Fire
    effect: A ring of 10″ radius. Whoever crosses takes d6 and suffers Burn; a Vampyre is destroyed.
  - name: Wall of Rock
    effect: A ring of 10″ radius, which nothing can cross.
  - name: Wall of Thorns
    effect: A ring, whose radius the rules do not give. Whoever crosses takes d6 and suffers Impale.
  - name: Wall of Wind
    effect: A ring of 10″ radius. Whoever crosses is thrown 2d6″, takes 1d6 and is bashed.
  - name: Whirlpool Wall
    effect: Whoever crosses suffers Drown on a 5 or 6. It destroys Vampyres.
  - name: Wildfire
    effect: It makes a dash of 2d6. Everyone that it passes through takes 1d6−2 and suffers Burn.
  - name: Wind Tunnel
    effect: Everyone in a strip 10″ long and 2″ wide is bashed.
  - name: Wrath
    effect: If anyone harms its element, it transforms and attacks them.
  - {name: Cause Fear, base_game: true}
  - {name: Cause Panic, base_game: true}
  - {name: Climb, base_game: true}
  - {name: First Aid, base_game: true}
  - {name: Follow-through, base_game: true}
  - {name: Immune to Psychology, base_game: true}
  - {name: Immunity, base_game: true}
  - {name: Impale, base_game: true}
  - {name: Lab Whiz, base_game: true}
  - {name: See You Jimmy, base_game: true}
  - {name: The Gangly Arm, base_game: true}
  - {name: Transform, base_game: true}
  - {name: Weapon Immunity, base_game: true}
spells:
  - name: Sunburst
    alignment: good
    range: the whole table
    duration: 1 turn
    modifier: -3
    effect: Each Vampyre saves Int and Att or is vaporised; one that survives turns to gas or goes indoors. Lycanthropes revert until next turn, the living dead take 1d6, and visitations are banished.
    save: [Int, Att]
  - name: Grab, Twist & Pull
    alignment: good or vile
    range: 10″ radius
    modifier: -2
    modifier_note: +2 for a female caster
    effect: Its targets save Att or are bashed. The good form strikes male humanoids, Vampyres among them, who are not Characters; the vile form strikes male Characters.
    perfect: The saves are at −1.
    fumble: The good form strikes male Characters as well.
    save: Att
  - name: Allergy
    alignment: vile
    range: 10
    effect: "One Character must stay 10″ away from something. Roll a d6: 1, a location; 2, a Character; 3, a monster; 4, an item; 5, a special item; 6, two of these."
  - name: Fools Gold
    alignment: vile
    range: 20
    effect: One magic item or tome is ruined.
  - name: Spirit of Vengeance
    alignment: vile
    range: one human cultist
    duration: d6 turns
    modifier: 1
    effect: The cultist is immune to fear and panic, and gains 2 actions, +4 to each of Att, Def and Arm (11 at most), and +1d6 in close combat.
    fumble: The nearest Character gains all this instead.
cults:
  - {name: Bast, enemies: McDe’ath}
  - {name: McDe’ath}
  - {name: Red Redemption, enemies: Yaboo}
  - {name: Yaboo}
motivations:
  - name: Foraging
    effect: It roams within 10″, and fights only when attacked.
  - name: Looking for food
    effect: Of the creatures that it can see, it hunts the one with the fewest Hits.
  - name: Looking for love
    effect: It searches for a mate, with +4 Att against whoever hinders it. It fights a rival until one of them is wounded.
tables:
  - name: Weather
    text: |
      | 2d6 | Weather | Effect |
      |---|---|---|
      | 1–2 | Full moon | Ranges +25%, rounded up. Searches +1. |
      | 3–7 | Clear | None. |
      | 8–9 | Light rain | None. |
      | 10 | Heavy rain | Ranges −25%, rounded down. Searches −1. |
      | 11 | Thunder | As heavy rain. The living move 1″ less per action, and attack at −1. Fog clears. |
      | 12 | Lightning | As thunder, and play a lightning strike event. |
  - name: Wind
    text: |
      | 2d6 | Wind |
      |---|---|
      | 1–4 | Still |
      | 5–9 | Light |
      | 10–11 | Gale |
      | 12 | Hurricane |

      Any wind clears fog, as do thunder and lightning. A gale, a hurricane or a tornado removes any Vampyre that has turned to gas.
  - name: Wind Direction
    text: |
      | d12 | Direction |
      |---|---|
      | 1–8 | 1 N, 2 NE, 3 E, 4 SE, 5 S, 6 SW, 7 W, 8 NW |
      | 9–10 | Roll again |
      | 11–12 | A tornado |
  - name: Attack on Sight
    text: |
      | d6 | Enemy cults |
      |---|---|
      | 1–2 | Wait for help, and roll again |
      | 3–4 | Follow, and ambush next turn |
      | 5–6 | Charge |
  - name: Neutral Cults
    text: |
      | d6 | Neutral cults |
      |---|---|
      | 1–2 | Help for a turn; roll again next turn |
      | 3–4 | Ignore each other; roll again next turn |
      | 5–6 | Roll as enemy cults |
