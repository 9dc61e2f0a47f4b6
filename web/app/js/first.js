// The builder puts this in the page itself, so it runs before anything is painted, even in an old browser.

import { fetchLanguage, likelyLanguage, useLanguage } from "./language.js";
import { loadValue } from "./memory.js";

// Between them, these are lacking in every browser that is older than the oldest that works.
const isNewEnough =
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  typeof WebAssembly === "object";

if (!isNewEnough) stop();
// Asked for here, the language comes down the line beside the page's script, and not after it.
self.firstLanguage = fetchLanguage(likelyLanguage());

if (isNewEnough) {
  Object.assign(document.documentElement.dataset, loadValue("localStorage", "pegwise look"));
  firstLanguage.catch(offerToTryAgain);
  addEventListener(
    "error",
    ({ target }) =>
      target instanceof HTMLScriptElement && firstLanguage.then(useLanguage).then(offerToTryAgain),
    true,
  );
} else {
  firstLanguage.then(sayTooOld);
}

/** Show the dialog that offers a reload, because the page's script or its words didn't arrive. */
function offerToTryAgain() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("failed"));
  dialog.addEventListener("click", () => location.reload());
  dialog.showModal();
}

/**
 * Show which browsers can run the game.
 * @param {Language} language
 */
function sayTooOld({ code, words }) {
  const text = words.too_old.replace(/{(\w+)}/g, (_, browser) => OLDEST_BROWSERS[browser]);
  document.documentElement.lang = code;
  document.documentElement.appendChild(document.createElement("body")).textContent = text;
}
