// Previews are frames that Python drew earlier, in the build or on the last visit, to show while it starts.

import { language } from "./language.js";
import { loadValue, storeValue } from "./memory.js";

const PREVIEWS_KEY = "pegwise previews";
const ARE_CURRENT_KEY = "pegwise previews are current";

/** Return the local date, such as 2026-03-29. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

/** @param {Previews} previews */
export function storePreviews(previews) {
  const isStored = storeValue("localStorage", PREVIEWS_KEY, { version: VERSION, day: today(), previews });
  storeValue("localStorage", ARE_CURRENT_KEY, isStored);
}

/** Note that the game has saved something since the previews were drawn. */
export const outdatePreviews = () => storeValue("localStorage", ARE_CURRENT_KEY, false);

/**
 * Return the previews for this visit. Only if they `areCurrent` do they know of every saved game.
 * @returns {Previews & {isFirstVisit: boolean, isAnotherDay: boolean, areCurrent: boolean}}
 */
export function loadPreviews() {
  /** @type {{version: string, day: string, previews: Previews} | undefined} */
  const stored = loadValue("localStorage", PREVIEWS_KEY);
  const wereCurrent = loadValue("localStorage", ARE_CURRENT_KEY);
  const isFirstVisit = !stored && wereCurrent === undefined;
  const isUsable = stored?.version === VERSION && stored.previews.frames[""]?.language === language.code;
  const own = isUsable ? stored.previews : undefined;
  // A new player's title will do for anyone, but where its buttons lead depends on the player.
  const titleOnly = { frames: { "": language.previews.frames[""] }, known: [], daily_board: "" };
  return {
    ...(own ?? (isFirstVisit ? language.previews : titleOnly)),
    isFirstVisit,
    isAnotherDay: !isFirstVisit && stored?.day !== today(),
    areCurrent: isFirstVisit || Boolean(own && wereCurrent),
  };
}

/**
 * Store the latest frame, so that a reload of this tab can show it at once.
 * @param {Frame} frame
 */
export function storeFrame(frame) {
  storeValue("sessionStorage", "pegwise frame", { version: VERSION, frame });
}

/** @type {{version: string, frame: Frame} | undefined} */
const beforeReload = loadValue("sessionStorage", "pegwise frame");
export const bookmark = beforeReload?.frame.bookmark ?? "";
export const frameBeforeReload = beforeReload?.version === VERSION ? beforeReload.frame : undefined;
