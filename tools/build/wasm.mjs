// As much of WebAssembly's binary format as trimming Pyodide needs.

/** A number as WebAssembly writes it: LEB128. */
export const encode = (number) => (number < 128 ? [number] : [128 | (number & 127), ...encode(number >> 7)]);

/** Reads a module from the contents of one section on. `start` is where that section's size is written. */
export class Reader {
  at = 8; // after the header

  constructor(wasm, section) {
    this.wasm = wasm;
    while (this.number() !== section) this.sized();
    this.start = this.at;
    this.number();
  }

  number() {
    const byte = this.wasm[this.at++];
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  sized() {
    const size = this.number();
    this.at += size;
    return this.wasm.subarray(this.at - size, this.at);
  }
}
