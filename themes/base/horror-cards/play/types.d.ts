// The shapes that the modules share. Names in snake_case come from the compiler as they are.

import type { Session as AnySession } from "../../play/session.js";
import type * as shell from "../../play/types.js";

// What the build supplies.

export interface Rulebook {
  stats: string[];
  most_cards: number;
  insanity_cost: number;
  last_insanity: number;
  shock_cost: number;
  most_shock: number;
}

export interface Sheet {
  name: string;
  stats: Record<string, number>;
  skills: string[];
  equipment: string[];
}

export interface Face {
  title: string;
  copies: number;
  tags: string[];
  text: string;
  success: boolean;
  conditional: boolean;
  redraw: boolean;
  side_effect: string;
  location: string;
  degree: number | null;
  healing: string;
  boxes: { count: number; each: string } | null;
}

/** `name` tells it from every other card, `label` is that in the page's language, and `deck` is its deck's name. */
export interface Card extends Face {
  name: string;
  label?: string;
  deck: string;
}

/** `name` is the game's name for it, if it has one. One that the project lacks is a `standIn` for real cards. */
export interface Deck {
  name: string;
  keyword: string;
  standIn: boolean;
  cards: Card[];
}

export interface Check extends shell.Written {
  who: string[];
  stat: string;
  minus: string[];
  skills: string[];
  equipment: string;
  modifier: number;
  stress: number;
  shock: boolean;
}

export interface Story extends shell.Story {
  rules: Rulebook;
  pcs: Sheet[];
  decks: Deck[];
  cards: Map<string, Card>;
  rolls: Check[];
}

// What play changes.

/** `stressed` and `shocks` count within the scene. `adjusted` has what is added to each stat. */
export interface Pc extends shell.Entry {
  playing: boolean;
  stress: number;
  hand: { card: string; healed: number }[];
  adjusted: Record<string, number>;
  armour: string;
  dead: boolean;
  stressed: number;
  shocks: number;
  /** Whether a sudden disturbance lets them peek at the top Shock, and the card once they have. */
  offered: boolean;
  peeking: string | null;
  /** Whether they have yet to choose which Shock to discard. */
  discarding: boolean;
}

/** `count` is fixed at the first card. `paid` is the place of the conditional success that has been paid for. */
export interface Roll extends shell.Roll {
  who: string;
  stat: string;
  minus: string[];
  skill: boolean;
  equipment: boolean;
  modifier: number;
  count: number;
  cards: string[];
  redrawn: number[];
  /** The other decks that have been drawn from for it. */
  ordered: string[];
  paid: number | null;
}

/** A card on its way to a hand. `card` is null until it is drawn, and `armour` until that is settled. */
export interface Drawing {
  who: string;
  deck: string;
  card: string | null;
  armour: "none" | "doubtful" | null;
}

export interface Game {
  pcs: Pc[];
  cards: shell.Entry[];
  played: shell.Played[];
  unmatched?: shell.Unmatched[];
  scene: number;
  /** The cards that have been put under their decks since those were shuffled, the lowest last. */
  under: string[];
  roll: Roll | null;
  drawing: Drawing | null;
  giving: { who: string[]; amount: number; sudden: boolean } | null;
}

export type Table = shell.Table<Story, Game>;
export type Session = AnySession<Story, Game>;
