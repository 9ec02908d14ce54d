// The page itself: its status bar and tabs, and where it looks after each change.

import { named } from "./characters.js";
import { button, hint } from "./controls.js";
import { questions } from "./corrections.js";
import { correctionsView, hasCorrections } from "./corrections-view.js";
import { byId, h, placeIn, redraw, returnTo } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { intentionsLeft } from "./killer.js";
import { logView } from "./log-view.js";
import { isRolled } from "./plan.js";
import { rollView, startRoll } from "./roll-view.js";
import { Shelf } from "./saving.js";
import { Session } from "./session.js";
import { setupView } from "./setup-view.js";
import { skullsView } from "./skulls-view.js";
import { intentionPanels, readStory } from "./story.js";
import { intervalView, tableView, timeIsUp } from "./table-view.js";
import { ACT_NAMES, counted, shortNames } from "./words.js";

/** @type {[Tab, string][]} */
const TABS = [
  ["story", "Story"],
  ["roll", "Roll"],
  ["table", "Table"],
  ["skulls", "Skulls"],
  ["log", "Log"],
];
const SCROLL_REST_MS = 200;

const story = readStory();
const session = new Session(story, new Shelf(story, () => localStorage));
const [reading, desk] = [byId("reading"), byId("desk")];
// The same width as in play.css.
const sideBySide = matchMedia("(min-width: 56rem)");
let shown = scene();

/** Where the game stands, as far as it decides what to look at. */
function scene() {
  const { phase, act, roll } = session.game;
  return { phase, act, roll: roll && (isRolled(roll) ? "rolled" : "planned"), written: roll?.written ?? null };
}

/** Beside the story, the desk always has something on it. */
const deskTab = () => (session.view.tab === "story" ? "roll" : session.view.tab);

const deskView = () => [correctionsView(session), questions(session).length === 0 && tabView()];

function tabView() {
  const { phase } = session.game;
  if (deskTab() === "skulls") return skullsView(session);
  if (deskTab() === "log") return logView(session);
  if (phase === "setup") return setupView(session);
  if (phase === "interval") return intervalView(session);
  if (deskTab() === "table") return tableView(session);
  return phase === "end"
    ? [h("h2", { class: "section" }, "Intentions"), hint("The story is over.")]
    : rollView(session);
}

function statusBar() {
  const { game, steps, shelf } = session;
  const stage = { setup: "Set-up", act: ACT_NAMES[game.act], interval: "Interval", end: "The End" }[game.phase];
  const playing = game.pcs.filter((pc) => pc.playing);
  const names = shortNames(playing.map((pc) => pc.name));
  const pcs = playing.map((pc, index) =>
    h(
      "li",
      { class: pc.out ? "out" : undefined },
      h("span", {}, names[index]),
      " ",
      h("b", {}, pc.out ? "out" : String(pc.tokens)),
    ),
  );
  const left = intentionsLeft(game);
  const undo = () => flash(`Undone: ${session.undo()}`);
  return [
    h(
      "div",
      { class: "status-line" },
      h("p", { class: "stage" }, stage, left !== null && h("small", {}, ` ${counted(left, "Intention")} left`)),
      game.phase !== "setup" && h("p", { class: "pool-count" }, "Pool ", h("b", {}, String(game.pool))),
      button("undo", "Undo", undo, { disabled: steps.length === 0 }),
    ),
    game.phase !== "setup" && h("ul", { class: "holdings", "aria-label": "Tokens collected" }, pcs),
    hasCorrections(session) &&
      h(
        "p",
        { class: "corrected" },
        button("corrected", "The story has changed", () => goTo("roll")),
      ),
    shelf.warning && h("p", { class: "unsaved" }, shelf.warning),
  ];
}

function draw() {
  const current = sideBySide.matches ? deskTab() : session.view.tab;
  document.body.dataset.tab = current;
  redraw(byId("status"), statusBar());
  redraw(
    byId("tabs"),
    TABS.map(([tab, label]) =>
      h(
        "button",
        { type: "button", "data-key": tab, "aria-current": tab === current && "page", click: () => show(tab) },
        label,
      ),
    ),
  );
  for (const [index, panel] of intentionPanels().entries()) {
    const played = panel.querySelector(".played");
    if (played) played.textContent = named(session.game.played, story.intentions[index].name).result;
  }
  return redraw(desk, deskView());
}

/** @param {Tab} tab */
function show(tab) {
  session.view.tab = tab;
  session.save();
  // Emptied first, so that what was unfolded, such as a secret, is folded away again.
  desk.replaceChildren();
  draw();
  desk.scrollTop = 0;
}

/** @param {Tab} tab */
function goTo(tab) {
  show(tab);
  (tab === "story" ? reading : desk).focus({ preventScroll: true });
}

/** @param {string} text */
function flash(text) {
  byId("said").replaceChildren(h("p", { class: "flash" }, text));
}

/**
 * The tab that a change calls for, if the game has moved on.
 * @param {typeof shown} was
 * @param {typeof shown} now
 * @returns {Tab | null}
 */
function nextTab(was, now) {
  if (now.roll && (now.roll !== was.roll || now.written !== was.written)) return "roll";
  if (now.phase !== was.phase)
    return /** @type {const} */ ({ setup: "table", act: "story", interval: "table", end: "skulls" })[now.phase];
  if (now.roll === was.roll) return null;
  // A written Intention leads back to its place in the text; after any other, or the last, there is more to decide.
  return was.written === null || timeIsUp(session.game) ? "roll" : "story";
}

session.onChange = (said) => {
  const was = shown;
  shown = scene();
  byId("said").replaceChildren(h("p", { class: "unseen" }, said));
  const tab = nextTab(was, shown);
  if (tab) goTo(tab);
  else if (draw()) {
    const next = /** @type {HTMLElement[]} */ ([...desk.querySelectorAll("[data-next]")]).at(-1);
    (next ?? desk).focus({ preventScroll: true });
    if (next) desk.lastElementChild?.scrollIntoView({ block: "nearest" });
  }
  if (tab === "story" && was.roll) {
    const panel = intentionPanels()[story.intentions.findIndex(({ name }) => name === was.written)];
    panel?.querySelector(".take-up")?.scrollIntoView({ block: "nearest" });
  }
  if (shown.phase === "act" && was.phase !== "act") {
    const start = shown.act === "one" ? ".section.intro, .section.one" : `.section.${shown.act}`;
    reading.querySelector(start)?.scrollIntoView();
  }
};

for (const [index, panel] of intentionPanels().entries()) {
  const start = () => {
    const obstacle = startRoll(session, story.intentions[index]);
    if (session.game.roll || session.game.phase !== "act") goTo("roll");
    if (obstacle) flash(obstacle);
  };
  panel.querySelector(".take-up")?.prepend(
    button(`take-up-${index}`, "Roll this", start, {
      main: true,
      said: `Roll this: ${story.intentions[index].goal}`,
    }),
  );
}

/**
 * Links are followed here rather than through the address, whose fragment would move the story on the next reload.
 * @param {string} address
 */
function follow(address) {
  const target = document.getElementById(decodeURIComponent(address.slice(1)));
  if (address === "#run-skulls") return goTo("skulls");
  if (!target) return;
  if (!sideBySide.matches) show("story");
  target.closest("details")?.setAttribute("open", "");
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("main a[href^='#']") : null;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  event.preventDefault();
  // So that Back returns to the words that were left.
  history.pushState(null, "");
  follow(link.hash);
});
document.addEventListener("gravepress-follow", (event) => {
  event.preventDefault();
  follow(/** @type {CustomEvent<string>} */ (event).detail);
});

// A copy that has been carried away from its folder has no pictures beside it.
for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-href]"))) {
  link.href = link.dataset.href ?? "";
  link.hidden = !link.href.startsWith(new URL(".", location.href).href);
}

let resting = 0;
reading.addEventListener("scroll", () => {
  session.view.scroll = placeIn(reading);
  clearTimeout(resting);
  resting = setTimeout(() => session.save(), SCROLL_REST_MS);
});

// The same game may be open in another tab, and neither must save over what the other has played.
addEventListener("storage", (event) => {
  const offersScore = event.key === session.shelf.scoreKey && session.game.phase === "setup";
  if (event.key !== session.shelf.key && !offersScore) return;
  session.reload();
  shown = scene();
  draw();
});

let width = innerWidth;
addEventListener("resize", () => {
  // A phone's keyboard and address bar change only the height, which moves no text.
  if (innerWidth !== width) returnTo(reading, session.view.scroll);
  width = innerWidth;
});

sideBySide.addEventListener("change", draw);
guardAgainstDoubleTaps();
document.body.classList.add("live");
session.save();
draw();
document.fonts.ready.then(() => returnTo(reading, session.view.scroll));
