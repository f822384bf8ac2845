import * as v from 'valibot';

import { getLocalStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { SETTINGS_KEY } from './appearance';

export const THEMES = ['system', 'light', 'dark'] as const;

const flag = (fallback: boolean) => v.fallback(v.boolean(), fallback);

// Each setting has its own fallback, so a damaged or new one does not reset the others.
const schema = v.object({
  theme: v.fallback(v.picklist(THEMES), 'system'),
  reduceMotion: flag(false),
  leftHanded: flag(false),
  highlight: flag(true),
  sound: flag(true),
  shortcuts: flag(true),
  clock: flag(false),
  light: flag(false),
  noUndo: flag(false),
  checkedOnly: flag(true),
});

export type Settings = v.InferOutput<typeof schema>;

export const settings = new SavedStore<Settings>(
  new Saved(getLocalStorage, SETTINGS_KEY, 1, schema),
  v.parse(schema, {}),
);
