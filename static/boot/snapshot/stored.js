// The snapshot as it is stored: packed, under a label that says what it is valid for. Workers use this.
import { sha256 } from "../download.js";

export const ENTRY = "/memory-snapshot"; // Its key, which must not depend on the address of who asks.

const label = async (cacheName, bytes) => encodeURI(`${cacheName} ${navigator.userAgent} ${await sha256(bytes)}`);

export async function store(cacheName, packed) {
  const headers = { Label: await label(cacheName, packed) };
  await (await caches.open(cacheName)).put(ENTRY, new Response(packed, { headers }));
}

/** The snapshot in a release's cache. It throws if that is missing, stale or damaged. */
export async function retrieve(cacheName) {
  const response = await caches.match(ENTRY, { cacheName });
  const packed = await response.arrayBuffer();
  if (response.headers.get("Label") !== (await label(cacheName, packed))) throw new Error("Not valid here");
  return packed;
}
