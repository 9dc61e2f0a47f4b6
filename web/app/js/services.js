// The browser's own services: sharing, the clipboard, files, printing and playing offline.

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("file"));

/**
 * Do what this button needs of the browser, which may allow it only during the click or the key press itself.
 * @param {HTMLElement | null | undefined} button
 */
export function serve(button) {
  if (button?.dataset.opensFile !== undefined) chooser.click();
  if (button?.dataset.prints !== undefined) print();
  if (button?.dataset.copies) share(button.dataset.copies);
}

/** @type {(shared: Shared) => void} */
let reportShared;

/** @param {typeof reportShared} report */
export function onShared(report) {
  reportShared = report;
}

/** @param {string} text */
export async function share(text) {
  const delivery = await deliver(text);
  if (delivery) reportShared({ text, delivery });
}

/**
 * @param {string} text
 * @returns {Promise<Shared["delivery"] | undefined>} nothing, if the player closed the share sheet
 */
async function deliver(text) {
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return "SHARED";
    } catch (error) {
      // The second of these means that the sheet is open already.
      if (error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return "COPIED";
  } catch {
    return "FAILED";
  }
}

/** @param {(file: File) => void} take */
export function onFileChosen(take) {
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) take(chooser.files[0]);
    chooser.value = "";
  });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Called once the game is ready, so that fetching the rest doesn't hold it up. */
export function keepOffline() {
  navigator.serviceWorker
    ?.register("service-worker.js")
    .then((registration) => {
      registration.active?.postMessage("started");
      return registration.update();
    })
    .catch((error) => console.warn("Nothing was fetched for playing offline.", error));
}
