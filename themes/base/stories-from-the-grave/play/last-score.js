// The score of the last story that was finished in this browser: one for all of this game's stories on a site.

/** @param {Story} story */
export const scoreKey = (story) => `gravepress:last-score:${story.id.split("/")[0]}`;

/** @param {Session} session @returns {LastScore | null} */
export function lastScore({ story, store }) {
  try {
    const { title, skulls } = JSON.parse(store.get(scoreKey(story)) ?? "");
    const isScore = typeof skulls === "number" && skulls >= 0 && skulls <= story.rules.most_skulls;
    return typeof title === "string" && isScore ? { title, skulls } : null;
  } catch {
    return null;
  }
}

/** @param {Session} session @param {number | null} skulls null to take this story's score back */
export function saveScore(session, skulls) {
  const { story, store } = session;
  if (skulls !== null || lastScore(session)?.title === story.title)
    store.put(scoreKey(story), JSON.stringify({ title: story.title, skulls }));
}
