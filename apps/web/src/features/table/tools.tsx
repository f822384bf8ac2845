import { DRAW, isMove, type Move } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';

import { followFocus, isForControl, returnSpaceToTable } from '@/features/input/space';
import { settings } from '@/features/settings/settings';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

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

function SwitchHand({ iconOnly }: { iconOnly?: boolean }): ReactNode {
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

const TAKES_TYPING =
  'input:not([type=range], [type=checkbox], [type=radio]), textarea, select, [contenteditable]';

export type Command = Move | 'undo' | 'redo' | 'hint' | 'help';

type Keystroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

/** The command for a key. With `shortcuts` off, letters, digits and `?` do nothing. */
export function commandOf(stroke: Keystroke, shortcuts: boolean): Command | undefined {
  if (stroke.altKey) return undefined;
  const key = stroke.key.toLowerCase();
  // On a layout with no Latin letters, go by where the key is.
  const letter = /^[\x20-\x7e]$/.test(key) ? key : /^Key(.)$/.exec(stroke.code)?.[1]?.toLowerCase();
  if (stroke.ctrlKey || stroke.metaKey) {
    if (letter === 'z') return stroke.shiftKey ? 'redo' : 'undo';
    return letter === 'y' && stroke.ctrlKey ? 'redo' : undefined;
  }
  if (key === ' ') return DRAW;
  if (!shortcuts) return undefined;
  if (key === '?') return 'help';
  if (letter === 'i' || letter === 'h') return 'hint';
  // AZERTY has its digits behind Shift, and a keypad without Num Lock sends arrows.
  const digit = /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(stroke.code)?.[1];
  return digit !== undefined && isMove(digit) ? digit : undefined;
}

/** Listens to the keyboard for the table. Returns a function that stops listening. */
export function listenToKeys(
  shortcutsAreOn: () => boolean,
  onCommand: (command: Command) => void,
): () => void {
  function keyDown(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : document.body;
    if (document.querySelector('dialog[open]')) return;
    if (target.closest(TAKES_TYPING)) return;
    // Enter, held down, would press a column again and again.
    if (event.key === 'Enter' && event.repeat && target.matches('[data-move]')) {
      event.preventDefault();
    }
    const command = commandOf(event, shortcutsAreOn());
    if (!command || (command === DRAW && isForControl(event))) return;
    event.preventDefault();
    returnSpaceToTable();
    // Holding a key repeats undo and redo, but never a move.
    if (!event.repeat || command === 'undo' || command === 'redo') onCommand(command);
  }

  const stop = new AbortController();
  window.addEventListener('keydown', keyDown, { signal: stop.signal });
  followFocus(stop.signal);
  return () => stop.abort();
}
