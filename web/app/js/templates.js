// Draws the guesses that the page has marked, by filling in templates that pegwise.browser.templates drew.

import { language } from "./language.js";
import { mark } from "./rules.js";

/** @param {string} board */
export function templatesOf(board) {
  const ofBoard = Object.entries(language.templates).map(([kind, byBoard]) => [kind, byBoard[board]]);
  return /** @type {BoardTemplates} */ (Object.fromEntries(ofBoard));
}

/**
 * @param {string} template
 * @param {Record<string, string>} slots
 */
const fill = (template, slots) => template.replace(/{(\w+)}/g, (_, name) => slots[name]);

/** @type {Record<string, string>} As Python's html.escape writes them. */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

/**
 * Return a new challenge's HTML, with who sent it in place of "A friend".
 * @param {string} html
 * @param {{board: string, name: string, score: number, hinted: number}} challenge
 */
export function withGreeting(html, { board, name, score, hinted }) {
  const { named, unnamed } = templatesOf(board).greetings;
  const greeting = fill((name ? named : unnamed)[score]?.[hinted] ?? "", { name });
  return html.replace(escaped(unnamed[0][0]), () => escaped(greeting));
}

/**
 * Return the HTML of today's daily, headed as that of an earlier day.
 * @param {string} html
 * @param {string} board
 */
export function asPastDaily(html, board) {
  const [todays, past] = templatesOf(board).daily_headings.map(escaped);
  return html.replace(todays, past);
}

/**
 * Return a preview's HTML with an entry's guesses on its board, and whether the game is over.
 * @param {string} html
 * @param {EarlyGame} game
 * @param {JournalEntry} entry
 */
export function withGuesses(html, game, { secret, played, guesses }) {
  const templates = templatesOf(game.board);
  const page = Object.assign(document.createElement("div"), { innerHTML: game.next_turn ?? html });
  const find = (/** @type {string} */ selector) => /** @type {Element} */ (page.querySelector(selector));
  const pegsOf = (/** @type {string} */ code) => [...code].map((key) => templates.pegs[key]).join("");
  const marks = guesses.map((guess) => String(mark(secret, guess)));
  const count = played + guesses.length;
  /** @type {"won" | "lost" | ""} */
  const ending = guesses.includes(secret)
    ? "won"
    : count < BOARDS[game.board].rules.guess_limit
      ? ""
      : "lost";
  const explained = game.explains_marks && !ending ? templates.marks[marks[marks.length - 1]] : undefined;

  find(".lines").innerHTML = [
    ...[...page.querySelectorAll(".played")].slice(0, played).map((row) => row.outerHTML),
    ...guesses.map((guess, n) =>
      fill(templates.rows[played + n], { guess, pegs: pegsOf(guess), ...templates.marks[marks[n]] }),
    ),
    explained?.bubble,
    ending ? "" : fill(templates.drafts[count], { holes: find(".draft .cells").innerHTML }),
    templates.unplayed[ending ? count : count + 1],
  ].join("");
  const [board, latest] = [find(".board"), page.querySelectorAll(".played")[count - 1]];
  board.className = board.className.replace(/turns-\d+/, `turns-${count}`);
  latest.classList.add("latest");
  page.querySelector("footer .bubble")?.remove();
  find(".status").textContent = ending ? game.final_status : game.statuses[guesses.length - 1];
  if (ending) {
    board.classList.add("telling");
    latest.classList.toggle("won", ending === "won");
    latest.toggleAttribute("data-in-view");
    find(".line.code").outerHTML = fill(templates.code, { guess: secret, pegs: pegsOf(secret) });
    find("footer").outerHTML = templates.endings[ending];
    for (const peg of page.querySelectorAll(".struck")) peg.classList.remove("struck");
    return { html: page.innerHTML, isOver: true };
  }

  find(".message").outerHTML = templates.messages.silent + (explained?.wide_bubble ?? "");
  latest.classList.toggle("explained", Boolean(explained));
  find(".latest .explain").ariaExpanded = String(Boolean(explained));
  const crossedOut = guesses.filter((_, n) => game.crosses_out && marks[n] === "0,0").join("");
  for (const key of new Set(crossedOut)) {
    find(`#symbol-${key}`).outerHTML = templates.crossed_out[key];
    // A peg that the notes held in its hole is let go.
    for (const peg of page.querySelectorAll(`.placed[id$="-${key}"]`)) peg.remove();
    for (const peg of page.querySelectorAll(`[data-spot="peg:${key}"] .peg`)) peg.classList.add("struck");
  }
  return { html: page.innerHTML, isOver: false };
}
