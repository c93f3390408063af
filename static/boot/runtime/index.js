// PyScript and Pyodide as one module, for the page and for the worker that takes the memory snapshot.
import { startPython } from "./interpreter.js";
import { startFromSnapshot } from "./snapshot.js";
import { answer } from "./worker.js";

export { version } from "pyodide";

/** Start Python for PyScript: from the snapshot if there is one, and if not, or if that fails, afresh. */
export async function loadPyodide(options) {
  const { takeMemory, snapshot, fail } = globalThis.yamsHost;
  try {
    const memory = await takeMemory();
    if (memory) return await startFromSnapshot(memory, options);
  } catch {
    snapshot.giveUp();
  }
  const starting = startPython(options);
  starting.catch(fail);
  return starting;
}

if (globalThis.document) import("./page.js").catch(globalThis.yamsHost.fail);
else addEventListener("message", answer);
