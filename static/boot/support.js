// Checks that the browser has the features that the game needs.

// The smallest module that uses WebAssembly exceptions, which Pyodide needs: (module (func (try (catch_all))))
const WASM_WITH_EXCEPTIONS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11,
];

const FEATURE_TESTS = {
  WebAssembly: () => WebAssembly.validate(new Uint8Array(WASM_WITH_EXCEPTIONS)),
  DecompressionStream: () => new DecompressionStream("gzip"),
  structuredClone: () => structuredClone,
  dialog: () => HTMLDialogElement,
};

function passes(test) {
  try {
    return Boolean(test());
  } catch {
    return false;
  }
}

/** The name of the first required feature that this browser lacks, or undefined. */
export function missingFeature() {
  return Object.keys(FEATURE_TESTS).find((name) => !passes(FEATURE_TESTS[name]));
}
