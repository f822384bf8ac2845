import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { useShownName } from '@/features/players/player-name';
import { Button } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';

import { LinkList } from '../link-list';
import styles from '../room.module.css';

/** A room's finished races, the latest first, each leading to its story. */
export function PastRaces({ code }: { code: string }): ReactNode {
  const t = useTranslations('club.races');
  return (
    <Panel flush title={t('title')}>
      <Page code={code} />
    </Panel>
  );
}

/** A later page replaces the button that asked for it, so it takes the focus. */
function focusFirstLink(page: HTMLElement | null): void {
  page?.querySelector('a')?.focus();
}

function Page({ code, before }: { code: string; before?: number }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const shown = useShownName();
  const [more, setMore] = useState(false);
  const query = useQuery('club.races', { code, before });
  if (!query.data) return <QueryNote {...query} />;
  const { races, next } = query.data;
  if (races.length === 0) return <p className={`soft ${styles.footing}`}>{t('club.races.none')}</p>;

  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const items = races.map((race) => ({
    href: `/replays/race/${race.id}`,
    title: t('club.races.won', {
      count: race.winners.length,
      names: format.list(race.winners.map(({ name }) => isolate(shown(name)))),
    }),
    detail: [
      format.dateTime(new Date(race.endedAt), { day: 'numeric', month: 'short', timeZone }),
      t(`level.name.${race.level}`),
      t(`room.format.${race.format}`),
      t('club.races.racers', { count: race.racers }),
    ].join(' · '),
  }));
  return (
    <>
      <div ref={before === undefined ? undefined : focusFirstLink}>
        <LinkList items={items} />
      </div>
      {next !== null && more && <Page code={code} before={next} />}
      {next !== null && !more && (
        <div className={styles.footing}>
          <Button onClick={() => setMore(true)}>{t('club.races.more')}</Button>
        </div>
      )}
    </>
  );
}
