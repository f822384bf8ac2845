import { type Deal, DRAW, formatScore, type Position, rankOf } from '@under-par/engine';
import { cardOf, positionAt } from '@under-par/engine/replay';
import { type CostlyMove, type Findings, type Luck, RESHUFFLES } from '@under-par/solver/review';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { luckKey } from '../analysis/analysis';
import { Choices, Note, RailSection, Row } from '../rail';
import { useBestScoreText, useMoveName } from '../words';
import styles from './move-panel.module.css';
import type { View } from './playback';
import { findingsOf, type ReviewSession } from './session';

const bold = (text: ReactNode): ReactNode => <b>{text}</b>;

/** What the solver says of the move that is about to be made. */
export function MovePanel({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review');
  const { view, track, step, playing } = useStore(session.playback.store);
  const analysis = useStore(session.analysis.store);
  const findings = findingsOf(analysis, view);
  const best = findings?.best[step];
  const costly = findings?.costly.find(({ index }) => index === step);
  const next = findings?.costly.find(({ index }) => index > step);
  const position = positionAt(session.replay, track.lines[step] ?? '');
  const title = useTitle(position, costly);
  const bestScoreText = useBestScoreText();
  const { length: moves } = position.line;
  const isOfBestLine = session.playback.stepOf(moves) === step;

  return (
    <RailSection
      testId="finding"
      warns={costly !== undefined}
      kicker={
        costly
          ? t(`costly.${costly.losesDeal ? 'lost' : isOfBestLine ? 'cost' : 'tried'}`, {
              number: moves + 1,
              cost: costly.cost,
            })
          : t('title')
      }
      title={title ?? (best === undefined ? t('working') : bestScoreText(position, best))}
    >
      <div className={styles.words} aria-live={playing ? 'off' : 'polite'}>
        {costly && best !== undefined ? (
          <Costly
            position={position}
            costly={costly}
            best={best}
            luck={analysis.luck[luckKey(track, step)]}
          />
        ) : (
          analysis.review && <Summary {...analysis.review} score={session.score} view={view} />
        )}
        {!costly && next && (
          <button type="button" className={styles.next} onClick={() => session.seek(next.index)}>
            {t('nextCostly', { number: next.index + 1, view })}
          </button>
        )}
      </div>
      <Choices>
        <Button look="primary" icon="branch" onClick={() => session.tryFromHere()}>
          {t('tryFromHere')}
        </Button>
        <Button icon="play" onClick={() => void session.showBestLine()}>
          {t('showBest')}
        </Button>
      </Choices>
    </RailSection>
  );
}

function useTitle(position: Position<Deal>, costly: CostlyMove | undefined): string | undefined {
  const t = useTranslations();
  if (!costly) return undefined;
  const { move, better } = costly;
  if (better === DRAW) return t('review.costly.draw');
  const [played, other] = [cardOf(position, move), cardOf(position, better)];
  return move !== DRAW && played && other && rankOf(played) === rankOf(other)
    ? t('review.costly.twin', { rank: t(`card.rank.${rankOf(other)}`) })
    : t('review.costly.column', { column: better });
}

interface CostlyProps {
  readonly position: Position<Deal>;
  readonly costly: CostlyMove;
  readonly best: number;
  readonly luck: Luck | undefined;
}

function Costly({ position, costly: { move, better, cost }, best, luck }: CostlyProps): ReactNode {
  const t = useTranslations('review');
  const nameOf = useMoveName();
  return (
    <>
      <p>
        {t.rich('costly.story', {
          played: nameOf(position, move),
          better: nameOf(position, better),
          after: formatScore(best + cost),
          before: formatScore(best),
          cost,
          b: bold,
        })}
      </p>
      <p data-verdict={luck?.verdict}>
        {luck
          ? t.rich(`luck.${luck.unseen === 0 ? 'known' : luck.verdict}`, {
              unseen: luck.unseen,
              reshuffles: RESHUFFLES,
              rival: nameOf(position, luck.rival),
              margin: Math.round(luck.margin * 10) / 10,
              b: bold,
            })
          : t('luck.working')}
      </p>
    </>
  );
}

function Summary(props: Findings & { score: number; view: View }): ReactNode {
  const { best, costly, score, view } = props;
  const t = useTranslations('review.summary');
  const [perfect = score, last = score] = [best[0], best.at(-1)];
  const losing = costly.find(({ losesDeal }) => losesDeal);
  return (
    <p>
      {view === 'whole' && <b>{t('ofBest')} </b>}
      {score === perfect
        ? t('perfect')
        : t('costly', { count: costly.length, strokes: last - perfect })}{' '}
      {losing && t('lost', { number: losing.index + 1 })} {perfect > 0 && t('unwinnable')}{' '}
      {last < score && t('stopped', { score: formatScore(last) })}
    </p>
  );
}

/** The moves of the best line that cost strokes. Their verdicts come in one by one. */
export function CostlyList({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review');
  const { view, step } = useStore(session.playback.store);
  const { review, luck } = useStore(session.analysis.store);
  const { best: track } = session.playback.tracks;
  if (!review?.costly.length) return null;
  const verdictOf = (index: number) => luck[luckKey(track, index)]?.verdict;
  const isAllLuck = review.costly.every(({ index }) => verdictOf(index) === 'unlucky');

  return (
    <RailSection kicker={t('list.title', { view })}>
      <Button icon="hint" onClick={() => session.learn()}>
        {t(isAllLuck ? 'lesson.retry' : 'lesson.title')}
      </Button>
      <ol data-testid="costly-moves">
        {review.costly.map(({ index, cost, losesDeal }) => (
          <Row
            key={index}
            current={session.playback.stepOf(index) === step}
            onClick={() => session.goTo(index)}
            aside={
              <>
                {losesDeal && <Icon name="x" size={14} />}
                {t(`list.${verdictOf(index) ?? 'working'}`)}
              </>
            }
          >
            {t(losesDeal ? 'costly.lost' : 'costly.cost', { number: index + 1, cost })}
          </Row>
        ))}
      </ol>
      <Note>{t('list.estimate')}</Note>
    </RailSection>
  );
}
