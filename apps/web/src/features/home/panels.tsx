import { formatScore, LEVELS, PAR } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';

import { CreateRoomButton } from '@/features/race/create-room-button';
import { statistics } from '@/features/solo/saved-statistics';
import { solo } from '@/features/solo/solo';
import { bestOf } from '@/features/solo/statistics';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Track } from '@/ui/track';

import { onDesktop } from './on-desktop';
import styles from './panels.module.css';

const TodaysCard = onDesktop(async () => (await import('@/features/daily/todays-card')).TodaysCard);

/** A picture of a race, in cards left. */
const PICTURE = [9, 15, 22];

const LESSONS = [
  ['guided', '/how-to-play/first-deal', 'play'],
  ['replays', '/replays', 'branch'],
  ['solve', '/solve', 'hint'],
] as const;

/** The other ways to play. On a small screen only the race's button is left, in the bar. */
export const Panels = memo(function Panels() {
  const t = useTranslations('home');
  return (
    <div className={styles.panels}>
      <Panel title={t('daily')} lead={t('dailyLead')}>
        <ButtonLink href="/daily" prefetch={false} look="primary" className={styles.action}>
          {t('teeOff')}
        </ButtonLink>
        <div className={styles.today}>
          <TodaysCard />
        </div>
      </Panel>

      <Panel title={t('raceTitle')} lead={t('raceLead')} className={styles.race}>
        <CreateRoomButton className={clsx(styles.action, styles.create)}>
          {t('race')}
        </CreateRoomButton>
        <div className={styles.tracks}>
          {PICTURE.map((left, lane) => (
            <Track key={left} left={left} own={lane === 0} />
          ))}
        </div>
      </Panel>

      <Panel title={t('levels')} lead={t('levelsLead')}>
        <Levels />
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

function Levels(): ReactNode {
  const t = useTranslations('level.name');
  const tallies = useStore(statistics);
  return (
    <div className={styles.levels}>
      {LEVELS.map((level) => {
        const best = bestOf(tallies[level]) ?? Infinity;
        return (
          <button key={level} type="button" onClick={() => void solo.deal(level)}>
            <span className="band">{t(level)}</span>{' '}
            {best <= PAR ? <b>{formatScore(best)}</b> : <Icon name="flag" />}
          </button>
        );
      })}
    </div>
  );
}
