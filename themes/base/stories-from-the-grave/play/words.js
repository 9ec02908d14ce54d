// The game's own words.

export const ACT_NAMES = { one: "Act One", two: "Act Two", three: "Act Three" };
export const OUTCOME_NAMES = {
  success: "Success",
  conditional_success: "Conditional Success",
  controlled_failure: "Controlled Failure",
  failure: "Failure",
};

/**
 * The totals that give each band.
 * @param {Rulebook} rules
 */
export const bandRanges = (rules) => ({
  failure: `${rules.partial_from - 1} or less`,
  partial: `${rules.partial_from}–${rules.success_from - 1}`,
  success: `${rules.success_from} or more`,
});
