import { type Card, DRAW, formatScore, rankOf } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';

import type { Intent } from '@/features/table/intent';
import { useCardWords } from '@/features/table/words';
import { Button } from '@/ui/button';

import styles from './steps.module.css';
import type { Step, Walkthrough } from './walkthrough';

interface Props {
  readonly walkthrough: Walkthrough;
  readonly runs: readonly (readonly Step[])[];
  readonly hasSuits: boolean;
  readonly onIntent: (intent: Intent) => void;
}

/** The next move in words, the buttons that step, and the whole line as chips. */
export function Steps({ walkthrough, runs, hasSuits, onIntent }: Props): ReactNode {
  const t = useTranslations();
  const words = useCardWords();
  const { position, future, best, perfect } = walkthrough;
  const made = position.line.length;
  const next = runs.flat()[made];
  const [toStart, toEnd] = [{ line: '' }, { line: position.line + future }];

  const name = (card: Card): string =>
    hasSuits ? words.name(card) : t(`card.rank.${rankOf(card)}`);
  const say = ({ move, card }: Step): string =>
    t(move === DRAW ? 'solve.steps.draw' : 'solve.steps.play', {
      card: name(card),
      rank: rankOf(card),
      column: move,
    });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const keys: Record<string, Intent> = {
      ArrowLeft: 'undo',
      ArrowRight: 'redo',
      Home: toStart,
      End: toEnd,
    };
    const intent = keys[event.key];
    // Without Num Lock the keypad sends arrows, and still plays columns.
    if (!intent || event.altKey || event.metaKey || event.code.startsWith('Numpad')) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    onIntent(intent);
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={clsx('paper', styles.steps)}>
      <div className={styles.head}>
        <p role="status" data-testid="step">
          <b>{next ? say(next) : t(best > 0 ? 'solve.steps.stop' : 'solve.steps.cleared')}</b>{' '}
          {best !== perfect && (
            <span className={styles.loss}>
              {t('solve.steps.best', { score: formatScore(best) })}
            </span>
          )}
        </p>
        <div className={styles.buttons}>
          <Button icon="rewind" iconOnly disabled={made === 0} onClick={() => onIntent(toStart)}>
            {t('solve.steps.start')}
          </Button>
          <Button
            icon="left"
            iconOnly
            data-testid="undo"
            disabled={made === 0}
            onClick={() => onIntent('undo')}
          >
            {t('solve.steps.back')}
          </Button>
          <Button
            look="primary"
            data-testid="redo"
            disabled={!next}
            onClick={() => onIntent('redo')}
          >
            {t('solve.steps.next')}
          </Button>
          <Button icon="end" iconOnly disabled={!next} onClick={() => onIntent(toEnd)}>
            {t('solve.steps.end')}
          </Button>
        </div>
      </div>
      <ol className={styles.line} aria-label={t('solve.steps.line')}>
        {runs.map((run) => (
          <li key={run[0]?.line}>
            {run.map((step) => (
              <button
                key={step.line}
                type="button"
                // The arrow keys step through the line, so Tab skips these fifty buttons.
                tabIndex={-1}
                className={clsx(
                  step.move === DRAW && styles.draw,
                  step.line.length <= made && styles.made,
                )}
                aria-current={step === next ? 'step' : undefined}
                title={say(step)}
                onClick={() => onIntent({ line: step.line.slice(0, -1) })}
              >
                <span aria-hidden="true" translate="no">
                  <b className="display">{words.face(rankOf(step.card))}</b>
                  {step.move !== DRAW && step.move}
                </span>
                <span className="spoken">{say(step)}</span>
              </button>
            ))}
          </li>
        ))}
      </ol>
      {runs.length > 0 && <p className={clsx('soft', styles.legend)}>{t('solve.steps.legend')}</p>}
    </div>
  );
}
