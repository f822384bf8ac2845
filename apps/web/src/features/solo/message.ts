import { isLevel, missingCards } from '@under-par/engine';
import { DISPUTED_PYSOL_NUMBER } from '@under-par/solver';
import { useTranslations } from 'next-intl';

import { useDealName } from './deal-name';
import type { SoloState } from './solo-state';

/** What the solo table has to say: a failure, a doubt about the deal, or the last game's fate. */
export function useTableMessage(state: SoloState): string | undefined {
  const t = useTranslations('solo');
  const nameOf = useDealName();
  const { game, parting } = state;
  const trouble = (['dealerFailed', 'solverFailed'] as const).find((it) => state[it]);
  if (trouble) return t(trouble);

  if (game?.attempt.position.line === '' && !isLevel(game.mode)) {
    if (game.number === Number(DISPUTED_PYSOL_NUMBER)) return t('disputed');
    const missing = missingCards({ deal: game.attempt.position.deal, hasSuits: true });
    if (missing.length > 0) return t('missing', { cards: missing.join(' ') });
  }
  if (!parting) return undefined;
  if (parting.fate === 'signedOut') return t('signedOut');
  return t(parting.fate === 'kept' ? 'kept' : 'gaveUp', { deal: nameOf(parting.deal).short });
}
