// Keeps one whole release for use offline. The build puts RELEASE, { id, files }, above this.
//
// A new worker takes charge as soon as it has every file, and not before. That changes only what
// the next start loads: a page already open names its files by their hashes, and they stay in its
// own release's cache until no page could want them.
import { cacheName, download, isIntact, store } from "./boot/download.js";

const { scope } = registration;
const CACHE = cacheName(scope, RELEASE.id);

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cacheName(scope)));

async function find(url) {
  const own = await caches.match(url, { cacheName: CACHE });
  if (own) return own;
  for (const name of await ourCaches()) {
    const found = await caches.match(url, { cacheName: name });
    if (found) return found;
  }
}

/** A file that an earlier release has is not fetched again. */
async function obtain(file) {
  const bytes = await (await find(file.url))?.arrayBuffer();
  return bytes && (await isIntact(file, bytes)) ? bytes : download(file);
}

/** The page is known by its mark and not by its hash, since some hosts add to HTML. */
async function obtainPage() {
  for (const cache of ["force-cache", "reload"]) {
    const html = await (await fetch(scope, { cache })).text();
    if (html.includes(`data-release="${RELEASE.id}"`) && html.includes("</html>")) return html;
  }
  throw new Error("The host's page is of another release");
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.values(RELEASE.files).map((file) => store(cache, file, () => obtain(file))));
  await store(cache, { url: scope, type: "text/html; charset=utf-8" }, obtainPage);
  await skipWaiting();
}

/** Drop earlier releases, when the only page open is of this one. Later ones may be on their way. */
async function tidy() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const names = await ourCaches(); // oldest first
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1 || registration.installing) return;
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const kept = [scope, `${scope}index.html`].includes(path) ? caches.match(scope, { cacheName: CACHE }) : find(path);
  return (await kept.catch(() => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  event.source.postMessage(RELEASE.id);
  if (event.data === RELEASE.id) event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
