import { ok, refuse, type Result } from '@under-par/engine';

import { LIMITS } from './limits';
import { holdsAddress, posesAsStaff } from './name-guard';

export type NameError =
  | 'name-blank'
  | 'name-too-long'
  | 'name-hidden-characters'
  | 'name-poses-as-staff'
  | 'name-has-address';

/** Stands in for a name that was deleted or hidden. A page puts it into words. */
export const NO_NAME = '???';

/** Controls, direction marks, broken pairs, and characters that draw as nothing. */
const HIDDEN = /[\p{Cc}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800\uFFF9-\uFFFC]/u;

/** Joiners and variation selectors that shape the character before them, as in Persian or emoji. */
const SHAPING =
  /(?<=[\p{L}\p{M}\p{Emoji}])(?:[\uFE0E\uFE0F]|[\u200C\u200D](?=[\p{L}\p{M}\p{Emoji}]))/gu;

/** One character can carry any number of accents, so its code points are limited too. */
const MOST_CODE_UNITS = LIMITS.nameLength * 8;

/** The name of a player, or of a room or a tournament, in its stored form, or why it cannot be one. Any script is welcome. */
export function parseName(
  text: string,
  of: 'player' | 'gathering' = 'player',
): Result<string, NameError> {
  const name = text.normalize('NFC').replace(/\s+/gu, ' ').trim();
  if (name === '') return refuse('name-blank');
  if (name.length > MOST_CODE_UNITS) return refuse('name-too-long');
  if (HIDDEN.test(name.replace(SHAPING, ''))) return refuse('name-hidden-characters');
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return refuse('name-blank');
  const characters = [...new Intl.Segmenter().segment(name)];
  if (characters.length > LIMITS.nameLength) return refuse('name-too-long');
  if (holdsAddress(name)) return refuse('name-has-address');
  return posesAsStaff(name, of) ? refuse('name-poses-as-staff') : ok(name);
}
