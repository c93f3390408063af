// Pyodide without its support for loading compiled packages, which the game never does.
//
// For their sake its WebAssembly exports all 8,500 of its symbols, and its JavaScript binds and links each one
// at every start. Only those that the JavaScript calls are kept here. An upgrade that changes a pattern is an error.
import { readFileSync } from "node:fs";
import { encode, Reader } from "./wasm.mjs";

const read = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);
const wordsOf = (text) => text.match(/\w+/g);

const DECLARATIONS = /var _set_method_docstring,[\w,]+;/;
const BINDINGS = /function assignWasmExports\(wasmExports\)\{(.+?)\}/;
const LINKING = /updateGOT\(origExports\);LDSO.init\(\);loadDylibs\(\);/;
const FACTORY = /^(async function _createPyodideModule.+)export default _createPyodideModule;/s;
const EXPORT_SECTION = 7;

function replace(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`Pyodide no longer has ${pattern}`);
  return text.replace(pattern, replacement);
}

/** The JavaScript, and every word in it, among them the names of the exports that it uses. */
function trimScript() {
  let script = read("pyodide.asm.mjs", "utf8");
  const rest = replace(replace(script, DECLARATIONS, ""), BINDINGS, "");
  const used = new Set(wordsOf(rest + read("pyodide.mjs", "utf8")));
  // A binding reads `_name=Module["_name"]=wasmExports["name"]`.
  const nameOf = (binding) => /wasmExports\["(\w+)"\]/.exec(binding)[1];
  const variablesOf = (binding) => binding.match(/\w+(?==)/g);
  const bindings = BINDINGS.exec(script)[1]
    .split(";")
    .filter((binding) => [nameOf(binding), ...variablesOf(binding)].some((word) => used.has(word)));

  script = replace(script, DECLARATIONS, `var ${bindings.flatMap(variablesOf)};`);
  script = replace(script, BINDINGS, `function assignWasmExports(wasmExports){${bindings.join(";")}}`);
  script = replace(script, LINKING, "");
  // The parentheses make a browser compile it as it loads, off the main thread.
  script = replace(script, FACTORY, "export default ($1);");
  return { script, words: new Set(wordsOf(script)) };
}

function keepExports(wasm, names) {
  const reader = new Reader(wasm, EXPORT_SECTION);
  const kept = [];
  for (let left = reader.number(); left; left--) {
    const [start, name, _kind, _index] = [reader.at, reader.sized().toString(), reader.number(), reader.number()];
    if (names.has(name)) kept.push(wasm.subarray(start, reader.at));
  }
  const section = Buffer.concat([Buffer.from(encode(kept.length)), ...kept]);
  const [before, after] = [wasm.subarray(0, reader.start), wasm.subarray(reader.at)];
  return Buffer.concat([before, Buffer.from(encode(section.length)), section, after]);
}

/** An esbuild plugin that bundles the trimmed JavaScript, and adds the WebAssembly to the output. */
export const trimPyodide = {
  name: "trim-pyodide",
  setup({ onLoad, onEnd }) {
    const { script, words } = trimScript();
    onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents: script }));
    onEnd(({ outputFiles }) => {
      outputFiles.push({ path: "pyodide.asm.wasm", contents: keepExports(read("pyodide.asm.wasm"), words) });
    });
  },
};
