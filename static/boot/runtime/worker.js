// The worker that takes the memory snapshot for later launches. ../snapshot/index.js starts it.
import { store } from "../snapshot/stored.js";
import { takeSnapshot } from "./snapshot.js";

const PRELOAD = `
from bundles import install
install("app", archives[0].to_bytes())
install("rest", archives[1].to_bytes())
del archives

from app.main import preload
preload(script)
`;

export async function answer({ data: { cacheName, supplies, archives, script, device } }) {
  const fail = () => postMessage(false);
  globalThis.yamsHost = { supplies, fail };
  // Pyodide sets its memory up differently on iOS, and a worker cannot tell an iPad from a Mac.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
  const prepare = (python) => {
    python.globals.set("archives", archives);
    python.globals.set("script", script);
    python.runPython(PRELOAD);
  };
  try {
    const memory = await takeSnapshot(prepare);
    await store(cacheName, memory).catch(() => {}); // The disk is full. A later launch tries again.
    postMessage(true);
  } catch {
    fail();
  }
}
