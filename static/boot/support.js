// (module (func (try (catch_all)))): Pyodide is built with WebAssembly's exceptions.
const EXCEPTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

const FEATURES = {
  WebAssembly: () => WebAssembly.validate(new Uint8Array(EXCEPTIONS)),
  DecompressionStream: () => new DecompressionStream("gzip"),
  structuredClone: () => structuredClone,
  dialog: () => HTMLDialogElement,
};

function works(test) {
  try {
    return Boolean(test());
  } catch {
    return false;
  }
}

/** The name of something that the game needs and this browser lacks, if there is one. */
export function missingFeature() {
  return Object.keys(FEATURES).find((name) => !works(FEATURES[name]));
}
