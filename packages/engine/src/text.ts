import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The text of a file: in the encoding that its byte-order mark names, or else in UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
