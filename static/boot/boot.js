// The page's only blocking script. It shows the game table and listens to it, then fetches and starts Python.
import { followClicks } from "./clicks.js";
import { connect, connectAhead } from "./database.js";
import { showFailure } from "./failure.js";
import {
  compileWasm,
  importLater,
  importModule,
  licences,
  load,
  preloadModule,
  release,
  styleScreens,
  watchProgress,
} from "./files.js";
import { followBack, rememberGame } from "./history.js";
import { enableOffline, watchUpdates } from "./offline.js";
import * as snapshot from "./snapshot/index.js";
import { missingFeature } from "./support.js";
import { showSavedView } from "./saved-view.js";
import { followSwipes } from "./swipe.js";
import { guardTaps } from "./tap-guard.js";
import { showTheme } from "./theme.js";

const IDLE_MS = 2000; // after which the rest of the game has loaded

// The files that Pyodide and PyScript will ask for. runtime/globals.js answers from `supplies`.
const LOADERS = { "pyodide.asm.wasm": compileWasm, "python_stdlib.zip": load, "app.bundle": load };

const root = document.documentElement;
root.dataset.booted = "";

/** Resolve when a change to the document makes `test` true, before the browser next paints. */
function whenChanged(test, observerOptions) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(root, observerOptions);
  });
}

const documentParsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
// The parser reaches #unstarted after the templates and #app, which is all that the table needs.
const tableShown = whenChanged(() => document.getElementById("unstarted"), { childList: true, subtree: true })
  .then(showSavedView)
  .catch(console.error); // not fatal: Python draws the table again

tableShown.then(() => {
  const table = document.getElementById("app");
  guardTaps();
  followSwipes(table);
  followBack(table);
  if (table.querySelector("[data-pad]")) showOnceStyled(table);
});

/** The score pad's styles come with the screens'. If they cannot be loaded, it is shown without them. */
async function showOnceStyled(table) {
  table.hidden = true;
  if (release.embedded) await documentParsed;
  await styleScreens().catch(() => {});
  table.hidden = false;
}

/** Resolves after the first paint, which unpacking and compiling Python would otherwise delay. */
const firstPaint = new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  setTimeout(resolve, 400); // a tab in the background is never painted
});
firstPaint.then(() => root.toggleAttribute("data-painted"));

const isCached = () => !release.embedded && Boolean(navigator.serviceWorker?.controller);

function showProgress(names) {
  const bar = document.getElementById("loading");
  bar.hidden = isCached(); // Such a start is too short to need one.
  // The last tenth of the bar is left for starting Python, which reports no progress.
  watchProgress(names, (fraction) => (bar.value = 0.9 * fraction));
}

const fail = (error) => snapshot.retryWithout() || showFailure(error);

/** Once the game can be played, prepare the next launch. */
async function whenReady(wasm) {
  await whenChanged(() => "ready" in root.dataset, { attributeFilter: ["data-ready"] });
  snapshot.noteSuccess();
  if (await enableOffline()) setTimeout(() => snapshot.renew(wasm).catch(() => {}), IDLE_MS);
}

async function start() {
  const missing = missingFeature();
  if (missing) throw Object.assign(new Error(`No ${missing}`), { reason: "browser" });
  // A later launch begins at once with all that needs neither the network nor the main thread.
  let kept = snapshot.read(Object.keys(LOADERS));
  if (isCached()) preloadModule("runtime.js");
  await (release.embedded ? documentParsed : firstPaint);

  connectAhead();
  const supplies = {};
  for (const [name, loader] of Object.entries(LOADERS)) supplies[name] = kept.then((it) => it?.[name] ?? loader(name));
  tableShown.then(() => {
    showProgress([...Object.keys(supplies), "runtime.js"]);
    // Prefetch the translations. The app asks for them later, and handles a failure then.
    load(`locales/short/${root.lang.replace("-", "_")}.mo`).catch(() => {});
  });
  async function takeMemory() {
    const { memory } = (await kept) ?? {};
    kept = null; // so that it can be freed
    return memory;
  }
  // The interface for runtime/, and for static/app/browser/.
  const { download } = release;
  globalThis.yamsHost = {
    supplies,
    takeMemory,
    snapshot,
    connect,
    load,
    importLater,
    styleScreens,
    fail,
    licences,
    watchUpdates,
    rememberGame,
    showTheme,
    followClicks,
    download,
  };
  whenReady(supplies["pyodide.asm.wasm"]);
  await Promise.all([...Object.values(supplies), importModule("runtime.js", documentParsed)]);
}

start().catch((error) => documentParsed.then(() => fail(error)));
