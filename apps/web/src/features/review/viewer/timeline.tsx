import { formatScore, PAR, UNDO } from '@under-par/engine';
import { positionAt } from '@under-par/engine/replay';
import type { Findings } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, memo, type PointerEvent, type ReactNode, useMemo } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Switch } from '@/ui/switch';
import { formatSeconds } from '@/ui/time';

import { Chips } from '../chips';
import slider from '../slider.module.css';
import { RivalName } from './comparison-panel';
import { findingsOf, type ReviewSession } from './session';
import styles from './timeline.module.css';

/** The graph of a replay, which is also the way to move through it. */
export function Timeline({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review.timeline');
  const { view, track, step } = useStore(session.playback.store);
  const findings = findingsOf(useStore(session.analysis.store), view);
  const compared = useStore(session.rival);
  const lesson = useStore(session.lesson.store);
  const isAside = (useStore(session.branch.store) ?? lesson) !== undefined;
  const rival = view === 'best' ? compared : undefined;
  const { actions } = track;
  const steps = Math.max(1, actions.length, rival?.review.line.length ?? 0);
  const shown = lesson?.questions[lesson.at]?.index ?? step;

  const chips = useMemo(
    () => !actions.includes(UNDO) && <Chips position={positionAt(session.replay, actions)} />,
    [session, actions],
  );

  function scrub(event: PointerEvent<HTMLElement>): void {
    const { currentTarget: plot, pointerId, type, clientX } = event;
    if (type === 'pointerdown' && event.button === 0) plot.setPointerCapture(pointerId);
    if (!plot.hasPointerCapture(pointerId)) return;
    // A finger that lands here may be about to scroll the page.
    if (type === 'pointerdown' && event.pointerType === 'touch') return;
    const { left, width } = plot.getBoundingClientRect();
    session.seek(Math.round(((clientX - left) / width) * steps));
  }

  const best = findings?.best[shown];
  const moves = actions.length;
  const place =
    shown < moves ? t('place', { number: shown + 1, moves, view }) : t('end', { moves, view });
  // A file without times is played at an even pace, so no clock is shown.
  const time = session.replay.times && ` · ${formatSeconds((track.times[shown] ?? 0) / 1000)}`;
  return (
    <section
      className={clsx('paper', styles.timeline, isAside && styles.aside)}
      aria-label={t('title')}
    >
      <div className={styles.head}>
        <PlaybackControls session={session} />
        <div className={styles.caption}>
          <h2>{t('title')}</h2>
          {rival && <RivalName rival={rival} className={styles.legend} />}
          <span className="soft" data-testid="place">
            {place + (time ?? '')}
          </span>
        </div>
      </div>
      <div className={styles.axis} style={{ '--steps': steps, '--moves': moves } as CSSProperties}>
        <div
          className={styles.plot}
          data-testid="graph"
          aria-hidden="true"
          onPointerDown={scrub}
          onPointerMove={scrub}
          onPointerUp={scrub}
        >
          <Graph findings={findings} rival={rival?.review.best} steps={steps} />
          <div className={styles.chips}>{chips}</div>
          <span className={styles.cursor} style={{ translate: `${(100 * shown) / steps}%` }} />
        </div>
        <input
          type="range"
          className={slider.slider}
          aria-label={t('scrub')}
          aria-valuetext={best === undefined ? place : `${place}, ${formatScore(best)}`}
          max={moves}
          value={shown}
          onChange={({ target }) => session.seek(target.valueAsNumber)}
        />
      </div>
    </section>
  );
}

/** Step, play and pause, for the replay or for a branch from it. */
function PlaybackControls({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review.transport');
  const { view, track, step, speed, playing } = useStore(session.playback.store);
  const branch = useStore(session.branch.store);
  const isLesson = useStore(session.lesson.store) !== undefined;
  const isPlaying = branch ? branch.playing : playing;
  const canGoBack = branch ? branch.position.line !== '' : step > 0;
  const canGoOn = branch ? branch.future !== '' : step < track.actions.length;
  const bare = { look: 'bare', iconOnly: true } as const;

  return (
    <div className={styles.transport}>
      <Button
        {...bare}
        icon="left"
        data-testid="undo"
        disabled={isLesson || !canGoBack}
        onClick={() => session.ask('undo')}
      >
        {t('back')}
      </Button>
      <Button
        iconOnly
        look="primary"
        icon={isPlaying ? 'pause' : 'play'}
        disabled={isLesson}
        onClick={() => session.toggle()}
      >
        {t(isPlaying ? 'pause' : 'play')}
      </Button>
      <Button
        {...bare}
        icon="right"
        data-testid="redo"
        disabled={isLesson || !canGoOn}
        onClick={() => session.ask('redo')}
      >
        {t('forward')}
      </Button>
      <Button
        look="bare"
        className={styles.speed}
        data-repeats="each"
        onClick={() => session.playback.changeSpeed()}
      >
        <span className="spoken">{t('speed')} </span>
        {speed}×
      </Button>
      <Switch
        label={t('whole')}
        checked={view === 'whole'}
        onChange={(isWhole) => {
          session.watch();
          session.playback.show(isWhole ? 'whole' : 'best');
        }}
      />
    </div>
  );
}

/** Beyond this many, markers would hide the line that they mark. */
const MOST_MARKERS = 40;

interface Props {
  readonly findings: Findings | undefined;
  readonly rival: readonly number[] | undefined;
  readonly steps: number;
}

/** The best reachable score after each move. Better is higher, so each costly move is a drop. */
const Graph = memo(function Graph({ findings, rival = [], steps }: Props) {
  const t = useTranslations('review.timeline');
  const { best = [], costly = [] } = findings ?? {};
  const scores = [...new Set([...best, ...rival])];
  const [top, bottom] = [Math.min(PAR, ...scores), Math.max(PAR + 2, ...scores)];
  // A little room on both sides, for the markers.
  const margin = (bottom - top) / 8;
  const [from, span] = [top - margin, bottom - top + 2 * margin];
  const down = (score: number): string => `${(100 * (score - from)) / span}%`;
  const isRoomy = (score: number): boolean => Math.abs(score) / span > 0.16;

  return (
    <div className={styles.graph}>
      {[PAR, ...[top, bottom].filter(isRoomy)].map((score) => (
        <span key={score} className={styles.level} style={{ top: down(score) }}>
          <span>{formatScore(score)}</span>
        </span>
      ))}
      <div className={styles.lost} style={{ top: down(PAR + 0.5) }}>
        <span>{t('cannotWin')}</span>
      </div>
      <svg viewBox={`0 ${from} ${steps} ${span}`} preserveAspectRatio="none">
        <path className={styles.ours} d={stepPath(best)} />
        <path className={styles.theirs} d={stepPath(rival)} />
      </svg>
      {costly.length <= MOST_MARKERS &&
        costly.map(({ index, losesDeal }) => (
          <span
            key={index}
            className={clsx(styles.marker, losesDeal && styles.losing)}
            style={{ left: `${(100 * index) / steps}%`, top: down(best[index + 1] ?? PAR) }}
          >
            {losesDeal && <Icon name="x" size={12} />}
          </span>
        ))}
    </div>
  );
});

/** More columns than this are finer than a screen, and only slow to draw. */
const MOST_COLUMNS = 400;

/**
 * An SVG path through the score at each step, with steps across and scores down. A move changes
 * the score at the step on which it is made. A long log keeps the extremes of each stretch.
 */
export function stepPath(scores: readonly number[]): string {
  const [first] = scores;
  if (first === undefined) return '';
  const stride = Math.ceil(scores.length / MOST_COLUMNS);
  let [path, level] = [`M0 ${first}`, first];
  for (let step = 0; step + 1 < scores.length; step += stride) {
    const stretch = scores.slice(step + 1, step + 1 + stride);
    for (const score of [Math.min(...stretch), Math.max(...stretch), stretch.at(-1) ?? level]) {
      if (score !== level) path += `H${step}V${score}`;
      level = score;
    }
  }
  return `${path}H${scores.length - 1}`;
}
