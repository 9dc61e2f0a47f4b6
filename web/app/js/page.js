// Starts the game in its worker, and joins the page to it.

import { echo } from "./echo.js";
import { followHistory, isReturn, keepPlace, restart, restartedBecause } from "./history.js";
import { listen } from "./input.js";
import * as loading from "./loading.js";
import { remember } from "./memory.js";
import { ask, keepInView, live, main, show } from "./screen.js";
import { exportFile, keepOffline, onFileChosen, onShared, share } from "./services.js";
import { claimSavedGames, warnOtherTabs } from "./tabs.js";

const game = new Worker(new URL("game.js", import.meta.url), { type: "module" });
/** @type {Start} */
const start = {
  site: location.origin + location.pathname,
  link: location.hash.slice(1),
  bookmark: isReturn ? loading.bookmark : "",
  trouble: "",
  is_on_ios_home_screen: "standalone" in navigator && navigator.standalone === true,
  had_lost_storage: restartedBecause === "lost",
};
const started = claimSavedGames(() => stop("elsewhere")).then((trouble) => {
  game.postMessage({ start: { ...start, trouble } });
});

/**
 * What has been sent and not yet answered, the earliest first. `isEchoed` if the page already shows what
 * will come of it, and `isTypedAhead` for a key that was pressed before its screen was on the page.
 * @type {{message: ToGame, isEchoed?: boolean, isTypedAhead?: boolean}[]}
 */
const unanswered = [{ message: { start }, isEchoed: true }];
/** @type {string[]} For a screen reader, from frames that were never shown. */
let heldNews = [];
/** @type {Frame | undefined} On the page until the game's first frame is. */
let preview;
/** @type {number | undefined} */
let scene;
let hasSaved = false;

/** @param {(typeof unanswered)[number]} sent */
function send(sent) {
  unanswered.push(sent);
  delete main.dataset.settled;
  started.then(() => game.postMessage(sent.message));
}

/** @param {(typeof unanswered)[number]} sent */
const isInField = ({ message }) => "gesture" in message && ["input", "focus"].includes(message.gesture.kind);

/** Whether the screen may be about to change. */
const isBehind = () => !unanswered.every((sent) => sent.isEchoed || isInField(sent));

/** @param {Gesture} gesture */
function sendGesture(gesture) {
  const [isTyped, wasBehind] = [["key", "back", "paste"].includes(gesture.kind), isBehind()];
  if (loading.isWaiting() && !isTyped) return;
  // What the player was looking at. Typing may run ahead of that.
  const seen = preview
    ? { outline: wasBehind ? "" : preview.outline }
    : { scene: isTyped ? undefined : scene };
  const isEchoed = !wasBehind && (echo(gesture) || leaveTitle(gesture));
  if (isEchoed) keepInView();
  else if (scene === undefined) loading.wait();
  send({ message: { gesture: { ...gesture, ...seen } }, isEchoed, isTypedAhead: isTyped && wasBehind });
}

/**
 * Before the game has started, show the board that this leads to from the title, if there is a preview of it.
 * @param {Gesture} gesture
 */
function leaveTitle({ kind, spot = "", text = "", again }) {
  const way = kind === "key" ? `key:${text.length > 1 ? text : text.toUpperCase()}` : spot;
  const board = preview?.is_home && way && !again && loading.previewOf(way);
  if (!board) return false;
  showPreview(board);
  keepPlace(false);
  return true;
}

/** @param {Frame} frame */
function showPreview(frame) {
  preview = frame;
  const { look = frame.look, pegs = frame.pegs } = document.documentElement.dataset;
  show({ ...frame, look, pegs, news: [] }, { isNewScene: true, wasTyping: false, isSettled: false });
  // The game will call this screen something else. With no name, it is patched and not replaced.
  live()?.removeAttribute("id");
}

/** @param {MessageEvent<FromGame>} event */
function receive({ data }) {
  if ("stopped" in data) return void stop(data.stopped);
  if ("export" in data) return void exportFile(data.export);
  if ("progress" in data) return loading.showProgress(data.progress);
  if ("previews" in data) return loading.keepPreviews(data.previews);
  const { frame } = data;
  const sent = data.is_reply ? unanswered.shift() : undefined;
  // Such a key had no button to take the text from.
  if (sent?.isTypedAhead && frame.copied) share(frame.copied);
  warnOtherTabs(data.has_unsaved);
  // Firefox puts this to the player, so it waits until there is a game to lose.
  if (data.has_saved && !hasSaved) navigator.storage?.persist();
  hasSaved = data.has_saved;

  heldNews.push(...frame.news);
  // This frame would take back a peg that the page has shown since.
  if (unanswered.some(({ isEchoed }) => isEchoed)) return;
  present({ ...frame, news: heldNews }, !sent || isInField(sent));
  heldNews = [];
}

/**
 * @param {Frame} frame
 * @param {boolean} wasTyping
 */
function present(frame, wasTyping) {
  if (scene === undefined) {
    loading.finishLoading();
    keepOffline();
  }
  show(frame, { isNewScene: frame.scene !== scene, wasTyping, isSettled: !unanswered.length });
  [scene, preview] = [frame.scene, undefined];
  keepPlace(frame.is_home);
  loading.keepFrame(frame);
  remember("localStorage", "pegwise look", { look: frame.look, pegs: frame.pegs });
}

/** @param {Stop} why */
async function stop(why) {
  game.terminate();
  game.onmessage = null;
  warnOtherTabs(false);
  await ask(why);
  restart(why);
}

/** The frame that the game will most likely begin with. */
function firstPreview() {
  if (start.link) return loading.previewOf(`#${start.link}`);
  if (start.bookmark) return loading.frameBeforeReload;
  // There, a first visit begins with the offer of an import.
  return start.is_on_ios_home_screen && loading.isFirstVisit ? undefined : loading.previewOf("");
}

// Brought back from the browser's memory, the page may have missed another tab's moves.
addEventListener("pageshow", (event) => event.persisted && location.reload());
game.onmessage = receive;
game.onerror = () => stop(scene === undefined ? "failed" : "crashed");
listen(sendGesture, isBehind);
onFileChosen((file) => send({ message: { file } }));
onShared((message) => send({ message }));
followHistory(
  () => sendGesture({ kind: "back" }),
  (link) => {
    if (scene === undefined) loading.wait();
    send({ message: { link } });
  },
);

const first = firstPreview();
if (first) showPreview(first);
else {
  unanswered[0].isEchoed = false;
  loading.wait();
}
