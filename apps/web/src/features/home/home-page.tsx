'use client';

import { DRAW, exposedCard, legalMoves, rankOf } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { solo } from '@/features/solo/solo';
import { SoloTable } from '@/features/solo/solo-table';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import styles from './home-page.module.css';
import { Panels, TodayDialog } from './panels';

/** A playable deal at once. A desktop has room for a welcome and the other ways to play, too. */
export function HomePage(): ReactNode {
  const t = useTranslations('home');
  const [today, setToday] = useState(false);
  useEffect(() => void solo.open({}), []);
  const corner = <TodayButton onClick={() => setToday(true)} />;
  return (
    <SoloTable home={{ className: styles.home, corner }}>
      <div className={styles.hero}>
        <p className="label">{t('kicker')}</p>
        <h1>{t.rich('title', { line: (text) => <span>{text}</span> })}</h1>
        <p className={styles.lead}>{t('lead')}</p>
        <FirstMove />
        <p className="soft">{t('free')}</p>
      </div>
      <Panels />
      {today && <TodayDialog onClose={() => setToday(false)} />}
    </SoloTable>
  );
}

function TodayButton({ onClick }: { onClick: () => void }): ReactNode {
  const t = useTranslations('home');
  return (
    <Button look="bare" icon="calendar" className={styles.today} data-tab="" onClick={onClick}>
      {t('today')}
    </Button>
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
