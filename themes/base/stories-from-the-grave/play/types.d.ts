// The shapes that the modules share. Names in snake_case come from the compiler as they are.

type Act = "one" | "two" | "three";
type Band = "failure" | "partial" | "success";
type Outcome = "success" | "conditional_success" | "controlled_failure" | "failure";
type AtRisk = "pc" | "opponent" | "both";
type Ratings = Record<string, number>;
type Notes = Record<string, string[]>;

type Chance = import("../../play/types.js").Chance;
/** A `circumstance` is one of the writer's Obstacles or Benefits. A written `reason` is English, and `shown` translated. */
interface Term {
  reason: string;
  shown?: string;
  amount: number;
  circumstance?: boolean;
}

// What the build supplies. It never changes in play.

interface Rulebook {
  traits: string[];
  trait_options: Record<string, number[]>;
  partial_from: number;
  success_from: number;
  most_extra_opponents: number;
  contest_setback: number;
  game_ending_up_to: number;
  tokens_per_grave_penalty: number;
  pool_beyond_players: number;
  boost: number;
  background_boost: number;
  descriptor_boost: number;
  tokens_per_after_boost: number;
  flaw_penalty: number;
  most_keeper_penalties: number;
  tokens_per_reroll: number;
  purge_from: number;
  most_skulls: number;
  act_three_penalty: number;
  after_boosting: boolean;
  mundane_always_game_ending: boolean;
}

interface Effects {
  rating_modifier?: { trait?: string; tag?: string } & Partial<Record<Act, number>>;
  reroll_highest?: { act?: Act; grave_only?: boolean };
  easier_purge?: { act?: Act; on: number; when?: string };
  collect_token?: { act?: Act; event: string; who?: "everyone" | "involved" };
  countdown?: { two_per_living_pc?: number; three?: number };
  secret_killer?: boolean;
  killer_dice?: boolean;
  killer_passes?: boolean;
}

interface Sheet {
  name: string;
  optional: boolean;
  traits: Ratings;
  abilities: Ratings;
  enhancements: Ratings;
  descriptors: Notes;
  flaws: Notes;
}

interface Sc {
  name: string;
  rating: number | null;
  traits: Ratings;
  abilities: Ratings;
}
interface SkullModifier {
  name: string;
  amounts: number[];
  repeatable: boolean;
}

/** `name` is the goal, made unique. `sums` leave out the special rules, which follow the Act being played. */
interface Intention {
  name: string;
  goal: string;
  act: Act | null;
  traits: string[];
  who: string[];
  against: string[];
  count: number;
  betweenPcs: boolean;
  using?: string | null;
  usingRating?: number | null;
  grave: boolean;
  atRisk: AtRisk;
  tags: string[];
  sums: { traits: string[]; terms: Term[] }[];
}

interface Story {
  id: string;
  title: string;
  rules: Rulebook;
  specialRules: { name: string; effects: Effects }[];
  pcs: Sheet[];
  scs: Sc[];
  clues: { name: string }[];
  skulls: SkullModifier[];
  intentions: Intention[];
  /** The words of a built-in frame, by their English. */
  translations?: Record<string, string>;
}

// What play changes. It is saved as JSON, and refers to the story only by name.

/**
 * `traits`, `notes` (the Descriptors) and `flaws` are what the player chose, where the writer did not.
 * `cleared` is having used a Killer Die as an innocent, and stays so if the PC later becomes the killer.
 */
interface Pc {
  name: string;
  playing: boolean;
  player: string;
  traits: Ratings;
  notes: Notes;
  flaws: Record<string, string>;
  tokens: number;
  out: boolean;
  flawUsed: boolean;
  setback: boolean;
  cleared: boolean;
  deserving: boolean;
  purged: number[];
}

/**
 * One PC's part in a roll. `rating` and `modifier` are fixed when `dice` fall; `due` are dice to be rolled again.
 * `unmasked` and `cleared` are what its Killer Die showed.
 */
interface Side {
  pc: string;
  trait: string;
  obstacles: number;
  benefits: number;
  boosts: number;
  exploits: string[];
  flaw: boolean;
  penalties: number;
  setback: boolean;
  killerDie: boolean;
  rating: number;
  modifier: number;
  dice: number[];
  marked: number[];
  due: number[];
  forced: boolean;
  unmasked: boolean;
  cleared: boolean;
}

/** `heir` is the PC who became the killer by it, which is a secret while the killer is. */
interface GraveRoll {
  name: string;
  dice: number[];
  change: number;
  ending: boolean;
  heir: string | null;
}

/**
 * `written` names the story's Intention, or is null for one that is made up. Two `sides` are PC against PC.
 * `waived` are the writer's Obstacles and Benefits that do not hold. `sum` is for noticing a correction to them.
 */
interface Roll {
  written: string | null;
  goal: string;
  against: string[];
  using: string;
  count: number;
  grave: boolean;
  atRisk: AtRisk;
  tags: string[];
  waived: string[];
  sum: string;
  sides: Side[];
  choice: Outcome | null;
  graveRolls: GraveRoll[];
}

interface Game {
  phase: "setup" | "act" | "interval" | "end";
  act: Act;
  lastSkulls: number | null;
  pool: number;
  pcs: Pc[];
  scs: { name: string }[];
  roll: Roll | null;
  played: { name: string; result: string }[];
  clues: { name: string; found: boolean; understood: boolean }[];
  /** Each tick is an index into `amounts`. */
  skulls: { name: string; amounts: number[]; ticks: number[] }[];
  unlistedSkulls: number;
  /** Whether the final score has been asked for. */
  scored: boolean;
  killer: string | null;
  killerKnown: boolean;
  countdown: number | null;
  unmatched: import("../../play/types.js").Unmatched[];
}

/** What every rule needs. */
interface Table {
  story: Story;
  game: Game;
}

type Session = import("../../play/session.js").Session<Story, Game>;

/** The score of the last story that was finished in this browser. */
interface LastScore {
  title: string;
  skulls: number;
}
