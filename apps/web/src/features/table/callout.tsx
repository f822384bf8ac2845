import { isStuck, type Position } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { useReveal } from '@/ui/reveal';

import styles from './callout.module.css';
import { heightPublisher } from './height';
import type { Intent } from './intent';
import type { MenuAction } from './menu-action';

const publishHeight = heightPublisher('--callout');

interface Props {
  readonly text: ReactNode;
  /** Has no close button, and stays until the game moves on. */
  readonly lasting?: boolean;
  /** The choices, as buttons. */
  readonly children?: ReactNode;
}

/** A note that asks for a choice. It covers no card, control or score, and never stops play. */
export function Callout({ text, lasting, children }: Props): ReactNode {
  const t = useTranslations('common');
  const [closed, setClosed] = useState(false);
  const words = useReveal<HTMLParagraphElement>(true);
  if (closed) return null;
  return (
    <div
      ref={publishHeight}
      className={clsx('paper', styles.callout)}
      data-testid="callout"
      data-callout=""
    >
      <p ref={words} role="alert">
        {text}
      </p>
      {!lasting && (
        <Button
          look="bare"
          icon="x"
          iconOnly
          className={styles.close}
          onClick={() => setClosed(true)}
        >
          {t('close')}
        </Button>
      )}
      {children && <div className={styles.choices}>{children}</div>}
    </div>
  );
}

/** An extra choice that a game offers to a stuck player. A primary one is shown first. */
export type StuckChoice = Pick<MenuAction, 'label' | 'disabled' | 'run'> & {
  readonly primary?: boolean;
};

interface StuckProps {
  readonly position: Position;
  readonly choices: readonly StuckChoice[];
  readonly onIntent: (intent: Intent) => void;
  readonly onRewind: () => void;
}

/** Tells the player that no move is left, and offers undo, rewind and restart. */
export function StuckCallout({ position, choices, onIntent, onRewind }: StuckProps): ReactNode {
  const t = useTranslations();
  if (!isStuck(position)) return null;
  const buttons = (primary: boolean): ReactNode =>
    choices
      .filter((choice) => !choice.disabled && Boolean(choice.primary) === primary)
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
