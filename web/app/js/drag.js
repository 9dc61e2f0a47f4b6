// Dragging a peg, with a mouse or a finger. A finger scrolls the board instead, if the board can go that
// way and the finger didn't rest on the peg first.

import { main, spotAt } from "./screen.js";

const SLACK = 6; // pixels that a click or a tap may stray
const REST = 250; // ms

/** @type {HTMLElement | undefined} */
let carried;
let hasFingerDragged = false; // since it last came down

/** @param {(gesture: Gesture) => void} send */
export function watchDrags(send) {
  // Safari heeds this only if it was listening before the touch began.
  main.addEventListener("touchmove", (event) => carried && event.preventDefault(), { passive: false });
  // Browsers differ on whether a finger that has slid still clicks. `drop` has dealt with it already.
  main.addEventListener(
    "click",
    (event) => hasFingerDragged && event.detail && event.stopPropagation(),
    true,
  );

  main.addEventListener("pointerdown", (start) => {
    hasFingerDragged = false;
    const source = spotAt(start.target);
    const peg = source?.matches(".cell, .symbol") && source.querySelector(":scope > .peg, .placed > .peg");
    if (!source || !peg || start.button || !start.isPrimary) return;
    const byFinger = start.pointerType !== "mouse";
    const dragging = new AbortController();
    const { signal } = dragging;
    const stop = () => {
      carried?.remove();
      carried = undefined;
      dragging.abort();
    };

    /** @param {PointerEvent} event */
    const follow = ({ x, y, timeStamp, isPrimary }) => {
      if (!isPrimary || (!carried && Math.hypot(x - start.x, y - start.y) <= SLACK)) return;
      const isHasty = byFinger && timeStamp - start.timeStamp < REST;
      if (!carried && isHasty && canScroll(source, start.x - x, start.y - y)) return stop();
      carried ??= pickUp(peg);
      carried.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    };
    /** @param {PointerEvent} event */
    const drop = ({ x, y, isPrimary }) => {
      if (!isPrimary) return;
      const [target, { spot }] = [spotAt(document.elementFromPoint(x, y)), source.dataset];
      if (carried && target && target !== source) send({ kind: "drag", spot, target: target.dataset.spot });
      hasFingerDragged = byFinger && Boolean(carried);
      if (hasFingerDragged && target === source) send({ kind: "tap", spot });
      stop();
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
  });
}

/** @param {Element} peg */
function pickUp(peg) {
  const copy = /** @type {HTMLElement} */ (peg.cloneNode(true));
  copy.classList.add("carried");
  copy.ariaHidden = "true";
  copy.style.setProperty("--peg", `${peg.clientWidth}px`);
  return document.body.appendChild(copy);
}

/**
 * Whether the board that this is on has more to show in that direction.
 * @param {Element} element
 * @param {number} across
 * @param {number} down
 */
function canScroll(element, across, down) {
  const board = element.closest(".scroller");
  if (!board) return false;
  const [by, before, room] =
    Math.abs(across) > Math.abs(down)
      ? [across, board.scrollLeft, board.scrollWidth - board.clientWidth]
      : [down, board.scrollTop, board.scrollHeight - board.clientHeight];
  return (by < 0 ? before : room - before) > 1;
}
