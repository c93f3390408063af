// What PyScript and Pyodide see in place of some globals. The rest of the page keeps the real ones.

/** The boot script is fetching and checking their files, compiles the .wasm, and reports failures. */
export async function fetch(url) {
  const never = () => new Promise(() => {}); // Pyodide would try to start without the file
  const supply = await globalThis.yamsHost.supplies[String(url).split("/").at(-1)].catch(never);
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
