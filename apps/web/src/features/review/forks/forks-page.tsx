'use client';

import { formatScore, parseBoard, unwrap } from '@under-par/engine';
import { positionAt } from '@under-par/engine/replay';
import type { ForksView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { modeNameKey } from '@/features/solo/deal-name';
import { Button, ButtonLink } from '@/ui/button';

import { useSolved, workers } from '../analysis/workers';
import { AnnotatedTable } from '../annotated-table';
import { marksOf } from '../mark';
import { Choices, Note, RailSection, Row } from '../rail';
import { Unavailable } from '../unavailable';
import { replayLink } from '../viewer/link';
import { ForkMoves, ownChoice } from './fork-moves';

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
            <ButtonLink
              href={replayLink(own.replayId, { step: ownMove && number - 1 })}
              prefetch={false}
            >
              {t('review.forks.own')}
            </ButtonLink>
          )}
          <ButtonLink href={`/leaderboard?day=${day}&hole=${hole}`} prefetch={false}>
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
