// The shapes that the modules share. Names in snake_case come from the compiler as they are.

import type { Session as AnySession } from "../../play/session.js";
import type * as shell from "../../play/types.js";

export type Kind = "action" | "reaction" | "weapon" | "luck";

// What the build supplies.

/** An Action has `circles`, and a weapon an `action` and `bonus_dice`. */
export interface Part {
  name: string;
  locked: boolean;
  unlock: string;
  doom: string;
  circles?: number | null;
  action?: string;
  bonus_dice?: number;
}

export interface Sheet {
  name: string;
  motive: string;
  fear: string;
  actions: Part[];
  reactions: Record<string, number | null>;
  weapons: Part[];
  stakes: Part[];
  boxes: { adrenaline: number; trauma: number };
}

/** All that bears on a pool, apart from what is rolled. */
export interface Terms {
  advantage: number;
  disadvantage: boolean;
  flow: boolean;
  blessed: boolean;
  cursed: boolean;
  need: number;
  directors_dice: boolean;
  no_risk: boolean;
  harm: boolean;
}

export interface Written extends shell.Written, Terms {
  kind: Kind;
  choices: string[];
  luck_dice: number;
  who: string[];
  motive: boolean | string[];
  circumstances: { reason: string; dice: number }[];
}

export interface Story extends shell.Story {
  pcs: Sheet[];
  /** For a character that a player makes. */
  blank: Sheet;
  threat: string;
  rolls: Written[];
}

// What play changes.

/** What has happened to a part. One that a correction has taken off the sheet is `missing`. */
export interface Marks {
  name: string;
  torn?: boolean;
  doom?: "" | "doomed" | "destroyed";
  unlocked?: boolean;
  blacked?: boolean;
  missing?: boolean;
}

/** `owes` are Sacrifices that Trauma has forced. `range` is 0 for Close, 1 for Far and 2 for Out of the Scene. */
export interface Pc extends shell.Entry {
  playing: boolean;
  adrenaline: number;
  trauma: number;
  owes: number;
  dead: boolean;
  marks: Marks[];
  gained: Part[];
  /** The Motive or the Fear that the Black Marker has written over the sheet's. */
  overwritten: Record<string, string>;
  /** The names that were on the sheet when it was last seen, so that a correction can tell which are new. */
  known?: string[];
  /** Set by hand, in place of the sheet's. */
  circles: Record<string, number>;
  range: number;
  moved: boolean;
  acted: boolean;
}

/** `means` is an Action, a Reaction, a weapon or Luck. `pool` is fixed when the `dice` fall. */
export interface Roll extends shell.Roll, Terms {
  who: string;
  means: string;
  luck: number;
  motive: boolean;
  circumstances: number;
  pool: number;
  dice: number[];
  rerolling: boolean;
  /** The result that a Devil Deal has put in the place of the dice's. */
  dealt: "" | "success" | "failure";
}

export interface Deal {
  who: string;
  /** The writer's words, or the Director's. The game's own are in English, and are shown from the fields below. */
  terms: string;
  /** Of the roll that was turned into a Success. */
  goal?: string;
  means?: string;
  injury?: string;
  /** Whether it is paid by turning a later Success into a Failure. */
  isFailure: boolean;
}

export interface Game {
  pcs: Pc[];
  played: shell.Played[];
  roll: Roll | null;
  deals: Deal[];
  threatTrauma: number;
  /** Whose turn it is in a Life-or-Death scene, and how many times a roll has been asked for. */
  up: { who: string; asked: number } | null;
  /** A Life-or-Death scene. In round 0, the ranges are being set. */
  fight: { round: number; threatDue: boolean } | null;
}

export type Table = shell.Table<Story, Game>;
export type Session = AnySession<Story, Game>;
