// What a player comes back to. Solo play needs no server, so it loads all of this on demand.
import type { TodayView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { QueryNote } from '@/api/query-note';
import { player } from '@/features/players/player';
import { YourRooms } from '@/features/race/your-rooms';
import { Callout } from '@/features/table/callout';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { onLinkFollowed } from '@/ui/followed';
import { LinkList } from '@/ui/link-list';
import { Sentence } from '@/ui/sentence';

import { takeGreeting } from './greeted';
import styles from './today.module.css';
import { useNews, useToday, useWaitingWords } from './use-today';
import { countToDo, waitingIn } from './waiting';

/** How many things wait, for Today's button. With none it draws nothing. */
export function TodayCount(): ReactNode {
  const t = useTranslations('today');
  const today = useToday().data;
  const isBanned = useStore(player)?.banned;
  const count = today && !isBanned ? countToDo(today) : 0;
  return (
    count > 0 && (
      <span className={styles.count} data-testid="today-count">
        <span aria-hidden="true">{count}</span>
        <span className="spoken">{t('count', { count })}</span>
      </span>
    )
  );
}

/** What happened, and what is waiting. */
export function TodayList(): ReactNode {
  const query = useToday();
  return query.data ? <Listed today={query.data} /> : <QueryNote {...query} />;
}

function Listed({ today }: { today: TodayView }): ReactNode {
  const t = useTranslations('today');
  const news = useNews(today);
  const wordsOf = useWaitingWords();
  const items = waitingIn(today).map((waiting) => ({ href: waiting.href, ...wordsOf(waiting) }));
  const puzzles = { href: '/puzzles', title: t('puzzles'), detail: t('puzzlesNote') };
  return (
    <div className={styles.list} data-testid="today">
      {news && <p>{news}</p>}
      {items.length === 0 && <p>{t('done')}</p>}
      <LinkList items={items.length > 0 ? items : [puzzles]} />
    </div>
  );
}

/** For the Daily page, where a reminder leads: yesterday's places, and what waits elsewhere. */
export function SinceYesterday({ today }: { today: TodayView }): ReactNode {
  // That page has the streak itself.
  const news = useNews({ ...today, streak: 0 });
  const wordsOf = useWaitingWords();
  const items = waitingIn(today)
    .filter(({ kind }) => kind === 'tournament' || kind === 'challenge')
    .map((waiting) => ({ href: waiting.href, ...wordsOf(waiting) }));
  if (!news && items.length === 0) return null;
  return (
    <div className={clsx('paper', styles.list, styles.since)} data-testid="today">
      {news && <p>{news}</p>}
      {items.length > 0 && <LinkList items={items} />}
    </div>
  );
}

/** For a screen with no room for the home page's panels. */
export function TodayDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('home');
  return (
    <Dialog title={t('today')} onClose={onClose}>
      <div className={styles.dialog} onClick={onLinkFollowed(onClose)}>
        <TodayList />
        <YourRooms most={5} />
      </div>
    </Dialog>
  );
}

/** On the first visit of a day, other than the first of all. */
export function Greeting(): ReactNode {
  const today = useToday().data;
  const [greetedOn, setGreetedOn] = useState<string>();
  useEffect(() => {
    if (!today || !takeGreeting(today)) return;
    // eslint-disable-next-line react-hooks/set-state-in-effect -- showing it uses it up for the day
    if (countToDo(today) > 0 && !player.get()?.banned) setGreetedOn(today.day);
  }, [today]);
  return today && greetedOn === today.day && <GreetingCallout today={today} />;
}

/** A callout has room for this many buttons. Today's button has the rest. */
const MOST_CHOICES = 3;

function GreetingCallout({ today }: { today: TodayView }): ReactNode {
  const t = useTranslations('today');
  const news = useNews(today);
  const wordsOf = useWaitingWords();
  const choices = waitingIn(today).filter(({ kind }) => kind !== 'round');
  return (
    <Callout text={`${t('back')} ${news || t('newDay')}`}>
      {choices.slice(0, MOST_CHOICES).map((waiting, index) => (
        <ButtonLink key={waiting.href} href={waiting.href} look={index === 0 ? 'primary' : 'plain'}>
          <Sentence>{wordsOf(waiting).title}</Sentence>
        </ButtonLink>
      ))}
    </Callout>
  );
}
