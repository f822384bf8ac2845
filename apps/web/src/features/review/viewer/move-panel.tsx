import { type Deal, DRAW, formatScore, type Move, type Position, rankOf } from '@under-par/engine';
import { cardOf, positionAt } from '@under-par/engine/replay';
import type { Judgement } from '@under-par/solver/coach';
import type { CostlyMove, Findings } from '@under-par/solver/review';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toTenth } from '@/features/coach/figures';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import { judgementAt } from '../analysis/verdicts';
import { Choices, RailSection } from '../rail';
import { useBestScoreText, useMoveName } from '../words';
import styles from './move-panel.module.css';
import { useNotableMoves } from './notable-moves';
import type { View } from './playback';
import { Runs } from './runs';
import { findingsOf, type ReviewSession } from './session';

const bold = (text: ReactNode): ReactNode => <b>{text}</b>;

/** What the solvers say of the move that is about to be made. */
export function MovePanel({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review');
  const { view, track, step, playing } = useStore(session.playback.store);
  const analysis = useStore(session.analysis.store);
  const judgement = judgementAt(useStore(session.verdicts.store), track, step);
  const notable = useNotableMoves(session);
  const bestScoreText = useBestScoreText();
  const betterText = useBetterText();

  const findings = findingsOf(analysis, view);
  const best = findings?.best[step];
  const costly = findings?.costly.find(({ index }) => index === step);
  const position = positionAt(session.replay, track.lines[step] ?? '');
  const number = position.line.length + 1;
  const { verdict, contrast } = judgement ?? {};
  const next =
    notable.find(({ index }) => (session.playback.stepOf(index) ?? 0) > step) ??
    notable.find(
      ({ index, kind }) => kind === 'mistake' && session.playback.stepOf(index) !== step,
    );

  function kicker(): string {
    if (costly?.losesDeal) return t('kicker.lost', { number });
    if (!costly && !contrast) return t('title');
    const isOfBestLine = session.playback.stepOf(number - 1) === step;
    return t(isOfBestLine ? 'kicker.move' : 'kicker.tried', { number });
  }

  function worseIs(): 'obvious' | 'played' | 'atBest' {
    const [run] = /^[1-7]*/.exec(track.actions.slice(step)) ?? [];
    return verdict === 'hard' ? 'obvious' : run === contrast?.worse.run ? 'played' : 'atBest';
  }

  function title(): string {
    if (verdict === 'hard') return t('hard.title');
    if (contrast) return betterText(position, contrast.worse.move, contrast.better.move);
    if (costly) return t(judgement ? 'unlucky.title' : 'costly.title', { cost: costly.cost });
    return best === undefined ? t('working') : bestScoreText(position, best);
  }

  return (
    <RailSection
      testId="finding"
      warns={verdict === 'mistake' || costly?.losesDeal === true}
      kicker={kicker()}
      title={title()}
    >
      <div className={styles.words} aria-live={playing ? 'off' : 'polite'}>
        {judgement && contrast ? (
          <>
            <Verdict judgement={judgement} isForgiven={best !== undefined && !costly} />
            <Runs position={position} contrast={contrast} worseIs={worseIs()} />
            {verdict === 'hard' && costly && best !== undefined && (
              <Costly position={position} costly={costly} best={best} judgement={undefined} />
            )}
          </>
        ) : costly && best !== undefined ? (
          <Costly position={position} costly={costly} best={best} judgement={judgement} />
        ) : (
          analysis.review && <Summary {...analysis.review} score={session.score} view={view} />
        )}
        {next && (
          <button type="button" className={styles.next} onClick={() => session.goTo(next.index)}>
            {t('lookAt', { number: next.index + 1, kind: next.kind })}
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

function useBetterText(): (position: Position<Deal>, move: Move, better: Move) => string {
  const t = useTranslations();
  return (position, move, better) => {
    if (better === DRAW) return t('review.mistake.draw');
    const [played, other] = [cardOf(position, move), cardOf(position, better)];
    return move !== DRAW && played && other && rankOf(played) === rankOf(other)
      ? t('review.mistake.twin', { rank: t(`card.rank.${rankOf(other)}`) })
      : t('review.mistake.column', { column: better });
  };
}

/** A mistake or a hard move. `isForgiven` if it cost nothing with the stock as it really lay. */
function Verdict(props: { judgement: Judgement; isForgiven: boolean }): ReactNode {
  const t = useTranslations('review');
  const { verdict, exact, contrast } = props.judgement;
  const strokes = toTenth((contrast?.worse.expected ?? 0) - (contrast?.better.expected ?? 0));
  const values = { strokes, estimate: String(!exact), b: bold };
  return (
    <p data-verdict={verdict}>
      {t.rich(verdict === 'hard' ? 'hard.text' : 'mistake.text', values)}{' '}
      {verdict === 'mistake' && props.isForgiven && t('mistake.forgiven')}
    </p>
  );
}

interface CostlyProps {
  readonly position: Position<Deal>;
  readonly costly: CostlyMove;
  readonly best: number;
  readonly judgement: Judgement | undefined;
}

/** A move that cost with the stock as it lay, and is not known to be a mistake. */
function Costly({ position, costly, best, judgement }: CostlyProps): ReactNode {
  const t = useTranslations('review');
  const nameOf = useMoveName();
  return (
    <>
      {judgement && (
        <p data-verdict="unlucky">
          {t.rich(toTenth(judgement.lost) === 0 ? 'unlucky.best' : 'unlucky.close', {
            estimate: String(!judgement.exact),
            b: bold,
          })}
        </p>
      )}
      <p>
        {t.rich('costly.story', {
          better: nameOf(position, costly.better),
          best: formatScore(best),
          b: bold,
        })}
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
      {score !== perfect && `${t('reach')} `}
      {view === 'whole' && (score === perfect || losing !== undefined || last < score) && (
        <b>{t('ofBest')} </b>
      )}
      {score === perfect && t('perfect')} {losing && t('lost', { number: losing.index + 1 })}{' '}
      {perfect > 0 && t('unwinnable')} {last < score && t('stopped', { score: formatScore(last) })}
    </p>
  );
}
