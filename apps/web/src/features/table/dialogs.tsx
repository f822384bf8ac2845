import { DRAW, type Position, rankOf, type Rules, suitOf } from '@under-par/engine';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Dialog } from '@/ui/dialog';

import styles from './dialogs.module.css';
import { useCardWords } from './words';

interface HelpDialogProps {
  readonly rules: Rules;
  readonly hints: boolean;
  readonly undo: boolean;
  readonly onClose: () => void;
}

export function HelpDialog({ rules, hints, undo, onClose }: HelpDialogProps): ReactNode {
  const t = useTranslations();
  const keys = [
    ['play', ['1–7']],
    ['draw', [t('table.space')]],
    ...(undo
      ? ([
          ['undo', ['Ctrl/⌘ Z']],
          ['redo', ['Ctrl/⌘ ⇧ Z', 'Ctrl Y']],
        ] as const)
      : []),
    ...(hints ? ([['hint', ['I', 'H']]] as const) : []),
    ['help', ['?']],
  ] as const;
  return (
    <Dialog title={t('help.title')} onClose={onClose}>
      <p>
        {t('help.goal')} {t(`rules.line.${rules}`)}
      </p>
      <p>{t(undo ? 'help.handling' : 'noUndo.handling')}</p>
      <dl className={styles.keys}>
        {keys.map(([command, strokes]) => (
          <div key={command}>
            <dt>{t(`help.keys.${command}`)}</dt>
            <dd>
              {strokes.map((stroke) => (
                <kbd key={stroke}>{stroke}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Link href="/how-to-play" prefetch={false} className={styles.more}>
        {t('help.more')}
      </Link>
    </Dialog>
  );
}

interface RewindDialogProps {
  readonly position: Position;
  readonly onRewind: (line: string) => void;
  readonly onClose: () => void;
}

/** The whole pile, oldest card first. Choosing one goes back to when it lay on top. */
export function RewindDialog({ position, onRewind, onClose }: RewindDialogProps): ReactNode {
  const t = useTranslations('rewind');
  const words = useCardWords();
  const { pile, line } = position;
  const opening = pile.length - line.length;
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="soft">{t('note')}</p>
      <ol className={styles.chips}>
        {pile.map((card, index) => {
          const moves = line.slice(0, index + 1 - opening);
          const drawn = moves === '' || moves.endsWith(DRAW);
          return (
            <li key={card}>
              <button
                type="button"
                className={clsx(
                  styles.chip,
                  drawn && styles.drawn,
                  'DH'.includes(suitOf(card)) && styles.red,
                )}
                aria-current={moves === line ? 'step' : undefined}
                onClick={() => {
                  onClose();
                  onRewind(moves);
                }}
              >
                <span aria-hidden="true" translate="no">
                  {words.face(rankOf(card))}
                </span>
                <svg width="11" height="11" viewBox="0 0 20 20" aria-hidden="true">
                  <use href={`#suit-${suitOf(card)}`} />
                </svg>
                <span className="spoken">
                  {t('card', { card: words.name(card), move: moves.length, drawn: String(drawn) })}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
