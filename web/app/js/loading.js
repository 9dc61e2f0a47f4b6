// Fills the page while Python starts. It shows a preview: a frame that Python drew earlier, in the build or
// on the last visit. Nothing is decided from a preview. What the player does to one is sent on to the game.

import { loadValue, storeValue } from "./memory.js";
import { main } from "./screen.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [words, bar] = /** @type {[HTMLElement, HTMLProgressElement]} */ ([...loading.children]);
const today = () => new Date().toDateString();

/** @type {{version: string, day: string, previews: Previews} | undefined} */
const lastVisit = loadValue("localStorage", "pegwise previews");
/** @type {{version: string, frame: Frame} | undefined} */
const beforeReload = loadValue("sessionStorage", "pegwise frame");

export const isFirstVisit = !lastVisit;
export const bookmark = beforeReload?.frame.bookmark ?? "";
export const frameBeforeReload = beforeReload?.version === VERSION ? beforeReload.frame : undefined;

document.body.classList.toggle("another-day", !isFirstVisit && lastVisit?.day !== today());

/** @param {Previews} previews */
export function storePreviews(previews) {
  storeValue("localStorage", "pegwise previews", { version: VERSION, day: today(), previews });
}

/**
 * Store the latest frame, so that a reload of this tab can show it at once.
 * @param {Frame} frame
 */
export function storeFrame(frame) {
  storeValue("sessionStorage", "pegwise frame", { version: VERSION, frame });
}

/**
 * Return the stored or built-in preview of where a route leads, if there is one.
 * @param {string} route "" for the title, a link's fragment, or a spot on the title
 * @returns {Frame | undefined}
 */
export function previewOf(route) {
  const own = lastVisit?.version === VERSION ? lastVisit.previews : {};
  // Each day's code starts on an empty board. Where the title leads depends on the player.
  const found = route.startsWith("#")
    ? ((lastVisit?.day === today() ? own[route] : undefined) ?? PREVIEWS[route])
    : (own[route] ?? (isFirstVisit || !route ? PREVIEWS[route] : undefined));
  return typeof found === "string" ? previewOf(found) : found;
}

/**
 * Return the preview of where a link leads. A daily's link has one only if it is for today, or has no date.
 * @param {string} fragment
 */
export function previewOfLink(fragment) {
  const day = /&day=([-\d]+)/.exec(fragment)?.[1];
  const isToday = !day || new Date(`${day}T12:00`).toDateString() === today();
  return isToday ? previewOf(fragment.split("&")[0]) : undefined;
}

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
