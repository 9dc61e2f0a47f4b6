// What the page remembers for itself. None of it is a saved game, so it may be lost, or refused.

/** @typedef {"localStorage" | "sessionStorage"} Where the first for every tab, the second for this one */

/**
 * @param {Where} where
 * @param {string} name
 */
export function recall(where, name) {
  try {
    return JSON.parse(window[where][name]);
  } catch {
    return undefined;
  }
}

/**
 * @param {Where} where
 * @param {string} name
 * @param {object} value
 */
export function remember(where, name, value) {
  try {
    window[where][name] = JSON.stringify(value);
  } catch {
    // Storage is blocked or full, which the game itself reports.
  }
}
