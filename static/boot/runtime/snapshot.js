// Memory snapshots of Python. These are the only calls to Pyodide's private interface for them.
import { startPython } from "./interpreter.js";

/** Start Python, let `prepare` use it, and give its memory. It must hold nothing of JavaScript's by then. */
export async function takeSnapshot(prepare) {
  const python = await startPython({ _makeSnapshot: true });
  prepare(python);
  return python.makeMemorySnapshot();
}

/** Start Python as it was when the snapshot was taken. Files that were written then are not in it. */
export const startFromSnapshot = (snapshot, options) => startPython({ ...options, _loadSnapshot: snapshot });
