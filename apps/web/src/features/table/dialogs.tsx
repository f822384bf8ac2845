import { DRAW, type Position, rankOf, type Rules, suitOf } from '@under-par/engine';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { TableSettings } from '@/features/settings/settings-form';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

import styles from './dialogs.module.css';
import type { MenuAction } from './menu-action';
import { useCardWords } from './words';

export type TableDialog = 'menu' | 'rewind' | 'help';

interface Props extends Omit<HelpDialogProps, 'onClose'> {
  readonly open: TableDialog | undefined;
  readonly position: Position | undefined;
  readonly actions: readonly MenuAction[];
  readonly canRewind: boolean;
  readonly isSolo: boolean;
  readonly onOpen: (dialog: TableDialog | undefined) => void;
  readonly onRewind: (line: string) => void;
}

export function TableDialogs(props: Props): ReactNode {
  const { open, position, onOpen, onRewind } = props;
  const onClose = (): void => onOpen(undefined);
  if (open === 'menu') return <MenuDialog {...props} onClose={onClose} />;
  if (open === 'help') return <HelpDialog {...props} onClose={onClose} />;
  return open && position && <RewindDialog {...{ position, onRewind, onClose }} />;
}

/** Only what concerns the game on the table. */
function MenuDialog(props: Props & { onClose: () => void }): ReactNode {
  const { actions, undo, canRewind, isSolo, onOpen, onClose } = props;
  const t = useTranslations();
  const rewind: MenuAction = {
    label: t('rewind.action'),
    icon: 'rewind',
    disabled: !canRewind,
    run: () => onOpen('rewind'),
  };
  const help: MenuAction = { label: t('help.title'), icon: 'help', run: () => onOpen('help') };
  return (
    <Dialog title={t('table.menu')} onClose={onClose}>
      <div className={styles.actions}>
        {[...actions, ...(undo ? [rewind] : []), help].map(({ label, icon, disabled, run }) => (
          <Button
            key={label}
            icon={icon}
            disabled={disabled}
            onClick={() => {
              onClose();
              run();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      <TableSettings isSolo={isSolo} />
    </Dialog>
  );
}

interface HelpDialogProps {
  readonly rules: Rules;
  readonly hints: boolean;
  readonly undo: boolean;
  readonly handling: string | undefined;
  readonly onClose: () => void;
}

function HelpDialog({ rules, hints, undo, handling, onClose }: HelpDialogProps): ReactNode {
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
      <p>{handling ?? t(undo ? 'help.handling' : 'noUndo.handling')}</p>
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
function RewindDialog({ position, onRewind, onClose }: RewindDialogProps): ReactNode {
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
