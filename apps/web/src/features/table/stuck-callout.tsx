import { isStuck, type Position } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';

import { Callout } from './callout';
import type { Intent } from './intent';

interface Props {
  readonly position: Position;
  readonly onIntent: (intent: Intent) => void;
  readonly onRewind: () => void;
}

/** Stuck is never final, so this says so and offers the ways back. */
export function StuckCallout({ position, onIntent, onRewind }: Props): ReactNode {
  const t = useTranslations();
  if (!isStuck(position)) return null;
  return (
    <Callout text={t('table.stuck')}>
      <Button onClick={() => onIntent('undo')}>{t('table.undo')}</Button>
      <Button onClick={onRewind}>{t('rewind.action')}</Button>
      <Button onClick={() => onIntent({ line: '' })}>{t('table.restart')}</Button>
    </Callout>
  );
}
