// The game's worker. It runs pegwise.browser.session, and stores each move before the page may show it.

import { addCatalogue, CATALOGUES, fromPython, startPython } from "./python.js";
import { readFiles, writeFiles } from "./storage.js";

const FOLDER = "/saved";
const [BUSY_TICK, IDLE_TICK, RETRY_SAVING] = [50, 1000, 3000]; // ms

let fetched = 0;
const starting = startPython(["game"], (bytes) => {
  fetched += bytes;
  post({ progress: Math.floor((50 * fetched) / BYTES_BEFORE_PLAY) / 50 }); // in steps, to spare repainting
});
const loading = starting.then((python) => {
  python.FS.writeFile(`${CATALOGUES}/index.json`, LANGUAGE_INDEX);
  const browser = python.pyimport("pegwise.browser.session");
  python.runPython("import gc; gc.freeze(); gc.enable()");
  return { FS: python.FS, browser, languages: python.pyimport("pegwise.wording.languages") };
});
/** @type {any} The pegwise.browser.session.Session, once the game has started. */
let session;
/** @type {Worker | undefined} */
let coach;
/** @type {Trouble} */
let trouble = "";
let canSave = true;
let mayRestart = true; // to cure storage that stops working, unless that has just been tried
let previewedWrites = -1; // how many of the session's writes the page's previews know of
let storedWrites = 0; // how many of the session's writes are in IndexedDB
let lastAttempt = { writes: 0, time: 0 };
let ticker = 0;
let fetchedLanguage = "";
/** @type {Promise<boolean> | undefined} */
let firstCatalogue;

/** @param {FromGame} message */
const post = (message) => postMessage(message);

/** @type {Promise<unknown>} */
let queue = loading;
loading.catch(reportFailure);
// If Pyodide fails in some parts of its start, it never tells the caller.
onunhandledrejection = ({ reason }) => session || reportFailure(reason);

/**
 * Run `work` after all earlier work, so that things happen in order even though saving has to wait.
 * @param {() => unknown} work
 */
function enqueue(work) {
  queue = queue.then(work);
  queue.catch(reportFailure);
}

/** After a suspension, WebKit's IndexedDB can fail until the page is loaded again. */
class StorageLost extends Error {}

/**
 * Tell the page that the game has stopped, and why.
 * @param {unknown} error
 */
function reportFailure(error) {
  if (error instanceof StorageLost) return post({ stopped: "lost" });
  console.error(error);
  post({ stopped: session ? "crashed" : "failed" });
}

/** @param {MessageEvent<ToGame>} event */
onmessage = ({ data }) => {
  // This comes down the line while Python does.
  if ("start" in data) firstCatalogue = addCatalogue(starting, (fetchedLanguage = data.start.language));
  enqueue(async () => {
    if ("start" in data) await start(data.start);
    else if ("gesture" in data) session.handle(JSON.stringify(data.gesture));
    else if ("entry" in data) session.adopt(JSON.stringify(data.entry));
    else if ("link" in data) session.follow_link(data.link);
    else if ("shared" in data) session.report_delivery(data.shared.text, data.shared.delivery);
    else if ("exported" in data) session.report_export(data.exported.name, data.exported.was_shared);
    else
      session.import_file(new Uint8Array(await data.file.slice(0, session.largest_file + 1).arrayBuffer()));
    await fetchWantedLanguage();
    await saveAndSendFrame({ isReply: true });
    if ("start" in data) coach ??= startCoach();
  });
};

/** If the settings have come to name another language, fetch it and have the game use it. */
async function fetchWantedLanguage() {
  if (session.wanted_language === fetchedLanguage) return;
  await addCatalogue(starting, (fetchedLanguage = session.wanted_language));
  session.change_language();
}

/**
 * Load the saved data, start the Python session, adopt the page's journal, and open any link or bookmark.
 * @param {Start} options
 */
async function start({
  site,
  link,
  bookmark,
  journal,
  trouble: known,
  ios,
  had_lost_storage,
  browsers_language,
}) {
  mayRestart = !had_lost_storage;
  const [{ FS, browser, languages }] = await Promise.all([loading, firstCatalogue]);
  FS.mkdir(FOLDER);
  const files = known ? undefined : await readFiles().catch(handleReadError);
  for (const [name, bytes] of Object.entries(files ?? {})) FS.writeFile(`${FOLDER}/${name}`, bytes);
  languages.use_language(fetchedLanguage); // for any news of the saved data, which comes before its settings
  session = browser.Session(
    FOLDER,
    site,
    askCoach,
    exportFile,
    Boolean(ios),
    FIXED_LANGUAGE,
    browsers_language,
  );
  await fetchWantedLanguage();
  // What couldn't be read must not be written over.
  canSave = Boolean(files);
  if (!canSave) session.report_storage(known || "blocked");
  for (const entry of journal) session.adopt(JSON.stringify(entry));
  if (link) session.follow_link(link);
  else if (bookmark || journal.length) session.return_to(bookmark);
  else if (ios === "home screen" && files && !Object.keys(files).length) session.offer_import();
}

/**
 * Throw StorageLost if a reload may cure a failed read. If not, only log the error.
 * @param {DOMException} error
 */
function handleReadError(error) {
  if (error.name === "UnknownError" && mayRestart) throw new StorageLost();
  console.warn(error);
}

/** Tick the game, save it, send a frame if one is due, and set the timer for the next tick. */
async function saveAndSendFrame({ isReply = false } = {}) {
  const hasChanged = session.tick();
  const hasTroubleChanged = await save();
  if (isReply || hasChanged || hasTroubleChanged) {
    const frame = JSON.parse(session.frame());
    post({
      frame,
      is_reply: isReply,
      has_saved: storedWrites > 0,
      has_unsaved: Boolean(trouble),
      is_saved: canSave && !trouble,
      is_previewed: previewedWrites === session.writes,
    });
  }
  clearTimeout(ticker);
  ticker = setTimeout(enqueue, session.is_busy ? BUSY_TICK : IDLE_TICK, whenIdle);
}

/** Tick the game, and send the page fresh previews if the saved data has changed. */
async function whenIdle() {
  await saveAndSendFrame();
  if (!canSave || trouble || session.is_busy || previewedWrites === session.writes) return;
  previewedWrites = session.writes;
  post({ previews: JSON.parse(session.previews()) });
}

/** Copy the saved data to IndexedDB if it has changed. Return whether saving has just failed or recovered. */
async function save() {
  const writes = session.writes;
  const isTooSoon = writes === lastAttempt.writes && Date.now() < lastAttempt.time + RETRY_SAVING;
  if (!canSave || writes === storedWrites || isTooSoon) return false;
  lastAttempt = { writes, time: Date.now() };
  const { FS } = await loading;
  const names = FS.readdir(FOLDER).filter((/** @type {string} */ name) => name.endsWith(".db"));
  const files = names.map((/** @type {string} */ name) => [name, FS.readFile(`${FOLDER}/${name}`)]);
  const before = trouble;
  trouble = await writeFiles(Object.fromEntries(files));
  if (trouble === "blocked" && mayRestart) throw new StorageLost();
  if (!trouble) [storedWrites, mayRestart] = [writes, true];
  if (trouble !== before) session.report_storage(trouble);
  return trouble !== before;
}

/**
 * @param {string} name
 * @param {import("pyodide/ffi").PyProxy} bytes
 */
function exportFile(name, bytes) {
  post({ export: new File([fromPython(bytes)], name, { type: "application/octet-stream" }) });
}

/** @param {import("pyodide/ffi").PyProxy} request */
function askCoach(request) {
  (coach ??= startCoach()).postMessage({ request: fromPython(request), language: session.language });
}

/** Start the coach's worker, and pass its messages on to the Python session. */
function startCoach() {
  const worker = new Worker(new URL("coach.js", import.meta.url), { type: "module" });
  /** @param {Uint8Array | "loaded" | "stopped"} message */
  const onCoachMessage = (message) =>
    enqueue(() => {
      if (worker !== coach) return;
      if (message === "loaded") session.coach.on_loaded();
      else if (message !== "stopped") session.receive_coach_reply(message);
      else {
        // The next question starts another.
        worker.terminate();
        coach = undefined;
        session.coach.on_stopped();
      }
      return saveAndSendFrame();
    });
  worker.onmessage = ({ data }) => onCoachMessage(data);
  worker.onerror = (event) => {
    event.preventDefault(); // or the page would take it for the game's own failure
    onCoachMessage("stopped");
  };
  return worker;
}
