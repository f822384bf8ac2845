import { isStuck, type Position } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import type { MenuAction } from '@/features/shell/header';
import { Button } from '@/ui/button';

import { Callout } from './callout';
import type { Intent } from './intent';

interface Props {
  readonly position: Position;
  readonly more: MenuAction | undefined;
  readonly onIntent: (intent: Intent) => void;
  readonly onRewind: () => void;
}

/** Stuck is never final, so this says so and offers the ways back. */
export function StuckCallout({ position, more, onIntent, onRewind }: Props): ReactNode {
  const t = useTranslations();
  if (!isStuck(position)) return null;
  return (
    <Callout text={t('table.stuck')}>
      <Button onClick={() => onIntent('undo')}>{t('table.undo')}</Button>
      <Button onClick={onRewind}>{t('rewind.action')}</Button>
      <Button onClick={() => onIntent({ line: '' })}>{t('table.restart')}</Button>
      {more && <Button onClick={more.run}>{more.label}</Button>}
    </Callout>
  );
}
