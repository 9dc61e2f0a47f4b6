// The browser's own services: sharing, the clipboard, files, printing and playing offline.

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("file"));

/**
 * Choose a file, print or share, if the button asks for that. A browser may allow these only during the click
 * or the key press itself.
 * @param {HTMLElement | null | undefined} button
 */
export function useBrowserService(button) {
  if (button?.dataset.opensFile !== undefined) chooser.click();
  if (button?.dataset.prints !== undefined) print();
  if (button?.dataset.copies) share(button.dataset.copies);
}

/** @type {(report: ShareReport) => void} */
let report;

/** @param {typeof report} listener */
export function onShared(listener) {
  report = listener;
}

/**
 * Share a text, or else copy it to the clipboard, and report how that went.
 * @param {string} text
 */
export async function share(text) {
  const outcome = await openShareSheet({ text });
  if (outcome === "closed") return;
  report({ shared: { text, delivery: outcome === "shared" ? "SHARED" : await copy(text) } });
}

/**
 * Share a file, or else download it, and report which was done.
 * @param {File} file
 */
export async function exportFile(file) {
  const outcome = await openShareSheet({ files: [file] });
  if (outcome === "closed") return;
  if (outcome === "unavailable") download(file);
  report({ exported: { name: file.name, was_shared: outcome === "shared" } });
}

/**
 * Offer the data to the share sheet of a touch screen. This doesn't ask `canShare` first, because Chrome says
 * yes to kinds of file that it then refuses.
 * @param {ShareData} data
 * @returns {Promise<"shared" | "closed" | "unavailable">}
 */
async function openShareSheet(data) {
  if (!matchMedia("(pointer: coarse)").matches) return "unavailable";
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The second of these means that the sheet is open already.
    const isClosed = error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
    return isClosed ? "closed" : "unavailable";
  }
}

/** @param {string} text */
async function copy(text) {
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

/**
 * Ask the browser to download a file. A page is never told whether that happens.
 * @param {File} file
 */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Register the service worker. Call this once the game is ready, so that its downloads hold nothing up.
 * @param {string} language which is in the worker's address, so that each later version knows it too
 */
export function cacheForOffline(language) {
  navigator.serviceWorker
    ?.register(`service-worker.js?${language}`)
    .then((registration) => {
      registration.active?.postMessage("started");
      return registration.update();
    })
    .catch((error) => console.warn("Nothing was fetched for playing offline.", error));
}
