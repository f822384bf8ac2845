import {
  type Card,
  cardsLeft,
  COLUMN_CARDS,
  formatScore,
  isCard,
  missingCards,
  PAR,
  type Rank,
  RULES,
  startPosition,
  STOCK_SIZE,
  stockLeft,
} from '@under-par/engine';
import { DISPUTED_PYSOL_NUMBER, disputedPysolDeal, perfectScore } from '@under-par/solver';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react';

import { AnnotatedTable } from '@/features/review/annotated-table';
import { useCardWords } from '@/features/table/words';
import { Button, ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { ScoreMark } from '@/ui/score-mark';

import styles from './answer.module.css';
import { DealName } from './deal-list';
import { ShareDialog } from './share-dialog';
import { playLink, type SolverInput } from './solver-input';
import { Steps } from './steps';
import { runsOf, useWalkthrough } from './walkthrough';

interface Props {
  readonly input: SolverInput;
  readonly onSolve: (input: SolverInput) => void;
  readonly onEdit: (input: SolverInput) => void;
}

/** The verdict, and the line on a table. Solving takes less than a frame, so it needs no worker. */
export function Answer({ input, onSolve, onEdit }: Props): ReactNode {
  const t = useTranslations();
  const [walkthrough, ask] = useWalkthrough(input);
  const caveatId = useId();
  const [sharing, setSharing] = useState(false);
  const { start, perfect, position, future, best, misplay } = walkthrough;
  const { rules, deal, origin, name, hasSuits } = input;
  const runs = runsOf(walkthrough);
  const next = runs.flat()[position.line.length];
  const winnable = perfect <= PAR;
  const [open, stock] = [cardsLeft(start), stockLeft(start)];

  // The form that had the focus is gone, and the verdict is what to read next.
  const verdict = useRef<HTMLSpanElement>(null);
  useEffect(() => verdict.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <AnnotatedTable
        state={{ position, future, misplay, hinted: next?.move }}
        onIntent={ask}
        interactive
        footer={null}
        perfect={perfect}
        preface={
          <div id={caveatId} className={styles.preface}>
            <Caveat input={input} onSolve={onSolve} onEdit={onEdit} />
          </div>
        }
        heading={
          <span
            ref={verdict}
            aria-describedby={caveatId}
            tabIndex={-1}
            className={styles.verdict}
            data-testid="verdict"
          >
            {t(winnable ? 'solve.answer.winnable' : 'solve.answer.lost', {
              score: formatScore(perfect),
            })}
          </span>
        }
        subheading={
          <>
            {origin && `${t(`solve.program.${origin.program}`)} ${String(origin.number)} · `}
            {name !== undefined && (
              <>
                <DealName name={name} /> ·{' '}
              </>
            )}
            {t(`rules.name.${rules}`)}
          </>
        }
        moment={t('solve.answer.moment', {
          move: position.line.length,
          moves: position.line.length + future.length,
        })}
        controls={
          <Steps walkthrough={walkthrough} runs={runs} hasSuits={hasSuits} onIntent={ask} />
        }
      >
        <div className={styles.panel}>
          <div className={styles.score}>
            <Circled twice={winnable}>{formatScore(perfect)}</Circled>
            <div>
              <h2>{t('solve.answer.perfect')}</h2>
              <p>
                {t(winnable ? 'solve.answer.spare' : 'solve.answer.short', {
                  count: Math.abs(perfect),
                })}
              </p>
            </div>
          </div>
          {(open < COLUMN_CARDS || stock < STOCK_SIZE) && (
            <p className="soft">{t('solve.answer.inProgress', { open, stock })}</p>
          )}
          {deal.pile === undefined && <p className="soft">{t('solve.answer.noPile')}</p>}
          {!hasSuits && <p className="soft">{t('solve.answer.noSuits')}</p>}
          <p className="soft">
            {best === perfect ? t('solve.answer.explore') : t('solve.answer.astray')}
          </p>
          <div className={styles.actions}>
            <ButtonLink href={playLink(input)} look="primary" icon="play">
              {t('solve.answer.play')}
            </ButtonLink>
            <Button icon="share" onClick={() => setSharing(true)}>
              {t('share.share')}
            </Button>
            <Button icon="pencil" onClick={() => onEdit(input)}>
              {t('solve.answer.edit')}
            </Button>
          </div>
          <OtherRules input={input} onSolve={onSolve} />
        </div>
      </AnnotatedTable>
      {sharing && <ShareDialog input={input} onClose={() => setSharing(false)} />}
    </>
  );
}

/** With more missing cards than this, their full names would push the verdict off a phone. */
const MOST_SPELLED_OUT = 3;

/** Warns that the deal which was solved may not be the one that the player meant. */
function Caveat({ input, onSolve, onEdit }: Props): ReactNode {
  const t = useTranslations('solve.answer');
  const words = useCardWords();
  const { rules, origin } = input;
  const missing = missingCards(input);
  const name = (card: Card | Rank): string => {
    if (!isCard(card)) return words.face(card);
    return missing.length > MOST_SPELLED_OUT ? card : `${words.name(card)} (${card})`;
  };

  if (missing.length > 0) {
    return (
      <div className={clsx('paper', styles.caveat)} data-testid="missing">
        <p>
          <b>{t('missing', { count: missing.length })}</b>{' '}
          <b translate="no">{missing.map(name).join(', ')}.</b> {t('missingWhy')}
        </p>
        <Button onClick={() => onEdit(input)}>{t('mend')}</Button>
      </div>
    );
  }
  if (origin?.program !== 'pysol' || origin.number !== DISPUTED_PYSOL_NUMBER) return null;
  return (
    <div className={clsx('paper', styles.caveat)} data-testid="disputed">
      <p>{t('disputed')}</p>
      <Button onClick={() => onSolve({ rules, deal: disputedPysolDeal(), hasSuits: true })}>
        {t('solveDisputed')}
      </Button>
    </div>
  );
}

/** A board does not name its rules, so its score under the others is one tap away. */
function OtherRules({ input, onSolve }: Omit<Props, 'onEdit'>): ReactNode {
  const t = useTranslations();
  const others = useMemo(
    () =>
      RULES.filter((rules) => rules !== input.rules).map((rules) => ({
        rules,
        perfect: perfectScore(startPosition(rules, input.deal)),
      })),
    [input],
  );
  return (
    <section className={styles.others}>
      <h2 className="label">{t('solve.answer.otherRules')}</h2>
      {others.map(({ rules, perfect }) => (
        <button key={rules} type="button" onClick={() => onSolve({ ...input, rules })}>
          <span>
            <b>{t(`rules.name.${rules}`)}</b>{' '}
            <span className="soft">{t(`rules.line.${rules}`)}</span>
          </span>
          <ScoreMark score={perfect} perfect={false} />
        </button>
      ))}
    </section>
  );
}
