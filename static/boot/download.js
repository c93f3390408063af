// Downloads, verifies and caches a release's files. Both the page and the service worker use it.
// A `file` is { url, size, sha256, type }, with `onDemand` if it is cached only once it has been used.

const STALL_TIMEOUT_MS = 20_000; // a download fails after this long without a byte

/** The name of one release's cache at one address. Without `release`, the prefix of all that address's caches. */
export const cacheName = (scope, release = "") => `yams ${new URL(scope).pathname} ${release}`;

export async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function gunzip(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Whether `bytes` has the file's size and hash. */
export async function isIntact(file, bytes) {
  if (bytes.byteLength !== file.size) return false;
  if (!crypto.subtle) return true; // browsers offer no hashing over plain HTTP
  return (await sha256(bytes)) === file.sha256;
}

/** Read a response of at most `size` bytes. `onBytes` is told how many have arrived so far. */
async function readBody(response, size, onBytes) {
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

async function downloadOnce(file, cacheMode, { onBytes, onResponse }) {
  const controller = new AbortController();
  let timer;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL_TIMEOUT_MS);
  };
  try {
    restartTimer();
    const response = await fetch(file.url, { cache: cacheMode, signal: controller.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    onResponse?.(response);
    const bytes = await readBody(response, file.size, (length) => {
      restartTimer();
      onBytes?.(length);
    });
    if (!(await isIntact(file, bytes))) throw new Error("not the file expected");
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** Download and verify a file. The first try may use the HTTP cache; a second bypasses it. */
export async function download(file, listeners = {}) {
  try {
    return await downloadOnce(file, "force-cache", listeners);
  } catch {
    await listeners.onRetry?.();
    return downloadOnce(file, "reload", listeners);
  }
}

/** Put a file in a cache, unless it is there already. `getBytes` is called only if it is not. */
export async function addToCache(cache, file, getBytes) {
  if (await cache.match(file.url)) return;
  const headers = { "Content-Type": file.type };
  await cache.put(file.url, new Response(await getBytes(), { headers }));
}
