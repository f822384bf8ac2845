// WebSocket frames (RFC 6455), as far as a client of short texts needs them.
const FINAL_TEXT = 0x81;
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;

export function makeFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const keyAt = length < TWO_BYTE_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(keyAt + 4 + length);
  frame[0] = FINAL_TEXT;
  frame[1] = MASKED | Math.min(length, TWO_BYTE_LENGTH);
  if (length >= TWO_BYTE_LENGTH) frame.writeUInt16BE(length, 2);
  frame.writeUInt32BE(Math.floor(Math.random() * 2 ** 32), keyAt);
  frame.write(text, keyAt + 4);
  for (let at = 0; at < length; at++) {
    frame[keyAt + 4 + at] = frame.readUInt8(keyAt + 4 + at) ^ frame.readUInt8(keyAt + (at % 4));
  }
  return frame;
}

/**
 * Hands on the text of each whole frame, or nothing for one of another kind, such as a close.
 * Gives the number of bytes that it has read.
 */
export function readFrames(bytes: Buffer, onText: (text: string | undefined) => void): number {
  let at = 0;
  while (at + 2 <= bytes.length) {
    const mark = bytes.readUInt8(at + 1);
    const start = at + (mark < TWO_BYTE_LENGTH ? 2 : mark === TWO_BYTE_LENGTH ? 4 : 10);
    if (start > bytes.length) break;
    const length =
      mark < TWO_BYTE_LENGTH
        ? mark
        : mark === TWO_BYTE_LENGTH
          ? bytes.readUInt16BE(start - 2)
          : bytes.readUInt32BE(start - 4);
    if (start + length > bytes.length) break;
    onText(bytes[at] === FINAL_TEXT ? bytes.toString('utf8', start, start + length) : undefined);
    at = start + length;
  }
  return at;
}
