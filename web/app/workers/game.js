// The game's worker. It runs pegwise.browser, and stores each move before the page may show it.

import { fetchArchive, fromPython, startPython } from "./python.js";
import { readFiles, writeFiles } from "./storage.js";

const FOLDER = "/saved";
const [BUSY_TICK, IDLE_TICK, RETRY_SAVING] = [50, 1000, 3000]; // ms

const loading = Promise.all([startPython(), fetchArchive("game")]).then(([python, game]) => {
  python.FS.writeFile("/game.zip", game);
  python.runPython("import sys; sys.path.append('/game.zip')");
  return { FS: python.FS, browser: python.pyimport("pegwise.browser") };
});
/** @type {any} A pegwise.browser.Session. */
let session;
/** @type {Worker | undefined} */
let coach;
/** @type {Trouble} */
let trouble = "";
let canSave = true;
let stored = 0; // how many of the session's writes are in IndexedDB
let tried = { writes: 0, time: 0 };
let ticker = 0;

/** @param {FromGame} message */
const post = (message) => postMessage(message);

/** @type {Promise<unknown>} */
let queue = loading;
loading.catch(stop);

/**
 * One thing happens at a time, in order, even though saving has to wait.
 * @param {() => unknown} work
 */
function inTurn(work) {
  queue = queue.then(work);
  queue.catch(stop);
}

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  post({ stopped: session ? "crashed" : "failed" });
}

/** @param {MessageEvent<ToGame>} event */
onmessage = ({ data }) =>
  inTurn(async () => {
    if ("start" in data) await start(data.start);
    else if ("gesture" in data) session.handle(JSON.stringify(data.gesture));
    else if ("link" in data) session.follow_link(data.link);
    else if ("shared" in data) session.report_delivery(data.shared.text, data.shared.delivery);
    else
      session.import_file(new Uint8Array(await data.file.slice(0, session.largest_file + 1).arrayBuffer()));
    await present({ isReply: true });
    if ("start" in data) coach ??= startCoach();
  });

/** @param {Extract<ToGame, {start: unknown}>["start"]} options */
async function start({ site, link, bookmark, trouble: known }) {
  const { FS, browser } = await loading;
  FS.mkdir(FOLDER);
  const files = known ? undefined : await readFiles().catch(console.warn);
  for (const [name, bytes] of Object.entries(files ?? {})) FS.writeFile(`${FOLDER}/${name}`, bytes);
  session = browser.Session(FOLDER, site, askCoach, download);
  // What couldn't be read must not be written over.
  canSave = Boolean(files);
  if (!canSave) session.report_storage(known || "blocked");
  if (link) session.follow_link(link);
  else if (bookmark) session.return_to(bookmark);
}

async function present({ isReply = false } = {}) {
  const hasChanged = session.tick();
  const hasNews = await save();
  if (isReply || hasChanged || hasNews) {
    post({ frame: JSON.parse(session.frame()), is_reply: isReply, has_saved: stored > 0 });
  }
  clearTimeout(ticker);
  ticker = setTimeout(inTurn, session.is_busy ? BUSY_TICK : IDLE_TICK, () => present());
}

/** True if saving has just begun to fail, or to work again. */
async function save() {
  const writes = session.writes;
  const isTooSoon = writes === tried.writes && Date.now() < tried.time + RETRY_SAVING;
  if (!canSave || writes === stored || isTooSoon) return false;
  tried = { writes, time: Date.now() };
  const { FS } = await loading;
  const names = FS.readdir(FOLDER).filter((/** @type {string} */ name) => name.endsWith(".db"));
  const files = names.map((/** @type {string} */ name) => [name, FS.readFile(`${FOLDER}/${name}`)]);
  const before = trouble;
  trouble = await writeFiles(Object.fromEntries(files));
  if (!trouble) stored = writes;
  if (trouble !== before) session.report_storage(trouble);
  return trouble !== before;
}

/**
 * @param {string} name
 * @param {import("pyodide/ffi").PyProxy} bytes
 */
function download(name, bytes) {
  post({ download: new File([fromPython(bytes)], name, { type: "application/octet-stream" }) });
}

/** @param {import("pyodide/ffi").PyProxy} request */
function askCoach(request) {
  (coach ??= startCoach()).postMessage(fromPython(request));
}

function startCoach() {
  const worker = new Worker(new URL("coach.js", import.meta.url), { type: "module" });
  /** @param {Uint8Array | "loaded" | "stopped"} message */
  const hear = (message) =>
    inTurn(() => {
      if (worker !== coach) return;
      if (message === "loaded") session.coach.has_loaded();
      else if (message !== "stopped") session.hear_from_coach(message);
      else {
        // The next question starts another.
        worker.terminate();
        coach = undefined;
        session.coach.has_stopped();
      }
      return present();
    });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault(); // or the page would take it for the game's own failure
    hear("stopped");
  };
  return worker;
}
