// Shows how far Python has loaded.

import { language } from "./language.js";
import { main } from "./screen.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [words, bar] = /** @type {[HTMLElement, HTMLProgressElement]} */ ([...loading.children]);

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  bar.value = share;
  const text = language?.words[share < 1 ? "loading" : "starting"] ?? "";
  if (isWaiting() && words.textContent !== text) words.textContent = text;
}

/** Show the loading message, and take no more clicks until the game has started. */
export function waitForGame() {
  main.dataset.waiting = "";
  showProgress(bar.value);
}

export function stopWaiting() {
  delete main.dataset.waiting;
  words.textContent = "";
}

export const isWaiting = () => "waiting" in main.dataset;

export function finishLoading() {
  main.ariaBusy = "false";
  stopWaiting();
  loading.hidden = true;
}
