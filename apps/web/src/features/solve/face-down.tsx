import {
  DRAW,
  exposedCard,
  formatScore,
  legalMoves,
  type Move,
  play,
  type Position,
  rankOf,
  scoreOf,
} from '@under-par/engine';
import { type Advice, type RunAdvice, runKey } from '@under-par/solver/coach';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';

import { coachInWorker } from '@/features/coach/coach';
import { Deepening } from '@/features/coach/deepening';
import { useExpectedText } from '@/features/coach/figures';
import { GoDeeper } from '@/features/coach/go-deeper';
import { useReasonWords } from '@/features/coach/reason-words';
import { AnnotatedTable } from '@/features/review/annotated-table';
import { Choices, Note, RailSection, Row } from '@/features/review/rail';
import type { Intent, Misplay } from '@/features/table/intent';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import answerStyles from './answer.module.css';
import { DrawnDialog } from './drawn-dialog';
import { drawStep, firstSteps, positionAfter, startOfRun } from './face-down-game';
import type { SolverInput } from './solver-input';
import styles from './steps.module.css';
import { saveLine, useSavedLine } from './walkthrough';

interface Props {
  readonly input: SolverInput;
  readonly onEdit: (input: SolverInput) => void;
}

/** Advises each move of a game whose stock is face down, and asks what each draw turned up. */
export function FaceDown({ input, onEdit }: Props): ReactNode {
  const t = useTranslations();
  const saved = useSavedLine(input);
  const position = useMemo(() => positionAfter(input, saved), [input, saved]);
  const made = position.line.length;
  const steps = firstSteps(saved, made);
  const [misplay, setMisplay] = useState<Misplay>();
  const [isDrawing, setDrawing] = useState(false);
  const advisor = useAdvisor(input, firstSteps(saved, startOfRun(position).line.length));
  const { result, failed } = useStore(advisor.store);
  const advice = result?.byPosition[runKey(position)];
  const best = advice?.options[0]?.move;
  const isOver = legalMoves(position).length === 0;

  function goTo(next: string): void {
    setMisplay(undefined);
    setDrawing(false);
    saveLine(input, next);
  }

  function makeMove(move: Move): void {
    const next = play(position, move);
    if (next.ok) goTo(steps + move);
    else if (next.code === 'unseen-card') setDrawing(true);
    else setMisplay({ move, code: next.code });
  }

  function ask(intent: Intent): void {
    if (typeof intent === 'object') goTo(firstSteps(steps, intent.line.length));
    else if (intent === 'undo') goTo(firstSteps(steps, made - 1));
    else if (intent !== 'redo') makeMove(intent);
    else if (best) makeMove(best);
  }

  const nameOf = useStepText(position);
  function instruction(): string {
    if (isOver) return t('solve.faceDown.over', { score: formatScore(scoreOf(position)) });
    return best ? nameOf(best) : t(failed ? 'solve.faceDown.failed' : 'solve.faceDown.working');
  }

  // The form that had the focus is gone, and the heading is what to read next.
  const heading = useRef<HTMLSpanElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <AnnotatedTable
        state={{ position, future: best ?? '', misplay, hinted: best }}
        onIntent={ask}
        interactive
        footer={null}
        perfect={undefined}
        heading={
          <span ref={heading} tabIndex={-1} className={answerStyles.verdict}>
            {t('solve.faceDown.title')}
          </span>
        }
        subheading={t(`rules.name.${input.rules}`)}
        moment={t('solve.faceDown.moment', { moves: made })}
        controls={
          <div className={clsx('paper', styles.steps, styles.advice)}>
            <p role="status" className={styles.instruction} data-testid="step">
              <b>{instruction()}</b> {advice && <Why advice={advice} />}
            </p>
            <Choices>
              <Button
                icon="undo"
                data-testid="undo"
                disabled={made === 0}
                onClick={() => ask('undo')}
              >
                {t('table.undo')}
              </Button>
              {failed && !result ? (
                <Button onClick={() => void advisor.start()}>{t('solve.faceDown.retry')}</Button>
              ) : (
                <Button
                  look="primary"
                  data-testid="redo"
                  data-repeats="once"
                  disabled={!best}
                  onClick={() => ask('redo')}
                >
                  {t(best === DRAW ? 'solve.faceDown.drew' : 'solve.faceDown.played')}
                </Button>
              )}
            </Choices>
          </div>
        }
      >
        {result && advice && !isOver && (
          <RailSection kicker={t('solve.faceDown.expected', { estimate: String(!result.exact) })}>
            <Options advice={advice} nameOf={nameOf} onMove={makeMove} />
            <GoDeeper
              of={advisor}
              whatIsEstimated={result.exact ? undefined : t('solve.faceDown.estimate')}
              whenExact={t('solve.faceDown.exact')}
            />
          </RailSection>
        )}
        <RailSection kicker={t('solve.faceDown.about')}>
          <Note>
            {t('solve.faceDown.note')} {!input.hasSuits && t('solve.answer.noSuits')}
          </Note>
          <Choices>
            <Button icon="again" disabled={made === 0} onClick={() => goTo('')}>
              {t('table.restart')}
            </Button>
            <Button icon="pencil" onClick={() => onEdit(input)}>
              {t('solve.answer.edit')}
            </Button>
          </Choices>
        </RailSection>
      </AnnotatedTable>
      {isDrawing && (
        <DrawnDialog
          position={position}
          onDrawn={(rank) => goTo(steps + drawStep(rank))}
          onClose={() => setDrawing(false)}
        />
      )}
    </>
  );
}

/** The advice from the position after some steps up to the next draw. */
function useAdvisor(input: SolverInput, steps: string): Deepening<RunAdvice> {
  const advisor = useMemo(() => {
    const position = positionAfter(input, steps);
    return new Deepening<RunAdvice>(
      (options) => coachInWorker('run', { position }, options),
      ({ exact }) => (exact ? 0 : 1),
    );
  }, [input, steps]);
  useEffect(() => {
    void advisor.start();
    return advisor.stop;
  }, [advisor]);
  return advisor;
}

/** A move as an instruction. It names ranks alone, since a drawn card's suit is never asked. */
function useStepText(position: Position): (move: Move) => string {
  const t = useTranslations();
  return (move) => {
    const card = move === DRAW ? undefined : exposedCard(position, move);
    if (!card) return t('solve.faceDown.draw');
    const rank = rankOf(card);
    return t('solve.steps.play', { card: t(`card.rank.${rank}`), rank, column: move });
  };
}

function Why({ advice: { options, reason } }: { advice: Advice }): ReactNode {
  const t = useTranslations('reason');
  const wordsOf = useReasonWords();
  const rival = options[1]?.move;
  if (!reason || !rival) return null;
  return (
    <span className="soft">
      {t('than', { rival })} {wordsOf(reason, 'for')}
    </span>
  );
}

interface OptionsProps {
  readonly advice: Advice;
  readonly nameOf: (move: Move) => string;
  readonly onMove: (move: Move) => void;
}

function Options({ advice, nameOf, onMove }: OptionsProps): ReactNode {
  const expectedText = useExpectedText();
  return (
    <ul data-testid="options">
      {advice.options.map(({ move, expected }) => (
        <Row key={move} onClick={() => onMove(move)} aside={expectedText(expected)}>
          {nameOf(move)}
        </Row>
      ))}
    </ul>
  );
}
