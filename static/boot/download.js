// Fetching a release's file whole and unaltered, for the page and the service worker alike.
// A file is { url, size, sha256 }.

const PATIENCE = 45_000; // milliseconds without a byte before a download counts as failed

/** The cache of one release of the game at one address. Others on the origin are not ours. */
export const cacheName = (scope, release = "") => `yams ${new URL(scope).pathname} ${release}`;

export async function isIntact(file, bytes) {
  if (bytes.byteLength !== file.size) return false;
  if (!crypto.subtle) return true; // plain HTTP on a local network has none
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

async function read(response, size, onBytes) {
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  for (let length = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    if (length + value.length > size) throw new Error("not the file expected");
    bytes.set(value, length);
    length += value.length;
    onBytes(length);
  }
}

async function attempt(file, cache, { onBytes, onResponse }) {
  const stalled = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), PATIENCE);
  };
  try {
    wait();
    const response = await fetch(file.url, { cache, signal: stalled.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    onResponse?.(response);
    const bytes = await read(response, file.size, (length) => {
      wait();
      onBytes?.(length);
    });
    if (!(await isIntact(file, bytes))) throw new Error("not the file expected");
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** The file's bytes: any copy that the browser has will do, and if that fails, a fresh one. */
export async function download(file, listeners = {}) {
  try {
    return await attempt(file, "force-cache", listeners);
  } catch {
    await listeners.onRetry?.();
    return attempt(file, "reload", listeners);
  }
}

/** Put a file in a cache, if it is not there yet. `obtain` gives its bytes. */
export async function store(cache, file, obtain) {
  if (await cache.match(file.url)) return;
  const headers = { "Content-Type": file.type };
  await cache.put(file.url, new Response(await obtain(), { headers }));
}
