// The coach's worker. It answers the latest request, and drops any that a newer one has overtaken.

import { addCatalogue, startPython } from "./python.js";

const starting = startPython(["numpy", "coach"]);
const loading = load();
loading.then(() => postMessage("loaded"), reportFailure);
/** @type {Uint8Array | undefined} */
let latest;
const fetchedLanguages = new Set();

/** Start Python with NumPy and the coach, and return the function that yields the replies to a request. */
async function load() {
  const python = await starting;
  // Unpacked, because compiled code can't be loaded from inside an archive.
  return python.runPython(`
    import gc, os, sys, zipfile
    for path in "/numpy.zip", "/coach.zip":
        zipfile.ZipFile(path).extractall()
        sys.path.remove(path)
        os.remove(path)

    import pegwise.coach.answers
    gc.enable()
    from pegwise.coach.worker.browser import replies_to
    lambda request: replies_to(request.to_bytes())
  `);
}

/** @param {unknown} error */
function reportFailure(error) {
  console.error(error);
  postMessage("stopped");
}

/** Let any newer request come in. Unlike a timer, this isn't slowed down in a background tab. */
function yieldToMessages() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Post each reply to a request, stopping as soon as a newer request has come.
 * @param {ToCoach} message
 */
async function answer({ request, language }) {
  latest = request;
  if (!fetchedLanguages.has(language) && (await addCatalogue(starting, language)))
    fetchedLanguages.add(language);
  const repliesTo = await loading;
  await yieldToMessages();
  if (request !== latest) return;
  for (const reply of repliesTo(request)) {
    postMessage(reply.toJs());
    reply.destroy();
    await yieldToMessages();
    if (request !== latest) return;
  }
}

/** @param {MessageEvent<ToCoach>} event */
onmessage = ({ data }) => answer(data).catch(reportFailure);
