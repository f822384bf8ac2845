import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';

import { settings } from '@/features/settings/settings';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import type { Command } from './keys';
import styles from './tools.module.css';

interface Props {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Undefined where there are no hints. */
  readonly canHint: boolean | undefined;
  readonly onCommand: (command: Command) => void;
}

export const Tools = memo(function Tools({ canUndo, canRedo, canHint, onCommand }: Props) {
  const t = useTranslations('table');
  const tools = [
    ['undo', canUndo],
    ['redo', canRedo],
    ['hint', canHint],
  ] as const;
  return (
    <div className={styles.tools}>
      {tools.map(
        ([tool, can]) =>
          can !== undefined && (
            <Button
              key={tool}
              icon={tool}
              data-testid={tool}
              data-quick=""
              data-repeats="each"
              disabled={!can}
              onClick={() => onCommand(tool)}
            >
              {t(tool)}
            </Button>
          ),
      )}
      <p className={styles.keys}>
        {t.rich('keys', { hints: String(canHint !== undefined), b: (keys) => <b>{keys}</b> })}
      </p>
    </div>
  );
});

export function SwitchHand({ iconOnly }: { iconOnly?: boolean }): ReactNode {
  const t = useTranslations('table');
  const { leftHanded } = useStore(settings);
  return (
    <Button
      look="bare"
      icon="swap"
      iconOnly={iconOnly}
      onClick={() => settings.patch({ leftHanded: !leftHanded })}
    >
      {t('switchHand')}
    </Button>
  );
}

/** The minor controls under a desktop's rail. Smaller screens have them in the menu. */
export function Extras({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('table');
  const { sound } = useStore(settings);
  return (
    <div className={styles.extras}>
      {children}
      <SwitchHand iconOnly={Boolean(children)} />
      <Button
        look="bare"
        icon={sound ? 'sound' : 'muted'}
        iconOnly
        onClick={() => settings.patch({ sound: !sound })}
      >
        {t(sound ? 'mute' : 'unmute')}
      </Button>
    </div>
  );
}
