// Caches the release, registers the service worker (../service-worker.js) and checks for updates.
import { keepOffline, loadRaw, release, freeLoadedBytes } from "./files.js";

const HOUR_MS = 3_600_000;

let announceUpdate;
const updateReady = new Promise((resolve) => (announceUpdate = resolve));

/** Call back once, when a reload would start a newer release. */
export function watchUpdates(onReady) {
  updateReady.then(() => onReady());
}

/** Cache all but the files fetched on demand. The page does it so that what it has loaded is not downloaded twice. */
async function cacheRelease() {
  const files = Object.entries(release.files);
  await Promise.all(files.map(([name, file]) => file.onDemand || keepOffline(file, () => loadRaw(name))));
}

async function registerWorker(workers) {
  // The active worker replies with its own release id. Another id means that an update is fully cached.
  const sendReleaseId = () => workers.controller?.postMessage(release.id);
  workers.onmessage = ({ data }) => data !== release.id && announceUpdate();
  workers.oncontrollerchange = sendReleaseId;
  sendReleaseId();

  await cacheRelease();
  const checkForUpdate = async () => {
    if (document.hidden || !navigator.onLine) return;
    try {
      const registration = await workers.getRegistration();
      const isOurs = registration?.scope === new URL(".", location.href).href;
      await (isOurs ? registration.update() : workers.register("sw.js"));
    } catch {
      // The host is unreachable. The next check tries again.
    }
  };
  document.addEventListener("visibilitychange", checkForUpdate);
  addEventListener("online", checkForUpdate);
  setInterval(checkForUpdate, HOUR_MS);
  await workers.register("sw.js");
}

/** Make the game work offline where the browser allows it, and say whether it does. */
export async function enableOffline() {
  try {
    if (release.embedded || !navigator.serviceWorker) return false;
    await registerWorker(navigator.serviceWorker);
    return true;
  } catch {
    return false; // Storage is blocked or full, or the host is unreachable. The open page works without the cache.
  } finally {
    freeLoadedBytes();
  }
}
