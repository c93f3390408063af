// Packs Python's memory by leaving out the blocks that are as WebAssembly first sets them: zeros, or constants.
// The format is 32-bit words: the memory's length in bytes, and then the start, end and contents of each run.
// The first run is not memory but Pyodide's header.

const BLOCK = 256; // words

const wordsOf = (bytes) => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

export function pack(header, memory, untouched) {
  const [words, before] = [memory, untouched].map(wordsOf);
  const differs = (at) => words.subarray(at, at + BLOCK).some((word, index) => word !== (before[at + index] ?? 0));
  const parts = [Uint32Array.of(memory.length, 0, header.length / 4), header];
  for (let start = 0, end = 0; start < words.length; start = end += BLOCK) {
    while (differs(end)) end += BLOCK;
    if (end > start) parts.push(Uint32Array.of(start, end), words.subarray(start, end));
  }
  return new Blob(parts).arrayBuffer();
}

/** The memory's `length`, the `header`, and the `runs` as [address, bytes]. Nothing is copied. */
export function unpack(buffer) {
  const words = new Uint32Array(buffer);
  const runs = [];
  for (let at = 1; at < words.length; ) {
    const [start, end] = [words[at++], words[at++]];
    runs.push([4 * start, new Uint8Array(buffer, 4 * at, 4 * (end - start))]);
    at += end - start;
  }
  return { length: words[0], header: runs.shift()[1], runs };
}
