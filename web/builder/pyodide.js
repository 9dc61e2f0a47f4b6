// node pyodide.js JOB FOLDER...: calls that function of archives.py in Pyodide, with those folders.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [job, ...folders] = process.argv.slice(2);
const customizer = readFileSync(new URL("sitecustomize.py", import.meta.url));
// It starts as it will in the browser, so that it loads the same modules. Bytecode keeps lines, not columns.
const python = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/" },
  fsInit: async (FS) => FS.writeFile("/sitecustomize.py", customizer),
});
const mounted = folders.map((folder, number) => {
  python.mountNodeFS(`/mounted/${number}`, folder);
  return python.pyimport("pathlib").Path(`/mounted/${number}`);
});
try {
  python.runPython(readFileSync(new URL("archives.py", import.meta.url), "utf8"));
  python.globals.get(job)(...mounted);
} catch (error) {
  // Left uncaught, it would be printed with the whole of Pyodide's one line of source.
  console.error(String(error));
  process.exitCode = 1;
}
