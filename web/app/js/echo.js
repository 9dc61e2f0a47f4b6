// Shows a peg in its hole without waiting for the game, whose next frame then replaces it. This follows
// pegwise.app.view.draft, and a test holds the two together.

import { findLive, liveLayer } from "./screen.js";

/**
 * Show at once what a gesture does to the draft, if that is all that it does.
 * @param {Gesture} gesture
 * @returns {boolean} whether the gesture only edits the draft, and so has been shown
 */
export function echo({ kind, spot = "", target = "", text = "", code = "", shift }) {
  const draft = new Draft();
  if (!draft.holes.length || findLive(".palette.writing")) return false;
  // A digit's key types that digit on any layout, as in pegwise.ui.web.gestures.
  const typed = (!shift && text !== "?" && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) || text.toUpperCase();
  const [spotKind, spotValue] = (kind === "key" ? `key:${text}` : spot).split(":");
  const [targetKind, hole] = target.split(":");
  if (kind === "click" && !findLive(".palette.picks")) kind = "tap";

  if (spotKind === "key" && spotValue === "Backspace") draft.backspace();
  else if (kind === "key" && paletteButton(typed)) draft.type(draft.cursor, typed);
  else if (kind === "key" && text === " ") draft.type(draft.cursor, "");
  else if (kind === "key" && text === "Delete") draft.put(draft.cursor, "");
  else if (kind === "key" && text === "ArrowUp") draft.moveTo(Math.max(draft.cursor - 1, 0));
  else if (kind === "key" && text === "ArrowDown") draft.moveTo(draft.cursor + 1);
  else if (spotKind === "symbol" || spotKind === "peg") {
    if (kind === "tap") draft.fill(spotValue);
    else if (kind === "click") pickSymbol(spotValue);
    else if (targetKind === "hole") draft.type(Number(hole), spotValue);
  } else if (spotKind !== "hole") return false;
  else if (kind === "drag") {
    if (targetKind === "hole") draft.swap(Number(spotValue), Number(hole));
  } else if (kind !== "click") draft.tap(Number(spotValue));
  else if (pickedSymbol()) draft.type(Number(spotValue), pickedSymbol());
  else draft.moveTo(Number(spotValue));
  findLive('[data-spot="key:Enter"]')?.classList.toggle("unready", Boolean(refusal()));
  return true;
}

/** Return why Done wouldn't play the draft as it stands, "gaps" or "repeats", or else "". */
export function refusal() {
  const keys = draftKeys();
  const areGapsBlanks = findLive(".palette.gaps") && findLive(".hole:not(.held) .placed");
  if (keys.includes("") && !areGapsBlanks) return "gaps";
  return findLive(".palette.distinct") && new Set(keys).size < keys.length ? "repeats" : "";
}

/** Stop taking empty holes for blanks, since a finger may miss one, unless the game has settled that. */
export const doubtGaps = () => findLive(".palette.tentative")?.classList.remove("gaps");

/**
 * Return the spot that a gesture presses. A key presses the button that shows it.
 * @param {Gesture} gesture
 */
export const spotOf = ({ kind, spot = "", text = "" }) =>
  kind === "key" ? `key:${text.length > 1 ? text.replace("Arrow", "") : text.toUpperCase()}` : spot;

/** Return the symbol in each hole of the draft, or "" for an empty one. */
export const draftKeys = () => new Draft().keys;

/** @param {string} key */
const paletteButton = (key) => findLive(`#symbol-${CSS.escape(key)}`);
export const pickedSymbol = () => findLive(".symbol.picked")?.id.replace("symbol-", "") ?? "";

/**
 * Highlight a symbol in the palette.
 * @param {string} key
 */
export function pickSymbol(key) {
  findLive(".symbol.picked")?.classList.remove("picked");
  paletteButton(key)?.classList.add("picked");
}

/**
 * Return what a screen reader calls a hole, in the words that the palette carries.
 * @param {number} place
 * @param {string | null} [peg] the name of the peg in it
 */
function holeName(place, peg) {
  const { filled = "", empty = "" } = findLive(".palette")?.dataset ?? {};
  return (peg ? filled.replace("{peg}", peg) : empty).replace("{hole}", String(place + 1));
}

/** The guess being entered, which is read from and written to the page's own hole elements. */
class Draft {
  holes = [...(liveLayer()?.querySelectorAll(".hole:enabled") ?? [])];

  get keys() {
    return this.holes.map((_, hole) => this.keyIn(hole));
  }

  get cursor() {
    return this.holes.findIndex((hole) => hole.matches(".cursor"));
  }

  /**
   * Return the symbol in a hole, or "" if the hole is empty.
   * @param {number} hole
   */
  keyIn(hole) {
    return this.holes[hole]?.querySelector(".placed")?.id.replace(`placed-${hole}-`, "") ?? "";
  }

  /**
   * Move the cursor to a hole, or to the last hole if `place` is beyond it.
   * @param {number} place
   */
  moveTo(place) {
    const nearest = this.holes[Math.min(place, this.holes.length - 1)];
    for (const hole of this.holes) {
      hole.classList.toggle("cursor", hole === nearest);
      hole.ariaCurrent = hole === nearest ? "true" : null;
    }
  }

  /**
   * Put a symbol in a hole, and move the cursor there.
   * @param {number} place
   * @param {string} key "" empties the hole
   */
  put(place, key) {
    const [hole, source] = [this.holes[place], key ? paletteButton(key) : null];
    this.moveTo(place);
    if (!hole || key === this.keyIn(place)) return;
    hole.querySelector(".placed, .ghost")?.remove();
    hole.classList.remove("held");
    hole.ariaLabel = holeName(place, source?.dataset.name ?? source?.ariaLabel);
    const peg = /** @type {Element | undefined} */ (source?.querySelector(".peg")?.cloneNode(true));
    if (!peg) return;
    peg.classList.remove("struck");
    const placed = Object.assign(document.createElement("span"), { className: "placed" });
    placed.id = `placed-${place}-${key}`;
    placed.append(peg);
    hole.prepend(placed);
  }

  /**
   * Put a symbol in a hole, and move the cursor to the next hole.
   * @param {number} hole
   * @param {string} key
   */
  type(hole, key) {
    this.put(hole, key);
    this.moveTo(hole + 1);
  }

  /**
   * Put a symbol in the next empty hole, if there is one.
   * @param {string} key
   */
  fill(key) {
    const hole = this.nextGap();
    if (hole === undefined) return;
    doubtGaps();
    this.put(hole, key);
    this.moveTo(this.nextGap() ?? hole);
  }

  /** Return the first empty hole from the cursor on, wrapping round, or undefined if all are full. */
  nextGap() {
    const gaps = [...this.holes.keys()].filter((hole) => !this.keyIn(hole));
    return gaps.find((hole) => hole >= this.cursor) ?? gaps.at(0);
  }

  /**
   * Empty a hole and choose it. A row that loses its last peg starts afresh.
   * @param {number} hole
   */
  tap(hole) {
    const hadPeg = this.keyIn(hole);
    this.put(hole, "");
    if (hadPeg && !this.keys.some(Boolean)) this.moveTo(0);
  }

  /** Empty the cursor's hole, or else the hole before. From the first hole, take out the last peg. */
  backspace() {
    if (this.cursor) this.put(this.keyIn(this.cursor) ? this.cursor : this.cursor - 1, "");
    else this.put(Math.max(this.keys.findLastIndex(Boolean), 0), "");
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  swap(one, other) {
    const moved = this.keyIn(one);
    this.put(one, this.keyIn(other));
    this.put(other, moved);
  }
}
