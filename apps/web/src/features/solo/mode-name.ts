import { isLevel } from '@under-par/engine';
import { useTranslations } from 'next-intl';

import type { Mode } from './deal-id';

export function useModeName(): (mode: Mode) => string {
  const t = useTranslations();
  return (mode) => (isLevel(mode) ? t(`level.name.${mode}`) : t(`rules.name.${mode}`));
}
