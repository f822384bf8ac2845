/** Every runtime has it, but the compiler's types for it come only with the DOM's or Node's. */
declare const TextDecoder: new (encoding: string) => { decode: (bytes: Uint8Array) => string };

/** The text of a file in UTF-8 or UTF-16, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** UTF-16 shows in its byte-order mark or, since our files are mostly ASCII, in a zero byte. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return 'utf-8';
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}
