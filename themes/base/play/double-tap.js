// The second tap of a double tap must not press whatever the first has put under the finger.

import { h } from "./dom.js";

const DOUBLE_TAP_MS = 400;
// Undo may well be pressed again on purpose, but not this soon.
const SAME_BUTTON_MS = 220;

/**
 * What a tap on this element would do, in words that stay the same when the page is redrawn.
 * @param {EventTarget | null} target
 */
function actionOf(target) {
  if (!(target instanceof Element)) return "";
  const control = target.closest("label")?.control ?? target.closest("button, summary, a, input, select, .ticks-it");
  return control ? `${control.getAttribute("data-key")} ${control.textContent}` : "";
}

/**
 * Covers the spot for a moment, unless it has a counter, so that + + + works, or a field. A cover also keeps the tap
 * from opening a menu or the keyboard, which cancelling its click would not.
 */
export function guardAgainstDoubleTaps() {
  const cover = h("div", { class: "tap-cover", mousedown: (event) => event.preventDefault() });
  /** @type {{x: number, y: number, action: string} | null} */
  let tap = null;
  let timer = 0;

  const coverIfChanged = () => {
    if (!tap) return;
    const there = document.elementFromPoint(tap.x, tap.y);
    const isSame = actionOf(there) === tap.action;
    if (isSame && there?.closest(".stepper, select, input:not([type=checkbox], [type=radio]), a")) return;
    Object.assign(cover.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    document.body.append(cover);
    tap = null;
    clearTimeout(timer);
    timer = setTimeout(() => cover.remove(), isSame ? SAME_BUTTON_MS : DOUBLE_TAP_MS);
  };

  const note = (/** @type {MouseEvent} */ event) => {
    const action = actionOf(event.target);
    // A click that comes from the keyboard has a count of 0.
    if (event.detail === 0 || !action) return;
    tap = { x: event.clientX, y: event.clientY, action };
    // A fold opens or closes only after its click is over.
    requestAnimationFrame(() => {
      coverIfChanged();
      tap = null;
    });
  };

  addEventListener("click", note, { capture: true });
  // Not left to the next frame: on a slow phone the second tap is already waiting.
  for (const type of ["click", "change", "submit"]) addEventListener(type, coverIfChanged);
}
