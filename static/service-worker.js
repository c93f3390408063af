// The service worker: it caches one whole release and serves it offline.
// The build defines RELEASE, { id, files }, above this code.
//
// A new worker activates as soon as it has cached every file, and not before. That changes only what the next start
// loads: an open page asks for its files by their hashed names, and they stay in its own release's cache until no
// open page can need them. A file marked `onDemand` is left out, until the page has used it in some release.
import { cacheName, download, isIntact, addToCache } from "./boot/download.js";

const { scope } = registration;
const CACHE = cacheName(scope, RELEASE.id);

const ourCacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(cacheName(scope)));

/** The cached response for a URL, from this release's cache or else from another release's. */
async function findCached(url) {
  const own = await caches.match(url, { cacheName: CACHE });
  if (own) return own;
  for (const name of await ourCacheNames()) {
    const found = await caches.match(url, { cacheName: name });
    if (found) return found;
  }
}

/** A file's bytes: an intact copy from any release's cache, or else a download. */
async function copyOrDownload(file) {
  const bytes = await (await findCached(file.url))?.arrayBuffer();
  return bytes && (await isIntact(file, bytes)) ? bytes : download(file);
}

/** Download this release's index.html. It is checked by `data-release`, not by hash: some hosts add to HTML. */
async function downloadPage() {
  for (const cache of ["force-cache", "reload"]) {
    const html = await (await fetch(scope, { cache })).text();
    if (html.includes(`data-release="${RELEASE.id}"`) && html.includes("</html>")) return html;
  }
  throw new Error("The host's page is of another release");
}

const withoutHash = (url) => new URL(url, scope).href.replace(/-\w+\.\w+$/, "");

/** Cache this release's files: of those fetched on demand, each that is cached in any version. */
async function cacheFiles(cache) {
  const requests = await Promise.all((await ourCacheNames()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(requests.flat().map(({ url }) => withoutHash(url)));
  const files = Object.values(RELEASE.files).filter((file) => !file.onDemand || used.has(withoutHash(file.url)));
  await Promise.all(files.map((file) => addToCache(cache, file, () => copyOrDownload(file))));
}

async function install() {
  const cache = await caches.open(CACHE);
  await cacheFiles(cache);
  await addToCache(cache, { url: scope, type: "text/html; charset=utf-8" }, downloadPage);
  await skipWaiting();
}

/** Delete earlier releases' caches, unless a second page is open or an update is installing. Later ones stay. */
async function deleteOldCaches() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const names = await ourCacheNames(); // oldest first
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1 || registration.installing) return;
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  // A page of an earlier release may have used a file since this one was installed. Offline, a later start tries again.
  if (earlier.length) await cacheFiles(await caches.open(CACHE));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** Answer a request from the caches, or else from the network. */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0];
  const cached = [scope, `${scope}index.html`].includes(path)
    ? caches.match(scope, { cacheName: CACHE })
    : findCached(path);
  return (await cached.catch(() => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page sends its release id and is told this worker's: see boot/offline.js.
addEventListener("message", (event) => {
  event.source.postMessage(RELEASE.id);
  if (event.data === RELEASE.id) event.waitUntil(deleteOldCaches());
});

/** Bring an open page to the front, or else open one. */
async function showGame() {
  const [page] = await clients.matchAll();
  await (page ? page.focus() : clients.openWindow(scope));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
