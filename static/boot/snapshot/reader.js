// The worker that reads the snapshot and readies Python's files, off the main thread.
import { gunzip } from "../download.js";
import { retrieve } from "./stored.js";

addEventListener("message", async ({ data: { cacheName, urls } }) => {
  // Their hashes are not checked. If one is damaged the launch fails, and the ordinary one then replaces it.
  async function ready([name, url]) {
    const response = await caches.match(url, { cacheName });
    return [name, await (name.endsWith(".wasm") ? WebAssembly.compileStreaming(response) : gunzip(response))];
  }
  try {
    const [memory, ...files] = await Promise.all([retrieve(cacheName), ...urls.map(ready)]);
    const buffers = files.flatMap(([, file]) => file.buffer ?? []);
    postMessage({ memory, ...Object.fromEntries(files) }, [memory, ...buffers]);
  } catch {
    postMessage(null);
  }
});
