// One tab at a time owns the saved games.

import { restartedBecause } from "./history.js";
import { showDialog } from "./screen.js";

const LOCK = "pegwise";
const UNSAVED = "pegwise has unsaved moves"; // a lock that is held only so that other tabs can see it
const WAIT_FOR_LOCK = 1500; // ms; after a reload, the page that has gone may hold the lock a little longer

/**
 * Take the lock on the saved games, asking the player first if another tab has it. Resolve with "", or with
 * the reason why this tab can't save at all.
 * @param {() => void} onTakenOver
 * @returns {Promise<Trouble>}
 */
export async function claimSavedGames(onTakenOver) {
  if (!isSecureContext) return "insecure";
  /** @param {LockOptions} options */
  const takeLock = (options) => holdLock(options, onTakenOver);
  try {
    if (await takeLock({ ifAvailable: true })) return "";
  } catch {
    return "blocked";
  }
  if (restartedBecause !== "elsewhere") {
    if (await takeLock({ signal: AbortSignal.timeout(WAIT_FOR_LOCK) }).catch(() => false)) return "";
    await showDialog("elsewhere");
  }
  if ((await navigator.locks.query()).held?.some(({ name }) => name === UNSAVED)) await showDialog("unsaved");
  await takeLock({ steal: true });
  return "";
}

/** @type {((value?: unknown) => void) | undefined} */
let releaseUnsavedLock;

/**
 * Hold or release the lock that tells other tabs of unsaved moves here.
 * @param {boolean} hasUnsaved whether taking over from this tab would lose moves
 */
export function warnOtherTabs(hasUnsaved) {
  if (hasUnsaved === Boolean(releaseUnsavedLock)) return;
  releaseUnsavedLock?.();
  releaseUnsavedLock = undefined;
  if (!hasUnsaved) return;
  const saved = new Promise((resolve) => (releaseUnsavedLock = resolve));
  navigator.locks.request(UNSAVED, () => saved);
}

/**
 * Ask for the lock on the saved games, and call `onLost` if another tab later steals it.
 * @param {LockOptions} options
 * @param {() => void} onLost
 * @returns {Promise<boolean>} whether the lock is now held, as it will be until the tab closes
 */
function holdLock(options, onLost) {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const request = navigator.locks.request(LOCK, options, (lock) => {
      resolve((isHeld = lock !== null));
      return lock && new Promise(() => {});
    });
    request.catch((error) => (isHeld ? onLost() : reject(error)));
  });
}
