// What the page remembers for itself. None of it is a saved game, so it may be lost, or refused.

/** @typedef {"localStorage" | "sessionStorage"} Where shared by every tab, or this tab's own */

/**
 * Return the JSON value that is stored under a name, or undefined if it can't be read.
 * @param {Where} where
 * @param {string} name
 */
export function loadValue(where, name) {
  try {
    return JSON.parse(window[where][name]);
  } catch {
    return undefined;
  }
}

/**
 * Store a value as JSON under a name, if the browser allows that.
 * @param {Where} where
 * @param {string} name
 * @param {object} value
 */
export function storeValue(where, name, value) {
  try {
    window[where][name] = JSON.stringify(value);
  } catch {
    // Storage is blocked or full, which the game itself reports.
  }
}
