// Finds the preview that a link, a button on the title or a reload leads to, and the game that the page may
// mark on it. Wherever that could be wrong, it finds nothing, and the page waits for Python.

import { readJournal } from "./journal.js";
import { frameBeforeReload, loadPreviews, today } from "./previews.js";
import { dailyCode, randomCode, readChallenge, readDaily } from "./rules.js";
import { asPastDaily, withGreeting } from "./templates.js";

export class Openings {
  previews = loadPreviews();
  /** @type {Opening | undefined} */
  titlesDaily;

  /** @param {boolean} canSave whether the saved games are this tab's own */
  constructor(canSave) {
    this.mayMark = canSave && this.previews.areCurrent;
  }

  /**
   * Return what the game will most likely begin with.
   * @param {Start} start
   * @returns {Promise<Opening | undefined>}
   */
  async first({ link, bookmark, ios }) {
    const unadopted = readJournal().at(-1);
    // A hash takes a moment, so the daily's code is worked out before its button can be pressed.
    this.titlesDaily = await this.fromLink(`daily=${this.previews.daily_board}`);
    if (link) return this.fromLink(link);
    if (unadopted) return this.reopen(unadopted);
    if (bookmark) return this.afterReload();
    // On an iOS home screen, a first visit begins with the offer of an import.
    return ios === "home screen" && this.previews.isFirstVisit ? undefined : this.atRoute("");
  }

  /** @param {string} spot that was pressed on the title */
  fromTitle(spot) {
    if (spot !== "key:D") return spot ? this.atRoute(spot) : undefined;
    return this.titlesDaily?.entry?.day === today() ? this.titlesDaily : undefined;
  }

  /** @param {string} link the part after the # */
  async fromLink(link) {
    if (!this.mayMark) return undefined;
    const [challenge, daily] = [await readChallenge(link), await readDaily(link)];
    if (challenge) {
      const { board, secret } = challenge;
      const opening = this.atCode({ kind: "challenge", board, secret, link }, secret);
      return withHtml(opening, (html) => withGreeting(html, challenge));
    }
    const day = daily?.day ?? today();
    // A day such as 30 February comes back from a Date as another.
    if (!daily || day > today() || !new Date(day).toJSON()?.startsWith(day)) return undefined;
    const { board } = daily;
    if (!Object.hasOwn(BOARDS, board)) return undefined;
    const secret = await dailyCode(BOARDS[board].rules, day);
    const opening = this.atCode(
      { kind: "daily", board, secret, link: daily.day ? link : `${link}&day=${day}` },
      day,
    );
    return day === today() ? opening : withHtml(opening, (html) => asPastDaily(html, board));
  }

  /**
   * Return the opening of a daily or a challenge: from the journal, from the last visit, or an empty board.
   * @param {{kind: string, board: string, secret: string, link: string}} game
   * @param {string} which the daily's date, or the challenge's code
   */
  atCode({ kind, board, secret, link }, which) {
    const written = readJournal().find((entry) => entry.board === board && entry.secret === secret);
    // Only Python can tell whether two links with one code are one game.
    if (written) return written.link === link ? this.reopen(written) : undefined;
    const route = `${kind} ${board} ${which}`;
    return this.atRoute(this.previews.known.includes(route) ? route : `${kind} ${board}`, secret, link);
  }

  /**
   * Return the preview at a route, with a new journal entry if the page can mark its game.
   * @param {string} route as pegwise.browser.previews names it
   * @returns {Opening | undefined}
   */
  atRoute(route, secret = "", link = "") {
    const frame = this.previews.frames[route];
    if (!frame?.early || !this.mayMark) return frame && { frame };
    const { board, played } = frame.early;
    const entry = {
      route,
      board,
      secret: frame.early.secret || secret || randomCode(BOARDS[board].rules),
      link,
      match_id: frame.early.match_id || crypto.randomUUID().replaceAll("-", "").slice(0, 24),
      day: today(),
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
  reopen(entry) {
    const frame = this.previews.frames[entry.route];
    return this.mayMark && frame?.early ? { frame, entry } : undefined;
  }

  /**
   * Return the frame that was showing before a reload, with its game if a preview has that same turn.
   * @returns {Opening | undefined}
   */
  afterReload() {
    const [frame, { frames }] = [frameBeforeReload, this.previews];
    const route = Object.keys(frames).find((route) => frame?.turn && frames[route]?.turn === frame.turn);
    const same = route ? this.atRoute(route) : undefined;
    if (!frame || !same?.frame.early?.secret) return frame && { frame };
    return { frame: { ...frame, early: same.frame.early }, entry: same.entry };
  }
}

/**
 * @param {Opening | undefined} opening
 * @param {(html: string) => string} change
 */
const withHtml = (opening, change) =>
  opening && { ...opening, frame: { ...opening.frame, html: change(opening.frame.html) } };
