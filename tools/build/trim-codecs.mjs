// Blank the tables of Python's Chinese, Japanese and Korean codecs in Pyodide's WebAssembly, so that they gzip to
// nothing. The page's standard library has no `encodings` for them. The file comes and goes in base 64.
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
import { Reader } from "./wasm.mjs";

const DATA_SECTION = 11;
const MOST_SPAN = 1.5e6; // bytes. The tables lie together, so a wider span means that they were misread.

// Each capsule points to a `dbcs_map` of CPython's Modules/cjkcodecs/cjkcodecs.h. That of the pairs is unlike the rest.
const CAPSULES = `
import sys
modules = [__import__(name) for name in sys.builtin_module_names if name.startswith("_codecs_")]
[id(it) for module in modules for name, it in vars(module).items() if name.startswith("__map_") and "pair" not in name]
`;

/** Where each row of each table is in memory, as [start, end]. */
function* rows(python) {
  const capsules = python.runPython(CAPSULES).toJs();
  const { HEAPU8, HEAPU32 } = python._module;
  const pointer = (address) => HEAPU32[address / 4];
  for (const map of capsules.map((capsule) => pointer(capsule + 8))) {
    for (const index of [pointer(map + 4), pointer(map + 8)].filter(Boolean)) {
      for (let entry = index; entry < index + 8 * 256; entry += 8) {
        const [start, first, last] = [pointer(entry), HEAPU8[entry + 4], HEAPU8[entry + 5]];
        if (start) yield [start, start + 2 * (last - first + 1)];
      }
    }
  }
}

const unused = [...rows(await loadPyodide())];
const [low, high] = [Math.min(...unused.flat()), Math.max(...unused.flat())];
if (!(unused.length && high - low < MOST_SPAN)) throw new Error("Python's codecs no longer have the tables expected");
const isUnused = new Uint8Array(high);
for (const [start, end] of unused) isUnused.fill(1, start, end);

const wasm = Buffer.from(await json(process.stdin), "base64");
const reader = new Reader(wasm, DATA_SECTION);
for (let left = reader.number(); left; left--) {
  const [_memory, _const, address, _end] = [reader.number(), reader.number(), reader.number(), reader.number()];
  const segment = reader.sized();
  for (let at = 0; at < segment.length; at++) if (isUnused[address + at]) segment[at] = 0;
}
process.stdout.write(JSON.stringify(wasm.toString("base64")));
