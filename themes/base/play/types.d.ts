// What the shell asks of a game. `S` is the game's story, which never changes in play, and `G` is what play changes.

import type { Child } from "./dom.js";
import type { Session } from "./session.js";

/** An exact fraction. */
export interface Chance {
  ways: bigint;
  of: bigint;
}

/** A roll as the writer set it. `name` is its goal, made unique. */
export interface Written {
  name: string;
  goal: string;
}

export interface Story {
  id: string;
  title: string;
}

/** Something that play refers to by name. One that is `own` was made at the table, and is not the story's. */
export interface Entry {
  name: string;
  own?: boolean;
}

/** Play that the story has no place for now. `candidates` are new names that the keeper has yet to rule out. */
export interface Unmatched {
  list: string;
  entry: Entry;
  candidates: string[];
}

/** `written` names the story's roll, or is null for one that is made up. `asWritten` is for noticing a correction. */
export interface Roll {
  written: string | null;
  goal: string;
  asWritten: string;
  rolled: boolean;
}

export interface Played {
  name: string;
  result: string;
}

export interface Table<S, G> {
  story: S;
  game: G;
}

/** How one of a game's lists of entries follows a correction to the story. */
export interface List<S, G> {
  noun: string;
  /** A name in the page's language, if the game keeps it in English. */
  shown?(name: string): string;
  /** Whether anything would be lost with it. */
  holdsPlay(table: Table<S, G>, entry: any): boolean;
  /** Mends whatever else in the game has the old name. */
  rename?(game: G, from: string, to: string): void;
  /** Whether two names are surely one thing's, however unlike they are. */
  isSame?(story: S, from: string, to: string): boolean;
  /** Whether an entry's play makes sense in a place that has its name. */
  fits?(entry: any, place: any): boolean;
  /** What a place holds once it has an entry's play, if that is not simply the entry. */
  carried?(story: S, entry: any, place: any): object;
  /** For words that players must not see. They are asked about behind a fold, and likeness is never enough. */
  secret?: { called: string; marked(entry: any): string; label(story: S, name: string): string };
}

/** The part of a game that does not touch the page. */
export interface Rules<S, G> {
  newGame(story: S): G;
  /** Where the game stands, for the top bar and each line of the log. */
  stage(game: G): string;
  /** By their keys in the game, in the order in which they are fitted. */
  lists?: Record<string, List<S, G>>;
  /** The lists as the story now has them, if they are not those of a new game. */
  places?(table: Table<S, G>): G;
  /** Mends the rest of the game once the lists fit the story, and returns what to tell the keeper. */
  followUp?(table: Table<S, G>): string[];
  /** Gives a saved game the fields that have been added since. */
  upgrade?(game: G): void;
  upgradeLog?(entry: any): LogEntry;
  /** The choices with which a roll starts, or the reason why it cannot be made. */
  plan?(table: Table<S, G>, written: any): object | string;
  /** What the dice in a box are for. The box is emptied when this changes. */
  occasion?(game: G, box: string): unknown;
  changed?(session: Session<S, G>, before: G): void;
  /** Called with the game that Undo has just replaced. */
  undone?(session: Session<S, G>, undone: G): void;
}

/** `post` is the same news, as the players may be told it. */
export interface LogEntry {
  stage: string;
  text: string;
  post?: string;
}
export type News = string | Omit<LogEntry, "stage">;

export interface Step<G> {
  before: G;
  text: string;
  logged: boolean;
}

export interface View {
  tab: string;
  scroll: number;
  typed: Record<string, string>;
}

export interface Saved<G> {
  game: G;
  steps: Step<G>[];
  log: LogEntry[];
  view: View;
  /** What corrections to the story have changed, until the keeper has read it. */
  changes: string[];
}

export interface Status {
  stage?: string;
  note?: Child;
  figure?: [label: string, value: string] | false;
  holdings?: { label: string; each: { name: string; value: string; out?: boolean }[] } | false;
}

/** The part of a game that is seen. A roll is taken to the tab with the id `roll`. */
export interface Page<S, G> {
  story: S;
  rules: Rules<S, G>;
  tabs: { id: string; label: string; view(session: Session<S, G>): Child }[];
  opensOn?: string;
  /** The words on the button beside each written roll. */
  takeUp?: string;
  status?(session: Session<S, G>): Status;
  /** For a game that takes up its rolls in a way of its own. `start` returns the reason why not, if there is one. */
  rolls?: {
    panels: HTMLElement[];
    written: Written[];
    start(session: Session<S, G>, written: any): string;
    /** Whether the Roll tab has the remedy, when a roll cannot be started. */
    leadsToDesk(game: G): boolean;
  };
  /** The tab that a change calls for, if any. */
  nextTab?(before: G, game: G): string | null;
  /** A selector for the place in the story that a change calls for, if any. */
  nextPlace?(before: G, game: G): string | null;
  /** Tabs, by the addresses in the story that lead to them. */
  links?: Record<string, string>;
  /** Whether a change to another of the browser's stored items should be shown. */
  watches?(session: Session<S, G>, key: string | null): boolean;
}
