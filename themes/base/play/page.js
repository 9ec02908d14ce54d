// The page itself: its top bar and tabs, and where it looks after each change.

import { button } from "./controls.js";
import { questions } from "./corrections.js";
import { correctionsView, hasCorrections } from "./corrections-view.js";
import { byId, h, redraw } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { logView } from "./log-view.js";
import { _ } from "./messages.js";
import { followLinks, keepPlace } from "./reading.js";
import { startRoll } from "./rolls.js";
import { rollIn, Session } from "./session.js";
import { rollPanels } from "./story.js";
import { colon, shortNames } from "./words.js";

/** @import { Page, Played, Written } from "./types.js" */

/**
 * A written roll leads back to its place in the text when it is done.
 * @param {unknown} before @param {unknown} game
 */
export function tabForRoll(before, game) {
  const [was, now] = [before, game].map(rollIn);
  if (now) return now.written !== was?.written || now.rolled !== was.rolled ? "roll" : null;
  return was && (was.written === null ? "roll" : "story");
}

/**
 * Makes the page live.
 * @template S, G
 * @param {Page<S, G>} page
 */
export function start(page) {
  const session = new Session(page.rules, page.story, () => localStorage);
  const [reading, desk] = [byId("reading"), byId("desk")];
  const deskTabs = [...page.tabs, { id: "log", label: _("Log"), view: logView }];
  const tabs = [{ id: "story", label: _("Story") }, ...deskTabs];
  /** @type {Written[]} */
  const written = page.rules.plan ? Reflect.get(Object(page.story), "rolls") : [];
  const rolls = page.rolls ?? { panels: page.rules.plan ? rollPanels() : [], written, start: startRoll };
  // The same width as in shell.css.
  const sideBySide = matchMedia("(min-width: 56rem)");

  /** Beside the story, the desk always has something on it. */
  const deskTab = () => deskTabs.find(({ id }) => id === session.view.tab) ?? deskTabs[0];

  function statusBar() {
    const { stage, note, figure, holdings } = page.status?.(session) ?? {};
    const names = shortNames((holdings ? holdings.each : []).map(({ name }) => name));
    const undo = () => flash(_("Undone: %(step)s", { step: session.undo() }));
    return [
      h(
        "div",
        { class: "status-line" },
        h("p", { class: "stage" }, stage ?? page.rules.stage(session.game), note && h("small", {}, " ", note)),
        figure && h("p", { class: "pool-count" }, `${figure[0]} `, h("b", {}, figure[1])),
        button("undo", _("Undo"), undo, { disabled: session.steps.length === 0 }),
      ),
      holdings &&
        names.length > 0 &&
        h(
          "ul",
          {
            class: "holdings",
            "aria-label": holdings.label,
          },
          holdings.each.map(({ value, out }, index) =>
            h("li", { class: out ? "out" : undefined }, h("span", {}, names[index]), " ", h("b", {}, value)),
          ),
        ),
      hasCorrections(session) &&
        h(
          "p",
          { class: "corrected" },
          button("corrected", _("The story has changed"), () => goTo(deskTabs[0].id)),
        ),
      session.store.warning && h("p", { class: "unsaved" }, session.store.warning),
    ];
  }

  function draw() {
    const current = sideBySide.matches ? deskTab().id : session.view.tab;
    document.body.dataset.tab = current;
    redraw(byId("status"), statusBar());
    redraw(
      byId("tabs"),
      tabs.map(({ id, label }) =>
        h(
          "button",
          { type: "button", "data-key": id, "aria-current": id === current && "page", click: () => show(id) },
          label,
        ),
      ),
    );
    /** @type {Played[]} */
    const played = Reflect.get(Object(session.game), "played") ?? [];
    for (const [index, panel] of rolls.panels.entries()) {
      const result = played.find(({ name }) => name === rolls.written[index].name)?.result ?? "";
      panel.querySelector(".played")?.replaceChildren(result);
    }
    return redraw(desk, [correctionsView(session), questions(session).length === 0 && deskTab().view(session)]);
  }

  /** @param {string} tab */
  function show(tab) {
    session.view.tab = tab;
    session.save();
    // Emptied first, so that what was unfolded, such as a secret, is folded away again.
    desk.replaceChildren();
    draw();
    desk.scrollTop = 0;
  }

  /** @param {string} tab */
  function goTo(tab) {
    show(tab);
    (tab === "story" ? reading : desk).focus({ preventScroll: true });
  }

  /** @param {string} text */
  const flash = (text) => byId("said").replaceChildren(h("p", { class: "flash" }, text));

  /** What must be answered is brought into sight as it appears. */
  const asked = () => /** @type {HTMLElement[]} */ ([...desk.querySelectorAll("[data-asks]")]);

  session.onChange = (said, before) => {
    byId("said").replaceChildren(h("p", { class: "unseen" }, said));
    const tab = (page.nextTab ?? tabForRoll)(before, session.game);
    const wasAsked = asked().map((each) => each.dataset.asks);
    if (tab) goTo(tab);
    else if (draw()) {
      const next = /** @type {HTMLElement[]} */ ([...desk.querySelectorAll("[data-next]")]).at(-1);
      (next ?? desk).focus({ preventScroll: true });
      if (next) desk.lastElementChild?.scrollIntoView({ block: "nearest" });
      next?.scrollIntoView({ block: "nearest" });
    }
    asked()
      .find((each) => !wasAsked.includes(each.dataset.asks))
      ?.scrollIntoView({ block: "nearest" });
    if (tab === "story") {
      const panel = rolls.panels[rolls.written.findIndex(({ name }) => name === rollIn(before)?.written)];
      panel?.querySelector(".take-up")?.scrollIntoView({ block: "nearest" });
    }
    const place = page.nextPlace?.(before, session.game);
    if (place) reading.querySelector(place)?.scrollIntoView();
  };

  for (const [index, panel] of rolls.panels.entries()) {
    const takeUp = () => {
      const obstacle = rolls.start(session, rolls.written[index]);
      if (rollIn(session.game) || page.rolls?.leadsToDesk(session.game)) goTo("roll");
      if (obstacle) flash(obstacle);
    };
    const label = page.takeUp ?? _("Roll this");
    const said = `${colon(label)} ${rolls.written[index].goal}`;
    panel.querySelector(".take-up")?.prepend(button(`take-up-${index}`, label, takeUp, { main: true, said }));
  }

  // The same game may be open in another tab, and neither must save over what the other has played.
  addEventListener("storage", ({ key }) => {
    if (key !== session.store.key && !page.watches?.(session, key)) return;
    session.reload();
    draw();
  });

  followLinks((address) => {
    const tab = page.links?.[address];
    if (tab) goTo(tab);
    else if (!sideBySide.matches) show("story");
    return !tab;
  });
  if (!tabs.some(({ id }) => id === session.view.tab)) session.view.tab = page.opensOn ?? deskTabs[0].id;
  sideBySide.addEventListener("change", draw);
  guardAgainstDoubleTaps();
  document.body.classList.add("live");
  session.save();
  draw();
  keepPlace(reading, session);
}
