import type { RatingView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './ratings.module.css';

export function RatingFigure({ rating, provisional }: RatingView): ReactNode {
  const t = useTranslations('rating');
  return (
    <>
      {rating}
      {provisional && <small className={styles.provisional}> ({t('provisional')})</small>}
    </>
  );
}

export function changeText(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

export function RatingChangeFigure({ change }: { change: number }): ReactNode {
  return <span className={change < 0 ? styles.fall : styles.rise}>{changeText(change)}</span>;
}
