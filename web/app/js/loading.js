// Fills the page while Python starts. It shows a preview: a frame that Python drew earlier, in the build or
// on the last visit.

import { loadValue, storeValue } from "./memory.js";
import { main } from "./screen.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [words, bar] = /** @type {[HTMLElement, HTMLProgressElement]} */ ([...loading.children]);
const now = new Date();

/** The local date, such as 2026-03-29. */
export const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);

/** @type {{version: string, day: string, previews: Previews} | undefined} */
const lastVisit = loadValue("localStorage", "pegwise previews");
/** @type {{version: string, frame: Frame} | undefined} */
const beforeReload = loadValue("sessionStorage", "pegwise frame");

const own = lastVisit?.version === VERSION ? lastVisit.previews : undefined;

/** @returns {number | undefined} when the stored previews were drawn, or 0 if the game has saved since */
export const previewsStamp = () => loadValue("localStorage", "pegwise previews stamp");
export const outdatePreviews = () => storeValue("localStorage", "pegwise previews stamp", 0);

export const isFirstVisit = !lastVisit && previewsStamp() === undefined;
/** Whether the previews know of every saved game. Only then may the page mark guesses. */
export const arePreviewsCurrent = isFirstVisit || Boolean(own && previewsStamp());
export const bookmark = beforeReload?.frame.bookmark ?? "";
export const frameBeforeReload = beforeReload?.version === VERSION ? beforeReload.frame : undefined;

document.body.classList.toggle("another-day", !isFirstVisit && lastVisit?.day !== today);

/** @param {Previews} previews */
export function storePreviews(previews) {
  const isStored = storeValue("localStorage", "pegwise previews", { version: VERSION, day: today, previews });
  if (isStored) storeValue("localStorage", "pegwise previews stamp", Date.now());
}

/**
 * Store the latest frame, so that a reload of this tab can show it at once.
 * @param {Frame} frame
 */
export function storeFrame(frame) {
  storeValue("sessionStorage", "pegwise frame", { version: VERSION, frame });
}

/**
 * Return the player's own preview of where a route leads, or a new player's if that will do.
 * @param {string} route as pegwise.browser.previews names it
 */
export function previewOf(route) {
  const found = own?.[route] ?? (isFirstVisit || !route ? PREVIEWS[route] : undefined);
  return found && typeof found === "object" ? found : undefined;
}

/**
 * Return whether a route leads to a code that the player has met before.
 * @param {string} route
 */
export const isKnownRoute = (route) => Boolean(own && route in own);

/** The board of the daily code that the title opens, unless only Python can tell. */
export const titlesDaily = (own ?? PREVIEWS)["key:D"];

/** The route whose preview is of the same turn as the frame before a reload, if there is one. */
export const routeBeforeReload = Object.keys(own ?? {}).find(
  (route) => frameBeforeReload?.turn && previewOf(route)?.turn === frameBeforeReload.turn,
);

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  bar.value = share;
  const text = share < 1 ? "Loading the game..." : "Starting the game...";
  if (isWaiting() && words.textContent !== text) words.textContent = text;
}

/** Show the loading message, and take no more clicks until the game has started. */
export function waitForGame() {
  main.dataset.waiting = "";
  showProgress(bar.value);
}

export const isWaiting = () => "waiting" in main.dataset;

export function finishLoading() {
  main.ariaBusy = "false";
  delete main.dataset.waiting;
  loading.hidden = true;
}
