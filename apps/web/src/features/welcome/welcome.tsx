import { formatScore } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { rulesOf } from '@/features/solo/deal-id';
import type { Game } from '@/features/solo/game';
import { FeltNote } from '@/features/table/felt-note';
import { ButtonLink } from '@/ui/button';

import { hasMet, meet } from './firsts';

/** Whether a game is a newcomer's first. It stays so to its end, so that no card changes its size. */
export function useIsFirstGame(game: Game | undefined): boolean {
  const [firstKey, setFirstKey] = useState<number>();
  if (game && game.key !== firstKey && !hasMet('welcome')) setFirstKey(game.key);
  const isFirst = game !== undefined && game.key === firstKey;
  const hasMoved = isFirst && game.log.length > 0;
  useEffect(() => {
    if (!hasMoved) return;
    meet('welcome');
    document.documentElement.removeAttribute('data-newcomer');
    meet('perfect');
  }, [hasMoved]);
  return isFirst;
}

/**
 * The goal, the one figure on the table that needs a word, and the way to learn by playing. Before
 * there is a game, only `NEWCOMER_SCRIPT` knows whether to show it.
 */
export function Welcome({ game }: { game: Game | undefined }): ReactNode {
  const t = useTranslations();
  return (
    <FeltNote isEarly={!game}>
      <p>
        <b>{t('welcome.goal')}</b>{' '}
        {game && (
          <small>
            {t(`rules.line.${rulesOf(game.mode)}`)}{' '}
            {t('welcome.perfect', { score: formatScore(game.perfect) })}
          </small>
        )}
      </p>
      {(!game || !hasMet('lesson')) && (
        <ButtonLink href="/how-to-play/first-deal" look="primary">
          {t('welcome.learn')}
        </ButtonLink>
      )}
    </FeltNote>
  );
}
