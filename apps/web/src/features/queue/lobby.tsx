import type { QueueView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { RatingFigure } from '@/features/ratings/figures';
import { TimeLeft } from '@/features/reminders/banner';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import type { QueueSession } from './queue-session';
import styles from './queue.module.css';

/** The queue away from a table: who is there, and the way in or out. */
export function Lobby(props: { session: QueueSession; queue: QueueView | undefined }): ReactNode {
  const { session, queue } = props;
  const t = useTranslations();
  const news = useStore(session.news);
  const isJoining = useStore(session.joining);
  if (!queue || !news || isJoining) return <p role="status">{t('room.joining')}</p>;

  const { waiting, racing, matchInMs, at } = news;
  const state = queue.phase !== 'waiting' ? 'idle' : matchInMs === null ? 'alone' : 'found';
  return (
    <section className={clsx('paper', styles.lobby)} data-testid="queue">
      <div role="status">
        <h2>{t(`queue.${state}`)}</h2>
        {state !== 'idle' && <p className="soft">{t(`queue.${state}Note`)}</p>}
      </div>
      {state === 'found' && (
        <p className={clsx('display', styles.clock)}>
          <TimeLeft endsAt={at + (matchInMs ?? 0)} />
        </p>
      )}
      <p className="label" data-testid="queue-counts">
        {t('queue.counts', { waiting, racing })}
      </p>
      {state === 'idle' && (
        <Button big look="primary" icon="play" onClick={() => void session.join()}>
          {t('queue.join')}
        </Button>
      )}
      {state === 'alone' && (
        <Button big look="primary" icon="bot" onClick={() => void session.warmUp()}>
          {t('queue.bots')}
        </Button>
      )}
      {state !== 'idle' && <Button onClick={() => void session.leave()}>{t('queue.leave')}</Button>}
      <p className="soft">
        {t('rating.yours')} <RatingFigure {...queue.rating} />
      </p>
    </section>
  );
}
