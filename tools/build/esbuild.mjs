// Bundle entry points, each of a kind below. An answer holds the files made and the files read.
import { basename, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { trimPyodide } from "./trim-pyodide.mjs";

const BROWSERS = ["chrome112", "firefox113", "safari16.4"];
const runtime = (name) => resolve("static/boot/runtime", name);

/** Parts of PyScript that the game never uses, and what stands in their place. */
const LEFT_OUT = {
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": "export default {}",
  "@pyscript/core/src/stdlib.js": "export const stdlib = '', optional = ''",
  "polyscript/esm/3rd-party.js": "export const toml = null, zip = null",
  "polyscript/esm/worker/xworker.js": "export default null",
};

const leaveOut = {
  name: "leave-out",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /script/ }, ({ path }) => {
      const contents = LEFT_OUT[path.replaceAll("\\", "/").split("/node_modules/").at(-1)];
      return contents && { contents };
    });
    onResolve({ filter: /^@webreflection\/idb-map/ }, () => ({ path: runtime("memory.js") }));
  },
};

const KINDS = {
  styles: { loader: { ".svg": "dataurl", ".woff2": "file" }, assetNames: "[name]-[hash]" },
  screens: { loader: { ".svg": "dataurl" }, entryNames: "screens" },
  // It must parse in a browser that is too old, in order to say so.
  boot: { format: "iife", target: "es2017" },
  worker: { format: "iife" },
  reader: { format: "iife" },
  together: { format: "esm" },
  runtime: {
    format: "esm",
    target: "es2022",
    external: ["node:*", "ws"],
    inject: [runtime("globals.js")],
    plugins: [leaveOut, trimPyodide],
  },
};

async function bundle([kind, entry]) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "out",
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none", // they are all in licences.txt
    target: BROWSERS,
    metafile: true,
    preserveSymlinks: true, // so that the inputs have the same paths wherever node_modules really is
    write: false,
    logLevel: "error",
    logOverride: { "css-syntax-error": "error" },
    ...KINDS[kind],
  });
  const files = outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents).toString("base64")]);
  return { files: Object.fromEntries(files), inputs: Object.keys(metafile.inputs) };
}

try {
  const entries = Object.entries(await json(process.stdin));
  process.stdout.write(JSON.stringify(await Promise.all(entries.map(bundle))));
} catch (error) {
  if (!error.errors) throw error; // esbuild has reported its own
  process.exitCode = 1;
}
