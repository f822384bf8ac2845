'use client';

import { formatPlace } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { PlayerName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { spacedCode } from '@/features/race/invite';
import { useStore } from '@/state/store';
import { QrCode } from '@/ui/qr-code';
import { Sentence } from '@/ui/sentence';

import { Countdown, useSince } from './countdown';
import { inviteUrlOf } from './panels';
import { Podium } from './podium';
import styles from './screen-page.module.css';
import { nextDeadline } from './step';
import { TournamentSession } from './tournament-session';
import { usePoints, useTournamentName } from './words';

const ROWS = 12;

/** A tournament for a projector. It never starts a hole, so it is never sent a card. */
export function ScreenPage({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const nameOf = useTournamentName();
  const pointsOf = usePoints();
  const [session] = useState(() => new TournamentSession(browserTransport, id));
  useEffect(() => session.open(), [session]);
  const state = useStore(session.store);
  const problemText = useProblemText(state, t('room.retrying'));
  const sinceMs = useSince(state.view);
  if (!state.view) {
    return (
      <main className={clsx('felt', styles.screen)}>
        <h1>{problemText ?? t('common.loading')}</h1>
      </main>
    );
  }

  const { tournament, at } = state.view;
  const deadline = nextDeadline(tournament, sinceMs);
  const url = inviteUrlOf(tournament);
  const rows = tournament.cancelled ? [] : tournament.rows.slice(0, ROWS);
  const tagOf = tagsAmong(rows);
  return (
    <main className={clsx('felt', styles.screen)}>
      <div className={styles.side}>
        <h1>
          <Sentence>{nameOf(tournament)}</Sentence>
        </h1>
        {tournament.phase === 'finished' ? (
          <div className={clsx('paper', styles.podium)}>
            <Podium tournament={tournament} />
          </div>
        ) : (
          <>
            {deadline && <Countdown deadline={deadline} at={at} />}
            <div className={styles.join}>
              <QrCode text={url} label={t('room.invite.qr')} />
              <p>
                {t('tournament.screen.join', { address: `${new URL(url).host}/race` })}{' '}
                <b className="display" translate="no" data-testid="join-code">
                  {spacedCode(tournament.id)}
                </b>
              </p>
            </div>
          </>
        )}
      </div>
      <section className={clsx('paper', styles.board)} aria-label={t('tournament.board.title')}>
        <p className={clsx('band', styles.head)} role="status">
          <span>{problemText ?? t('tournament.players', { count: tournament.players })}</span>
          <span>{t('tournament.board.points')}</span>
        </p>
        <ol data-testid="standings">
          {rows.map((row) => (
            <li key={row.playerId}>
              <b>{row.played > 0 ? formatPlace(row, t('common.tie')) : '–'}</b>
              <PlayerName name={row.name} tag={tagOf(row)} />
              <b>{pointsOf(row.points)}</b>
            </li>
          ))}
        </ol>
      </section>
      <ReloadBanner {...state} />
    </main>
  );
}
