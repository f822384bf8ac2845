import { PUZZLE_THEMES, type PuzzleRecord, type PuzzleTheme } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { coachInWorker } from '@/features/coach/coach';
import { recordsOf } from '@/features/solo/history/archive';
import { soloHistory } from '@/features/solo/history/browser';
import {
  commonestMistake,
  countedGames,
  judgedGames,
  judgeGames,
} from '@/features/solo/strokes-history';
import { useStore } from '@/state/store';
import { Dialog } from '@/ui/dialog';
import { onLinkFollowed } from '@/ui/followed';
import { LinkList } from '@/ui/link-list';

import styles from './puzzles.module.css';
import { puzzlesHref } from './request';

/** Each takes the solver a second or two. */
const JUDGED_NOW = 5;

interface Props {
  readonly record: PuzzleRecord | undefined;
  readonly onClose: () => void;
}

/** Rated puzzles, a streak, or a theme. That of the player's commonest mistake comes first. */
export function ChooseDialog({ record, onClose }: Props): ReactNode {
  const t = useTranslations();
  const commonest = useCommonestMistake();
  // A verdict that comes later moves only the tag, and not the rows under a finger.
  const [first] = useState(commonest);
  const themes = PUZZLE_THEMES.toSorted((a, b) => Number(b === first) - Number(a === first));
  return (
    <Dialog title={t('puzzle.choose')} onClose={onClose}>
      <div className={styles.choices} onClick={onLinkFollowed(onClose)}>
        <LinkList
          items={[
            { href: puzzlesHref({}), title: t('puzzle.kind.rated'), detail: t('puzzle.ratedNote') },
            {
              href: puzzlesHref({ streak: true }),
              title: t('puzzle.kind.streak'),
              detail: t('puzzle.streakNote', { best: record?.bestStreak ?? 0 }),
            },
          ]}
        />
        <h3 className="label">{t('puzzle.themes')}</h3>
        <LinkList
          items={themes.map((theme) => ({
            href: puzzlesHref({ theme }),
            title: t(`tip.name.${theme}`),
            detail: t(
              theme === commonest && theme === first ? 'puzzle.commonest' : `puzzle.theme.${theme}`,
            ),
            news: theme === commonest && t('puzzle.forYou'),
          }))}
        />
      </div>
    </Dialog>
  );
}

/** From the player's solo games. The latest are judged now, if the statistics have not done so. */
function useCommonestMistake(): PuzzleTheme | undefined {
  useEffect(() => {
    const work = new AbortController();
    const judge = (): Promise<void> =>
      judgeGames(
        countedGames(recordsOf(soloHistory.rows.get())).slice(-JUDGED_NOW),
        coachInWorker,
        work.signal,
      );
    // Without the solver, the themes stay in their usual order.
    soloHistory
      .ready()
      .then(judge)
      .catch(() => undefined);
    return () => work.abort();
  }, []);
  return commonestMistake(useStore(judgedGames))?.tip;
}
