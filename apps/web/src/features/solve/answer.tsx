import {
  COLUMN_CARDS,
  cardsLeft,
  formatScore,
  PAR,
  STOCK_SIZE,
  stockLeft,
} from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';

import { Stage } from '@/features/review/stage';
import { Button, ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';

import styles from './answer.module.css';
import { Caveat } from './caveat';
import { DealName } from './deal-name';
import { OtherRules } from './other-rules';
import { playLink, type Puzzle } from './puzzle';
import { ShareDialog } from './share-dialog';
import { Steps } from './steps';
import { runsOf } from './study';
import { useStudy } from './use-study';

interface Props {
  readonly puzzle: Puzzle;
  readonly onSolve: (puzzle: Puzzle) => void;
  readonly onEdit: (puzzle: Puzzle) => void;
}

/** The verdict, and the line on a table. A solve costs less than a frame, so it needs no worker. */
export function Answer({ puzzle, onSolve, onEdit }: Props): ReactNode {
  const t = useTranslations();
  const [study, ask] = useStudy(puzzle);
  const caveatId = useId();
  const [sharing, setSharing] = useState(false);
  const { start, perfect, position, future, best, misplay } = study;
  const { rules, deal, origin, name, hasSuits } = puzzle;
  const runs = runsOf(study);
  const next = runs.flat()[position.line.length];
  const winnable = perfect <= PAR;
  const [open, stock] = [cardsLeft(start), stockLeft(start)];

  // The form that had the focus is gone, and the verdict is what to read next.
  const verdict = useRef<HTMLSpanElement>(null);
  useEffect(() => verdict.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <Stage
        state={{ position, future, misplay, hinted: next?.move }}
        onIntent={ask}
        handsOn
        footer={null}
        perfect={perfect}
        preface={
          <div id={caveatId} className={styles.preface}>
            <Caveat puzzle={puzzle} onSolve={onSolve} onEdit={onEdit} />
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
        controls={<Steps study={study} runs={runs} hasSuits={hasSuits} onIntent={ask} />}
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
            <ButtonLink href={playLink(puzzle)} prefetch={false} look="primary" icon="play">
              {t('solve.answer.play')}
            </ButtonLink>
            <Button icon="share" onClick={() => setSharing(true)}>
              {t('share.share')}
            </Button>
            <Button icon="pencil" onClick={() => onEdit(puzzle)}>
              {t('solve.answer.edit')}
            </Button>
          </div>
          <OtherRules puzzle={puzzle} onSolve={onSolve} />
        </div>
      </Stage>
      {sharing && <ShareDialog puzzle={puzzle} onClose={() => setSharing(false)} />}
    </>
  );
}
