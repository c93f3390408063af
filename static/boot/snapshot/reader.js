// The worker that reads the snapshot and compiles Python's WebAssembly, while the page paints its table.
import { retrieve } from "./stored.js";

addEventListener("message", async ({ data: { cacheName, wasmUrl } }) => {
  try {
    // Its hash is not checked. If it is damaged the launch fails, and the ordinary one then replaces it.
    const compiled = WebAssembly.compileStreaming(caches.match(wasmUrl, { cacheName }));
    const [memory, wasm] = await Promise.all([retrieve(cacheName), compiled]);
    postMessage({ memory, wasm }, [memory.buffer]);
  } catch {
    postMessage(null);
  }
});
