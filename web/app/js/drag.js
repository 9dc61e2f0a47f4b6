// Dragging a peg, with a mouse or a finger. A finger scrolls the board instead, if the board can go that
// way and the finger didn't rest on the peg first.

import { main, spotAt } from "./screen.js";

const SLACK = 6; // pixels that a click or a tap may stray
const HOLD_TIME = 250; // ms that a finger must rest on a peg to drag it where it could scroll

/** @type {HTMLElement | undefined} */
let draggedPeg;
let hasFingerDragged = false; // since it last came down

/**
 * Listen for pegs being dragged, and `send` a gesture for each drop.
 * @param {(gesture: Gesture) => void} send
 */
export function watchDrags(send) {
  // Safari heeds this only if it was listening before the touch began.
  main.addEventListener("touchmove", (event) => draggedPeg && event.preventDefault(), { passive: false });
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
      draggedPeg?.remove();
      draggedPeg = undefined;
      dragging.abort();
    };

    /** @param {PointerEvent} event */
    const move = ({ x, y, timeStamp, isPrimary }) => {
      if (!isPrimary || (!draggedPeg && Math.hypot(x - start.x, y - start.y) <= SLACK)) return;
      const isSwipe = byFinger && timeStamp - start.timeStamp < HOLD_TIME;
      if (!draggedPeg && isSwipe && canScroll(source, start.x - x, start.y - y)) return stop();
      draggedPeg ??= addDraggedCopy(peg);
      draggedPeg.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    };
    /** @param {PointerEvent} event */
    const drop = ({ x, y, isPrimary }) => {
      if (!isPrimary) return;
      const [target, { spot }] = [spotAt(document.elementFromPoint(x, y)), source.dataset];
      if (draggedPeg && target && target !== source)
        send({ kind: "drag", spot, target: target.dataset.spot });
      hasFingerDragged = byFinger && Boolean(draggedPeg);
      if (hasFingerDragged && target === source) send({ kind: "tap", spot });
      stop();
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
  });
}

/**
 * Add a copy of the peg to the page, to follow the pointer, and return that copy.
 * @param {Element} peg
 */
function addDraggedCopy(peg) {
  const copy = /** @type {HTMLElement} */ (peg.cloneNode(true));
  copy.classList.add("carried");
  copy.ariaHidden = "true";
  copy.style.setProperty("--peg", `${peg.clientWidth}px`);
  return document.body.appendChild(copy);
}

/**
 * Return whether the board that the element is on can scroll further in that direction.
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
