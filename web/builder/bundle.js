// node bundle.js FOLDER: joins and shrinks the scripts and the style sheet, for the oldest browsers that
// package.json names. FOLDER has style.css and constants.json, and gets the rest.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
const constants = JSON.parse(readFileSync(join(outdir, "constants.json"), "utf8"));
const { safari, chrome, firefox } = constants.OLDEST_BROWSERS;
const options = {
  outdir,
  bundle: true,
  minify: true,
  target: [`safari${safari}`, `chrome${chrome}`, `firefox${firefox}`],
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  entryNames: "[name]",
  external: ["node:*", "ws", "*.woff2"], // the first two are for Pyodide under Node
};

await build({
  ...options,
  entryPoints: ["app/js/page.js", "app/workers/game.js", "app/workers/coach.js", join(outdir, "style.css")],
  format: "esm",
  allowOverwrite: true,
});
// This one has to run in a browser that is too old for the rest.
await build({ ...options, entryPoints: ["app/js/first.js"], target: "es2015" });
