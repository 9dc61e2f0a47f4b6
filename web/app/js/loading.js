// What is on the page while Python starts: a preview, which is a frame that Python drew earlier, either in
// the build or on the last visit. Nothing is decided from one. What is done to it is sent on to the game.

import { recall, remember } from "./memory.js";
import { main } from "./screen.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [words, bar] = /** @type {[HTMLElement, HTMLProgressElement]} */ ([...loading.children]);
const today = () => new Date().toDateString();

/** @type {{version: string, day: string, previews: Previews} | undefined} */
const lastVisit = recall("localStorage", "pegwise previews");
/** @type {{version: string, frame: Frame} | undefined} */
const beforeReload = recall("sessionStorage", "pegwise frame");

export const isFirstVisit = !lastVisit;
export const bookmark = beforeReload?.frame.bookmark ?? "";
export const frameBeforeReload = beforeReload?.version === VERSION ? beforeReload.frame : undefined;

document.body.classList.toggle("another-day", !isFirstVisit && lastVisit?.day !== today());

/** @param {Previews} previews */
export function keepPreviews(previews) {
  remember("localStorage", "pegwise previews", { version: VERSION, day: today(), previews });
}

/** @param {Frame} frame */
export function keepFrame(frame) {
  remember("sessionStorage", "pegwise frame", { version: VERSION, frame });
}

/**
 * @param {string} way "" for the title, a link's fragment, or a spot on the title
 * @returns {Frame | undefined}
 */
export function previewOf(way) {
  const own = lastVisit?.version === VERSION ? lastVisit.previews : {};
  // Each day's code starts on an empty board. Where the title leads depends on the player.
  const found = way.startsWith("#")
    ? ((lastVisit?.day === today() ? own[way] : undefined) ?? PREVIEWS[way])
    : (own[way] ?? (isFirstVisit || !way ? PREVIEWS[way] : undefined));
  return typeof found === "string" ? previewOf(found) : found;
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  bar.value = share;
  const text = share < 1 ? "Loading the game..." : "Starting the game...";
  if (isWaiting() && words.textContent !== text) words.textContent = text;
}

/** Something has been asked for that only the game can do, so nothing more is taken until it has started. */
export function wait() {
  main.dataset.waiting = "";
  showProgress(bar.value);
}

export const isWaiting = () => "waiting" in main.dataset;

export function finishLoading() {
  main.ariaBusy = "false";
  delete main.dataset.waiting;
  loading.hidden = true;
}
