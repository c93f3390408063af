// The page's one blocking script: it paints the table, then fetches and starts Python.
import { fail } from "./failure.js";
import { compile, importModule, licencesUrl, load, release, watchProgress } from "./files.js";
import { stayOffline, watchUpdates } from "./offline.js";
import { missingFeature } from "./support.js";
import { paintTable } from "./table.js";

const root = document.documentElement;
root.dataset.booted = "";

/** Resolves as soon as `test` holds, before the browser paints again. */
function when(test, changes) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(root, changes);
  });
}

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const painted = when(() => document.getElementById("unstarted"), { childList: true, subtree: true })
  .then(paintTable)
  .catch(console.error); // only a picture is lost: Python draws the table again

/** Unpacking and compiling Python would take the processor from the first frame. */
const onScreen = new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  setTimeout(resolve, 400); // a tab in the background is never painted
});

function showProgress(names) {
  const bar = document.getElementById("loading");
  // A start from the cache is too short to need a bar.
  bar.hidden = !release.embedded && Boolean(navigator.serviceWorker?.controller);
  // The last tenth stands for starting Python, which reports nothing.
  watchProgress(names, (share) => (bar.value = 0.9 * share));
}

async function start() {
  const missing = missingFeature();
  if (missing) throw Object.assign(new Error(`No ${missing}`), { reason: "browser" });
  await (release.embedded ? parsed : onScreen);

  const supplies = {
    "pyodide.asm.wasm": compile("pyodide.asm.wasm"),
    "python_stdlib.zip": load("python_stdlib.zip"),
    "app.zip": load("app.zip"),
  };
  painted.then(() => {
    showProgress([...Object.keys(supplies), "runtime.js"]);
    // The app asks for it in a moment, and deals with a failure then.
    load(`locales/${root.lang.replace("-", "_")}.mo`).catch(() => {});
  });
  // What runtime/ and the app's assets.py and updates.py use.
  globalThis.yamsHost = { supplies, load, fail, licencesUrl, watchUpdates, download: release.download };
  when(() => "ready" in root.dataset, { attributeFilter: ["data-ready"] }).then(stayOffline);
  await Promise.all([...Object.values(supplies), importModule("runtime.js", parsed)]);
}

start().catch((error) => parsed.then(() => fail(error)));
