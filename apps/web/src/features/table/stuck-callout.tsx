import { isStuck, type Position } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import type { MenuAction } from '@/features/shell/header';
import { Button } from '@/ui/button';

import { Callout } from './callout';
import type { Intent } from './intent';

/** A table's own way on from being stuck. The primary one comes first. */
export type WayOn = Pick<MenuAction, 'label' | 'disabled' | 'run'> & { readonly primary?: boolean };

interface Props {
  readonly position: Position;
  readonly ways: readonly WayOn[];
  readonly onIntent: (intent: Intent) => void;
  readonly onRewind: () => void;
}

/** Stuck is never final, so this says so and offers the ways back, and on. */
export function StuckCallout({ position, ways, onIntent, onRewind }: Props): ReactNode {
  const t = useTranslations();
  if (!isStuck(position)) return null;
  const buttons = (primary: boolean): ReactNode =>
    ways
      .filter((way) => !way.disabled && Boolean(way.primary) === primary)
      .map(({ label, run }) => (
        <Button key={label} look={primary ? 'primary' : 'plain'} onClick={run}>
          {label}
        </Button>
      ));
  return (
    <Callout text={t('table.stuck')}>
      {buttons(true)}
      <Button onClick={() => onIntent('undo')}>{t('table.undo')}</Button>
      <Button onClick={onRewind}>{t('rewind.action')}</Button>
      <Button onClick={() => onIntent({ line: '' })}>{t('table.restart')}</Button>
      {buttons(false)}
    </Callout>
  );
}
