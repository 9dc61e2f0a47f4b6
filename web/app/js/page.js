// Starts the game in its worker, and joins the page to it.

import { EarlyPlay } from "./early.js";
import { echo, spotOf } from "./echo.js";
import { followHistory, isReturn, restart, restartedBecause, syncHistory } from "./history.js";
import { listenForInput } from "./input.js";
import { clearJournal, readJournal } from "./journal.js";
import { browsersLanguage, CHOSEN_LANGUAGE_KEY, fetchLanguage, language, useLanguage } from "./language.js";
import * as loading from "./loading.js";
import { storeValue } from "./memory.js";
import { Openings } from "./openings.js";
import { bookmark, outdatePreviews, storeFrame, storePreviews } from "./previews.js";
import { keepInView, liveLayer, main, showDialog, showFrame } from "./screen.js";
import { cacheForOffline, exportFile, onFileChosen, onShared, share } from "./services.js";
import { playChanges, switchSound } from "./sound.js";
import { claimSavedGames, warnOtherTabs } from "./tabs.js";

/** @type {Start} */
const start = {
  site: location.origin + location.pathname,
  link: location.hash.slice(1),
  // A game in the journal is newer than any bookmark.
  bookmark: isReturn && !readJournal().length ? bookmark : "",
  journal: [],
  trouble: "",
  ios: "standalone" in navigator ? (navigator.standalone ? "home screen" : "browser") : "",
  had_lost_storage: restartedBecause === "lost",
  language: "",
  browsers_language: browsersLanguage(),
};
// Until this tab has the saved games, another may be playing on, so nothing is shown before then.
const started = firstLanguage.then(async (first) => {
  useLanguage(first);
  const trouble = await claimSavedGames(() => stopAndRestart("elsewhere"));
  await showFirstPreview(trouble).catch(console.error);
  unanswered[0].isEchoed = Boolean(preview);
  if (!preview) loading.waitForGame();
  // Python starts second, so that it doesn't hold up the board.
  const game = new Worker(new URL("game.js", import.meta.url), { type: "module" });
  game.onmessage = receive;
  game.onerror = () => stopAndRestart(scene === undefined ? "failed" : "crashed");
  game.postMessage({
    start: { ...start, trouble, language: first.code, journal: trouble ? [] : readJournal() },
  });
  return game;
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
/** @type {Openings | undefined} */
let openings;
/** @type {EarlyPlay | undefined} The game on that preview, if the page is marking it. */
let play;
/** @type {number | undefined} */
let scene;
let hasSaved = false;
let gamesLanguage = "";

/**
 * Send a message to the game's worker once that has started, and note that an answer is due.
 * @param {(typeof unanswered)[number]} sent
 */
function send(sent) {
  unanswered.push(sent);
  delete main.dataset.settled;
  started.then((game) => game.postMessage(sent.message));
}

/**
 * Send a message whose effect the page already shows.
 * @param {ToGame} message
 */
const sendShown = (message) => send({ message, isEchoed: true });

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
  // Keys that are typed ahead belong to the screen that is due, but a tap is meant for the one that shows.
  if (!(isTyped && wasAwaitingFrame) && (openBoardFromTitle(gesture) || leaveNewBoard(gesture))) return;
  if ((loading.isWaiting() && !isTyped) || play?.handle(gesture)) return;
  play = undefined;
  // This tells the game which screen the player was looking at. Typing may run ahead of that screen.
  const seen = preview
    ? { outline: wasAwaitingFrame ? "" : preview.outline }
    : { scene: isTyped ? undefined : scene };
  const isEchoed = !wasAwaitingFrame && echo(gesture);
  if (isEchoed) {
    keepInView();
    playChanges();
  } else if (scene === undefined) loading.waitForGame();
  send({
    message: { gesture: { ...gesture, ...seen } },
    isEchoed,
    isTypedAhead: (isTyped && wasAwaitingFrame) || isTyping(),
  });
}

/**
 * Before the game has started, show the board that a gesture on the title leads to. Return whether it did.
 * @param {Gesture} gesture
 */
function openBoardFromTitle(gesture) {
  const opening = preview?.is_home && !gesture.again && openings?.fromTitle(spotOf(gesture));
  if (!opening || (loading.isWaiting() && !opening.entry)) return false;
  if (!opening.entry) sendShown({ gesture: { ...gesture, outline: preview?.outline } });
  // Python opens an entry's game wherever an earlier press has led.
  for (const sent of unanswered) sent.isEchoed = true;
  loading.stopWaiting();
  showOpening(opening);
  syncHistory(false);
  return true;
}

/**
 * Go back to the title's preview, if a gesture leaves a game that nothing is saved of. Return whether it did.
 * @param {Gesture} gesture
 */
function leaveNewBoard(gesture) {
  const isBack = gesture.kind === "back" || ["key:Esc", "key:Escape"].includes(spotOf(gesture));
  const isUnsaved = play && !play.frame.early?.secret && !play.entry.link.startsWith("challenge");
  const title = isBack && isUnsaved && !readJournal().length && openings?.atRoute("");
  if (!title) return false;
  play = undefined;
  sendShown({ gesture: { kind: "back" } });
  showOpening(title);
  syncHistory(true);
  return true;
}

/** @param {Opening} opening */
function showOpening({ frame, entry }) {
  if (entry) play = new EarlyPlay({ frame, entry }, showPreview, sendShown);
  else showPreview(frame);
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
  if ("previews" in data) return storePreviews(data.previews);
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
  if (!data.is_previewed) outdatePreviews();
  if (data.is_saved && readJournal().length) clearJournal();
  const wish = play?.wish;
  showGameFrame({ ...frame, news: heldNews }, !sent || isInField(sent));
  heldNews = [];
  if (wish) sendGesture(wish);
}

/**
 * Show a frame from the running game, and bring the history and the stored frame up to date.
 * @param {Frame} frame
 * @param {boolean} wasTyping
 */
function showGameFrame(frame, wasTyping) {
  if (scene === undefined) loading.finishLoading();
  if (frame.language !== gamesLanguage) followLanguage(frame.language);
  showFrame(frame, { isNewScene: frame.scene !== scene, wasTyping, isSettled: !unanswered.length });
  switchSound(frame.has_sound);
  playChanges();
  [scene, preview, play] = [frame.scene, undefined, undefined];
  syncHistory(frame.is_home);
  storeFrame(frame);
  storeValue("localStorage", "pegwise look", { look: frame.chosen_look, pegs: frame.pegs });
  storeValue("localStorage", CHOSEN_LANGUAGE_KEY, frame.chosen_language);
}

/**
 * Bring the page's own words into the game's language, and keep that language for playing offline.
 * @param {string} code
 */
function followLanguage(code) {
  document.documentElement.lang = gamesLanguage = code;
  cacheForOffline(code);
  if (code === language.code) return;
  fetchLanguage(code).then((fetched) => fetched.code === gamesLanguage && useLanguage(fetched), console.warn);
}

/**
 * End the game's worker, tell the player why, and reload the page when they answer.
 * @param {Stop} why
 */
async function stopAndRestart(why) {
  const game = await started;
  game.terminate();
  game.onmessage = null;
  warnOtherTabs(false);
  await showDialog(why);
  restart(why);
}

/**
 * Show what the game will most likely begin with, if that is known.
 * @param {Trouble} trouble
 */
async function showFirstPreview(trouble) {
  openings = new Openings(!trouble);
  document.body.classList.toggle("another-day", openings.previews.isAnotherDay);
  const opening = await openings.first(start);
  // A key that was typed meanwhile may lead anywhere.
  if (opening && !isAwaitingFrame()) showOpening(opening);
}

// Brought back from the browser's memory, the page may have missed another tab's moves.
addEventListener("pageshow", (event) => event.persisted && location.reload());
listenForInput(sendGesture, isAwaitingFrame, isTyping);
onFileChosen((file) => send({ message: { file } }));
onShared((message) => send({ message }));
followHistory(
  () => sendGesture({ kind: "back" }),
  (link) => {
    play = undefined;
    if (scene === undefined) loading.waitForGame();
    send({ message: { link } });
  },
);
