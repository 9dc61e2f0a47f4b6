// Shows a peg in its hole without waiting for the game, whose next frame then replaces it. This follows
// pegwise.app.view.draft, and a test holds the two together.

import { find, live } from "./screen.js";

/**
 * @param {Gesture} gesture
 * @returns {boolean} whether it only edits the guess being entered, as the page now shows
 */
export function echo({ kind, spot = "", target = "", text = "" }) {
  const holes = [...(live()?.querySelectorAll(".hole:enabled") ?? [])];
  if (!holes.length || find(".palette.writing")) return false;
  const draft = new Draft(holes);
  const [what, which] = (kind === "key" ? `key:${text}` : spot).split(":");
  const [onto, hole] = target.split(":");

  if (what === "key" && which === "Backspace") draft.backspace();
  else if (kind === "key" && symbol(text.toUpperCase())) draft.type(draft.cursor, text.toUpperCase());
  else if (what === "symbol" || what === "peg") {
    if (kind === "tap") draft.fill(which);
    else if (kind === "click") pick(which);
    else if (onto === "hole") draft.type(Number(hole), pick(which));
  } else if (what !== "hole") return false;
  else if (kind === "drag") {
    if (onto === "hole") draft.swap(Number(which), Number(hole));
  } else if (kind !== "click") draft.put(Number(which), "");
  else if (picked()) draft.type(Number(which), picked());
  else draft.moveTo(Number(which));
  find('[data-spot="key:Enter"]')?.classList.toggle("unready", draft.nextGap() !== undefined);
  return true;
}

/** @param {string} key */
const symbol = (key) => find(`#symbol-${CSS.escape(key)}`);
const picked = () => find(".symbol.picked")?.id.replace("symbol-", "") ?? "";

/** @param {string} key */
function pick(key) {
  find(".symbol.picked")?.classList.remove("picked");
  symbol(key)?.classList.add("picked");
  return key;
}

class Draft {
  /** @param {Element[]} holes */
  constructor(holes) {
    this.holes = holes;
  }

  get cursor() {
    return this.holes.findIndex((hole) => hole.matches(".cursor"));
  }

  /** @param {number} hole */
  keyIn(hole) {
    return this.holes[hole]?.querySelector(".placed")?.id.replace(`placed-${hole}-`, "") ?? "";
  }

  /** @param {number} place */
  moveTo(place) {
    const nearest = this.holes[Math.min(place, this.holes.length - 1)];
    for (const hole of this.holes) hole.classList.toggle("cursor", hole === nearest);
  }

  /**
   * @param {number} place
   * @param {string} key "" empties the hole
   */
  put(place, key) {
    const [hole, source] = [this.holes[place], key ? symbol(key) : null];
    this.moveTo(place);
    if (!hole || key === this.keyIn(place)) return;
    hole.querySelector(".placed, .ghost")?.remove();
    hole.ariaLabel = `Hole ${place + 1}: ${source?.ariaLabel?.split(",")[0] ?? "empty"}`;
    const peg = /** @type {Element | undefined} */ (source?.querySelector(".peg")?.cloneNode(true));
    if (!peg) return;
    peg.classList.remove("struck");
    const placed = Object.assign(document.createElement("span"), { className: "placed" });
    placed.id = `placed-${place}-${key}`;
    placed.append(peg);
    hole.prepend(placed);
  }

  /**
   * @param {number} hole
   * @param {string} key
   */
  type(hole, key) {
    this.put(hole, key);
    this.moveTo(hole + 1);
  }

  /** @param {string} key */
  fill(key) {
    const hole = this.nextGap();
    if (hole === undefined) return;
    this.put(hole, key);
    this.moveTo(this.nextGap() ?? hole);
  }

  nextGap() {
    const gaps = [...this.holes.keys()].filter((hole) => !this.keyIn(hole));
    return gaps.find((hole) => hole >= this.cursor) ?? gaps.at(0);
  }

  backspace() {
    this.put(this.keyIn(this.cursor) ? this.cursor : Math.max(this.cursor - 1, 0), "");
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
