'use client';

import { DRAW, exposedCard, legalMoves, rankOf } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { solo } from '@/features/solo/solo';
import { SoloTable } from '@/features/solo/solo-table';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';

import styles from './home-page.module.css';
import { Panels } from './panels';

/** A playable deal at once. A desktop has room for a welcome and the other ways to play, too. */
export function HomePage(): ReactNode {
  const t = useTranslations('home');
  useEffect(() => void solo.open({}), []);
  return (
    <SoloTable home={{ className: styles.home, corner: <DailyLink /> }}>
      <div className={styles.hero}>
        <p className="label">{t('kicker')}</p>
        <h1>{t.rich('title', { line: (text) => <span>{text}</span> })}</h1>
        <p className={styles.lead}>{t('lead')}</p>
        <FirstMove />
        <p className="soft">{t('free')}</p>
      </div>
      <Panels />
    </SoloTable>
  );
}

/** A small screen has no panels, so its bar leads to the daily round. */
function DailyLink(): ReactNode {
  const t = useTranslations('nav');
  return (
    <ButtonLink href="/daily" prefetch={false} look="bare" icon="calendar" className={styles.daily}>
      {t('daily')}
    </ButtonLink>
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
