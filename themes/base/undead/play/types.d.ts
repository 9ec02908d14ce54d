// The shapes that the modules share. Names in snake_case come from the compiler as they are.

import type { Session as AnySession } from "../../play/session.js";
import type * as shell from "../../play/types.js";

export type Outcome = "success" | "partial" | "failure";
export type Harm = "" | "holy" | "fire" | "bane";
export interface Term {
  reason: string;
  amount: number;
}

// What the build supplies.

export interface Rulebook {
  hit_points: number;
  armour_penalty: number;
  need_bonus: number;
  need_reward: number;
  need_reward_rolls: number;
  narration_sentences: number;
  narration_bonus: number;
  triumph_above: number;
  triumph_bonus: number;
  solo_triumph_bonus: number;
}

export interface Playbook {
  name: string;
  damage: string;
  magic: string;
  magic_is_optional: boolean;
  magic_damage: string;
  incorporeal: boolean;
}

interface Body {
  name: string;
  armour: { total: number; from_behind: number };
  incorporeal: boolean;
}

export interface Level {
  stat: string;
  power: string;
}

export interface Sheet extends Body {
  levels: Level[];
  playbook: Playbook;
  stats: Record<string, number>;
  need: string;
  banes: string[];
  hit_points: number;
  penalty: number;
  magic: string;
}

export interface NpcSheet extends Body {
  innocent: boolean;
  prey: boolean;
  secret: boolean;
  hit_points: number | null;
  damage: string;
  harm: string[];
}

export interface Attempt extends shell.Written {
  stat: string[];
  modifier: number;
  reasons: Record<string, number>;
  who: string[];
  need: string[];
  anyones_need: boolean;
  against: string[];
  attack: boolean;
  feed: boolean;
  consent: boolean;
  from_behind: boolean;
}

export interface Story extends shell.Story {
  rules: Rulebook;
  stats: string[];
  playbooks: Playbook[];
  pcs: Sheet[];
  npcs: NpcSheet[];
  rolls: Attempt[];
}

// What play changes.

/** It lasts for as many more `rolls`. */
export interface Bonus extends Term {
  rolls: number;
}

/** `playbook` is for one that a player made. `adjusted` has what is added by hand to a stat, or to `armour`. */
export interface Pc extends shell.Entry {
  playing: boolean;
  playbook: string;
  lost: number;
  fate: "" | "down" | "destroyed" | "retired" | "a mentor";
  felledBy: Harm;
  bonuses: Bonus[];
  /** Their last roll, until it is narrated. On a forum that may be days later. */
  toNarrate: "" | "roll" | "triumph";
  /** `written` is how many levels like it there were before. */
  levels: (Level & { magic: string; written: number })[];
  adjusted: Record<string, number>;
  burdened: boolean | null;
}

export interface Npc extends shell.Entry {
  lost: number;
  revealed: boolean;
}

/** `terms` are fixed when the `dice` fall: the player's two, and then the GM's. */
export interface Roll extends shell.Roll {
  who: string;
  stat: string;
  modifier: number;
  need: boolean;
  terms: Term[];
  dice: number[][];
  consent: boolean;
}

/** An `attacker` of “” is anything else, such as a fall. `amount` is for one with no damage of its own. */
export interface Blow {
  attacker: string;
  target: string;
  byMagic: boolean;
  behind: boolean;
  harm: Harm;
  consent: boolean;
  amount: number;
  throughArmour: boolean;
}

export interface Game {
  pcs: Pc[];
  npcs: Npc[];
  played: shell.Played[];
  roll: Roll | null;
  blow: Blow | null;
  /** The choices for a level that is being gained. */
  level: { who: string; stat: string; magic: string } | null;
}

export type Table = shell.Table<Story, Game>;
export type Session = AnySession<Story, Game>;
