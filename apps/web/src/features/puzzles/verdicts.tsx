// What the table says of a wrong move, and of a puzzle that is over.
import { formatScore, PAR, rankOf } from '@under-par/engine';
import type { PuzzleRecord } from '@under-par/protocol';
import type { WrongMove } from '@under-par/solver/puzzles';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';

import { useReasonWords } from '@/features/coach/reason-words';
import { changeText } from '@/features/ratings/figures';
import { Callout } from '@/features/table/callout';
import type { MenuAction } from '@/features/table/menu-action';
import { playSound } from '@/features/table/sound';
import { useCardWords } from '@/features/table/words';
import { Button } from '@/ui/button';
import { Circled } from '@/ui/circled';

import type { Go } from './puzzle-session';
import styles from './puzzles.module.css';

interface Props {
  readonly go: Go;
  readonly record: PuzzleRecord | undefined;
  readonly actions: Readonly<Record<'retry' | 'show' | 'next' | 'share', MenuAction>>;
}

export function WrongCallout({ wrong, ...props }: Props & { wrong: WrongMove }): ReactNode {
  const t = useTranslations('puzzle');
  const { retry, show, next } = props.actions;
  const why = useWhy(wrong);
  const button = useFocus();
  useEffect(() => playSound('misplay'), []);
  const cost = useCost(props);
  const { best } = wrong;
  const text = [
    best > PAR
      ? t('wrong.stuck', { left: best })
      : t('wrong.short', { best: formatScore(best), goal: formatScore(props.go.puzzle.goal) }),
    why,
    props.go.source === 'streak' && cost,
  ];
  return (
    <Callout lasting text={text.filter(Boolean).join(' ')}>
      <Button ref={button} look="primary" onClick={retry.run}>
        {retry.label}
      </Button>
      <Button onClick={show.run}>{show.label}</Button>
      <Button onClick={next.run}>{next.label}</Button>
    </Callout>
  );
}

/** A line that only takes too many draws needs no more reason than that. */
function useWhy({ reason, stranded }: WrongMove): string | undefined {
  const t = useTranslations('puzzle.why');
  const format = useFormatter();
  const reasonWords = useReasonWords();
  const { face } = useCardWords();
  if (!reason) {
    const ranks = new Set(stranded.map((card) => face(rankOf(card))));
    return ranks.size > 0 ? t('stranded', { ranks: format.list(ranks) }) : undefined;
  }
  // The review's words for these speak of cards that the player could not see.
  return reason.kind === 'outs' || reason.kind === 'nextRun' || reason.kind === 'patience'
    ? t(reason.kind, { better: reason.better, worse: reason.worse })
    : reasonWords(reason, 'against');
}

export function Solved(props: Props): ReactNode {
  const t = useTranslations();
  const { go, actions } = props;
  const { goal, theme } = go.puzzle;
  const button = useFocus();
  return (
    <div className={clsx('paper', styles.solved)} data-testid="result">
      <Circled twice={go.first === 'solved'}>{formatScore(goal)}</Circled>
      <div role="status">
        <h2>{t(go.first === 'solved' ? 'puzzle.solved' : 'puzzle.solvedLater')}</h2>
        <p>{useCost(props)}</p>
      </div>
      <p className="soft">
        <b>{t(`tip.name.${theme}`)}.</b> {t(`puzzle.theme.${theme}`)}
      </p>
      <div className={styles.buttons}>
        <Button icon="share" onClick={actions.share.run}>
          {t('solo.share')}
        </Button>
        <Button ref={button} look="primary" onClick={actions.next.run}>
          {actions.next.label}
        </Button>
      </div>
    </div>
  );
}

/** What the first try did to the rating or the streak. */
function useCost({ go: { source, first, change }, record }: Props): string | undefined {
  const t = useTranslations('puzzle');
  // A link can lead to the very puzzle that the player has been given, which is then rated.
  const isPractice = (source === 'link' && typeof change !== 'number') || source === 'batch';
  if (isPractice) return first === 'solved' ? t('unrated') : undefined;
  if (change === undefined || !record) return undefined;
  if (source === 'streak')
    return t('streakNow', { streak: record.streak, best: record.bestStreak });
  return change === null
    ? t('unrated')
    : t('ratingNow', { rating: String(record.rating), change: changeText(change) });
}

/** So that Enter does the natural thing. */
function useFocus(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return button;
}
