'use client';

import {
  type Deal,
  formatScore,
  type Move,
  parseBoard,
  type Position,
  unwrap,
} from '@under-par/engine';
import { moveAt, positionAt, positionKey } from '@under-par/engine/replay';
import type { ForksView } from '@under-par/protocol';
import type { Fork } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { modeNameKey } from '@/features/solo/deal-name';
import { Button, ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { useSolved, workers } from '../analysis/workers';
import { AnnotatedTable } from '../annotated-table';
import { marksOf } from '../mark';
import { Choices, Note, RailSection, Row } from '../rail';
import { Unavailable } from '../unavailable';
import { replayLink } from '../viewer/link';
import { useMoveName } from '../words';
import styles from './fork-moves.module.css';

const MOST_FORKS = 8;

interface Hole {
  readonly day: string;
  readonly hole: number;
}

/** The choices that mattered at one hole of the daily round. */
export function ForksPage({ day, hole }: Hole): ReactNode {
  const { data, problem } = useQuery('replay.forks', { day, hole });
  if (!data || isRefused(problem)) return <Unavailable problem={problem} />;
  return <Forks day={day} hole={hole} view={data} />;
}

function Forks({ day, hole, view }: Hole & { view: ForksView }): ReactNode {
  const t = useTranslations();
  const { rules, level, board, perfect, players, crossroads, own } = view;
  const game = useMemo(() => ({ rules, deal: unwrap(parseBoard(board)) }), [rules, board]);
  const { value: forks, failed } = useSolved(['weighed', day, hole, players], () =>
    workers.foreground('forks', { position: positionAt(game, ''), crossroads, most: MOST_FORKS }),
  );
  const [chosen, setChosen] = useState<string>();
  const at = Math.max(0, forks?.findIndex(({ line }) => line === chosen) ?? 0);
  const fork = forks?.[at];
  const position = useMemo(() => positionAt(game, fork?.line ?? ''), [game, fork]);
  const ownMove = own ? ownChoice(position, own.line) : undefined;
  const number = position.line.length + 1;

  return (
    <AnnotatedTable
      state={{ position, future: '', locked: true }}
      onIntent={() => undefined}
      interactive={false}
      marks={fork && marksOf(fork.ways, fork.best)}
      perfect={perfect}
      heading={t('review.meta.forks.title')}
      subheading={[
        t(modeNameKey(level ?? rules)),
        t('review.contest.hole', { hole: String(hole), day: new Date(day) }),
        t('review.perfect', { score: formatScore(perfect) }),
      ].join(' · ')}
      moment={t('review.moment.before', { number })}
      controls={fork && <ForkMoves fork={fork} position={position} own={ownMove} />}
      footer={
        <Choices>
          {own && (
            <ButtonLink href={replayLink(own.replayId, { step: ownMove && number - 1 })}>
              {t('review.forks.own')}
            </ButtonLink>
          )}
          <ButtonLink href={`/leaderboard?day=${day}&hole=${hole}`}>
            {t('review.forks.leaderboard')}
          </ButtonLink>
        </Choices>
      }
    >
      <RailSection
        kicker={t('review.forks.merged', { count: players })}
        title={t('review.forks.title')}
      >
        {!fork && (
          <p role="status">
            {t(failed ? 'review.forks.failed' : forks ? 'review.forks.none' : 'review.working')}
          </p>
        )}
        {forks && fork && (
          <>
            <Choices>
              <Button
                icon="left"
                disabled={at === 0}
                onClick={() => setChosen(forks[at - 1]?.line)}
              >
                {t('review.browse.previous')}
              </Button>
              <Button
                icon="right"
                disabled={at === forks.length - 1}
                onClick={() => setChosen(forks[at + 1]?.line)}
              >
                {t('review.browse.next')}
              </Button>
            </Choices>
            <ol data-testid="forks">
              {forks.map(({ line, ways, best, players: met }, index) => (
                <Row
                  key={line}
                  current={index === at}
                  onClick={() => setChosen(line)}
                  aside={t('review.forks.right', {
                    right: ways.reduce(
                      (sum, way) => sum + (way.best === best ? way.players : 0),
                      0,
                    ),
                    met,
                  })}
                >
                  {t('review.forks.move', { number: line.length + 1 })}
                </Row>
              ))}
            </ol>
          </>
        )}
        <Note>{t('review.forks.note')}</Note>
      </RailSection>
    </AnnotatedTable>
  );
}

interface Props {
  readonly fork: Fork;
  readonly position: Position<Deal>;
  readonly own: Move | undefined;
}

/** How many players made each move at a fork, and the best score that each move allows. */
function ForkMoves({ fork, position, own }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useMoveName();
  return (
    <div className={clsx('paper', styles.ways)} aria-live="polite">
      <table data-testid="ways">
        <thead className="label">
          <tr>
            <th scope="col">{t('review.forks.move', { number: fork.line.length + 1 })}</th>
            <th scope="col">{t('review.forks.players')}</th>
            <th scope="col">{t('review.forks.could')}</th>
          </tr>
        </thead>
        <tbody>
          {fork.ways.map(({ move, best, players }) => (
            <tr key={move} className={best === fork.best ? styles.right : undefined}>
              <th scope="row">
                {nameOf(position, move)} {move === own && <em>{t('player.you')}</em>}
              </th>
              <td>
                {t('review.forks.share', { players, share: players / fork.players })}
                <span
                  className={styles.bar}
                  style={{ width: `${(100 * players) / fork.players}%` }}
                />
              </td>
              <td>
                <span className={styles.score}>
                  {formatScore(best)}
                  <Icon name={best === fork.best ? 'check' : 'x'} size={14} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The move that a line made in a position, if it reached that position in any order. */
function ownChoice(position: Position<Deal>, line: string): Move | undefined {
  // Each move adds one card to the pile, so all lines to a position have the same length.
  const moves = position.line.length;
  const met = positionKey(positionAt(position, line.slice(0, moves))) === positionKey(position);
  return met ? moveAt(line, moves) : undefined;
}
