// The diagnostics over a page. They are in a shadow tree, so that no theme restyles them, and are only ever text.

import { clickedAt } from "./map-click.js";
import { recall, remember } from "./memory.js";

const HIDDEN = `hidden:${location.pathname}`;

/** @type {[Severity, string][]} */
const NOUNS = [
  ["error", "error"],
  ["warning", "warning"],
  ["info", "note"],
];

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string | false)[]} children
 */
function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false));
  return element;
}

/**
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
  return number === 0 ? "" : `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Record<Severity, number>} counts */
function tally(counts) {
  const parts = NOUNS.map(([severity, noun]) => counted(counts[severity], noun));
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {Problem} problem
 * @param {string | undefined} link
 */
function problemItem({ severity, file, line, column, message, help, rule, excerpt }, link) {
  const [before, marked, after] = excerpt;
  return h(
    "li",
    { class: severity },
    h("p", { class: "message" }, h("b", {}, `${Object.fromEntries(NOUNS)[severity]}:`), " ", message),
    h(
      "p",
      { class: "place" },
      link ? h("a", { href: link }, file) : file,
      `, line ${line}, column ${column} [${rule}]`,
    ),
    excerpt.join("").trim() !== "" && h("pre", {}, before, h("mark", {}, marked), after),
    h("p", {}, h("b", {}, "Help:"), " ", help),
  );
}

/** @param {PreviewState} state */
function elsewhere({ links, problems }) {
  return Object.entries(links).filter(([file]) => !problems.some((problem) => problem.file === file));
}

export class Overlay {
  host = h("gravepress-preview", { hidden: "" });
  #heading = h("h2", { id: "heading" });
  #close = h("button", { type: "button" }, "Hide");
  #list = h("div", { class: "list", tabindex: "0", role: "group", "aria-labelledby": "heading" });
  #panel = h(
    "div",
    { class: "panel", id: "panel", hidden: "" },
    h("div", { class: "head" }, this.#heading, this.#close),
  );
  #toggle = h("button", { type: "button", class: "toggle", "aria-controls": "panel", "aria-expanded": "false" });
  #draft = h("span", { class: "chip draft", title: "A build leaves drafts out" }, "Draft");
  #status = h("span", { class: "chip status", role: "status" });
  #alert = h("span", { class: "unseen", role: "alert" });
  #spot = h("span", { class: "spot", role: "status" });
  #hasMapMoved = () => false;
  #busy = "";
  #isConnected = true;
  #drawn = "";
  /** @type {string[]} */
  #urgent = [];
  /** @type {string[]} Those that were there when the reader hid the panel. */
  #hidden = recall(HIDDEN) ?? [];

  constructor() {
    const styles = h("link", { rel: "stylesheet", href: "/_preview/overlay.css" });
    const bar = h("div", { class: "bar" }, this.#status, this.#draft, this.#toggle, this.#alert);
    this.#panel.append(this.#list);
    this.host
      .attachShadow({ mode: "open" })
      .append(styles, h("aside", { "aria-label": "Gravepress preview" }, this.#panel, bar, this.#spot));
    styles.addEventListener("load", () => (this.host.hidden = false));
    this.#toggle.addEventListener("click", () => this.#choose(Boolean(this.#panel.hidden)));
    this.#close.addEventListener("click", () => this.#choose(false));
    document.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !this.#panel.hidden && this.#choose(false),
    );
    document.addEventListener("click", (event) => event.target !== this.host && this.#showSpot(event));
    document.addEventListener("scroll", () => this.#hasMapMoved() && this.#spot.replaceChildren(), { capture: true });
    // The play page has its tabs and its chief buttons along the bottom.
    this.host.classList.toggle("raised", document.body.classList.contains("play"));
    document.body.append(this.host);
  }

  /** @param {boolean} isConnected */
  setConnected(isConnected) {
    this.#isConnected = isConnected;
    this.#showStatus();
  }

  /** @param {PreviewState} state */
  show(state) {
    this.#busy = state.busy;
    this.#showStatus();
    this.#draft.hidden = !state.draft;
    // Drawing the same again would lose the reader's place and focus.
    const drawn = JSON.stringify([state.problems, state.counts, state.failures, state.links, state.held]);
    if (drawn === this.#drawn || (state.busy && this.#drawn)) return;
    this.#drawn = drawn;

    const counts = { ...state.counts, error: state.counts.error + state.failures.length };
    const others = counted(elsewhere(state).length, "other file");
    const summary = [tally(counts), others && `errors in ${others}`].filter(Boolean).join(", ");
    const headline = summary.replace(/^./, (first) => first.toUpperCase());
    this.#heading.textContent = headline;
    this.#toggle.textContent = state.held ? `${counted(counts.error, "error")} · last good version` : headline;
    this.#toggle.hidden = summary === "";
    this.host.classList.toggle("failing", counts.error > 0);
    this.#drawList(state);

    // Once hidden, it opens again for a new error, but not for an old one that has moved to another line.
    const urgent = state.problems.filter(({ severity }) => severity === "error" || state.isPdf);
    const said = [...state.failures, ...urgent.map(({ file, message }) => `${file}: ${message}`)];
    const names = said.map((words) => words.replace(/\blines? \d+/g, ""));
    const fresh = names.findIndex((name) => !this.#urgent.includes(name) && !this.#hidden.includes(name));
    if (fresh >= 0 || summary === "" || (names.length === 0 && this.#urgent.length > 0)) {
      this.#setOpen(fresh >= 0);
      const first = state.failures[fresh] ?? urgent[fresh - state.failures.length]?.message;
      this.#alert.textContent = fresh >= 0 ? `${headline}. ${first}` : "";
    }
    this.#urgent = names;
    // While a PDF is laid out its warnings are not known, and they have not been mended.
    if (!state.busy) this.#noteHidden(fresh >= 0 ? [] : this.#hidden.filter((name) => names.includes(name)));
  }

  /** @param {boolean} isOpen */
  #choose(isOpen) {
    this.#setOpen(isOpen);
    this.#noteHidden(isOpen ? [] : this.#urgent);
  }

  /** @param {string[]} names */
  #noteHidden(names) {
    this.#hidden = names;
    remember(HIDDEN, names);
  }

  /** @param {PreviewState} state */
  #drawList(state) {
    const item = (/** @type {Problem} */ problem) => problemItem(problem, state.links[problem.file]);
    const errors = [
      ...state.failures.map((words) => h("li", { class: "error" }, h("p", { class: "failure" }, words))),
      ...state.problems.filter(({ severity }) => severity === "error").map(item),
    ];
    const lesser = state.problems.filter(({ severity }) => severity !== "error").map(item);
    const others = elsewhere(state).map(([file, href]) => h("li", {}, h("a", { href }, file)));
    const unlisted = state.counts.error + state.counts.warning + state.counts.info - state.problems.length;
    /** @type {(words: string, items: Node[]) => Node | false} */
    const section = (words, items) =>
      items.length > 0 &&
      (errors.length > 0
        ? h("details", {}, h("summary", {}, words), h("ul", {}, ...items))
        : h("div", {}, h("h3", {}, words), h("ul", {}, ...items)));
    const parts = [
      state.held && h("p", { class: "held" }, "The page behind is the last good version. Mend this, and save."),
      errors.length > 0 && h("ul", {}, ...errors),
      errors.length > 0 || others.length > 0
        ? section(tally({ ...state.counts, error: 0 }), lesser)
        : h("ul", {}, ...lesser),
      section(`Errors in ${counted(others.length, "other file")}`, others),
      unlisted > 0 && h("p", {}, `And ${unlisted} more, which “gravepress check” lists.`),
    ];
    this.#list.replaceChildren(...parts.filter((part) => part !== false));
  }

  /** @param {MouseEvent} event */
  #showSpot(event) {
    const at = clickedAt(event);
    if (at === null) return this.#spot.replaceChildren();
    // A scroll may be announced after the click that followed it, so it is the map that is watched.
    const position = () => JSON.stringify(/** @type {Element} */ (event.target).getBoundingClientRect());
    const clicked = position();
    this.#hasMapMoved = () => position() !== clicked;
    const words = h("span", { class: "chip" }, h("code", {}, at));
    this.#spot.replaceChildren(words);
    Object.assign(this.#spot.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    this.#spot.classList.toggle("leftward", event.clientX > innerWidth / 2);
    // A browser may refuse, and then the words can still be read.
    navigator.clipboard?.writeText(at).then(
      () => words.append(h("small", {}, " copied")),
      () => {},
    );
  }

  #showStatus() {
    const stopped = "The preview has stopped. Run “gravepress serve” again.";
    const words = this.#isConnected ? this.#busy && `${this.#busy}…` : stopped;
    if (this.#status.textContent !== words) this.#status.textContent = words;
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    if (!isOpen && this.#panel.matches(":focus-within")) this.#toggle.focus();
    this.#panel.hidden = !isOpen;
    this.#toggle.setAttribute("aria-expanded", String(isOpen));
  }
}
