// All that a game in a package of its own may use. The other modules are for the built-in games, and may change.

export { announcement, block, button, diceEntry, heading, hint, oneOf, row, stepper, toggle } from "./controls.js";
export { h } from "./dom.js";
export { _, ngettext } from "./messages.js";
export { start } from "./page.js";
export { followRoll, noteResult, PLAYED, unplayed } from "./rolls.js";
export { putAside, rollChoices, rollHeading, writersText } from "./rolls-view.js";
export { readStory } from "./story.js";
