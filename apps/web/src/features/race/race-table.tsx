import { cardsLeft, formatScore, isCleared, RULES_OF_LEVEL, scoreOf } from '@under-par/engine';
import { LIMITS } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { BarTitle } from '@/features/table/bar-title';
import { Table } from '@/features/table/table';
import { EMPTY_TABLE, type TableState } from '@/features/table/table-state';
import { Store, useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { Dialog } from '@/ui/dialog';

import { Lanes } from './lanes';
import { Countdown, TimeLeft } from './race-clock';
import styles from './race-table.module.css';
import type { RoomProps } from './room-props';

type Shown = TableState & { readonly seq?: number };

const beforeGo = new Store<Shown>(EMPTY_TABLE);
const WARN_AT_ACTIONS_LEFT = 500;

/** A racer's table, from the countdown until the race ends for everyone. */
export function RaceTable(props: RoomProps): ReactNode {
  const { room, playerId, attempt, session, trouble } = props;
  const t = useTranslations();
  const state = useStore<Shown>(attempt?.store ?? beforeGo);
  const [resigning, setResigning] = useState(false);
  const { position } = state;
  const level = room.race?.level ?? room.level;
  const seat = room.seats.find((candidate) => candidate.playerId === playerId);
  const winner = room.seats.find((candidate) => candidate.place === 1);
  const actionsLeft = LIMITS.actionsInAttempt - (state.seq ?? 0);
  const resign = {
    label: t('race.resign.action'),
    // With the line down, it could overtake moves that are still to be sent.
    disabled: state.locked === true || !props.connected,
    run: () => setResigning(true),
  };

  function message(): string | undefined {
    if (trouble ?? state.locked) return trouble;
    if (actionsLeft <= WARN_AT_ACTIONS_LEFT) return t('race.actionsLeft', { count: actionsLeft });
    return winner && t('race.lastCall', { name: `\u2068${winner.name}\u2069` });
  }

  function overlay(): ReactNode {
    if (!position) return <Countdown {...props} />;
    if (isCleared(position)) {
      return (
        <div className={styles.result} data-testid="result" role="status">
          <Circled>{formatScore(scoreOf(position))}</Circled>
          <h2>
            {seat?.place ? t('race.finished', { place: seat.place }) : t('race.results.cleared')}
          </h2>
          <p className="soft">{t('race.othersPlay')}</p>
        </div>
      );
    }
    return (
      seat?.final && (
        <div className={clsx('paper', styles.resigned)} role="status">
          <h2>{t('race.resign.done')}</h2>
          <p>{t('race.othersPlay')}</p>
        </div>
      )
    );
  }

  return (
    <Table
      state={state}
      rules={RULES_OF_LEVEL[level]}
      onIntent={(intent) => attempt?.ask(intent)}
      title={
        <BarTitle name={t('nav.race')}>
          {t(`level.name.${level}`)} · <TimeLeft {...props} />
        </BarTitle>
      }
      actions={[{ ...resign, icon: 'flag' }]}
      extras={
        !resign.disabled && (
          <Button look="bare" onClick={resign.run}>
            {resign.label}
          </Button>
        )
      }
      message={message()}
      overlay={overlay()}
    >
      <h1 className="spoken">{t('race.kicker', { level: t(`level.name.${level}`) })}</h1>
      <Lanes
        {...props}
        rail
        own={position && { left: cardsLeft(position), score: scoreOf(position) }}
      />
      {resigning && attempt && (
        <Dialog title={t('race.resign.title')} onClose={() => setResigning(false)}>
          <p>{t('race.resign.note')}</p>
          <div className={styles.choices}>
            <Button data-autofocus onClick={() => setResigning(false)}>
              {t('race.resign.cancel')}
            </Button>
            <Button
              look="primary"
              onClick={() => {
                setResigning(false);
                void session.resign(attempt.id);
              }}
            >
              {resign.label}
            </Button>
          </div>
        </Dialog>
      )}
    </Table>
  );
}
