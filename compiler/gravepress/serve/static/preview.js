// Keeps a previewed page current: the server says that something has changed, and the page asks what.

import { recall, remember } from "./memory.js";
import { Overlay } from "./overlay.js";
import { patch } from "./patch.js";
import { currentPlace, returnTo } from "./place.js";

const RETRY_MS = 500;
const BUSY_MS = 300;
// A hidden tab lets the one that is being looked at go first.
const HIDDEN_MS = 1500;
const PLACE = `place:${location.pathname}`;

const embedded = /** @type {HTMLElement} */ (document.getElementById("gravepress-state"));
/** @type {PreviewState} */
let state = JSON.parse(embedded.textContent ?? "");
embedded.remove();
document.getElementById("gravepress-script")?.remove();

const overlay = new Overlay();
let settling = new AbortController();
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
  if (next.html !== null) {
    const place = currentPlace();
    if (!(next.look === state.look && patch(next.html, overlay.host))) return reload(place);
    settleAt(place);
  }
  state = next;
  overlay.show(state);
  if (state.busy) timer = setTimeout(refresh, BUSY_MS);
}

/** @param {import("./place.js").Place} place */
function reload(place) {
  isLeaving = true;
  remember(PLACE, place);
  // The browser would go back to the same number of pixels, and not to the same words.
  if (recall(PLACE)) history.scrollRestoration = "manual";
  location.reload();
}

/**
 * Text moves as its fonts and pictures arrive, so it is put back after those too, unless the reader has moved on.
 * @param {import("./place.js").Place} place
 */
async function settleAt(place) {
  settling.abort();
  const { signal } = (settling = new AbortController());
  for (const name of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(name, () => settling.abort(), { signal, passive: true });
  }
  returnTo(place);
  const arriving = [...document.images].filter((image) => !image.complete && image.loading !== "lazy");
  const loaded = document.readyState === "complete" || new Promise((resolve) => addEventListener("load", resolve));
  const isMoving = arriving.length > 0 || loaded !== true || document.fonts.status === "loading";
  await Promise.allSettled([loaded, document.fonts.ready, ...arriving.map((image) => image.decode())]);
  if (isMoving && !signal.aborted) returnTo(place);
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
if (recall(PLACE)) settleAt(recall(PLACE));
addEventListener("pagehide", () => isLeaving || (history.scrollRestoration = "auto"));
remember(PLACE, null);
connect();
