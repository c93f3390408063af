// The page's half of working offline and of updates; service-worker.js is the other.
import { store } from "./download.js";
import { openCache, published, release, releaseMemory } from "./files.js";

const HOUR = 3_600_000;

let announce;
const updated = new Promise((resolve) => (announce = resolve));

/** Call back once, when a reload would start a newer release. */
export function watchUpdates(onReady) {
  updated.then(() => onReady());
}

/** The page stores what it has fetched, so that the worker need not fetch it again. */
async function storeRelease() {
  const cache = await openCache();
  const files = Object.entries(release.files);
  await Promise.allSettled(files.map(([name, file]) => store(cache, file, () => published(name))));
}

async function register(workers) {
  // Whichever worker is in charge answers with its release. It takes charge only when whole.
  const greet = () => workers.controller?.postMessage(release.id);
  workers.onmessage = ({ data }) => data !== release.id && announce();
  workers.oncontrollerchange = greet;
  greet();

  await storeRelease();
  const check = async () => {
    if (document.hidden || !navigator.onLine) return;
    try {
      const known = await workers.getRegistration();
      const ours = known?.scope === new URL(".", location.href).href;
      await (ours ? known.update() : workers.register("sw.js"));
    } catch {
      // The host is out of reach. The next check may find it.
    }
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, HOUR);
  await workers.register("sw.js");
}

export async function stayOffline() {
  try {
    if (!release.embedded && navigator.serviceWorker) await register(navigator.serviceWorker);
  } catch {
    // Storage is blocked or full, or the host is gone. The game plays on.
  }
  releaseMemory();
}
