import { formatScore } from '@under-par/engine';
import type { Day, MedalEntry, MedalResult } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';

import { TotalsSentence } from '@/features/coach/totals';
import { usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { Meaning } from '@/features/welcome/meaning';
import { Button, ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { CopyButton, CopyNote, ShareButton, useCopying } from '@/ui/copy';
import { useDayName } from '@/ui/days';
import { Dialog } from '@/ui/dialog';

import { squaresOf, useHundredths } from './medal';
import styles from './medal.module.css';

interface Props {
  readonly day: Day;
  readonly score: number;
  readonly entry: MedalEntry | null;
  /** Minor links under the buttons. */
  readonly children?: ReactNode;
}

/** A finished Medal: its score at once, and the solver's verdict when that comes. */
export function Outcome({ day, score, entry, children }: Props): ReactNode {
  const t = useTranslations('medal');
  const hundredths = useHundredths();
  const standingOf = useStanding();
  const [sharing, setSharing] = useState(false);
  const result = entry?.result;
  return (
    <div className={styles.outcome} data-testid="outcome">
      <Circled>{formatScore(score)}</Circled>
      <p role="status">
        <b className="display" data-testid={result ? 'strokes-lost' : undefined}>
          {result
            ? t('lost', { lost: hundredths(result.lost) })
            : t('scored', { score: formatScore(score) })}
        </b>{' '}
        <span className="soft">
          {result
            ? [
                ...standingOf(result),
                result.handicap !== null &&
                  t('handicap.is', { handicap: hundredths(result.handicap) }),
              ]
                .filter(Boolean)
                .join(' · ')
            : t('judging')}
        </span>
      </p>
      {result && (
        <>
          <Meaning of="strokesLost" />
          <p className={styles.across}>
            <TotalsSentence totals={result} isOwn />
          </p>
          <div className={styles.buttons}>
            <ButtonLink href={`/replay/${entry.attemptId}`}>{t('review')}</ButtonLink>
            <Button look="primary" icon="share" onClick={() => setSharing(true)}>
              {t('share.action')}
            </Button>
          </div>
        </>
      )}
      {children && <div className={styles.buttons}>{children}</div>}
      {sharing && result && (
        <ShareDialog {...{ day, score, result }} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}

/** The place and the streak, in words, as far as there are any. */
function useStanding(): (result: MedalResult) => string[] {
  const t = useTranslations('medal');
  const placingWords = usePlacingWords();
  return ({ placing, streak }) => [
    ...(placing ? [placingWords(placing)] : []),
    ...(streak > 1 ? [t('streak', { days: streak })] : []),
  ];
}

function ShareDialog(props: {
  day: Day;
  score: number;
  result: MedalResult;
  onClose: () => void;
}): ReactNode {
  const { day, score, result, onClose } = props;
  const t = useTranslations('medal.share');
  const nameOf = useDayName();
  const hundredths = useHundredths();
  const standingOf = useStanding();
  const shown = useRef<HTMLParagraphElement>(null);
  const text = [
    `${t('heading', { day: nameOf(day, 'short') })} 🏅`,
    t('result', { lost: hundredths(result.lost), score: formatScore(score) }),
    squaresOf(result),
    standingOf(result).join(' · '),
    `${t('invite')} ${location.origin}/daily/medal`,
  ]
    .filter(Boolean)
    .join('\n');
  const copying = useCopying(text, shown);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p ref={shown} className={styles.shared} translate="no" data-testid="share-text">
        {text}
      </p>
      <p className={styles.note}>{t('key')}</p>
      <div className={styles.buttons}>
        <CopyButton {...copying} look="primary" />
        <ShareButton text={text} />
      </div>
      <CopyNote {...copying} />
    </Dialog>
  );
}
