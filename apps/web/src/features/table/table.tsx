import { isCleared, legalMoves, type Move, type Rules } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import {
  type FocusEventHandler,
  type ReactNode,
  type RefObject,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

import { settings } from '@/features/settings/settings';
import { Header } from '@/features/shell/header';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Later } from '@/ui/later';
import { onDemand } from '@/ui/on-demand';
import { useReveal } from '@/ui/reveal';

import { StuckCallout, type StuckChoice } from './callout';
import { Columns, type Marks } from './columns';
import { Commentary } from './commentary';
import type { TableDialog } from './dialogs';
import { Flights } from './flights';
import type { Intent } from './intent';
import type { MenuAction } from './menu-action';
import { Notice } from './notice';
import { PileAndStock } from './pile-and-stock';
import { listenToPointer } from './pointer';
import type { TableState } from './table-state';
import styles from './table.module.css';
import { type Command, Extras, listenToKeys, Tools } from './tools';

export interface TableProps {
  readonly state: TableState;
  readonly rules: Rules;
  readonly onIntent: (intent: Intent) => void;
  /** Without it there are no hints, and no button for them. */
  readonly onHint?: (() => void) | undefined;
  /** The bar's title on a small screen. */
  readonly title: ReactNode;
  /** Controls beside that title. */
  readonly corner?: ReactNode;
  readonly actions?: readonly MenuAction[];
  /** Adds solo play's settings to the table's menu. */
  readonly isSolo?: boolean;
  /** A `FeltNote`. It gives way to a callout. */
  readonly note?: ReactNode;
  /** Replaces what the help says of how the cards are handled. */
  readonly handling?: string;
  /** Turns the stock's top card face up. */
  readonly openStock?: boolean;
  readonly message?: string | undefined;
  /** Takes the place of the note that the player is stuck. */
  readonly callout?: ReactNode;
  /** Extra choices for that note. */
  readonly whenStuck?: StuckChoice | readonly StuckChoice[];
  /** Lies over the columns: a countdown or a result. */
  readonly overlay?: ReactNode;
  readonly extras?: ReactNode;
  /**
   * Replaces the tools, the extras and the note that the player is stuck. Reviews use it, and their
   * text names columns, so it also shows the column numbers on every screen.
   */
  readonly controls?: ReactNode;
  /** Stands in place of Undo and Redo, in a game that has neither. Nor does it then rewind. */
  readonly inPlaceOfUndo?: ReactNode;
  /** Drawn on the cards of these moves, in place of the rings that show what fits. */
  readonly marks?: Marks;
  readonly className?: string | undefined;
  /** The page's heading and its rail. */
  readonly children: ReactNode;
}

/** Fetched once the table is drawn, so that they neither delay it nor need the network later. */
const TableDialogs = onDemand(async () => (await import('./dialogs')).TableDialogs);

/** The one table, for every way to play. It draws a state and reports intents; it keeps no game. */
export function Table(props: TableProps): ReactNode {
  const { state, rules, onIntent, onHint, controls, inPlaceOfUndo, marks } = props;
  const { position, locked = false } = state;
  const t = useTranslations();
  const { highlight } = useStore(settings);
  const root = useRef<HTMLElement>(null);
  const [dialog, setDialog] = useState<TableDialog>();

  const cleared = position !== undefined && isCleared(position);
  const canUndo = !locked && Boolean(position?.line);
  const rewind = useCallback(() => setDialog(canUndo ? 'rewind' : undefined), [canUndo]);

  const runCommand = useCallback(
    (command: Command) => {
      if (command === 'help') setDialog('help');
      else if (command === 'hint') onHint?.();
      else if (!locked) onIntent(command);
    },
    [locked, onHint, onIntent],
  );
  const onCommand = useEffectEvent(runCommand);
  // A plain effect runs after the paint, and would miss a key or a tap that comes right then.
  useLayoutEffect(
    () =>
      listenToKeys(
        () => settings.get().shortcuts,
        (command) => onCommand(command),
      ),
    [],
  );
  const isLegal = useEffectEvent(
    (move: Move) =>
      !locked &&
      !state.drawing &&
      !state.halted &&
      position !== undefined &&
      legalMoves(position).includes(move),
  );
  useLayoutEffect(() => {
    if (!root.current) return undefined;
    return listenToPointer(root.current, {
      isLegal: (move) => isLegal(move),
      onMove: (move) => onCommand(move),
    });
  }, []);

  const noteFocus = useFocusRescue(root);
  // Do not scroll to the overlay in a review: that would move the controls being pressed.
  const overlay = useReveal<HTMLDivElement>(Boolean(props.overlay) && !controls);

  return (
    <div className={clsx('felt', !controls && 'compact', styles.screen, props.className)}>
      <Later>
        <Header
          title={props.title}
          corner={props.corner}
          menu={
            <Button look="bare" icon="more" iconOnly onClick={() => setDialog('menu')}>
              {t('table.menu')}
            </Button>
          }
        />
      </Later>
      <main ref={root} className={styles.table} onFocus={noteFocus}>
        <Flights position={position} root={root}>
          <Columns
            position={position}
            highlight={highlight && !locked && !marks}
            hinted={state.hinted}
            marks={marks}
            numbered={Boolean(controls)}
          />
          <PileAndStock
            position={position}
            hinted={state.hinted === 'd'}
            drawing={state.drawing ?? false}
            mark={marks?.d}
            isOpen={props.openStock ?? false}
            onRewind={inPlaceOfUndo ? undefined : rewind}
          />
        </Flights>
        {props.overlay && (
          <div ref={overlay} className={styles.overlay} data-overlay="">
            {props.overlay}
          </div>
        )}
        {props.callout ??
          (position && !controls && !locked && !state.drawing && (
            <StuckCallout
              position={position}
              choices={[props.whenStuck ?? []].flat()}
              onIntent={onIntent}
              onRewind={rewind}
            />
          ))}
        {controls ?? inPlaceOfUndo ?? (
          <Tools
            canUndo={canUndo}
            canRedo={!locked && state.future !== ''}
            canHint={onHint && position !== undefined && !cleared}
            onCommand={runCommand}
          />
        )}
        {props.note}
        <Notice
          position={position}
          misplay={state.misplay}
          message={props.message}
          rules={t(`rules.line.${rules}`)}
        />
        {props.children}
        <Later>
          {!controls && <Extras>{props.extras}</Extras>}
          <Commentary position={position} hinted={state.hinted} />
        </Later>
      </main>
      <TableDialogs
        {...{ rules, position }}
        open={dialog}
        actions={props.actions ?? []}
        hints={onHint !== undefined}
        undo={!inPlaceOfUndo}
        canRewind={canUndo}
        handling={props.handling}
        isSolo={props.isSolo ?? false}
        onOpen={setDialog}
        onRewind={(line) => onIntent({ line })}
      />
    </div>
  );
}

/**
 * Moves the focus to the first column when the focused button is removed, as "next deal" is.
 * Returns the table's `onFocus` handler.
 */
function useFocusRescue(table: RefObject<HTMLElement | null>): FocusEventHandler {
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) {
      table.current?.querySelector<HTMLElement>('[data-move]')?.focus();
    }
  });
  // A dialog hands the focus back by itself.
  return ({ target }) => (focused.current = target.closest('dialog') ? null : target);
}
