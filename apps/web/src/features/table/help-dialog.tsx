import type { Rules } from '@under-par/engine';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Dialog } from '@/ui/dialog';

import styles from './help-dialog.module.css';

interface Props {
  readonly rules: Rules;
  readonly hints: boolean;
  readonly onClose: () => void;
}

export function HelpDialog({ rules, hints, onClose }: Props): ReactNode {
  const t = useTranslations();
  const keys = [
    ['play', ['1–7']],
    ['draw', [t('table.space')]],
    ['undo', ['Ctrl/⌘ Z']],
    ['redo', ['Ctrl/⌘ ⇧ Z', 'Ctrl Y']],
    ...(hints ? ([['hint', ['I', 'H']]] as const) : []),
    ['help', ['?']],
  ] as const;
  return (
    <Dialog title={t('help.title')} onClose={onClose}>
      <p>
        {t('help.goal')} {t(`rules.line.${rules}`)}
      </p>
      <p>{t('help.handling')}</p>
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
