import { useTranslations } from 'next-intl';

import type { Fault } from './puzzle';

const NO_DETAILS = { word: '', label: '', program: '', count: 0, most: 0, firstLine: 0 };

/** What is wrong with a deal, in the player's language. */
export function useFaultWords(): (fault: Fault) => string {
  const t = useTranslations('solve.fault');
  return ({ cause, line }) => {
    const words = t(cause.kind, { ...NO_DETAILS, ...cause });
    return line === undefined ? words : t('onLine', { line, cause: words });
  };
}
