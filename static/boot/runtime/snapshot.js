// Memory snapshots of Python. These are the only calls to Pyodide's private interface for them.
import createModule from "pyodide/pyodide.asm.mjs";
import { pack, unpack } from "../snapshot/sparse.js";
import { startPython } from "./interpreter.js";

/** Start Python, let `prepare` use it, and give its memory, packed. It must hold nothing of JavaScript's by then. */
export async function takeSnapshot(prepare) {
  let untouched;
  function createPyodideModule(settings) {
    settings.preRun.push((module) => (untouched = module.HEAPU8.slice()));
    return createModule(settings);
  }
  const python = await startPython({ _makeSnapshot: true, createPyodideModule });
  prepare(python);
  const snapshot = python.makeMemorySnapshot();
  const headerLength = snapshot.length - python._module.HEAPU8.length;
  return pack(snapshot.subarray(0, headerLength), snapshot.subarray(headerLength), untouched);
}

/**
 * Start Python from the snapshot that `takeMemory` resolves to, or afresh if there is none. Files are not in it.
 *
 * Pyodide's own `_loadSnapshot` would wait for the snapshot before doing anything, and then copy all of the memory.
 */
export function resumePython(takeMemory, options) {
  let packed;
  async function createPyodideModule(settings) {
    const { instantiateWasm } = settings;
    settings.instantiateWasm = async (...args) => {
      packed = await takeMemory();
      settings.noInitialRun = Boolean(packed);
      instantiateWasm(...args);
    };
    const module = await createModule(settings);
    if (packed) restore(module, unpack(packed));
    packed = null; // so that it can be freed
    return module;
  }
  return startPython({ ...options, createPyodideModule });
}

function restore(module, { length, header, runs }) {
  const { API } = module;
  if (length > module.HEAPU8.length) module.growMemory(length);
  for (const [address, bytes] of runs) module.HEAPU8.set(bytes, address);
  const { finalizeBootstrap, rawRun } = API;
  API.finalizeBootstrap = () => {
    API.rawRun = () => [0]; // It would start Python's compiler, only to import what is imported already.
    const python = finalizeBootstrap(API.restoreSnapshot(header));
    API.rawRun = rawRun;
    return python;
  };
}
