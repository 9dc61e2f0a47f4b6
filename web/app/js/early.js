// Plays a game while Python is loading. Each guess is written to the journal before its marks are shown.

import { doubtGaps, draftKeys, echo, pickedSymbol, pickSymbol, refusal, spotOf } from "./echo.js";
import { writeEntry } from "./journal.js";
import { announce, findLive, keepInView } from "./screen.js";
import { playChanges } from "./sound.js";
import { templatesOf, withGuesses } from "./templates.js";

const HINT = "key:?";

/** A game that the page is marking. Python is sent all that happens in it, and catches up when it starts. */
export class EarlyPlay {
  /** @type {Gesture | undefined} The latest thing asked for that only Python can do. */
  wish;
  isOver = false;
  usualMessage = "";

  /**
   * Show the game, and tell Python to open it too.
   * @param {Required<Opening>} opening
   * @param {(frame: Frame) => void} show
   * @param {(message: ToGame) => void} send
   */
  constructor({ frame, entry }, show, send) {
    this.frame = frame;
    /** @type {JournalEntry} */
    this.entry = entry;
    this.show = show;
    this.send = send;
    this.templates = templatesOf(entry.board);
    this.draw(false); // Python explains nothing unasked in a game that it reopens
    send({ entry });
  }

  /**
   * Act on a gesture. Return false if the page can't go on with this game, which must then wait for Python.
   * @param {Gesture} gesture
   */
  handle(gesture) {
    const spot = spotOf(gesture);
    const isStrayKey = gesture.kind === "key" && /^key:[\p{L}\d]$/u.test(spot);
    if (this.isOver) return true;
    if (spot === "key:Enter") return gesture.again || this.playDraft();
    if (spot === "key:Left") this.copyLastGuess();
    else if (echo(gesture)) this.afterEdit(gesture);
    else if (!isStrayKey) {
      this.wish = { ...gesture, again: false };
      this.say(spot === HINT ? "hint" : "coming");
    }
    return true;
  }

  /**
   * Show the board with the journal's guesses on it.
   * @param {boolean} mayExplain whether a beginner has the last one's marks explained
   */
  draw(mayExplain) {
    const { frame, entry } = this;
    const game = frame.early && { ...frame.early, explains_marks: mayExplain && frame.early.explains_marks };
    const drawn = game && entry.guesses.length ? withGuesses(frame.html, game, entry) : undefined;
    this.show({ ...frame, html: drawn?.html ?? frame.html });
    this.isOver = Boolean(drawn?.isOver);
    this.usualMessage = findLive(".message")?.outerHTML ?? "";
  }

  /** Fill the draft's empty holes from the last guess, as if each peg had been dragged there. */
  copyLastGuess() {
    const draft = draftKeys();
    for (const [hole, key] of [...(playedGuesses().at(-1) ?? "")].entries()) {
      if (!draft[hole]) this.handle({ kind: "drag", spot: `symbol:${key}`, target: `hole:${hole}` });
    }
  }

  /**
   * Pass on an edit of the draft, and bring the message up to date.
   * @param {Gesture} gesture
   */
  afterEdit(gesture) {
    this.send({ gesture: { ...gesture, outline: this.frame.outline } });
    const isFirstRowFull = !findLive(".played") && draftKeys().every(Boolean);
    // A hint can come at any time. Anything else would get in the way of the guess that is being made.
    if (this.wish && spotOf(this.wish) !== HINT) this.wish = undefined;
    if (!this.wish) showMessage(isFirstRowFull ? this.templates.messages.done : this.usualMessage);
    keepInView();
    playChanges();
  }

  /** Mark the draft, or say what is wrong with it. Return false if it couldn't be written down. */
  playDraft() {
    const guess = draftKeys().reduce((code, key) => code + (key || "0"), "");
    const fault = refusal() || (playedGuesses().includes(guess) ? "again" : "");
    if (fault) {
      this.say(fault);
      return true;
    }
    const entry = { ...this.entry, guesses: [...this.entry.guesses, guess] };
    if (!writeEntry(entry)) return false;
    this.entry = entry;
    this.wish = undefined;
    const [picked, wasDoubtingGaps] = [pickedSymbol(), !findLive(".palette.gaps")];
    this.draw(true);
    pickSymbol(picked);
    if (wasDoubtingGaps) doubtGaps();
    this.send({ entry });
    announce([".latest > .spoken", ".stage .bubble", ".message"].flatMap((part) => textOf(part) || []));
    playChanges();
    return true;
  }

  /** @param {string} name of one of the templates' messages */
  say(name) {
    showMessage(this.templates.messages[name]);
    announce([textOf(".message")]);
  }
}

/** @param {string} selector */
const textOf = (selector) => findLive(selector)?.textContent ?? "";

/** Return the guesses on the board, from the first. */
const playedGuesses = () =>
  [...document.querySelectorAll(".live .played > .cells")].map((row) =>
    [...row.querySelectorAll("[data-spot]")].map((peg) => peg.getAttribute("data-spot")?.at(-1)).join(""),
  );

/** @param {string} html */
function showMessage(html) {
  const message = findLive(".message");
  if (message && message.outerHTML !== html) message.outerHTML = html;
}
