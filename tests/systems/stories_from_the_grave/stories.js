// Small stories in each built-in frame, with the rules' numbers as the compiler has them.

import { readFileSync } from "node:fs";

export const vectors = JSON.parse(readFileSync(new URL("vectors.json", import.meta.url), "utf8"));

export const sheet = (name) => ({
  name,
  optional: false,
  traits: { Flesh: 0, Brains: 2, Tongue: -1, Guts: 1 },
  abilities: {},
  enhancements: {},
  descriptors: {},
  flaws: {},
});

export const intention = (goal, fields = {}) => ({
  name: goal,
  goal,
  act: null,
  traits: ["Flesh"],
  who: [],
  against: [],
  count: 1,
  betweenPcs: false,
  grave: false,
  atRisk: "pc",
  tags: [],
  sums: [{ traits: ["Flesh"], terms: [] }],
  ...fields,
});

export const storyOf = (frame, houseRules = {}) => ({
  id: "a-story",
  title: "A Story",
  rules: { ...vectors.rules, ...houseRules },
  specialRules: new Map(vectors.frames).get(frame),
  pcs: ["Ada Lovell", "Ben Okri", "Cy Marsh"].map(sheet),
  scs: [
    { name: "Guard", rating: 1, traits: {}, abilities: {} },
    { name: "Ghoul", rating: null, traits: { Flesh: 3, Brains: 0, Tongue: 0, Guts: 2 }, abilities: { Bite: 4 } },
  ],
  clues: [{ name: "The Key" }],
  skulls: [
    { name: "for each scream", amounts: [0.5], repeatable: true },
    { name: "for how it ends", amounts: [-1, 1], repeatable: false },
  ],
  intentions: [],
});
