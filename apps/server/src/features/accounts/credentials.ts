import type { Random } from '@under-par/engine';
import { LIMITS, ROOM_CODE_ALPHABET } from '@under-par/protocol';

const USERNAME = new RegExp(
  `^[a-z0-9_.]{${LIMITS.minUsernameLength},${LIMITS.maxUsernameLength}}$`,
);

/** A username in its stored form, if it can be one. */
export function parseUsername(text: string): string | undefined {
  const username = text.trim().toLowerCase();
  return USERNAME.test(username) ? username : undefined;
}

export function isPassword({ length }: string): boolean {
  return length >= LIMITS.minPasswordLength && length <= LIMITS.maxPasswordLength;
}

/** A code to be copied by hand, in groups of four. Each group holds 18 bits. */
export function makeCode(groups: number, random: Random): string {
  const character = (): string => ROOM_CODE_ALPHABET.charAt(random(ROOM_CODE_ALPHABET.length));
  const group = (): string => Array.from({ length: 4 }, character).join('');
  return Array.from({ length: groups }, group).join('-');
}

/** A code as it is compared: without its case, spaces and dashes. */
export function bareCode(text: string): string {
  return text.toUpperCase().replace(/[^A-Z0-9]/g, '');
}
