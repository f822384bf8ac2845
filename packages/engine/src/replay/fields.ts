// The outer form of a replay file: a heading, labelled fields and an end mark.
import { PLAYS } from '../move';
import { ok, type Ok, refuse } from '../result';
import type { FileFault } from './check';

export const HEADING = 'Under Par replay';
export const VERSION = 1;
export const END = 'End';

export const COLUMNS = PLAYS.map((play) => `Column ${play}` as const);
const FIELDS = ['Rules', 'Stock', 'Pile', ...COLUMNS, 'Actions', 'Times', 'Hint'] as const;
export type Field = (typeof FIELDS)[number];

export type Read<Value> = Ok<Value> | ({ readonly ok: false } & FileFault);

/**
 * Removes spacing, invisible characters and chat quoting, so that a replay still reads after it has
 * been wrapped or pasted into a message.
 */
function squeeze(text: string): string {
  return text.replace(/[\s\p{Default_Ignorable_Code_Point}>`]/gu, '').toLowerCase();
}

const LABEL = new RegExp(`(${FIELDS.map(squeeze).join('|')}):`);
// Requires the version and a label too, so that the heading's words in a greeting do not match.
const START = new RegExp(`${squeeze(HEADING)}(\\d{1,9})(?=[a-z][a-z\\d]{0,20}:)`, 'g');

/** The text of each field, squeezed. Text before the heading or after the end is ignored. */
export function readFields(text: string): Read<ReadonlyMap<Field, string>> {
  const squeezed = squeeze(text);
  const [start, second] = squeezed.matchAll(START);
  if (!start) return refuse(text.includes('\0') ? 'nul-bytes' : 'not-a-replay');
  if (second) return refuse('several-replays');
  const [heading, version = ''] = start;
  if (Number(version) !== VERSION) return refuse('unknown-version', { text: version });
  const rest = squeezed.slice(start.index + heading.length);
  const end = rest.indexOf(squeeze(END));
  if (end < 0) return refuse('cut-short');

  // Labels are at the odd indexes, each followed by its text.
  const parts = rest.slice(0, end).split(LABEL);
  const fields = new Map<Field, string>();
  for (const field of FIELDS) {
    const label = squeeze(field);
    const isItsLabel = (part: string, index: number): boolean => index % 2 === 1 && part === label;
    const index = parts.findIndex(isItsLabel);
    if (index !== parts.findLastIndex(isItsLabel)) return refuse('repeated-field', { field });
    if (index > 0) fields.set(field, parts[index + 1] ?? '');
  }
  return ok(fields);
}
