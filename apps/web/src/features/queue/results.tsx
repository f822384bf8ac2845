import { dealView, startPosition, withEveryCard } from '@under-par/engine';
import type { AttemptView, QueueRace, QueueSeat } from '@under-par/protocol';
import type { Coaching } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

import { coachInWorker } from '@/features/coach/coach';
import { TotalsSentence } from '@/features/coach/totals';
import { OwnResult, Places } from '@/features/race/places';
import { RatingChangeFigure } from '@/features/ratings/figures';
import { Button, ButtonLink } from '@/ui/button';
import { Panel } from '@/ui/panel';

import styles from './queue.module.css';

interface Props {
  readonly race: QueueRace;
  readonly playerId: string | undefined;
}

function placesOf({ race, playerId }: Props) {
  const rows = race.seats
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map((seat) => ({ ...seat, note: seat.rating && <SeatRating seat={seat} /> }));
  return { rows, format: 'speed', perfect: race.perfect, playerId } as const;
}

function SeatRating({ seat: { rating } }: { seat: QueueSeat }): ReactNode {
  const { before = 0, change = null } = rating ?? {};
  return (
    <>
      {before + (change ?? 0)} {change !== null && <RatingChangeFigure change={change} />}
    </>
  );
}

/** A rated race that has ended: the place, the change of rating, the strokes lost, and the next. */
export function RatedResult(props: Props & { onAgain: () => unknown }): ReactNode {
  const { race, playerId, onAgain } = props;
  const t = useTranslations();
  const places = placesOf(props);
  const own = race.seats.find((seat) => seat.playerId === playerId);
  const { before = 0, change = null, provisional } = own?.rating ?? {};
  // A merge in mid-race can leave a seat whose rating is gone.
  const isLeftOut = change === null && race.seats.some(({ rating }) => rating?.change !== null);
  return (
    <div className="paper">
      <OwnResult {...places} score={race.attempt?.score} />
      <div className={styles.verdict}>
        <p className={styles.rating} role="status" data-testid="rating" hidden={isLeftOut}>
          {change === null ? (
            t('rating.working')
          ) : (
            <>
              {t('rating.yours')} <b className="display">{before + change}</b>{' '}
              <RatingChangeFigure change={change} />{' '}
              {provisional && <small>{t('rating.provisionalNote')}</small>}
            </>
          )}
        </p>
        {race.attempt && race.attempt.seq > 0 && (
          <StrokesLost key={race.attempt.id} attempt={race.attempt} />
        )}
        <div className={styles.buttons}>
          <Button big look="primary" icon="again" onClick={onAgain}>
            {t('queue.again')}
          </Button>
          {own?.replayId && (
            <ButtonLink big href={`/replay/${own.replayId}`}>
              {t('queue.review')}
            </ButtonLink>
          )}
        </div>
      </div>
      <Places {...places} />
    </div>
  );
}

export function WarmUpResult(props: Props): ReactNode {
  const t = useTranslations('queue');
  return (
    <Panel flush title={t('warmUpResult')}>
      <Places {...placesOf(props)} />
    </Panel>
  );
}

/** Worked out on this device, as the review does. A whole deal is too dear for the server to solve. */
function StrokesLost({ attempt }: { attempt: AttemptView }): ReactNode {
  const t = useTranslations();
  const [found, setFound] = useState<Coaching | 'failed'>();
  const judge = useEffectEvent((signal: AbortSignal) => {
    // The order of the cards that were never drawn has no effect on a verdict.
    const position = startPosition(attempt.rules, withEveryCard(dealView(attempt, attempt.seen)));
    const input = { position, line: attempt.line, seen: [] };
    return coachInWorker('line', input, { depth: 'quick', signal });
  });
  useEffect(() => {
    const work = new AbortController();
    judge(work.signal).then(setFound, () => work.signal.aborted || setFound('failed'));
    return () => work.abort();
  }, []);
  return (
    <p className={styles.strokes} data-testid="strokes-lost">
      {typeof found === 'object' ? (
        <TotalsSentence
          isOwn
          isEstimate={found.exactFrom > 0}
          totals={{ ...found, lost: found.lost + found.stopping }}
        />
      ) : (
        t(found ? 'coach.deeper.failed' : 'queue.judging')
      )}
    </p>
  );
}
