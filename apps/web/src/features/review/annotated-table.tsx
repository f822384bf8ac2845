import { cardsLeft, formatScore, isCleared, type Position, scoreOf } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';

import { Score } from '@/features/table/score';
import { Table } from '@/features/table/table';
import { Circled } from '@/ui/circled';

import styles from './annotated-table.module.css';

type TableProps = ComponentProps<typeof Table>;

interface Props extends Pick<TableProps, 'onIntent' | 'marks'> {
  readonly state: TableProps['state'] & { readonly position: Position };
  readonly perfect: number | undefined;
  /** Whether the cards are there to be played, rather than looked at. */
  readonly interactive: boolean;
  /** Goes above the heading. */
  readonly preface?: ReactNode;
  readonly heading: ReactNode;
  readonly subheading: ReactNode;
  /** A sentence that goes below the heading, or above the controls in landscape. */
  readonly lead?: ReactNode;
  /** Which moment is on the table. */
  readonly moment: string;
  /** Goes under the table. */
  readonly controls: ReactNode;
  /** Goes last. */
  readonly footer: ReactNode;
  /** Goes beside the table. */
  readonly children: ReactNode;
}

/** The table, made smaller to leave room for what is said about it. */
export function AnnotatedTable(props: Props): ReactNode {
  const {
    perfect,
    interactive,
    preface,
    heading,
    subheading,
    lead,
    moment,
    controls,
    footer,
    children,
    ...table
  } = props;
  const t = useTranslations('score');
  const { position } = table.state;
  const [score, left] = [scoreOf(position), cardsLeft(position)];
  return (
    <Table
      {...table}
      className={clsx(styles.annotated, !interactive && styles.readOnly)}
      rules={position.rules}
      title={null}
      marks={table.marks ?? {}}
      // The real controls are drawn with the rail, because in landscape they scroll together.
      controls={<></>}
      overlay={
        isCleared(position) && (
          <div className={clsx('paper', styles.result)} data-testid="result">
            <Circled twice={score === perfect}>{formatScore(score)}</Circled>
            <p>
              <b className="display">{t('underPar', { strokes: -score })}</b>
              {perfect !== undefined && t('offPerfect', { strokes: score - perfect })}
            </p>
          </div>
        )
      }
    >
      <div className={styles.heading}>
        {preface}
        <h1>{heading}</h1>
        <p className="soft">{subheading}</p>
      </div>
      <p className={styles.moment}>
        <span className="soft">{moment}</span>{' '}
        <Score score={score}>
          <b>{left > 0 ? `${left} ${t('cardsLeft', { count: left })}` : formatScore(score)}</b>
        </Score>
      </p>
      <div className={styles.side}>
        {lead && <div className={styles.lead}>{lead}</div>}
        <div className={styles.controls}>{controls}</div>
        <div className={clsx('paper', styles.rail)} onClick={revealTable}>
          {children}
        </div>
      </div>
      <div className={styles.footer}>{footer}</div>
    </Table>
  );
}

/** A button in the rail changes the table and the top of the rail, so scroll both into view. */
function revealTable({ target, currentTarget: rail, detail }: MouseEvent): void {
  // A click with no count came from a key, and scrolling would hide the focused button.
  if (detail === 0 || !(target instanceof Element) || !target.closest('button')) return;
  if (target.closest('[data-keeps-place]')) return;
  for (const scroller of [window, rail.parentElement, rail]) scroller?.scrollTo(0, 0);
}
