// Plays a game while Python is loading. Each guess is written to a journal before its marks are shown, and
// Python adopts the journal when it comes, on this visit or a later one.

import { draftKeys, pickedSymbol, pickSymbol } from "./echo.js";
import * as loading from "./loading.js";
import { loadValue, storeValue } from "./memory.js";
import { dailyCode, randomCode, readChallenge, readDaily } from "./rules.js";
import { announce, findLive } from "./screen.js";
import { withGreeting, withGuesses } from "./templates.js";

const JOURNAL = "pegwise journal";

/** @returns {JournalEntry[]} the games that Python has yet to adopt, the latest last */
export const readJournal = () => [loadValue("localStorage", JOURNAL) ?? []].flat();
export const clearJournal = () => storeValue("localStorage", JOURNAL, []);

const readMemory = () => JSON.stringify([readJournal(), loading.previewsStamp()]);
const memoryAtLoad = readMemory();

/** Return whether another tab has played since this page was loaded, so that its board may be out of date. */
export const hasBeenOvertaken = () => readMemory() !== memoryAtLoad;

/**
 * Return the preview for a link, with the game that the page can play on it, if it can.
 * @param {string} link the part after the #
 * @returns {Promise<Opening | undefined>}
 */
export async function openLink(link) {
  if (!isSecureContext || !loading.arePreviewsCurrent) return undefined;
  const [daily, challenge] = [await readDaily(link), await readChallenge(link)];
  if (challenge) {
    const { board, secret } = challenge;
    const opening = openCode(board, secret, link, secret, "challenge");
    if (opening) opening.frame = { ...opening.frame, html: withGreeting(opening.frame.html, challenge) };
    return opening;
  }
  const day = daily?.day ?? loading.today;
  // A day such as 30 February comes back from a Date as another.
  if (!daily || day > loading.today || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const { board } = daily;
  const secret = Object.hasOwn(BOARDS, board) ? await dailyCode(BOARDS[board].rules, day) : "";
  const dated = daily.day ? link : `${link}&day=${day}`;
  return openCode(board, secret, dated, day, day === loading.today ? "daily" : "challenge", "daily");
}

/**
 * Return the opening of a daily or a challenge: from the journal, from the last visit, or on an empty board.
 * @param {string} board
 * @param {string} secret
 * @param {string} link
 * @param {string} which the daily's date or the challenge's code
 * @param {string} look the kind of empty board to show
 * @param {string} kind
 */
function openCode(board, secret, link, which, look, kind = look) {
  const written = readJournal().find((entry) => entry.board === board && entry.secret === secret);
  if (written) return reopen(written);
  const route = `${kind} ${board} ${which}`;
  return openRoute(loading.isKnownRoute(route) ? route : `${look} ${board}`, secret, link);
}

/**
 * Return the preview at a route, with a new journal entry if the page can mark its game.
 * @param {string} route as pegwise.browser.previews names it
 * @returns {Opening | undefined}
 */
export function openRoute(route, secret = "", link = "") {
  const frame = loading.previewOf(route);
  if (!frame?.early || !loading.arePreviewsCurrent || !isSecureContext) return frame && { frame };
  const { board, played } = frame.early;
  const entry = {
    route,
    board,
    secret: frame.early.secret || secret || randomCode(BOARDS[board].rules),
    link,
    match_id: frame.early.match_id || crypto.randomUUID().replaceAll("-", "").slice(0, 24),
    day: loading.today,
    played,
    guesses: [],
  };
  return { frame, entry };
}

/**
 * Return the opening of a game in the journal, if the preview that it was begun on still holds.
 * @param {JournalEntry} entry
 * @returns {Opening | undefined}
 */
export function reopen(entry) {
  const frame = loading.arePreviewsCurrent ? loading.previewOf(entry.route) : undefined;
  return frame?.early ? { frame, entry } : undefined;
}

/**
 * Return the frame that was showing before a reload, with its game if the page can mark that.
 * @returns {Opening | undefined}
 */
export function openReloaded() {
  const { frameBeforeReload: frame, routeBeforeReload: route } = loading;
  const same = route === undefined ? undefined : openRoute(route);
  if (!frame || !same?.entry || !same.frame.early?.secret) return frame && { frame };
  return { frame: { ...frame, early: same.frame.early }, entry: same.entry };
}

/** A game that the page is marking. */
export class EarlyPlay {
  isTouched = false; // by a finger, after which an empty hole may not be meant as a blank
  ending = "";

  /**
   * @param {Frame} frame the preview that the game began on
   * @param {JournalEntry} entry
   * @param {(frame: Frame) => void} show
   */
  constructor(frame, entry, show) {
    this.frame = frame;
    /** @type {JournalEntry} */
    this.entry = entry;
    this.show = show;
    this.game = /** @type {EarlyGame} */ (frame.early);
    this.templates = BOARDS[entry.board];
    this.usualMessage = this.startingDraft = "";
    this.draw();
  }

  /** Show the board with the journal's guesses on it. */
  draw() {
    const picked = pickedSymbol();
    const drawn = this.entry.guesses.length ? withGuesses(this.frame.html, this.game, this.entry) : undefined;
    this.ending = drawn?.ending ?? "";
    this.show({ ...this.frame, ...drawn });
    pickSymbol(picked);
    this.usualMessage = findLive(".message")?.outerHTML ?? "";
    this.startingDraft = drawn ? String(draftKeys()) : "";
  }

  /** The guess in the holes, with a blank for each empty one. */
  get guess() {
    return draftKeys().reduce((guess, key) => guess + (key || "0"), "");
  }

  /** Return the name of the message on why the board wouldn't take the draft, or "" if it would. */
  refusal() {
    const keys = draftKeys();
    const isBegun = keys.some(Boolean) && String(keys) !== this.startingDraft;
    if (keys.includes("") && !(isBegun && !this.isTouched && findLive(".palette.gaps"))) return "gaps";
    return this.templates.rules.guess_repeats || new Set(keys).size === keys.length ? "" : "repeats";
  }

  /**
   * Bring Done and the message up to date, after the draft has been edited.
   * @param {Gesture} gesture
   * @param {boolean} keepsMessage
   */
  afterEdit({ kind, spot = "" }, keepsMessage) {
    this.isTouched ||= kind === "tap" && /^(symbol|peg):/.test(spot);
    findLive('[data-spot="key:Enter"]')?.classList.toggle("unready", Boolean(this.refusal()));
    const isFirstRowFull = !findLive(".played") && draftKeys().every(Boolean);
    if (!keepsMessage) showMessage(isFirstRowFull ? this.templates.messages.done : this.usualMessage);
  }

  /** @param {string} name of one of the templates' messages */
  say(name) {
    showMessage(this.templates.messages[name]);
    announce([findLive(".message")?.textContent ?? ""]);
  }

  /**
   * Write the draft to the journal and mark it, or say what is wrong with it.
   * @returns {"marked" | "refused" | "unwritten"}
   */
  playDraft() {
    const { guess, entry } = this;
    const refusal = this.refusal() || (playedGuesses().includes(guess) ? "again" : "");
    if (refusal) {
      this.say(refusal);
      return "refused";
    }
    const after = { ...entry, guesses: [...entry.guesses, guess] };
    const others = readJournal().filter((other) => other.match_id !== entry.match_id);
    if (!storeValue("localStorage", JOURNAL, [...others, after])) return "unwritten";
    this.entry = after;
    this.draw();
    const news = [".latest > .spoken", ".stage .bubble", ".message"].map(
      (part) => findLive(part)?.textContent,
    );
    announce(news.flatMap((line) => line || []));
    return "marked";
  }
}

/** Return the guesses on the board, from the first. */
export const playedGuesses = () =>
  [...document.querySelectorAll(".live .played > .cells")].map((row) =>
    [...row.querySelectorAll("[data-spot]")].map((peg) => peg.getAttribute("data-spot")?.at(-1)).join(""),
  );

/** @param {string} html */
function showMessage(html) {
  const message = findLive(".message");
  if (message && message.outerHTML !== html) message.outerHTML = html;
}
