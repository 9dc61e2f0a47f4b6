// Starts the game in its worker, and joins the page to it.

import * as early from "./early.js";
import { draftKeys, echo } from "./echo.js";
import { followHistory, isReturn, restart, restartedBecause, syncHistory } from "./history.js";
import { listenForInput } from "./input.js";
import * as loading from "./loading.js";
import { storeValue } from "./memory.js";
import { findLive, keepInView, liveLayer, main, showDialog, showFrame } from "./screen.js";
import { cacheForOffline, exportFile, onFileChosen, onShared, share } from "./services.js";
import { playChanges, switchSound } from "./sound.js";
import { claimSavedGames, warnOtherTabs } from "./tabs.js";

const game = new Worker(new URL("game.js", import.meta.url), { type: "module" });
/** @type {Start} */
const start = {
  site: location.origin + location.pathname,
  link: location.hash.slice(1),
  // A game in the journal is newer than any bookmark.
  bookmark: isReturn && !early.readJournal().length ? loading.bookmark : "",
  journal: [],
  trouble: "",
  ios: "standalone" in navigator ? (navigator.standalone ? "home screen" : "browser") : "",
  had_lost_storage: restartedBecause === "lost",
};
/** @type {boolean | undefined} Whether this tab may mark guesses, once it knows if the saved games are its own. */
let mayMark;
const started = claimSavedGames(() => stopAndRestart("elsewhere")).then((trouble) => {
  mayMark = !trouble && !early.hasBeenOvertaken();
  game.postMessage({ start: { ...start, trouble, journal: trouble ? [] : early.readJournal() } });
});

/**
 * What has been sent and not yet answered, the earliest first. `isEchoed` if the page already shows what
 * will come of it, and `isTypedAhead` for a press that came before the page had caught up.
 * @type {{message: ToGame, isEchoed?: boolean, isTypedAhead?: boolean}[]}
 */
const unanswered = [{ message: { start }, isEchoed: true }];
/** @type {string[]} What a screen reader has yet to say, from frames that were never shown. */
let heldNews = [];
/** @type {Frame | undefined} The preview that is on the page, until the game's first frame comes. */
let preview;
/** @type {early.EarlyPlay | undefined} The game that the page is marking, until then. */
let play;
/** @type {Gesture | undefined} The latest thing asked of that game that only Python can do. */
let wish;
/** @type {Opening | undefined} Where the title's daily leads. */
let titlesDaily;
/** @type {number | undefined} */
let scene;
let hasSaved = false;

/**
 * Send a message to the game's worker once that has started, and note that an answer is due.
 * @param {(typeof unanswered)[number]} sent
 */
function send(sent) {
  unanswered.push(sent);
  delete main.dataset.settled;
  started.then(() => game.postMessage(sent.message));
}

/** @param {(typeof unanswered)[number]} sent */
const isInField = ({ message }) => "gesture" in message && ["input", "focus"].includes(message.gesture.kind);

/** Return whether the page has yet to catch up with what was typed in a field. */
const isTyping = () => unanswered.some(isInField);

/** Return whether a frame is due that may change the screen. */
const isAwaitingFrame = () => !unanswered.every((sent) => sent.isEchoed || isInField(sent));

/**
 * Send a gesture to the game, after showing its effect at once if the page can.
 * @param {Gesture} gesture
 */
function sendGesture(gesture) {
  const [isTyped, wasAwaitingFrame] = [["key", "back", "paste"].includes(gesture.kind), isAwaitingFrame()];
  if (loading.isWaiting() && !isTyped) return;
  if (!wasAwaitingFrame && (openBoardFromTitle(gesture) || playEarly(gesture))) return;
  // This tells the game which screen the player was looking at. Typing may run ahead of that screen.
  const seen = preview
    ? { outline: wasAwaitingFrame ? "" : preview.outline }
    : { scene: isTyped ? undefined : scene };
  const isEchoed = !wasAwaitingFrame && echo(gesture);
  if (isEchoed) {
    play?.afterEdit(gesture, Boolean(wish));
    keepInView();
    playChanges();
  } else if (play && mayMark !== false && !wasAwaitingFrame) return wishFor(play, gesture);
  else if (scene === undefined) loading.waitForGame();
  send({
    message: { gesture: { ...gesture, ...seen } },
    isEchoed,
    isTypedAhead: (isTyped && wasAwaitingFrame) || isTyping(),
  });
}

/**
 * Return the spot that a gesture presses. A key presses the button that shows it.
 * @param {Gesture} gesture
 */
const spotOf = ({ kind, spot = "", text = "" }) =>
  kind === "key" ? `key:${text.length > 1 ? text.replace("Arrow", "") : text.toUpperCase()}` : spot;

/**
 * Before the game has started, show the board that a gesture on the title leads to. Return whether it did.
 * @param {Gesture} gesture
 */
function openBoardFromTitle(gesture) {
  const route = preview?.is_home && !gesture.again && spotOf(gesture);
  const opening = route === "key:D" ? titlesDaily : route && early.openRoute(route);
  if (!opening) return false;
  if (!opening.entry)
    send({ message: { gesture: { ...gesture, outline: preview?.outline } }, isEchoed: true });
  showOpening(opening);
  syncHistory(false);
  return true;
}

/**
 * Show a preview and, if the page can mark its game, tell Python to open that game too.
 * @param {Opening} opening
 */
function showOpening({ frame, entry }) {
  if (!entry) return showPreview(frame);
  play = new early.EarlyPlay(frame, entry, showPreview);
  send({ message: { entry }, isEchoed: true });
}

/**
 * Act on Done or Copy in a game that the page is marking, and return whether that is all there is to do.
 * @param {Gesture} gesture
 */
function playEarly(gesture) {
  if (!play || play.ending || mayMark === false || findLive(".palette.writing")) return false;
  if (spotOf(gesture) === "key:Left") {
    const [copied, draft] = [early.playedGuesses().at(-1) ?? "", draftKeys()];
    for (const [hole, key] of [...copied].entries()) {
      if (!draft[hole]) sendGesture({ kind: "drag", spot: `symbol:${key}`, target: `hole:${hole}` });
    }
    return true;
  }
  if (spotOf(gesture) !== "key:Enter") return false;
  const outcome = mayMark && !gesture.again ? play.playDraft() : "refused";
  if (outcome === "unwritten") mayMark = false;
  if (outcome === "marked") {
    wish = undefined;
    send({ message: { entry: play.entry }, isEchoed: true });
    playChanges();
  }
  return outcome !== "unwritten";
}

/**
 * Keep a gesture that only Python can answer until it comes, and say so.
 * @param {early.EarlyPlay} waiting
 * @param {Gesture} gesture
 */
function wishFor(waiting, gesture) {
  // A finished game is on its way to the result, and a letter or digit that the board lacks does nothing.
  if (waiting.ending || /^key:[\p{L}\d]$/u.test(gesture.kind === "key" ? spotOf(gesture) : "")) return;
  wish = { ...gesture, again: false };
  waiting.say(spotOf(gesture) === "key:?" ? "hint" : "coming");
}

/** @param {Frame} frame */
function showPreview(frame) {
  const isNewScene = frame.turn !== preview?.turn;
  preview = frame;
  const { look: chosen = frame.chosen_look, pegs = frame.pegs } = document.documentElement.dataset;
  // The preview may be older than the settings. If it isn't, an original game keeps its own look.
  const look = chosen === frame.chosen_look ? frame.look : chosen;
  showFrame({ ...frame, look, pegs, news: [] }, { isNewScene, wasTyping: false, isSettled: false });
  // The game will call this screen something else. With no name, it is patched and not replaced.
  liveLayer()?.removeAttribute("id");
  switchSound(frame.has_sound);
}

/**
 * Act on a message from the game's worker, which is usually a frame to show.
 * @param {MessageEvent<FromGame>} event
 */
function receive({ data }) {
  if ("stopped" in data) return void stopAndRestart(data.stopped);
  if ("export" in data) return void exportFile(data.export);
  if ("progress" in data) return loading.showProgress(data.progress);
  if ("previews" in data) return loading.storePreviews(data.previews);
  const { frame } = data;
  const sent = data.is_reply ? unanswered.shift() : undefined;
  // Such a press had no button with the right text to take.
  if (sent?.isTypedAhead && frame.copied) share(frame.copied);
  warnOtherTabs(data.has_unsaved);
  // Firefox asks the player about this, so it waits until there is a game to lose.
  if (data.has_saved && !hasSaved) navigator.storage?.persist();
  hasSaved = data.has_saved;

  // The page has already said what came of a guess that it marked.
  if (!(sent && "entry" in sent.message && sent.message.entry.guesses.length)) heldNews.push(...frame.news);
  // This frame would take back a peg that the page has shown since.
  if (unanswered.some(({ isEchoed }) => isEchoed)) return;
  if (!data.is_previewed) loading.outdatePreviews();
  if (data.is_saved && early.readJournal().length) early.clearJournal();
  showGameFrame({ ...frame, news: heldNews }, !sent || isInField(sent));
  heldNews = [];
  if (wish) sendGesture(wish);
  wish = undefined;
}

/**
 * Show a frame from the running game, and bring the history and the stored frame up to date.
 * @param {Frame} frame
 * @param {boolean} wasTyping
 */
function showGameFrame(frame, wasTyping) {
  if (scene === undefined) {
    loading.finishLoading();
    cacheForOffline();
  }
  showFrame(frame, { isNewScene: frame.scene !== scene, wasTyping, isSettled: !unanswered.length });
  switchSound(frame.has_sound);
  playChanges();
  [scene, preview, play] = [frame.scene, undefined, undefined];
  syncHistory(frame.is_home);
  loading.storeFrame(frame);
  storeValue("localStorage", "pegwise look", { look: frame.chosen_look, pegs: frame.pegs });
}

/**
 * End the game's worker, tell the player why, and reload the page when they answer.
 * @param {Stop} why
 */
async function stopAndRestart(why) {
  game.terminate();
  game.onmessage = null;
  warnOtherTabs(false);
  await showDialog(why);
  restart(why);
}

/**
 * Return what the game will most likely begin with, if that is known.
 * @returns {Promise<Opening | undefined>}
 */
async function firstOpening() {
  if (typeof loading.titlesDaily === "string")
    titlesDaily = await early.openLink(`daily=${loading.titlesDaily}`);
  const unadopted = early.readJournal().at(-1);
  if (start.link) return early.openLink(start.link);
  if (unadopted) return early.reopen(unadopted);
  if (start.bookmark) return early.openReloaded();
  // On an iOS home screen, a first visit begins with the offer of an import.
  return start.ios === "home screen" && loading.isFirstVisit ? undefined : early.openRoute("");
}

// Brought back from the browser's memory, the page may have missed another tab's moves.
addEventListener("pageshow", (event) => event.persisted && location.reload());
game.onmessage = receive;
game.onerror = () => stopAndRestart(scene === undefined ? "failed" : "crashed");
listenForInput(sendGesture, isAwaitingFrame, isTyping);
onFileChosen((file) => send({ message: { file } }));
onShared((message) => send({ message }));
followHistory(
  () => sendGesture({ kind: "back" }),
  (link) => {
    if (scene === undefined) loading.waitForGame();
    send({ message: { link } });
  },
);

firstOpening().then((opening) => {
  if (opening) return showOpening(opening);
  unanswered[0].isEchoed = false;
  loading.waitForGame();
});
