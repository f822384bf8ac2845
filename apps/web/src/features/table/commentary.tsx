import {
  cardsLeft,
  DRAW,
  exposedCard,
  isStuck,
  legalMoves,
  type Position,
  stockLeft,
  topCard,
} from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { memo, useEffect, useState } from 'react';

import { playRunSound, playSound } from './sound';
import { type Change, changeBetween, runOf, type TableState } from './table-state';
import { useCardWords } from './words';

type Props = Pick<TableState, 'position' | 'hinted'>;

interface Moment {
  readonly position: Position;
  readonly change: Change;
}

/** Announces each change to screen readers, and plays its sound. */
export const Commentary = memo(function Commentary({ position, hinted }: Props) {
  const t = useTranslations('commentary');
  const words = useCardWords();
  const [moment, setMoment] = useState<Moment>();
  const change = position && changeBetween(moment?.position, position);
  if (change) setMoment({ position, change });

  useEffect(() => {
    if (moment?.change === 'play') playRunSound(runOf(moment.position));
    else if (moment?.change === 'clear') playSound('win');
    else if (moment && moment.change !== 'deal')
      playSound(moment.change === 'draw' ? 'draw' : 'undo');
  }, [moment]);

  function describe({ position: now, change: what }: Moment): string {
    const top = topCard(now);
    const said = t(what, {
      card: top ? words.name(top) : '',
      left: cardsLeft(now),
      stock: stockLeft(now),
    });
    if (what === 'clear') return said;
    const columns = legalMoves(now).filter((move) => move !== DRAW);
    const next = isStuck(now)
      ? t('stuck')
      : t('fits', { count: columns.length, columns: columns.join(', ') });
    return `${said} ${next}`;
  }

  function describeHint(): string | undefined {
    if (!position || !hinted) return undefined;
    if (hinted === DRAW) return t('hintDraw');
    const card = exposedCard(position, hinted);
    return card && t('hintPlay', { card: words.name(card), column: hinted });
  }

  return (
    <p className="spoken" role="status" data-testid="commentary">
      {describeHint() ?? (moment && describe(moment))}
    </p>
  );
});
