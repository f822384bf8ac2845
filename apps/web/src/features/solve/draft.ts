import { RANKS, RULES } from '@under-par/engine';
import * as v from 'valibot';

import { getSessionStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { EMPTY_ENTRY, entryText } from './entry';
import {
  fromNumber,
  fromText,
  type ParsedInput,
  PROGRAMS,
  type SolverInput,
  textOf,
} from './solver-input';

export const INPUT_METHODS = ['text', 'number', 'cards'] as const;

const schema = v.object({
  rules: v.picklist(RULES),
  way: v.picklist(INPUT_METHODS),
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

/** Saved, so that a reload does not lose up to 52 entered cards. */
export const draft = new SavedStore<Draft>(
  new Saved(getSessionStorage, 'under-par.solve', 1, schema),
  {
    rules: 'classic',
    way: 'text',
    text: '',
    program: 'pysol',
    number: '',
    entry: EMPTY_ENTRY,
  },
);

export function inputOf({ rules, way, text, program, number, entry }: Draft): ParsedInput {
  if (way === 'number') return fromNumber(rules, program, number);
  if (way === 'cards') {
    // The pad has no lines to point at.
    const input = fromText(rules, entryText(entry));
    return input.ok ? input : { ...input, line: undefined };
  }
  // A number that is pasted on the page lands here, and with "ms" it can only be PySolFC's.
  return /^[\s#]*ms\s*\d+\s*$/i.test(text)
    ? fromNumber(rules, 'pysol', text)
    : fromText(rules, text);
}

/** Fills the form from an input. A draft that already describes the same cards is kept. */
export function draftOf(input: SolverInput, present: Draft): Draft {
  const { rules, origin } = input;
  if (origin) {
    return {
      ...present,
      rules,
      way: 'number',
      program: origin.program,
      number: String(origin.number),
    };
  }
  const held = inputOf(present);
  if (held.ok && textOf(held.value) === textOf(input)) return { ...present, rules };
  return { ...present, rules, way: 'text', text: textOf(input) };
}
