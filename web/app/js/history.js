// Back, reloading and links. The title is one entry of the browser's history, and every other screen shares
// the next, so Back can be turned into the game's own way back, and can never show an old screen.

let depth = history.state?.depth ?? 0;
let hasEntryAhead = false;
let isMoving = false; // through the history, because this module asked to
/** @type {boolean | undefined} */
let isAtTitle;

/** Whether the page was reloaded or come back to, and not opened afresh. */
export const isReturn = Boolean(history.state);

/** Why the page last started itself again, if that is how it came to be loaded. @type {Stop | undefined} */
export const restartedBecause = history.state?.restartedBecause;

/**
 * Reload the page, and leave the reason in the history for the new page to read.
 * @param {Stop} why
 */
export function restart(why) {
  history.replaceState({ depth, restartedBecause: why }, "");
  location.reload();
}

/**
 * Listen for the browser's Back button, and for links that change only the address's fragment.
 * @param {() => void} onBack
 * @param {(link: string) => void} onLink
 */
export function followHistory(onBack, onLink) {
  addEventListener("popstate", () => {
    const [before, wasMoving] = [depth, isMoving];
    isMoving = false;
    if (location.hash) {
      // The link has made an entry of its own.
      [depth, hasEntryAhead] = [depth + 1, false];
      return onLink(location.hash.slice(1));
    }
    depth = history.state?.depth ?? 0;
    hasEntryAhead ||= depth < before;
    if (depth < before && !wasMoving) onBack();
    else if (isAtTitle !== undefined) syncHistory(isAtTitle);
  });
}

/**
 * Move to the title's history entry or to the other screens' entry, to match what is showing.
 * @param {boolean} isHome whether the title is showing
 */
export function syncHistory(isHome) {
  isAtTitle = isHome;
  if (isMoving) return;
  // A link that has been followed leaves the address, or a reload would follow it again.
  if (location.hash || history.state?.depth !== depth || history.state.restartedBecause) {
    history.replaceState({ depth }, "", location.pathname + location.search);
  }
  if (isHome && depth) goBy(-depth);
  // Browsers skip an entry that was pushed just after Back, but not one that is returned to.
  else if (!isHome && !depth && hasEntryAhead) goBy(1);
  else if (!isHome && !depth) history.pushState({ depth: (depth = 1) }, "");
}

/** @param {number} steps */
function goBy(steps) {
  isMoving = true;
  history.go(steps);
}
