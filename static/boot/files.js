// Loads the release's files by name, from the host or from inside the single file.
import { addToCache, cacheName, download, gunzip } from "./download.js";

/** The build's description of this release: its `id` and `files`, and `embedded` in the single file. */
export const release = JSON.parse(document.getElementById("release").textContent);

const rawLoads = new Map(); // name -> a promise of its bytes
const fractions = new Map(); // name -> how much of it has arrived, from 0 to 1
let onProgress = () => {};

export const ownCacheName = () => cacheName(new URL(".", location.href), release.id);
export const openCache = async () => caches.open(ownCacheName());

function setProgress(name, fraction) {
  fractions.set(name, fraction);
  onProgress();
}

/** Call `report` with the fraction of these files that has arrived, weighted by compressed size. */
export function watchProgress(names, report) {
  const weightedSum = (fraction) =>
    names.reduce((total, name) => total + release.files[name].weight * fraction(name), 0);
  onProgress = () => report(weightedSum((name) => fractions.get(name) ?? 0) / weightedSum(() => 1));
  onProgress();
}

function loadError(name, cause) {
  const reason = release.embedded ? "file" : "download";
  return Object.assign(new Error(`${name}: ${cause.message}`), { reason });
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

function embeddedText(name) {
  const element = document.querySelector(`script[data-file="${name}"]`);
  if (!element) throw new Error("missing from this file");
  return element.textContent;
}

/** Delete a file from the offline cache, so that the service worker stops serving a damaged copy. */
async function removeFromCache(file) {
  if (navigator.serviceWorker?.controller) await (await openCache()).delete(file.url);
}

/** Put a file in the offline cache. If that fails, the open page works without it. */
export const keepOffline = (file, getBytes) =>
  openCache()
    .then((cache) => addToCache(cache, file, getBytes))
    .catch(() => {});

async function fetchOrDecode(name, onResponse) {
  const file = release.files[name];
  if (!file) throw new Error("not in this release");
  if (release.embedded) return fromBase64(embeddedText(name));
  const onBytes = (length) => setProgress(name, length / file.size);
  const bytes = await download(file, { onBytes, onResponse, onRetry: () => removeFromCache(file) });
  if (file.onDemand) await keepOffline(file, () => bytes);
  return bytes;
}

/** A file's bytes as published, not yet unzipped. Callers share one download; after a failure the next retries. */
export function loadRaw(name, onResponse) {
  if (!rawLoads.has(name)) {
    const bytes = fetchOrDecode(name, onResponse);
    bytes.then(
      () => setProgress(name, 1),
      () => rawLoads.delete(name),
    );
    rawLoads.set(name, bytes);
  }
  return rawLoads.get(name);
}

/** Free the bytes that `loadRaw` keeps. The runtime's alone are 10 MB. */
export const freeLoadedBytes = () => rawLoads.clear();

/** A file's bytes, unzipped. An error carries the `reason` that failure.js shows. */
export async function load(name, onResponse) {
  try {
    const bytes = await loadRaw(name, onResponse);
    return release.files[name].gzip ? await gunzip(new Response(bytes)) : bytes;
  } catch (error) {
    throw loadError(name, error);
  }
}

/** Compile a WebAssembly file as it downloads, or afterwards if the host sends the wrong Content-Type. */
export async function compileWasm(name) {
  let streamed;
  const bytes = await load(name, (response) => {
    const hasWasmType = response.headers.get("Content-Type") === "application/wasm";
    streamed = hasWasmType ? WebAssembly.compileStreaming(response.clone()).catch(() => null) : null;
  });
  return (await streamed) ?? WebAssembly.compile(bytes);
}

const addressOf = (name) => new URL(release.files[name].url, location.href).href;
const modules = new Map(); // name -> a promise of the module

/** A module that the start does not need. It is downloaded first, as a failed `import` cannot be tried again. */
export async function importLater(name) {
  if (!modules.has(name)) {
    const bytes = await load(name);
    const embedded = () => URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
    modules.set(name, import(release.embedded ? embedded() : addressOf(name)));
  }
  return modules.get(name);
}

/** Apply the styles of the screens, which the table does not need. */
export async function styleScreens() {
  if (document.adoptedStyleSheets.length) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(await load("screens.css")));
  document.adoptedStyleSheets = [sheet];
}

/** Have the browser fetch and compile a JavaScript module, off the main thread. */
export function preloadModule(name) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: addressOf(name) }));
}

/** Fetch a JavaScript module now, and run it once `mayRun` resolves. */
export async function importModule(name, mayRun) {
  if (release.embedded) return importLater(name);
  preloadModule(name);
  await mayRun;
  try {
    await import(addressOf(name));
    setProgress(name, 1);
  } catch (error) {
    let type = "text/javascript";
    // This replaces a damaged copy, so that trying again works.
    await load(name, (response) => (type = response.headers.get("Content-Type")));
    if (/javascript/.test(type)) throw loadError(name, error);
    throw Object.assign(new Error(`${name} is served as ${type}`), { reason: "host" });
  }
}

/** The licence notices. The single file has them as plain text, for anyone who reads its source. */
export async function licences() {
  return release.embedded ? embeddedText("licences.txt") : new TextDecoder().decode(await load("licences.txt"));
}
