import { formatScore } from '@under-par/engine';
import type { AttemptView, HoleView, RoundView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { leaderboardHref, usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { GameResult } from '@/features/table/game-result';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

import styles from './hole-table.module.css';
import { useAgainstField } from './measure';
import { nextStepAfter } from './round';

interface Props {
  readonly round: RoundView;
  readonly hole: HoleView;
  readonly saved: AttemptView;
  readonly score: number;
  readonly onRestart: () => void;
  readonly onSign: () => void;
}

/** A cleared table or a final attempt: the score, the place, and what next. */
export function HoleResult({ round, hole, saved, score, onRestart, onSign }: Props): ReactNode {
  const t = useTranslations();
  const placingWords = usePlacingWords();
  const againstField = useAgainstField();
  const { day } = round;
  const { perfect, entry } = hole;
  const next = nextStepAfter(round, hole.hole);
  const isOver = saved.final || score === perfect;
  const ending = t(entry?.expired ? 'daily.table.expired' : 'daily.table.final');
  return (
    <GameResult
      score={score}
      perfect={perfect}
      title={saved.final && score > perfect ? ending : undefined}
      note={
        entry?.placing &&
        entry.posted === score &&
        `${placingWords(entry.placing)}. ${againstField(hole, score) ?? ''}`
      }
      more={
        <>
          {!isOver && (
            <Button look="bare" onClick={onSign}>
              {t('daily.sign.action')}
            </Button>
          )}
          <ButtonLink href={leaderboardHref({ kind: 'day', day, hole: hole.hole })} look="bare">
            {t('leaderboard.name')}
          </ButtonLink>
        </>
      }
    >
      {!isOver && <Button onClick={onRestart}>{t('win.tryPerfect')}</Button>}
      {saved.final && <ButtonLink href={`/replay/${saved.id}`}>{t('daily.review')}</ButtonLink>}
      <ButtonLink href={next.href} look="primary">
        {t(`daily.table.${next.to}`)}
      </ButtonLink>
    </GameResult>
  );
}

interface SignDialogProps {
  readonly best: number;
  readonly perfect: number;
  /** Repeated here, because the dialog covers the table's own notice. */
  readonly problemText: string | undefined;
  /** The signal aborts if the dialog is closed while the connection is down. */
  readonly onSign: (withdrawn: AbortSignal) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Says what signing gives up and what it opens. */
export function SignDialog(props: SignDialogProps): ReactNode {
  const { best, perfect, problemText, onSign, onClose } = props;
  const t = useTranslations('daily.sign');
  const b = (text: ReactNode): ReactNode => <b>{text}</b>;
  const [signing, setSigning] = useState<AbortController>();
  useEffect(() => () => signing?.abort(), [signing]);
  function sign(): void {
    const request = new AbortController();
    setSigning(request);
    void onSign(request.signal).then(() => request.signal.aborted || onClose());
  }
  return (
    <Dialog title={t('title', { best: formatScore(best) })} onClose={onClose}>
      <p>{t.rich('givesUp', { b, perfect: formatScore(perfect) })}</p>
      <p>{t.rich('opens', { b })}</p>
      <p className={problemText ? styles.problem : 'soft'} role="status">
        {problemText ?? t('optional')}
      </p>
      <div className={styles.actions}>
        <Button data-autofocus onClick={onClose}>
          {t('cancel')}
        </Button>
        <Button look="primary" disabled={signing !== undefined} onClick={sign}>
          {t('action')}
        </Button>
      </div>
    </Dialog>
  );
}
