import { recordId, type SoloRecord } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ScoreMark } from '@/ui/score-mark';

import { type Dealt, wishFor } from './deal-id';
import { useDealName } from './deal-name';
import styles from './games-dialog.module.css';
import { soloHistory } from './history/browser';
import { useRecords } from './history/hooks';
import { KeepingNote } from './keeping-note';
import { finished, lastPlayed, outcomeOf, unfinished } from './outcome';
import { solo } from './solo';

const PAGE = 8;

interface Props {
  readonly current: Dealt | undefined;
  readonly onClose: () => void;
}

/** The player's solo games: those that wait, and then those that are over. */
export function GamesDialog({ current, onClose }: Props): ReactNode {
  const t = useTranslations('games');
  const records = useRecords();
  const [waiting, over] = [unfinished(records), finished(records)];
  const list = { current, onClose };
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <section className={styles.part} aria-label={t('unfinished')}>
        <h3 className="label">{t('unfinished')}</h3>
        <GameList records={waiting} {...list} />
        <p className={styles.note}>{t(waiting.length > 0 ? 'giveUpNote' : 'none')}</p>
      </section>
      {over.length > 0 && (
        <section className={styles.part} aria-label={t('finished')}>
          <h3 className="label">{t('finished')}</h3>
          <GameList records={over} {...list} />
        </section>
      )}
      <KeepingNote className={styles.note} />
    </Dialog>
  );
}

function GameList({ records, ...props }: Props & { records: SoloRecord[] }): ReactNode {
  const t = useTranslations('games');
  const [shown, setShown] = useState(PAGE);
  if (records.length === 0) return null;
  return (
    <>
      <ul className={styles.list}>
        {records.slice(0, shown).map((record) => (
          <GameRow key={recordId(record)} record={record} {...props} />
        ))}
      </ul>
      {records.length > shown && <Button onClick={() => setShown(shown * 2)}>{t('more')}</Button>}
    </>
  );
}

function GameRow({ record, current, onClose }: Props & { record: SoloRecord }): ReactNode {
  const t = useTranslations('games');
  const format = useFormatter();
  const { name, detail } = useDealName()(record);
  const { state, best, perfect } = outcomeOf(record);
  const { left = 0, stuck = false } = record.games[0] ?? {};
  const isOver = state === 'won' || state === 'lost';
  // The page's own zone is the server's, and a day should be the player's.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const playedAt = lastPlayed(record);
  const facts = [
    isOver ? t(state) : t(stuck ? 'stuck' : 'left', { left }),
    current && recordId(current) === recordId(record)
      ? t('onTable')
      : playedAt > 0 && format.dateTime(playedAt, { day: 'numeric', month: 'short', timeZone }),
  ];

  function open(): void {
    void solo.open(wishFor(record));
    onClose();
  }

  return (
    <li>
      <button type="button" className={styles.game} onClick={open}>
        <span>
          <b>{name}</b> {detail}
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        {isOver ? (
          <ScoreMark score={best} perfect={perfect} />
        ) : (
          <span className={styles.resume}>{t('resume')}</span>
        )}
      </button>
      {!isOver && (
        <Button look="bare" onClick={() => soloHistory.giveUp(record, Date.now())}>
          {t('giveUp')}
        </Button>
      )}
    </li>
  );
}
