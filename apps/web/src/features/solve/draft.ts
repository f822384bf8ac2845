import { RANKS, RULES } from '@under-par/engine';
import * as v from 'valibot';

import { Saved, sessionShelf } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { EMPTY_ENTRY, entryText } from './entry';
import { type Attempted, fromNumber, fromText, PROGRAMS, type Puzzle, textOf } from './puzzle';

export const WAYS = ['text', 'number', 'cards'] as const;

const schema = v.object({
  rules: v.picklist(RULES),
  way: v.picklist(WAYS),
  text: v.string(),
  program: v.picklist(PROGRAMS),
  number: v.string(),
  entry: v.object({
    groups: v.array(v.array(v.picklist(RANKS))),
    group: v.number(),
    index: v.number(),
  }),
});

/** The form as it is being filled in. */
export type Draft = v.InferOutput<typeof schema>;

/** It outlasts a reload, which would otherwise cost 52 taps. */
export const draft = new SavedStore<Draft>(new Saved(sessionShelf, 'under-par.solve', 1, schema), {
  rules: 'classic',
  way: 'text',
  text: '',
  program: 'pysol',
  number: '',
  entry: EMPTY_ENTRY,
});

export function puzzleOf({ rules, way, text, program, number, entry }: Draft): Attempted {
  if (way === 'number') return fromNumber(rules, program, number);
  if (way === 'cards') {
    // The pad has no lines to point at.
    const puzzle = fromText(rules, entryText(entry));
    return puzzle.ok ? puzzle : { ...puzzle, line: undefined };
  }
  // A number that is pasted on the page lands here, and with "ms" it can only be PySolFC's.
  return /^[\s#]*ms\s*\d+\s*$/i.test(text)
    ? fromNumber(rules, 'pysol', text)
    : fromText(rules, text);
}

/** A draft of this puzzle. One that already holds its cards stays as it was written. */
export function draftOf(puzzle: Puzzle, present: Draft): Draft {
  const { rules, origin } = puzzle;
  if (origin) {
    return {
      ...present,
      rules,
      way: 'number',
      program: origin.program,
      number: String(origin.number),
    };
  }
  const held = puzzleOf(present);
  if (held.ok && textOf(held.value) === textOf(puzzle)) return { ...present, rules };
  return { ...present, rules, way: 'text', text: textOf(puzzle) };
}
