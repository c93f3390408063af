// Starts the pinned Pyodide, in the page or in a worker, on the files that globals.js supplies.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";

export function startPython(options) {
  // Turn stack switching off.
  // Where it finds stack switching, Pyodide runs each task on a stack of its own. Chromium, which
  // samples memory now and then, reads past the end of such a stack and kills the tab. Nothing
  // here waits synchronously, which is all that those stacks are for.
  delete WebAssembly.Suspending;
  return loadPyodide({ createPyodideModule, ...options, indexURL: ".", lockFileContents: { info, packages: {} } });
}
