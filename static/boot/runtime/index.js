// PyScript and Pyodide as one module, for the page and for the worker that takes the memory snapshot.
import { startPython } from "./interpreter.js";
import { resumePython } from "./snapshot.js";
import { answer } from "./worker.js";

export { version } from "pyodide";

/** Start Python for PyScript: from the snapshot if there is one, and if not, or if that fails, afresh. */
export async function loadPyodide(options) {
  const { takeMemory, snapshot, fail } = globalThis.yamsHost;
  const starting = resumePython(takeMemory, options).catch((error) => {
    if (!snapshot.isInUse) throw error;
    snapshot.giveUp();
    return startPython(options);
  });
  starting.catch(fail);
  return starting;
}

if (globalThis.document) import("./page.js").catch(globalThis.yamsHost.fail);
else addEventListener("message", answer);
