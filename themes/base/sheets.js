// Keeps what is typed or ticked on a page's sheets. Not a module, since browsers refuse those from file://.
"use strict";

{
  /** @type {Record<string, string>} */
  const MESSAGES = JSON.parse(document.getElementById("messages")?.textContent ?? "{}").messages ?? {};
  const _ = (/** @type {string} */ text) => MESSAGES[text] ?? text;
  const KEY = `gravepress-sheet:${location.pathname}`;
  // On a character's own page, the names of all the characters' pages.
  const PAGES = document.querySelector("meta[name=character-pages]")?.getAttribute("content")?.split(" ");
  const FIELDS = "main :is(input, textarea):is(.field, .lines, .tick, .list-tick)";
  const SHEETS = ".sheet, .tear-sheet, .story, #reading, main";

  /** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
  /** @typedef {Record<string, string | boolean>} Entries By a field's label, and its place among those with that label. */

  /** @type {Map<Field, string>} */
  let names = new Map();
  /** @type {Map<string, string>} For each of `names`, one that is the same in every language: the field's own. */
  let ownNames = new Map();
  /** @type {Element[]} */
  let added = [];
  /** @type {Entries | null} What the browser refused to keep. */
  let unsaved = null;

  /** @returns {Entries} */
  const load = () => {
    try {
      return unsaved ?? { ...JSON.parse(localStorage.getItem(KEY) ?? "{}").entries };
    } catch {
      return {};
    }
  };

  /**
   * Only these are changed, since another tab may have the page open too.
   * @param {Record<string, string | boolean | undefined>} changes
   */
  const save = (changes) => {
    const kept = Object.entries({ ...load(), ...changes }).filter(([, value]) => value !== undefined);
    const entries = /** @type {Entries} */ (Object.fromEntries(kept));
    const fields = Object.fromEntries([...ownNames].filter(([name]) => name in entries));
    const record = { format: 1, entries, pages: PAGES, lang: document.documentElement.lang, fields };
    try {
      if (kept.length > 0) localStorage.setItem(KEY, JSON.stringify(record));
      else localStorage.removeItem(KEY);
      unsaved = null;
    } catch {
      unsaved = entries;
    }
    const words = unsaved
      ? _("This browser will not keep what you enter: a reload loses it.")
      : _("Kept on this device.");
    for (const status of document.querySelectorAll(".kept [role=status]")) status.textContent = words;
  };

  /**
   * @param {Field} field
   * @returns {field is HTMLInputElement}
   */
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";

  const fill = () => {
    const entries = load();
    for (const [field, name] of names) {
      const text = String(entries[name] ?? field.defaultValue);
      if (isTick(field)) field.checked = Boolean(entries[name] ?? field.defaultChecked);
      else if (field.value !== text) field.value = text;
    }
  };

  /**
   * @param {string} tag
   * @param {Record<string, unknown>} properties
   * @param {(Node | string)[]} children
   */
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  /**
   * Undo is a button of its own, so that a double tap does not undo the clearing.
   * @param {string} words
   * @param {string[]} own
   */
  const clearingButtons = (words, own) => {
    /** @type {Entries} */
    let cleared = {};
    const clear = make("button", { type: "button", className: "button quiet" }, words);
    const undo = make("button", { type: "button", className: "button quiet", hidden: true }, _("Bring it back"));
    clear.addEventListener("click", () => {
      const entered = Object.entries(load()).filter(([name]) => own.includes(name));
      if (entered.length === 0) return;
      cleared = Object.fromEntries(entered);
      save(Object.fromEntries(own.map((name) => [name, undefined])));
      undo.hidden = false;
      fill();
    });
    undo.addEventListener("click", () => {
      save({ ...cleared, ...load() });
      undo.hidden = true;
      clear.focus();
      fill();
    });
    return [clear, undo];
  };

  /** @param {[string, string | boolean][]} entries */
  const withoutAPlace = (entries) => {
    const said = (/** @type {string | boolean} */ value) =>
      ({ true: _("ticked"), false: _("not ticked") })[String(value)];
    const items = entries.map(([name, value]) =>
      make("li", {}, `${name.replace(/ #\d+$/, "")} – ${typeof value === "string" ? value : said(value)}`),
    );
    const buttons = clearingButtons(_("Forget these"), Object.keys(Object.fromEntries(entries)));
    const list = make("ul", {}, ...items);
    buttons.forEach((button, index) => button.addEventListener("click", () => (list.hidden = index === 0)));
    const words = make("p", {}, _("This page has changed, and has no place now for these, which were entered on it."));
    return make("div", { className: "box kept-apart" }, words, list, make("p", { className: "links" }, ...buttons));
  };

  /**
   * A renamed character's page has a new address, and what was entered at the old one could never be seen again.
   * The first page that has gone is taken for the first that is new, and so on.
   */
  const takeOverLostPage = () => {
    const folder = KEY.slice(0, KEY.lastIndexOf("/") + 1);
    // Some hosts leave the ending off an address.
    const pageOf = (/** @type {string} */ key) => key.slice(folder.length).replace(/(\.html)?$/, ".html");
    try {
      for (const key of Object.keys(localStorage).filter((each) => PAGES && each.startsWith(folder))) {
        const { entries, pages } = JSON.parse(localStorage[key]);
        const gone = pages.filter((/** @type {string} */ page) => !PAGES?.includes(page));
        if (PAGES?.filter((page) => !pages.includes(page))[gone.indexOf(pageOf(key))] !== pageOf(KEY)) continue;
        save({ ...entries, ...load() });
        if (!unsaved) localStorage.removeItem(key);
      }
    } catch {
      // With no storage there is nothing to take over.
    }
  };

  /** A page that is published in another language has other labels. */
  const followLanguage = () => {
    try {
      const { lang, entries, fields } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      if (!lang || lang === document.documentElement.lang) return;
      const now = new Map([...ownNames].map(([name, own]) => [own, name]));
      const moved = Object.keys(entries).filter((name) => now.has(fields[name]));
      save({
        ...Object.fromEntries(moved.map((name) => [name, undefined])),
        ...Object.fromEntries(moved.map((name) => [now.get(fields[name]), entries[name]])),
      });
    } catch {
      // With no storage there is nothing to move.
    }
  };

  const start = () => {
    for (const element of added) element.remove();
    [names, ownNames, added] = [new Map(), new Map(), []];
    /** @type {Map<Element, string[]>} */
    const sheets = new Map();
    const counts = new Map();
    for (const field of /** @type {NodeListOf<Field>} */ (document.querySelectorAll(FIELDS))) {
      // A label says whose it is and what for, and stays when a corrected story moves it.
      const label = field.getAttribute("aria-label") ?? field.name;
      counts.set(label, (counts.get(label) ?? 0) + 1);
      const [name, sheet] = [`${label} #${counts.get(label)}`, /** @type {Element} */ (field.closest(SHEETS))];
      names.set(field, name);
      if (field.name) ownNames.set(name, field.type === "radio" ? `${field.name}=${field.value}` : field.name);
      sheets.set(sheet, [...(sheets.get(sheet) ?? []), name]);
    }
    followLanguage();
    for (const [sheet, own] of sheets) {
      const isSheet = sheet.matches(".sheet, .tear-sheet");
      const buttons = clearingButtons(isSheet ? _("Clear this sheet") : _("Clear the ticks"), own);
      const bar = make("p", { className: "links kept" }, ...buttons, make("span", { role: "status" }));
      sheet.insertAdjacentElement(isSheet ? "afterend" : "beforeend", bar);
      added.push(bar);
    }
    const placed = new Set(names.values());
    const others = Object.entries(load()).filter(([name]) => !placed.has(name));
    if (others.length > 0) {
      added.push(withoutAPlace(others));
      (document.querySelector("#reading") ?? document.querySelector("main"))?.prepend(added[added.length - 1]);
    }
    fill();
  };

  /** @param {Field} field */
  const entry = (field) => {
    const [value, usual] = isTick(field) ? [field.checked, field.defaultChecked] : [field.value, field.defaultValue];
    return [names.get(field), value === usual ? undefined : value];
  };

  document.addEventListener("input", ({ target }) => {
    const field = /** @type {Field} */ (target);
    if (!names.has(field)) return;
    // Choosing one radio button clears another, which hears nothing of it.
    const changed = field.type === "radio" ? [...names.keys()].filter(({ name }) => name === field.name) : [field];
    save(Object.fromEntries(changed.map(entry)));
  });
  // A browser may put back its own memory of the fields, which goes by their order.
  addEventListener("pageshow", fill);
  addEventListener("storage", fill);
  document.addEventListener("gravepress-patched", start);
  takeOverLostPage();
  start();
}
