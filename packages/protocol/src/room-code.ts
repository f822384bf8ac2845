/** No vowels, so a code spells no word, and no two characters that look or sound alike. */
export const ROOM_CODE_ALPHABET = '2345679FHKLMQRTWXY';
export const ROOM_CODE_LENGTH = 6;
/** A tournament's id is a longer code, so that one field can take either. */
export const TOURNAMENT_CODE_LENGTH = 8;

/** What a listener may write down for a character of the alphabet. */
const MISHEARD = { T: 'BCDEGPV', K: 'AJ', M: 'N', F: 'S', H: '8', Q: 'U', Y: 'I', L: '1' };

const MEANT = new Map(
  Object.entries(MISHEARD).flatMap(([meant, heard]) =>
    Array.from(heard, (character) => [character, meant] as const),
  ),
);

/** Reads a code as it is typed or read aloud: in any case, with spaces or dashes, even misheard. */
export function parseRoomCode(text: string, length = ROOM_CODE_LENGTH): string | undefined {
  const code = text
    .replace(/[\s-]/g, '')
    .toUpperCase()
    .replace(/./g, (character) => MEANT.get(character) ?? character);
  return new RegExp(`^[${ROOM_CODE_ALPHABET}]{${length}}$`).test(code) ? code : undefined;
}
