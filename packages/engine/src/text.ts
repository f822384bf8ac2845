/** Every runtime has it, but the compiler's types for it come only with the DOM's or Node's. */
declare const TextDecoder: new (encoding: string) => { decode: (bytes: Uint8Array) => string };

const SAMPLE_BYTES = 1024;

/** The text of a file in UTF-8 or UTF-16, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** UTF-16 shows in its byte-order mark or, since our files are mostly ASCII, in its many zeros. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const hasManyZeros = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (hasManyZeros(1)) return 'utf-16le';
  return hasManyZeros(0) ? 'utf-16be' : 'utf-8';
}
