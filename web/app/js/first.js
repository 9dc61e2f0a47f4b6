// The builder puts this in the page itself, so it runs before anything is painted, even in an old browser.

import { loadValue } from "./memory.js";

// Between them, these are lacking in every browser that is older than the oldest that works.
const isNewEnough =
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  typeof WebAssembly === "object";

if (isNewEnough) {
  Object.assign(document.documentElement.dataset, loadValue("localStorage", "pegwise look"));
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && offerToTryAgain(), true);
} else {
  sayTooOld();
}

/** Show the dialog that offers a reload, because the page's script didn't arrive. */
function offerToTryAgain() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("failed"));
  dialog.addEventListener("click", () => location.reload());
  dialog.showModal();
}

/** Stop loading the page, and show which browsers can run the game. */
function sayTooOld() {
  stop();
  const { safari, chrome, firefox, samsunginternet_android: samsung } = OLDEST_BROWSERS;
  document.documentElement.appendChild(document.createElement("body")).textContent =
    `This browser can't run Pegwise. It needs Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} or ` +
    `Samsung Internet ${samsung}, or a later one, with WebAssembly allowed.`;
}
