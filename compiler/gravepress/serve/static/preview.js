// Keeps a previewed page current: the server says that something has changed, and the page asks what.

import { Overlay } from "./overlay.js";
import { patch } from "./patch.js";

const RETRY_MS = 500;
const BUSY_MS = 300;
// A hidden tab lets the one that is being looked at go first.
const HIDDEN_MS = 1500;
const SCROLL_KEY = `gravepress-preview:scroll:${location.pathname}`;

const embedded = /** @type {HTMLElement} */ (document.getElementById("gravepress-state"));
/** @type {PreviewState} */
let state = JSON.parse(embedded.textContent ?? "");
embedded.remove();
document.getElementById("gravepress-script")?.remove();

const overlay = new Overlay();
let [isAsking, isOutdated, isLeaving, timer] = [false, false, false, 0];

async function refresh() {
  clearTimeout(timer);
  isOutdated = true;
  if (isAsking || isLeaving) return;
  isAsking = true;
  try {
    while (isOutdated && !isLeaving) {
      isOutdated = false;
      const query = new URLSearchParams({ path: location.pathname, version: state.version });
      show(await (await fetch(`/_preview/state?${query}`)).json());
    }
  } catch {
    // If the server has stopped, the socket says so.
    timer = setTimeout(refresh, HIDDEN_MS);
  }
  isAsking = false;
}

/** @param {PreviewState} next */
function show(next) {
  if (next.movedTo) {
    isLeaving = true;
    return location.replace(next.movedTo);
  }
  if (next.html !== null && !(next.look === state.look && patch(next.html, overlay.host))) return reload();
  state = next;
  overlay.show(state);
  if (state.busy) timer = setTimeout(refresh, BUSY_MS);
}

function reload() {
  isLeaving = true;
  try {
    sessionStorage.setItem(SCROLL_KEY, JSON.stringify([scrollX, scrollY]));
  } catch {
    // Without storage, the browser's own memory of the place will have to do.
  }
  location.reload();
}

async function returnToPlace() {
  const saved = sessionStorage.getItem(SCROLL_KEY);
  if (saved === null) return;
  sessionStorage.removeItem(SCROLL_KEY);
  const [left, top] = JSON.parse(saved);
  scrollTo({ left, top, behavior: "instant" });
  // Text moves as its fonts arrive.
  await document.fonts.ready;
  scrollTo({ left, top, behavior: "instant" });
}

function onChange() {
  if (!document.hidden) return refresh();
  isOutdated = true;
  // A PDF that nobody is looking at is not laid out again.
  if (state.isPdf && !state.busy) return;
  clearTimeout(timer);
  timer = setTimeout(refresh, HIDDEN_MS);
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/_preview/changes`);
  socket.addEventListener("open", () => overlay.setConnected(true));
  socket.addEventListener("message", onChange);
  socket.addEventListener("close", () => {
    if (!isLeaving) overlay.setConnected(false);
    setTimeout(awaitServer, RETRY_MS);
  });
}

/** Browsers wait longer after each socket that fails, so it is a plain request that finds the server back. */
function awaitServer() {
  fetch("/_preview/plain.css", { method: "HEAD" }).then(connect, () => setTimeout(awaitServer, RETRY_MS));
}

document.addEventListener("visibilitychange", () => {
  if (isOutdated && !document.hidden) refresh();
});
overlay.show(state);
returnToPlace().catch(() => {});
connect();
