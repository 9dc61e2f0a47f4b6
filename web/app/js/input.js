// Reports what is done to the page. pegwise.ui.web.gestures says what each thing means.

import { watchDrags } from "./drag.js";
import { isField, liveLayer, main, resetFocus, spotAt } from "./screen.js";
import { useBrowserService } from "./services.js";

const DOUBLE_TAP = { ms: 350, pixels: 24 };
/** @type {MouseEvent | undefined} */
let lastClick;

/**
 * Listen for clicks, drags, keys, pastes and typing in fields, and `send` each as a gesture.
 * @param {(gesture: Gesture) => void} send
 * @param {() => boolean} isAwaitingFrame whether a frame is due, which may change the screen
 * @param {() => boolean} isTyping whether the page has yet to catch up with what was typed in a field
 */
export function listenForInput(send, isAwaitingFrame, isTyping) {
  // Safari calls every click a mouse's, so the press before it is asked instead.
  let byMouse = false;
  main.addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"));
  // A clicked button doesn't take the focus: Enter must still be Done, and not that button again.
  main.addEventListener("mousedown", (event) => {
    if (spotAt(event.target)?.matches("button, .cell")) event.preventDefault();
  });
  main.addEventListener("click", (event) => {
    const [element, again] = [spotAt(event.target), isSecondOfTwo(event, byMouse)];
    // Selecting text is not a click on the background.
    if (!element || (element.matches(".layer") && !getSelection()?.isCollapsed)) return;
    const kind = byMouse && event.detail ? "click" : "tap";
    if (!again && !isTyping()) useBrowserService(element);
    send({ kind, spot: element.dataset.spot, again });
  });
  main.addEventListener("contextmenu", (event) => {
    const element = spotAt(event.target);
    if (!element?.matches(".hole")) return;
    event.preventDefault();
    if (byMouse) send({ kind: "right-click", spot: element.dataset.spot });
  });
  watchDrags(send);

  main.addEventListener("input", ({ target }) => {
    if (isField(target)) send({ kind: "input", spot: target.dataset.field, text: target.value });
  });
  main.addEventListener("focusin", ({ target }) => {
    if (isField(target) && !target.dataset.focus) send({ kind: "focus", spot: target.dataset.field });
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!isField(target) && !main.inert) send({ kind: "paste", text: clipboardData?.getData("text") ?? "" });
  });
  document.addEventListener("keydown", (event) => {
    const text = keyForGame(event, isAwaitingFrame());
    if (!text) return;
    event.preventDefault();
    if (!isField(event.target)) resetFocus();
    const orMain = text === "Enter" ? ", button[data-prints], button[data-selected]" : "";
    const button = liveLayer()?.querySelector(`button[data-spot="${CSS.escape(`key:${text}`)}" i]${orMain}`);
    const { code, shiftKey: shift, repeat: again } = event;
    if (!again && !isAwaitingFrame() && !isTyping()) useBrowserService(/** @type {HTMLElement} */ (button));
    send({ kind: "key", text, code, shift, again });
  });
}

/**
 * Return whether a click is the second half of a double click. iOS doesn't count taps, so the page does.
 * @param {MouseEvent} click
 * @param {boolean} byMouse
 */
function isSecondOfTwo(click, byMouse) {
  const before = lastClick;
  lastClick = click;
  // A key or a screen reader clicks with no count, and no place.
  if (byMouse || !click.detail || !before) return click.detail > 1;
  const distance = Math.hypot(click.x - before.x, click.y - before.y);
  return click.timeStamp - before.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

/**
 * Return the name of a pressed key for the game, or "" if the key is the browser's to act on.
 * @param {KeyboardEvent} event
 * @param {boolean} isAwaitingFrame
 */
function keyForGame(event, isAwaitingFrame) {
  const { key, code, target } = event;
  // AltGr arrives as Ctrl with Alt on Windows, and types text.
  if (main.inert || event.isComposing || event.metaKey || (event.altKey && !event.ctrlKey)) {
    return "";
  }
  const name = event.ctrlKey && !event.altKey ? `Ctrl-${code}` : key;
  const types = [...name].length === 1 || /^Numpad\d$/.test(code);
  // Keys typed ahead belong to whatever field the game will be in by then.
  const owner = isField(target) && !isAwaitingFrame ? target : liveLayer();
  if (target instanceof HTMLButtonElement && ["Enter", " "].includes(name)) return "";
  return (types && !isField(owner)) || owner?.dataset.keys?.split(" ").includes(name) ? name : "";
}
