import { DRAW, type Position, STOCK_SIZE, stockLeft } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';

import { Contours } from '@/ui/contours';

import { CardBack, Vacancy } from './card';
import styles from './hand.module.css';
import { HintTag } from './hint-tag';
import { Pile } from './pile';

interface Props {
  readonly position: Position | undefined;
  readonly hinted: boolean;
  readonly drawing: boolean;
  readonly mark: ReactNode;
  readonly onRewind: () => void;
}

/** The pile and the stock. */
export function Hand({ position, onRewind, ...stock }: Props): ReactNode {
  return (
    <div className={styles.hand}>
      <Contours />
      <Pile position={position} onRewind={onRewind} />
      <Stock count={position ? stockLeft(position) : STOCK_SIZE} {...stock} />
    </div>
  );
}

const Stock = memo(function Stock(
  props: Pick<Props, 'hinted' | 'drawing' | 'mark'> & { count: number },
) {
  const { count, hinted, drawing, mark } = props;
  const t = useTranslations('table');
  return (
    <button
      type="button"
      className={clsx(styles.stock, drawing && styles.drawing)}
      data-testid="stock"
      data-move={DRAW}
      data-repeats="once"
      data-hinted={hinted ? '' : undefined}
    >
      <span className="spoken">{t('stock', { count })}</span>
      <span className={styles.top} data-stock-top="">
        {count > 0 ? (
          <CardBack count={drawing ? '…' : count} className={styles.back} />
        ) : (
          <Vacancy>{t('empty')}</Vacancy>
        )}
        {hinted && <HintTag />}
        {mark}
      </span>
      <span className={styles.caption} aria-hidden="true">
        {count > 0 && (
          <>
            <span>{t('draw')}</span>
            <kbd>{t('space')}</kbd>
          </>
        )}
      </span>
    </button>
  );
});
