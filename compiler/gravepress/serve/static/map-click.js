// A click on a map gives the `at` to type for that spot.

/** @param {number} part */
function percent(part) {
  return Math.round(Math.min(Math.max(part, 0), 1) * 100);
}

/**
 * Null if the click was not on a map, or was on a place that is a link.
 * @param {MouseEvent} event
 */
export function clickedAt({ target, clientX, clientY }) {
  const drawing = target instanceof Element && !target.closest("a") && target.closest("svg.map-drawing");
  if (!(drawing instanceof SVGSVGElement)) return null;
  // The drawing may not fill its element, so it is measured in its own units.
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
  const { width, height } = drawing.viewBox.baseVal;
  return `at: [${percent(x / width)}, ${percent(y / height)}]`;
}
