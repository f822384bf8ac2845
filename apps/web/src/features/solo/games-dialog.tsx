import { hasMoves, recordId, type SoloGame, type SoloRecord } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ScoreMark } from '@/ui/score-mark';

import { useDealName } from './deal-name';
import { finished, type Game, gameOf, outcomeOf, unfinished } from './game';
import styles from './games-dialog.module.css';
import { soloHistory } from './history/browser';
import { useRecords } from './history/hooks';
import { solo } from './solo';
import { StorageNote } from './storage-note';

const PAGE = 8;

interface Props {
  readonly current: Game | undefined;
  readonly onClose: () => void;
}

/** Lists the player's unfinished solo games, and then the finished ones. */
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
      <StorageNote className={styles.note} />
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
        {records
          .slice(0, shown)
          .flatMap((record) =>
            listedGames(record).map((game, index) => (
              <GameRow
                key={`${recordId(record)} ${index}`}
                record={record}
                game={game}
                {...props}
              />
            )),
          )}
      </ul>
      {records.length > shown && <Button onClick={() => setShown(shown * 2)}>{t('more')}</Button>}
    </>
  );
}

/** An unfinished deal lists each game that diverged. A finished one lists only its best. */
function listedGames(record: SoloRecord): SoloGame[] {
  const { state, best } = outcomeOf(record);
  const played = record.games.filter(({ log }) => hasMoves(log));
  return state === 'unfinished' ? played : played.filter((game) => game.best === best).slice(0, 1);
}

function GameRow(props: Props & { record: SoloRecord; game: SoloGame }): ReactNode {
  const { record, game, current, onClose } = props;
  const t = useTranslations('games');
  const format = useFormatter();
  const { name, detail } = useDealName()(record);
  const { state, best, perfect } = outcomeOf(record);
  const { left, stuck, playedAt } = game;
  const isOnTable =
    current && recordId(current) === recordId(record) && current.playedAt === playedAt;
  const isOver = state === 'won' || state === 'lost';
  // The formatter's time zone is UTC, but the date should be the player's.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const facts = [
    isOver ? t(state) : t(stuck ? 'stuck' : 'left', { left }),
    isOnTable
      ? t('onTable')
      : playedAt > 0 && format.dateTime(playedAt, { day: 'numeric', month: 'short', timeZone }),
  ];

  function open(): void {
    const resumed = isOnTable ? undefined : gameOf(record, game);
    if (resumed) solo.resume(resumed);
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
