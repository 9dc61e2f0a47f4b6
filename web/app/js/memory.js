// What the page remembers for itself, apart from the saved games. The browser may refuse to store it.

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
 * Store a value as JSON under a name, and return whether the browser allowed that.
 * @param {Where} where
 * @param {string} name
 * @param {unknown} value
 */
export function storeValue(where, name, value) {
  try {
    window[where][name] = JSON.stringify(value);
    return true;
  } catch {
    return false; // storage is blocked or full, which the game itself reports
  }
}
