import { formatScore, type Level, LEVELS, PAR } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useSyncExternalStore } from 'react';

import { CreateRoomButton, RaceNowButton } from '@/features/race/create-room-button';
import { useTally } from '@/features/solo/history/hooks';
import { solo } from '@/features/solo/solo';
import { bestOf } from '@/features/solo/statistics';
import { ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Track } from '@/ui/track';

import { TodaysCard, YourRooms } from './live-parts';
import styles from './panels.module.css';

const DESKTOP = '(min-width: 860px) and (min-height: 521px) and (min-aspect-ratio: 6/5)';

/** A picture of a race, in cards left. */
const PICTURE = [9, 15, 22];

const LESSONS = [
  ['guided', '/how-to-play/first-deal', 'play'],
  ['replays', '/replays', 'branch'],
  ['solve', '/solve', 'hint'],
] as const;

/** The other ways to play. On a small screen only the race's buttons are left, in the bar. */
export const Panels = memo(function Panels() {
  const t = useTranslations('home');
  const live = useLive();
  return (
    <div className={styles.panels}>
      <Panel title={t('daily')} lead={t('dailyLead')}>
        <ButtonLink href="/daily" prefetch={false} look="primary" className={styles.action}>
          {t('teeOff')}
        </ButtonLink>
        <div className={styles.today}>{live && <TodaysCard />}</div>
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
            <ButtonLink key={name} href={href} prefetch={false} icon={icon}>
              {t(name)}
            </ButtonLink>
          ))}
        </div>
      </Panel>
    </div>
  );
});

/** Whether to ask the server for anything: only once the cards are out, and where it would show. */
function useLive(): boolean {
  const dealt = useSyncExternalStore(solo.store.subscribe, isDealt, () => false);
  const desktop = useSyncExternalStore(watchScreen, isDesktop, () => false);
  return dealt && desktop;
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
  lead: string;
  className?: string | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx('paper', styles.panel, props.className)}>
      <h2>{props.title}</h2>
      <p>{props.lead}</p>
      {props.children}
    </section>
  );
}

/** Another level's cell returns to its unfinished game, if it has one. */
function LevelCell({ level }: { level: Level }): ReactNode {
  const t = useTranslations('level.name');
  const best = bestOf(useTally(level)) ?? Infinity;
  const choose = (): Promise<void> =>
    solo.store.get().game?.mode === level ? solo.deal(level) : solo.open({ mode: level });
  return (
    <button type="button" onClick={() => void choose()}>
      <span className="band">{t(level)}</span>{' '}
      {best <= PAR ? <b>{formatScore(best)}</b> : <Icon name="flag" />}
    </button>
  );
}
