/** No vowels, so a code spells no word, and nothing that looks like another character. */
export const ROOM_CODE_ALPHABET = '23456789CDFGHJKMPQRTVWXY';
export const ROOM_CODE_LENGTH = 6;

/** Reads a code as it is typed or read aloud: in any case, with spaces or dashes. */
export function parseRoomCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, '').toUpperCase();
  return new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`).test(code) ? code : undefined;
}
