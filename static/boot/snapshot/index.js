// Keeps a snapshot of Python's memory, with the game imported, so that later launches need not start Python.
// It is only a cache, kept in this release's own. If anything is wrong with it, the launch is an ordinary one.
import { load, openCache, ownCacheName, release } from "../files.js";
import { ENTRY } from "./stored.js";

const ROOM_NEEDED = 200e6; // bytes that must be free before one is taken
const ATTEMPTS = "yams:snapshot"; // the release's id, and how many launches in a row it has left unfinished
const MOST_ATTEMPTS = 2;
const HURRY_MS = 5000; // A launch that the player leaves sooner than this has not hung.

/** Whether this launch is from the snapshot. */
export let isInUse = false;
const launch = new AbortController(); // aborted once it is known how the snapshot did

const urlOf = (name) => new URL(release.files[name].url, location.href).href;

function attempts() {
  const [id, count] = (localStorage.getItem(ATTEMPTS) ?? "").split(" ");
  return (id === release.id && Number(count)) || 0;
}

const setAttempts = (count) => localStorage.setItem(ATTEMPTS, `${release.id} ${count}`);

function settle(count) {
  launch.abort();
  setAttempts(count);
}

/** A worker's one answer, or nothing if it cannot run. */
function ask(name, options, message) {
  const worker = new Worker(urlOf(name), options);
  worker.postMessage({ cacheName: ownCacheName(), ...message });
  const answer = new Promise((resolve) => {
    worker.onmessage = worker.onmessageerror = worker.onerror = ({ data }) => resolve(data);
  });
  return answer.finally(() => worker.terminate());
}

/** The snapshot's `memory`, and each named file, ready to use. Nothing if this launch must be an ordinary one. */
export async function read(names) {
  try {
    const before = attempts();
    if (!navigator.serviceWorker?.controller || before >= MOST_ATTEMPTS) return;
    setAttempts(before + 1); // in case it crashes or hangs the tab
    addEventListener("pagehide", () => performance.now() < HURRY_MS && setAttempts(before), launch);
    const found = await ask("snapshot-reader.js", {}, { urls: names.map((name) => [name, urlOf(name)]) });
    isInUse = Boolean(found);
    if (!found) settle(0);
    return found;
  } catch {
    // Storage is blocked or full.
  }
}

export function noteSuccess() {
  if (isInUse) settle(0);
}

/** Delete the snapshot, and say whether there was one. */
export const discard = () =>
  openCache()
    .then((cache) => cache.delete(ENTRY))
    .catch(() => false);

/** Delete the snapshot, and take no other in this release. */
export async function giveUp() {
  isInUse = false;
  await Promise.allSettled([Promise.resolve(MOST_ATTEMPTS).then(settle), discard()]);
}

/** If this launch is from the snapshot and has failed, load the page again without it. Say whether it will. */
export function retryWithout() {
  if (!isInUse || "ready" in document.documentElement.dataset) return false;
  giveUp().then(() => location.reload());
  return true;
}

/** Have ../runtime/worker.js take one, unless this launch had one, they have failed, or room is short. */
export async function renew(wasm) {
  if (isInUse) return;
  await discard();
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? { quota: Infinity, usage: 0 };
  if (attempts() >= MOST_ATTEMPTS || quota - usage < ROOM_NEEDED) return;
  const files = ["python_stdlib.zip", "app.bundle", "rest.bundle"];
  const [library, ...archives] = await Promise.all(files.map((name) => load(name)));
  const supplies = { "pyodide.asm.wasm": await wasm, "python_stdlib.zip": library };
  const script = document.querySelector('script[type="py"]').textContent;
  const device = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
  if (!(await ask("runtime.js", { type: "module" }, { supplies, archives, script, device }))) await giveUp();
}
