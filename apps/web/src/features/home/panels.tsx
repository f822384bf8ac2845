import { formatScore, LEVELS, PAR } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

import { CreateRoomButton } from '@/features/race/create-room-button';
import { statistics } from '@/features/solo/saved-statistics';
import { solo } from '@/features/solo/solo';
import { bestOf } from '@/features/solo/statistics';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Track } from '@/ui/track';

import styles from './panels.module.css';

/** A picture of a race, in cards left. */
const PICTURE = [9, 15, 22];

/** The other ways to play. On a small screen only the race's button is left, in the bar. */
export const Panels = memo(function Panels() {
  const t = useTranslations();
  const tallies = useStore(statistics);
  return (
    <div className={styles.panels}>
      <section className={clsx('paper', styles.panel, styles.race)}>
        <h2>{t('race.title')}</h2>
        <p>{t('home.raceLead')}</p>
        <CreateRoomButton className={styles.create}>{t('home.race')}</CreateRoomButton>
        <div className={styles.tracks}>
          {PICTURE.map((left, lane) => (
            <Track key={left} left={left} own={lane === 0} />
          ))}
        </div>
      </section>

      <section className={clsx('paper', styles.panel)}>
        <h2>{t('home.levels')}</h2>
        <p>{t('home.levelsLead')}</p>
        <div className={styles.levels}>
          {LEVELS.map((level) => {
            const best = bestOf(tallies[level]) ?? Infinity;
            return (
              <button key={level} type="button" onClick={() => void solo.deal(level)}>
                <span className="band">{t(`level.name.${level}`)}</span>{' '}
                {best <= PAR ? <b>{formatScore(best)}</b> : <Icon name="flag" />}
              </button>
            );
          })}
        </div>
      </section>

      <section className={clsx('paper', styles.panel)}>
        <h2>{t('home.learn')}</h2>
        <p>{t('home.learnLead')}</p>
        <div className={styles.links}>
          <ButtonLink href="/how-to-play/first-deal" prefetch={false} icon="play">
            {t('firstDeal.action')}
          </ButtonLink>
          <ButtonLink href="/how-to-play" prefetch={false} look="bare" icon="help">
            {t('nav.howToPlay')}
          </ButtonLink>
        </div>
      </section>
    </div>
  );
});
