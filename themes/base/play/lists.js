// Saved play refers to the story only by name, so that it still means something after a correction.

/**
 * @template {{name: string}} T
 * @param {T[]} things @param {string | null} name
 */
export function named(things, name) {
  const found = things.find((each) => each.name === name);
  if (!found) throw new Error(`there is no “${name}”`);
  return found;
}

/**
 * Two with the same words must be told apart.
 * @template {{name: string}} T
 * @param {T[]} things
 */
export function uniquelyNamed(things) {
  const uses = new Map();
  return things.map((thing) => {
    uses.set(thing.name, (uses.get(thing.name) ?? 0) + 1);
    return uses.get(thing.name) > 1 ? { ...thing, name: `${thing.name} (${uses.get(thing.name)})` } : thing;
  });
}

/**
 * Whether an entry holds more than a new one would.
 * @param {object} entry @param {object} blank
 */
export const differs = (entry, blank) =>
  Object.entries(blank).some(
    ([key, value]) => key !== "name" && JSON.stringify(value) !== JSON.stringify(Reflect.get(entry, key)),
  );
