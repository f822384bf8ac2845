import { cardsLeft, formatScore, isCleared, isStuck, scoreOf } from '@under-par/engine';
import { FORMAT_RULES, LIMITS } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { type AttemptState, WARN_AT_ACTIONS_LEFT } from '@/features/attempt/remote-attempt';
import { BarTitle } from '@/features/table/bar-title';
import type { Intent } from '@/features/table/intent';
import type { MenuAction } from '@/features/table/menu-action';
import { NoUndoTable } from '@/features/table/no-undo/no-undo-table';
import { playSound } from '@/features/table/sound';
import { Table } from '@/features/table/table';
import { EMPTY_TABLE, type TableState } from '@/features/table/table-state';
import { Store, useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { useSeconds } from '@/ui/time';

import { Confirm } from '../confirm';
import { Lanes, RaceClock } from './lanes';
import type { TimedGame } from './timed-game';
import styles from './timed-table.module.css';

type Shown = TableState & Partial<Pick<AttemptState, 'seq' | 'best'>>;

interface Props {
  readonly game: TimedGame;
  /** None until "go". */
  readonly attempt: { store: Store<AttemptState>; ask: (intent: Intent) => void } | undefined;
  /** Resigns, or in stroke play signs the card. */
  readonly onEnd: () => unknown;
  /** Says that the connection is down, or a command was refused. It is shown in place of any news. */
  readonly problemText?: string | undefined;
  readonly news?: string | undefined;
  /** What the player reads, and can do, once their attempt is over. */
  readonly heading?: string | undefined;
  readonly afterwards?: ReactNode;
  readonly action?: MenuAction;
}

const beforeGo = new Store<Shown>(EMPTY_TABLE);

/** A racer's table, from the countdown on. */
export function TimedTable(props: Props): ReactNode {
  const { game, attempt, problemText, action } = props;
  const t = useTranslations();
  const state = useStore<Shown>(attempt?.store ?? beforeGo);
  const [ending, setEnding] = useState(false);
  const { position, best, locked = false, seq = 0 } = state;
  const ask = (intent: Intent): void => attempt?.ask(intent);
  const ends = FORMAT_RULES[game.format].stopsBy;
  const end = { label: t(`room.${ends}.action`), disabled: locked, run: () => setEnding(true) };
  const toBest = {
    label: t('room.toBest'),
    disabled: locked || !position || !best || best.score >= scoreOf(position),
    run: () => best && ask({ line: best.line }),
  };
  const actionsLeft = LIMITS.actionsInAttempt - seq;
  const news =
    actionsLeft <= WARN_AT_ACTIONS_LEFT
      ? t('room.actionsLeft', { count: actionsLeft })
      : props.news;
  const kind = game.name ?? t(`room.kind.${game.kind}`);
  const actionButton = action && (
    <Button look="bare" icon={action.icon} iconOnly onClick={action.run}>
      {action.label}
    </Button>
  );

  function overlay(): ReactNode {
    if (!position || !best) return <Countdown {...game} />;
    const cleared = isCleared(position);
    if (!cleared && !locked) return undefined;
    const isStuckForGood = !game.undo && isStuck(position);
    return (
      <div
        className={cleared ? styles.result : `paper ${styles.resigned}`}
        data-testid={cleared ? 'result' : undefined}
        role="status"
      >
        {cleared && <Circled>{formatScore(locked ? best.score : scoreOf(position))}</Circled>}
        <h2>
          {(locked ? props.heading : undefined) ??
            (isStuckForGood
              ? t('noUndo.stuck', { left: cardsLeft(position) })
              : t(cleared ? 'room.results.cleared' : `room.${ends}.done`))}
        </h2>
        {locked ? (
          props.afterwards
        ) : (
          <>
            <p className="soft">{t('room.sign.orBetter')}</p>
            <Button look="primary" icon="pencil" onClick={props.onEnd}>
              {end.label}
            </Button>
          </>
        )}
      </div>
    );
  }

  const GameTable = game.undo ? Table : NoUndoTable;
  return (
    <GameTable
      state={state}
      rules={game.rules}
      onIntent={ask}
      title={
        <BarTitle name={kind} clock={<RaceClock {...game} />}>
          {game.perfect === null
            ? game.level && t(`level.name.${game.level}`)
            : `${t('score.perfect')} ${formatScore(game.perfect)}`}
        </BarTitle>
      }
      corner={actionButton}
      actions={[
        { ...end, icon: ends === 'sign' ? 'pencil' : 'flag' },
        ...(game.undo ? [{ ...toBest, icon: 'star' } as const] : []),
      ]}
      extras={
        <>
          {!locked && (
            <Button look="bare" onClick={end.run}>
              {end.label}
            </Button>
          )}
          {actionButton}
        </>
      }
      message={problemText ?? (locked ? undefined : news)}
      whenStuck={game.kind === 'tournament' ? { ...end, primary: true } : undefined}
      overlay={overlay()}
    >
      <h1 className="spoken">{kind}</h1>
      <Lanes
        game={game}
        rail
        own={
          position &&
          best && { left: cardsLeft(position), best: best.score, score: scoreOf(position) }
        }
      />
      {ending && !locked && (
        <Confirm
          title={t(`room.${ends}.title`)}
          note={t(`room.${ends}.note`, { best: formatScore(best?.score ?? 0) })}
          action={end.label}
          cancel={t('room.keepPlaying')}
          onConfirm={props.onEnd}
          onClose={() => setEnding(false)}
        />
      )}
    </GameTable>
  );
}

function Countdown({ goAt }: { goAt: number }): ReactNode {
  const t = useTranslations('room');
  const seconds = useSeconds(() => Math.max(0, Math.ceil((goAt - performance.now()) / 1000)));
  useEffect(() => {
    if (seconds <= 3) playSound(seconds === 0 ? 'go' : 'tick');
  }, [seconds]);
  return (
    <div className={styles.countdown} data-testid="countdown" role="alert">
      <span
        key={seconds}
        className="display"
        data-word={seconds > 3 || seconds === 0 ? '' : undefined}
      >
        {seconds > 3 ? t('getReady') : seconds || t('go')}
      </span>
    </div>
  );
}
