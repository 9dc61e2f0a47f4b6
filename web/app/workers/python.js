// Starts Python in a worker.

import "./ipad.js"; // before Pyodide
import { loadPyodide } from "pyodide";

// While it is offline, Firefox 140 fails a worker's fetch without asking the service worker (Mozilla's bug
// 2067202). Pyodide fetches its own WebAssembly, so it is the global function that has to try the cache.
const fetchOnline = fetch;
self.fetch = (request, options) =>
  fetchOnline(request, options).catch(
    async (error) => (await caches.match(request, { ignoreVary: true })) ?? Promise.reject(error),
  );

export const CATALOGUES = "/catalogues";
const CATALOGUE_PATIENCE = 20_000; // ms, after which English is better than waiting

/** @param {string} name */
const urlOf = (name) => new URL(name, import.meta.url).href;

/**
 * Download and start Pyodide, with our archives on Python's path.
 * @param {string[]} archives to put on its path
 * @param {(bytes: number) => void} onFetched hears of each piece that arrives
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(archives, onFetched = () => {}) {
  /** @param {ReadableStream<Uint8Array> | null | undefined} stream */
  const countBytes = (stream) =>
    stream?.pipeThrough(
      new TransformStream({
        transform(piece, onward) {
          onFetched(piece.length);
          onward.enqueue(piece);
        },
      }),
    );

  const fetchArchive = (/** @type {string} */ name) => fetchPacked(name, countBytes);

  const [wasm, library] = [watchWasm(countBytes), fetchArchive("library")];
  const started = loadPyodide({
    indexURL: urlOf("./"),
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    // Imported here, so that the other downloads needn't wait for it.
    createPyodideModule: async (settings) => (await import(urlOf("pyodide.asm.js"))).default(settings),
    // Pyodide would fetch an archive as it stands. It is given an empty one, and ours is put beside it.
    // It is a real file because, while offline, Firefox fails even a data: address, which can't be cached.
    stdLibURL: urlOf("empty.txt"),
    env: { PYTHONPATH: "/library.zip" },
    fsInit: async (FS) => FS.writeFile("/library.zip", await library),
  });
  // Asked for last, these come down the line while Python is starting, and not instead of it.
  const rest = wasm.arrived.then(() => Promise.all(archives.map(fetchArchive)));
  const [python, contents] = await Promise.all([started, rest, library, wasm.compiled]);
  python.FS.mkdir(CATALOGUES);
  for (const [place, name] of archives.entries()) {
    python.FS.writeFile(`/${name}.zip`, contents[place]);
    python.pyimport("sys").path.append(`/${name}.zip`);
  }
  return python;
}

/**
 * Download and unpack a file. The builder compresses an archive whole, which is smaller than file by file.
 * @param {string} name
 * @param {(stream: ReadableStream | undefined) => ReadableStream | undefined} watch sees the unpacked bytes
 * @param {AbortSignal} [signal]
 */
async function fetchPacked(name, watch, signal) {
  const response = await fetch(urlOf(`${name}.pack`), { signal });
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  const unpacked = watch(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * Download a language's catalogue to where pegwise.wording.languages looks, and return whether it came.
 * @param {Promise<import("pyodide").PyodideAPI>} starting
 * @param {string} code
 */
export async function addCatalogue(starting, code) {
  if (code === "en") return true;
  const signal = AbortSignal.timeout(CATALOGUE_PATIENCE);
  const catalogue = await fetchPacked(code, (stream) => stream, signal).catch(console.warn);
  if (catalogue) (await starting).FS.writeFile(`${CATALOGUES}/${code}.mo`, catalogue);
  return Boolean(catalogue);
}

/**
 * Return promises for the arrival and the compiling of Pyodide's WebAssembly. Pyodide tells nobody how those
 * are coming on, and if they fail, it waits for ever.
 * @param {(stream: ReadableStream<Uint8Array> | null) => ReadableStream | undefined} countBytes
 */
function watchWasm(countBytes) {
  const instantiate = WebAssembly.instantiateStreaming;
  /** @type {Promise<{copy: Response, compiled: Promise<unknown>}>} */
  const asked = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      Promise.resolve(source).catch(reject);
      const response = await source;
      const [copy, compiled] = [response.clone(), instantiate(response, imports)];
      resolve({ copy, compiled });
      return compiled;
    };
  });
  return {
    arrived: asked.then(({ copy }) => countBytes(copy.body)?.pipeTo(new WritableStream())),
    compiled: asked.then(({ compiled }) => compiled),
  };
}

/**
 * Return a copy of Python's bytes, which outlives the call that they came in.
 * @param {import("pyodide/ffi").PyProxy} bytes
 * @returns {Uint8Array<ArrayBuffer>}
 */
export const fromPython = (bytes) => bytes.toJs();
