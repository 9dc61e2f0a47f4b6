// One tab at a time owns the saved games.

import { restartedBecause } from "./history.js";
import { ask } from "./screen.js";

const LOCK = "pegwise";
const UNSAVED = "pegwise has unsaved moves"; // a lock that is held only so that other tabs can see it
const PATIENCE = 1500; // ms; after a reload, the page that has gone may hold the lock a little longer

/**
 * Resolves once this tab owns the saved games, or with the reason why it can't save at all.
 * @param {() => void} onTakenOver
 * @returns {Promise<Trouble>}
 */
export async function claimSavedGames(onTakenOver) {
  if (!isSecureContext) return "insecure";
  /** @param {LockOptions} options */
  const take = (options) => hold(options, onTakenOver);
  try {
    if (await take({ ifAvailable: true })) return "";
  } catch {
    return "blocked";
  }
  if (restartedBecause !== "elsewhere") {
    if (await take({ signal: AbortSignal.timeout(PATIENCE) }).catch(() => false)) return "";
    await ask("elsewhere");
  }
  if ((await navigator.locks.query()).held?.some(({ name }) => name === UNSAVED)) await ask("unsaved");
  await take({ steal: true });
  return "";
}

/** @type {((value?: unknown) => void) | undefined} */
let sayAllSaved;

/** @param {boolean} hasUnsaved whether taking over from this tab would lose moves */
export function warnOtherTabs(hasUnsaved) {
  if (hasUnsaved === Boolean(sayAllSaved)) return;
  sayAllSaved?.();
  sayAllSaved = undefined;
  if (!hasUnsaved) return;
  const saved = new Promise((resolve) => (sayAllSaved = resolve));
  navigator.locks.request(UNSAVED, () => saved);
}

/**
 * @param {LockOptions} options
 * @param {() => void} onLost
 * @returns {Promise<boolean>} whether the lock is now held, as it will be until the tab closes
 */
function hold(options, onLost) {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const request = navigator.locks.request(LOCK, options, (lock) => {
      resolve((isHeld = lock !== null));
      return lock && new Promise(() => {});
    });
    request.catch((error) => (isHeld ? onLost() : reject(error)));
  });
}
