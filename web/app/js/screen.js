// Patches the page to match a frame, and looks after the focus and the scrolling.

import { Idiomorph } from "idiomorph";

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
const MOST_NEWS = 12; // lines; the older ones have long been read out

/** Return the element that takes input: the screen, or the top dialog over it. */
export const liveLayer = () => /** @type {HTMLElement | null} */ (main.querySelector(".live"));

/**
 * Return the first element in the live layer that matches a selector.
 * @param {string} selector
 */
export const findLive = (selector) =>
  /** @type {HTMLElement | null | undefined} */ (liveLayer()?.querySelector(selector));

/**
 * Return the clickable element, one with `data-spot`, that an event's target is in.
 * @param {EventTarget | null} target
 */
export const spotAt = (target) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-spot]")) : null;

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export const isField = (target) => target instanceof HTMLElement && "field" in target.dataset;

/** Put the focus where keys go to the game, and not to a button. */
export function resetFocus() {
  (findLive("[data-start]") ?? findLive("h1"))?.focus({ preventScroll: true });
}

/**
 * Patch the page to match a frame, then see to the focus, the scrolling and the screen reader.
 * @param {Frame} frame
 * @param {{isNewScene: boolean, wasTyping: boolean, isSettled: boolean}} state
 */
export function showFrame(frame, { isNewScene, wasTyping, isSettled }) {
  const before = scrollTargets();
  applyLook(frame);
  Idiomorph.morph(main, frame.html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
      // A field's text is set below, when the player isn't in the middle of typing it.
      beforeAttributeUpdated: (name) => name !== "value",
    },
  });
  const after = scrollTargets();
  main.toggleAttribute("data-settled", isSettled);
  document.title = frame.name;
  if (isNewScene || !liveLayer()?.contains(document.activeElement)) resetFocus();
  fillFields(isNewScene || !wasTyping, isSettled || !wasTyping);
  if (after.page !== before.page) findLive("[data-page]")?.scrollTo(0, 0);
  if (after.selected && after.selected !== before.selected && !isNewScene) {
    findLive("[data-selected]")?.scrollIntoView({ block: "nearest" });
    frame.news.push(after.selected);
  }
  if (after.inView !== before.inView || after.draft !== before.draft) keepInView();
  watchBoardSize();
  announce(frame.news);
}

/**
 * Set the page's look, and what its pegs show, from a frame.
 * @param {Frame} frame
 */
function applyLook({ look, pegs }) {
  const root = document.documentElement;
  if (root.dataset.look !== look || root.dataset.pegs !== pegs) Object.assign(root.dataset, { look, pegs });
  // The browser's own bars take the colour of the page.
  const bars = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=theme-color]"));
  bars.content = getComputedStyle(root).backgroundColor;
}

/** Return the parts of the page whose change calls for scrolling, to compare before and after a patch. */
function scrollTargets() {
  return {
    page: findLive("[data-page]")?.dataset.page,
    selected: findLive("[data-selected]")?.textContent,
    inView: findLive(".stage [data-in-view]"),
    draft: findLive(".draft")?.textContent,
  };
}

/**
 * Set the fields' text and focus from the frame, without undoing what the player is typing.
 * @param {boolean} hasGameMoved whether the game, and not the player's typing, has changed the form
 * @param {boolean} isCurrent whether the frame knows of everything that has been typed
 */
function fillFields(hasGameMoved, isCurrent) {
  for (const field of main.querySelectorAll("[data-field]")) {
    const isLeftAlone = !hasGameMoved && (field === document.activeElement || !isCurrent);
    if (isField(field) && !isLeftAlone) field.value = field.dataset.text ?? "";
  }
  const field = findLive("[data-focus]");
  // On a touch screen, the keyboard comes up only when a field is tapped.
  const isWanted = isField(document.activeElement) || !matchMedia("(pointer: coarse)").matches;
  const isOnButton = document.activeElement instanceof HTMLButtonElement;
  if (!hasGameMoved || !field || !isWanted || isOnButton) return;
  field.focus();
  if (!isField(field)) return;
  field.setSelectionRange(field.dataset.focus === "all" ? 0 : field.value.length, field.value.length);
}

/** Scroll the board to the line that the frame marks, but never so far that the draft is out of view. */
export function keepInView() {
  const line = findLive(".stage [data-in-view]");
  // The guess being entered goes last, which leaves the most room for those before it.
  if (line?.matches("li.draft")) {
    const board = line.closest(".scroller");
    if (board) board.scrollTop = board.scrollHeight;
    line.scrollIntoView({ block: "nearest", inline: "end" });
    return;
  }
  for (const each of [findLive(".stage .bubble"), line, findLive(".stage .draft:has(.hole:enabled)")]) {
    each?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

// A long message, the notebook or turning the phone can each leave the board less room.
const sizes = new ResizeObserver(keepInView);
/** @type {HTMLElement | null | undefined} */
let watched;

// iOS lays its keyboard over the page, where others make the page shorter.
visualViewport?.addEventListener("resize", ({ target }) => {
  const { height, scale } = /** @type {VisualViewport} */ (target);
  const covered = isField(document.activeElement)
    ? document.documentElement.clientHeight - height * scale
    : 0;
  document.documentElement.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  if (covered > 0) scrollTo(0, 0);
});

function watchBoardSize() {
  const board = findLive(".stage .board");
  if (board === watched) return;
  sizes.disconnect();
  if ((watched = board)) sizes.observe(watched);
}

/**
 * Add lines to the live region that a screen reader reads out.
 * @param {string[]} lines
 */
export function announce(lines) {
  for (const textContent of lines) news.append(Object.assign(document.createElement("p"), { textContent }));
  while (news.children.length > Math.max(MOST_NEWS, lines.length)) news.firstChild?.remove();
}

/**
 * Show one of the dialogs of pegwise.browser.page_words, and resolve when its button is pressed.
 * @param {string} id
 * @returns {Promise<void>}
 */
export function showDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById(id));
  main.inert = true;
  // There is nothing to go back to, so Esc doesn't close it.
  dialog.onclose = () => main.inert && dialog.showModal();
  dialog.showModal();
  return new Promise((resolve) => {
    /** @type {HTMLElement} */ (dialog.querySelector("button")).onclick = () => {
      main.inert = false;
      dialog.close();
      resolve();
    };
  });
}
