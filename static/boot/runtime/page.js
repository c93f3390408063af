// PyScript, as the page runs it. Importing it runs the page's <script type="py">.
import { hooks } from "@pyscript/core";
import { registry } from "../../../node_modules/polyscript/esm/interpreters.js";
import { announce, draw, focusWithin, patch } from "./patch.js";
import { keepAwake } from "./wake-lock.js";

const { fail } = Object.assign(globalThis.yamsHost, { announce, draw, focusWithin, patch, keepAwake });

// PyScript starts Python with the `loadPyodide` of this module, which is index.js once bundled.
registry.get("pyodide").module = () => import.meta.url;

// Remove PyScript's worker hooks. They would need `unsafe-eval`, and the game runs no PyScript in a worker.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

hooks.main.onReady.add(({ io }) => {
  // An exception from the script comes as an Error; what Python prints comes as text.
  io.stderr = (problem) => (problem instanceof Error ? fail(problem) : console.error(problem));
});
