// What PyScript and Pyodide see in place of some globals. The rest of the page keeps the real ones.

/** The boot script is already fetching and checking their files, and has compiled the .wasm. */
export async function fetch(url) {
  const supply = await globalThis.yamsHost.supplies[String(url).split("/").at(-1)];
  return supply instanceof Uint8Array ? new Response(supply) : supply;
}

/** Pyodide would wait for ever if this failed, for want of memory say. */
async function instantiate(compiled, imports) {
  const module = await compiled;
  const instance = WebAssembly.instantiate(module, imports);
  instance.catch(globalThis.yamsHost.fail);
  return { module, instance: await instance };
}
export { instantiate as "WebAssembly.instantiateStreaming" };

/** PyScript would search every redraw for Python to run: slow, and not wanted. */
export class MutationObserver {
  observe() {}
}
