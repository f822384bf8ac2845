import { formatScore } from '@under-par/engine';
import { type ClashView, contestsWhere } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { useDayName } from '@/ui/days';
import { Dialog } from '@/ui/dialog';

import type { Consent } from './account';
import styles from './merge-dialog.module.css';

interface Question {
  readonly clashes: readonly ClashView[];
  readonly answer: (merge: boolean) => void;
}

/** Returns a function that asks for consent to a merge, and the dialog to render meanwhile. */
export function useConsent(): [Consent, ReactNode] {
  const [question, setQuestion] = useState<Question>();
  const consent: Consent = (clashes) =>
    new Promise<boolean>((answer) => setQuestion({ clashes, answer })).finally(() =>
      setQuestion(undefined),
    );
  return [consent, question && <MergeDialog {...question} />];
}

function MergeDialog({ clashes, answer }: Question): ReactNode {
  const t = useTranslations('account.merge');
  const nameOf = useDayName();
  return (
    <Dialog title={t('title', { count: clashes.length })} onClose={() => answer(false)} deliberate>
      <p>
        {t(
          clashes.some(({ contest }) => contestsWhere('startsTogether').includes(contest))
            ? 'ruleWithRaces'
            : 'rule',
        )}
      </p>
      <table className={styles.clashes}>
        <thead>
          <tr className="label">
            <td />
            <th scope="col">{t('guest')}</th>
            <th scope="col">{t('player')}</th>
          </tr>
        </thead>
        <tbody>
          {clashes.map(({ contest, day, hole, guestScore, playerScore, counts }, index) => (
            <tr key={index}>
              <th scope="row">
                <b>{t(`contest.${contest}`, { hole: hole ?? 0 })}</b>{' '}
                <small>{nameOf(day, 'short')}</small>
              </th>
              <Score score={guestScore} counts={counts === 'guest'} />
              <Score score={playerScore} counts={counts === 'player'} />
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft">{t('kept')}</p>
      <Button look="primary" onClick={() => answer(true)}>
        {t('goOn')}
      </Button>
      <Button onClick={() => answer(false)}>{t('cancel')}</Button>
    </Dialog>
  );
}

function Score({ score, counts }: { score: number; counts: boolean }): ReactNode {
  const t = useTranslations('account.merge');
  return (
    <td className={counts ? styles.counts : styles.dropped}>
      <b>{formatScore(score)}</b> <small>{t(counts ? 'counts' : 'dropped')}</small>
    </td>
  );
}
