// Packs bytes by leaving out the blocks that are all zeros, which is far quicker to undo than gzip.
// The format is 32-bit words: the length in bytes, and then the start, end and contents of each run of blocks.

const BLOCK = 256; // words

export function pack(bytes) {
  const words = new Uint32Array(bytes.buffer);
  const isZeros = (at) => !words.subarray(at, at + BLOCK).some(Boolean);
  const parts = [Uint32Array.of(bytes.length)];
  for (let start = 0, end = 0; start < words.length; start = end += BLOCK) {
    while (!isZeros(end)) end += BLOCK;
    const run = words.subarray(start, end);
    if (run.length) parts.push(Uint32Array.of(start, start + run.length), run);
  }
  return new Blob(parts);
}

export function unpack(buffer) {
  const packed = new Uint32Array(buffer);
  const words = new Uint32Array(packed[0] / 4);
  for (let at = 1; at < packed.length; ) {
    const [start, end] = [packed[at++], packed[at++]];
    words.set(packed.subarray(at, at + end - start), start);
    at += end - start;
  }
  return new Uint8Array(words.buffer);
}
