import { isLevel, type Level, type Rules } from '@under-par/engine';
import { useTranslations } from 'next-intl';

import { useDayName } from '@/ui/days';

import type { Mode, Practice } from './deal-id';

export function modeNameKey(mode: Mode): `level.name.${Level}` | `rules.name.${Rules}` {
  return isLevel(mode) ? `level.name.${mode}` : `rules.name.${mode}`;
}

export function useModeName(): (mode: Mode) => string {
  const t = useTranslations();
  return (mode) => t(modeNameKey(mode));
}

interface Named {
  readonly mode: Mode;
  /** Null for a given board, and undefined while the deal is being made. */
  readonly number: number | null | undefined;
  readonly practice?: Practice | null;
}

interface DealName {
  /** "Medium" */
  readonly name: string;
  /** "Deal 77" */
  readonly detail: string;
  /** "Solo · deal 77" */
  readonly kicker: string;
  /** "Medium 77" */
  readonly short: string;
}

export function useDealName(): (deal: Named) => DealName {
  const t = useTranslations('solo');
  const [modeName, dayName] = [useModeName(), useDayName()];
  return ({ mode, number, practice }) => {
    if (practice) {
      const name = t('hole', { hole: practice.hole });
      const detail = t('practice', { day: dayName(practice.day, 'short') });
      return { name, detail, kicker: detail, short: name };
    }
    const name = modeName(mode);
    if (number === null) return { name, detail: t('given'), kicker: t('given'), short: t('given') };
    const digits = { number: String(number ?? '') };
    return {
      name,
      detail: t('deal', digits),
      kicker: t(isLevel(mode) ? 'kicker' : 'freeKicker', digits),
      short: `${name} ${digits.number}`,
    };
  };
}
