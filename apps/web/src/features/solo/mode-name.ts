import { isLevel, type Level, type Rules } from '@under-par/engine';
import { useTranslations } from 'next-intl';

import type { Mode } from './deal-id';

export function modeNameKey(mode: Mode): `level.name.${Level}` | `rules.name.${Rules}` {
  return isLevel(mode) ? `level.name.${mode}` : `rules.name.${mode}`;
}

export function useModeName(): (mode: Mode) => string {
  const t = useTranslations();
  return (mode) => t(modeNameKey(mode));
}
