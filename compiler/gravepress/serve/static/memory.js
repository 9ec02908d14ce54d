// What must outlast a reload. Without storage, the preview still works, and only forgets.

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`gravepress-preview:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`gravepress-preview:${name}`, JSON.stringify(value));
  } catch {
    // It is forgotten.
  }
}
