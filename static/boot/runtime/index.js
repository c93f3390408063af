// PyScript and Pyodide as one module. Importing it runs the page's <script type="py">.
import { hooks } from "@pyscript/core";
import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";
import { registry } from "../../../node_modules/polyscript/esm/interpreters.js";
import { draw, patch } from "./patch.js";
import { keepAwake } from "./wake-lock.js";

export { version } from "pyodide";

const { fail } = Object.assign(globalThis.yamsHost, { draw, patch, keepAwake });

/** Start Pyodide. PyScript calls this, because the registry below names this module as the interpreter's. */
export function loadPyodide(options) {
  // Turn stack switching off.
  // Where it finds stack switching, Pyodide runs each task on a stack of its own. Chromium, which
  // samples memory now and then, reads past the end of such a stack and kills the tab. Nothing
  // here waits synchronously, which is all that those stacks are for.
  delete WebAssembly.Suspending;
  const loading = load({
    ...options,
    createPyodideModule,
    indexURL: ".",
    lockFileContents: { info, packages: {} },
  });
  loading.catch(fail);
  return loading;
}

registry.get("pyodide").module = () => import.meta.url;

// Remove PyScript's worker hooks. They would need `unsafe-eval`, and the game runs no Python in a worker.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

hooks.main.onReady.add(({ io }) => {
  // An exception from the script comes as an Error; what Python prints comes as text.
  io.stderr = (problem) => (problem instanceof Error ? fail(problem) : console.error(problem));
});
