'use client';

import {
  DRAW,
  exposedCard,
  formatScore,
  legalMoves,
  type Level,
  LEVELS,
  PAR,
  rankOf,
} from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';

import { CreateRoomButton, RaceNowButton } from '@/features/race/create-buttons';
import { useTotals } from '@/features/solo/history/hooks';
import { solo } from '@/features/solo/solo';
import { SoloTable } from '@/features/solo/solo-table';
import { bestOf } from '@/features/solo/statistics';
import { TodayCount, TodayDialog, TodayList } from '@/features/today/on-demand';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { onDemand } from '@/ui/on-demand';
import { Track } from '@/ui/track';

import styles from './home-page.module.css';

/** A playable deal at once. A desktop has room for a welcome and the other ways to play, too. */
export function HomePage(): ReactNode {
  const t = useTranslations('home');
  const [today, setToday] = useState(false);
  useEffect(() => void solo.open({}), []);
  const dealt = useIsDealt();
  const live = useLive();
  const open = (): void => setToday(true);
  const corner = (
    <Button look="bare" icon="calendar" className={styles.todayButton} data-tab="" onClick={open}>
      {t('today')} {dealt && <TodayCount />}
    </Button>
  );
  return (
    <SoloTable home={{ className: styles.home, corner }} showsToday={live}>
      <div className={styles.hero}>
        <p className="label">{t('kicker')}</p>
        <h1>{t.rich('title', { line: (text) => <span>{text}</span> })}</h1>
        <p className={styles.lead}>{t('lead')}</p>
        <FirstMove />
        <ButtonLink href="/how-to-play/first-deal" icon="play" className={styles.learn}>
          {t('guided')}
        </ButtonLink>
        <p className="soft">{t('free')}</p>
      </div>
      <Panels live={live} />
      {today && <TodayDialog onClose={() => setToday(false)} />}
    </SoloTable>
  );
}

function FirstMove(): ReactNode {
  const t = useTranslations();
  const position = useStore(solo.store).game?.attempt.position;
  const [move] = position?.line === '' ? legalMoves(position) : [];
  const card = position && move && move !== DRAW ? exposedCard(position, move) : undefined;
  return (
    <p className={styles.cue}>
      {card
        ? t('home.startWith', { rank: t(`card.rank.${rankOf(card)}`) })
        : t(move ? 'home.startByDrawing' : 'home.yourMove')}
      <Icon name="arrow" />
    </p>
  );
}

/** It needs the server, so it is loaded on demand and never delays the first deal. */
const YourRooms = onDemand(async () => (await import('@/features/race/your-rooms')).YourRooms);

const DESKTOP = '(min-width: 860px) and (min-height: 521px) and (min-aspect-ratio: 6/5)';

/** The cards left in each lane of the race illustration. */
const PICTURE = [9, 15, 22];

const LESSONS = [
  ['puzzles', '/puzzles', 'star'],
  ['replays', '/replays', 'branch'],
  ['solve', '/solve', 'hint'],
] as const;

/** The other ways to play. On a small screen only the race's buttons are left, in the bar. */
const Panels = memo(function Panels({ live }: { live: boolean }) {
  const t = useTranslations('home');
  return (
    <div className={styles.panels}>
      <Panel title={t('today')}>
        <div className={styles.today}>{live && <TodayList />}</div>
      </Panel>

      <Panel title={t('raceTitle')} lead={t('raceLead')} className={styles.race}>
        <div className={clsx(styles.action, styles.create)}>
          <RaceNowButton data-tab="">{t('raceNow')}</RaceNowButton>
          <CreateRoomButton data-tab="">{t('invite')}</CreateRoomButton>
        </div>
        <div className={styles.tracks}>
          {PICTURE.map((left, lane) => (
            <Track key={left} left={left} own={lane === 0} />
          ))}
        </div>
      </Panel>

      <div className={styles.rooms}>{live && <YourRooms most={3} />}</div>

      <Panel title={t('levels')} lead={t('levelsLead')}>
        <div className={styles.levels}>
          {LEVELS.map((level) => (
            <LevelCell key={level} level={level} />
          ))}
        </div>
      </Panel>

      <Panel title={t('learn')} lead={t('learnLead')}>
        <div className={styles.links}>
          {LESSONS.map(([name, href, icon]) => (
            <ButtonLink key={name} href={href} icon={icon}>
              {t(name)}
            </ButtonLink>
          ))}
        </div>
      </Panel>
    </div>
  );
});

/** Whether to load the server's panels: only after the deal, and only where they are visible. */
function useLive(): boolean {
  const dealt = useIsDealt();
  const desktop = useSyncExternalStore(watchScreen, isDesktop, () => false);
  return dealt && desktop;
}

function useIsDealt(): boolean {
  return useSyncExternalStore(solo.store.subscribe, isDealt, () => false);
}

const isDealt = (): boolean => solo.store.get().game !== undefined;
const isDesktop = (): boolean => matchMedia(DESKTOP).matches;

function watchScreen(onChange: () => void): () => void {
  const screen = matchMedia(DESKTOP);
  screen.addEventListener('change', onChange);
  return () => screen.removeEventListener('change', onChange);
}

function Panel(props: {
  title: string;
  lead?: string;
  className?: string | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx('paper', styles.panel, props.className)}>
      <h2>{props.title}</h2>
      {props.lead && <p>{props.lead}</p>}
      {props.children}
    </section>
  );
}

/** Deals again at the current level. At another, it resumes an unfinished game if there is one. */
function LevelCell({ level }: { level: Level }): ReactNode {
  const t = useTranslations('level.name');
  const best = bestOf(useTotals(level)) ?? Infinity;
  const choose = (): Promise<void> =>
    solo.store.get().game?.mode === level ? solo.deal(level) : solo.open({ mode: level });
  return (
    <button type="button" onClick={() => void choose()}>
      <span className="band">{t(level)}</span>{' '}
      {best <= PAR ? <b>{formatScore(best)}</b> : <Icon name="flag" />}
    </button>
  );
}
