// The shapes that the modules share. Names in snake_case come from the compiler as they are.

import type { Session as AnySession } from "../../play/session.js";
import type * as shell from "../../play/types.js";

// What the build supplies.

/** `card` is empty for a monster that has only its name. */
export interface Group {
  monster: string;
  card: string;
  count: { written: string; least: number; most: number };
  human_form: string;
  weapon: string;
  cult: string;
  note: string;
}

/** A row of the roster, a placing (on turn 0) or a clue's guards (on no turn). */
export interface Row {
  name: string;
  turn: number | null;
  location: string;
  models: Group[];
  motivation: string;
  optional?: boolean;
  item?: string;
  note?: string;
}

export interface Clue {
  name: string;
  number: number;
  riddle: string;
  location: string;
  cult: string;
  hides: string;
  protection: string;
  other: string;
  /** The name of its guards' row, if it has any. */
  guards: string;
}

export interface Monster {
  name: string;
  anchor: string;
  line: Record<string, number>;
  human_form: { name: string } | null;
  humanLine: Record<string, number>;
}

/** `role` is the English name of one that the rules call for, whatever a project has called it. */
export interface RollTable {
  name: string;
  role?: string;
  dice: { count: number; sides: number; modifier: number };
  rows: { on: number[]; cells: string[] }[];
  notes: string;
}

export interface Save extends shell.Written {
  save: string;
  die: number;
  modifier: number;
  who: string[];
}

export type Cue = "again" | "hostile" | "still" | "as" | "none" | "human";

/** `shown` has the translation of each built-in name or line, and `cues` the words that play looks for in a writer's. */
export interface Language {
  shown: Record<string, string>;
  cues: Partial<Record<Cue, string[]>>;
}

export interface Story extends shell.Story {
  turns: number;
  rows: Row[];
  clues: Clue[];
  monsters: Monster[];
  motivations: { name: string; effect: string }[];
  cults: { name: string; enemies: string[] }[];
  weather: { name: string; numbers: number[]; effect: string }[];
  tables: RollTable[];
  equalSaves: boolean;
  rolls: Save[];
}

// What play changes.

/** `id` is never used twice. `hits` is set by hand, for one whose line is not known. */
export interface Model {
  id: number;
  monster: string;
  number: number;
  row: string;
  /** Which of its row's groups it came with. */
  group: number;
  /** Its Hits when whole, as last seen, for noticing a correction to them. */
  seenHits?: number | null;
  weapon: string;
  cult: string;
  note: string;
  lost: number;
  hits: number | null;
  human: boolean;
  gone: boolean;
}

/** `who` is a model's id, the name of a monster that is not on the table, or null for a Character, whose stat is `value`. */
export interface Roll extends shell.Roll {
  who: number | string | null;
  stat: string;
  value: number;
  die: number;
  modifier: number;
  face: number;
  target: number;
}

/** `table` is the one to roll on next, if the roll is not settled. */
export interface Meeting {
  cults: [string, string];
  table: string;
  result: string;
  turn: number;
}

export interface Game {
  /** 0 is the set-up. */
  turn: number;
  ended: boolean;
  weather: number | null;
  wind: { force: number | null; direction: number | null };
  /** `brought` are its groups as they were written when they came on. */
  rows: { name: string; state: "" | "in" | "skipped"; brought?: string[] }[];
  clues: { name: string; found: boolean }[];
  monsters: shell.Entry[];
  models: Model[];
  played: shell.Played[];
  roll: Roll | null;
  /** The two that are chosen for the next meeting. */
  cults: [string, string];
  meetings: Meeting[];
  rolled: { table: string; total: number } | null;
}

export type Table = shell.Table<Story, Game>;
export type Session = AnySession<Story, Game>;
