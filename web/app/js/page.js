// Starts the game in its worker, and joins the page to it.

import { listen } from "./input.js";
import { arrival, followHistory, keepPlace } from "./history.js";
import { ask, main, show, showWaiting } from "./screen.js";
import { download, keepOffline, onFileChosen, onShared, share } from "./services.js";
import { claimSavedGames } from "./tabs.js";

const game = new Worker(new URL("../workers/game.js", import.meta.url), { type: "module" });
const { link, bookmark } = arrival();
/** @type {ToGame[]} What has been sent and not yet answered, the earliest first. */
const unanswered = [];
/** @type {ToGame[] | null} What the player did before the game could be started. */
let early = [];
/** @type {WeakSet<ToGame>} Keys that were pressed before their screen was on the page. */
const typedAhead = new WeakSet();
/** @type {number | undefined} */
let scene;
let hasSaved = false;

/** @param {ToGame} message */
function send(message) {
  if (early) return void early.push(message);
  unanswered.push(message);
  delete main.dataset.settled;
  game.postMessage(message);
}

/** @param {ToGame} sent */
const isInField = (sent) => "gesture" in sent && ["input", "focus"].includes(sent.gesture.kind);

/** Whether the screen may be about to change. */
const isBehind = () => !unanswered.every(isInField);

/** @param {Gesture} gesture */
function sendGesture(gesture) {
  const isTyped = ["key", "back", "paste"].includes(gesture.kind);
  if (scene === undefined) showWaiting(gesture.spot);
  // Until the game is ready, a click is on the title, which is the first scene.
  const message = { gesture: isTyped ? gesture : { ...gesture, scene: scene ?? 1 } };
  if (gesture.kind === "key" && isBehind()) typedAhead.add(message);
  send(message);
}

/** @param {MessageEvent<FromGame>} event */
function receive({ data }) {
  if ("stopped" in data) return void stop(data.stopped);
  if ("download" in data) return download(data.download);
  const sent = data.is_reply ? unanswered.shift() : undefined;
  const wasTyping = !sent || isInField(sent);
  // Such a key had no button to take the text from.
  if (sent && typedAhead.has(sent) && data.frame.copied) share(data.frame.copied);
  if (scene === undefined) keepOffline();
  show(data.frame, { isNewScene: data.frame.scene !== scene, wasTyping, isSettled: !unanswered.length });
  scene = data.frame.scene;
  keepPlace(data.frame);
  // Firefox puts this to the player, so it waits until there is a game to lose.
  if (data.has_saved && !hasSaved) navigator.storage?.persist();
  hasSaved = data.has_saved;
}

/** @param {"failed" | "crashed" | "elsewhere"} why */
async function stop(why) {
  game.terminate();
  game.onmessage = null;
  await ask(why);
  history.replaceState({ ...history.state, takeOver: why === "elsewhere" }, "");
  location.reload();
}

document.body.dataset.started = "yes";
document.body.classList.toggle("linked", Boolean(link || bookmark));
// Brought back from the browser's memory, the page may have missed another tab's moves.
addEventListener("pageshow", (event) => event.persisted && location.reload());
game.onmessage = receive;
game.onerror = () => stop(scene === undefined ? "failed" : "crashed");
listen(sendGesture, isBehind);
onFileChosen((file) => send({ file }));
onShared((shared) => send({ shared }));
followHistory(
  () => sendGesture({ kind: "back" }),
  (link) => send({ link }),
);

const trouble = await claimSavedGames(
  () => ask("elsewhere"),
  () => stop("elsewhere"),
);
const waiting = early;
early = null;
send({ start: { site: location.origin + location.pathname, link, bookmark, trouble } });
waiting.forEach(send);
