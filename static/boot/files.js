// The release's files by name, whether they are on a host or embedded in the single file.
import { cacheName, download } from "./download.js";

export const release = JSON.parse(document.getElementById("release").textContent);

const loads = new Map(); // name -> its bytes, promised
const shares = new Map(); // name -> how much of it has come, from 0 to 1
let onProgress = () => {};

export const openCache = () => caches.open(cacheName(new URL(".", location.href), release.id));

function progress(name, share) {
  shares.set(name, share);
  onProgress();
}

/** Report how much of these files has come, each counting for its size on the wire. */
export function watchProgress(names, report) {
  const sum = (share) => names.reduce((total, name) => total + release.files[name].weight * share(name), 0);
  onProgress = () => report(sum((name) => shares.get(name) ?? 0) / sum(() => 1));
  onProgress();
}

function failure(name, cause) {
  const reason = release.embedded ? "file" : "download";
  return Object.assign(new Error(`${name}: ${cause.message}`), { reason });
}

async function gunzip(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

function embedded(name) {
  const element = document.querySelector(`script[data-file="${name}"]`);
  if (!element) throw new Error("missing from this file");
  return element.textContent;
}

/** A damaged copy must go, or the service worker would answer with it for ever. */
async function forget(file) {
  if (navigator.serviceWorker?.controller) await (await openCache()).delete(file.url);
}

async function obtain(name, onResponse) {
  const file = release.files[name];
  if (!file) throw new Error("not in this release");
  if (release.embedded) return fromBase64(embedded(name));
  const onBytes = (length) => progress(name, length / file.size);
  return download(file, { onBytes, onResponse, onRetry: () => forget(file) });
}

/** A file's bytes as they are published. Callers share one download; a failed one is forgotten. */
export function published(name, onResponse) {
  if (!loads.has(name)) {
    const bytes = obtain(name, onResponse);
    bytes.then(
      () => progress(name, 1),
      () => loads.delete(name),
    );
    loads.set(name, bytes);
  }
  return loads.get(name);
}

/** Let go of the bytes held for sharing: the runtime's alone are 10 MB. */
export const releaseMemory = () => loads.clear();

export async function load(name, onResponse) {
  try {
    const bytes = await published(name, onResponse);
    return release.files[name].gzip ? await gunzip(bytes) : bytes;
  } catch (error) {
    throw failure(name, error);
  }
}

/** Compile while downloading, or afterwards if the host gives WebAssembly the wrong type. */
export async function compile(name) {
  let streamed;
  const bytes = await load(name, (response) => {
    const typed = response.headers.get("Content-Type") === "application/wasm";
    streamed = typed ? WebAssembly.compileStreaming(response.clone()).catch(() => null) : null;
  });
  return (await streamed) ?? WebAssembly.compile(bytes);
}

/** Fetch a JavaScript module now, and run it once `allowed` resolves. */
export async function importModule(name, allowed) {
  if (release.embedded) {
    return import(URL.createObjectURL(new Blob([await load(name)], { type: "text/javascript" })));
  }
  const href = new URL(release.files[name].url, location.href).href;
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  await allowed;
  try {
    await import(href);
    progress(name, 1);
  } catch (error) {
    await load(name); // replaces a damaged copy, so that trying again works
    throw failure(name, error);
  }
}

let licences;

export function licencesUrl() {
  if (!release.embedded) return release.files["licences.txt"].url;
  const type = "text/plain;charset=utf-8";
  licences ??= URL.createObjectURL(new Blob([embedded("licences.txt")], { type }));
  return licences;
}
