import { type Deal, playLine, type Position, unwrap } from '@under-par/engine';
import { type Contrast, TIP_OF_REASON } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useReasonWords } from '@/features/coach/reason-words';
import { TipLink } from '@/features/coach/tip-link';
import { useCardWords } from '@/features/table/words';

import { Chips } from '../chips';
import styles from './runs.module.css';

interface Props {
  readonly position: Position<Deal>;
  readonly contrast: Contrast;
  /** What the worse run is. Unless it is the `obvious` one, the move that was made starts it. */
  readonly worseIs: 'played' | 'atBest' | 'inGame' | 'obvious';
}

/** Two runs side by side, and why one is the better. */
export function Runs({ position, contrast, worseIs }: Props): ReactNode {
  const t = useTranslations('review.runs');
  const wordsOf = useReasonWords();
  const { better, worse, reason } = contrast;
  const isMistake = worseIs !== 'obvious';
  return (
    <>
      <dl className={styles.runs} data-testid="runs">
        <Run name={t(worseIs)} position={position} run={worse.run} />
        <Run name={t(isMistake ? 'better' : 'played')} position={position} run={better.run} />
      </dl>
      {reason && (
        <p data-testid="reason">
          {wordsOf(reason, isMistake ? 'against' : 'for')}{' '}
          <TipLink tip={TIP_OF_REASON[reason.kind]} />
        </p>
      )}
    </>
  );
}

function Run(props: { name: string; position: Position<Deal>; run: string }): ReactNode {
  const { name, position, run } = props;
  const t = useTranslations('review.runs');
  const words = useCardWords();
  const end = unwrap(playLine(position, run));
  const cards = end.pile.slice(position.pile.length);
  return (
    <div>
      <dt className="label">{name}</dt>
      <dd>
        {run === '' ? (
          t('draw')
        ) : (
          <>
            <Chips className={styles.chips} position={end} from={position.line.length} />
            <span className="spoken">{cards.map(words.name).join(', ')}</span>
          </>
        )}
      </dd>
    </div>
  );
}
