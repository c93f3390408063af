// Replacements for some globals, which the build injects into PyScript and Pyodide only.

/** Answer from the boot script's downloads. It verifies them, compiles the .wasm, and reports any failure. */
export async function fetch(url) {
  const neverSettle = () => new Promise(() => {}); // on a rejection, Pyodide would start without the file
  const file = await Promise.resolve(globalThis.yamsHost.supplies[String(url).split("/").at(-1)]).catch(neverSettle);
  return file instanceof Uint8Array ? new Response(file) : file;
}

/** Instantiate the compiled module, and report a failure (out of memory, say), on which Pyodide would hang. */
async function instantiate(compiled, imports) {
  const module = await compiled;
  const instance = WebAssembly.instantiate(module, imports);
  instance.catch(globalThis.yamsHost.fail);
  return { module, instance: await instance };
}
export { instantiate as "WebAssembly.instantiateStreaming" };

/** An observer that does nothing. With a real one, PyScript would scan every redraw for scripts, which is slow. */
export class MutationObserver {
  observe() {}
}
