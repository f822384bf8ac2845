'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { NewChallengeButton, YourChallenges } from '@/features/challenge/challenge-list';
import { QueuePanel } from '@/features/queue/queue-panel';
import { PageFrame } from '@/features/shell/page-frame';
import { TournamentsPanel } from '@/features/tournament/lists';
import { Panel, Stacks } from '@/ui/panel';

import { CodeForm } from './code-form';
import { CreateRoomButton, RaceBotsButton } from './create-buttons';
import { FIRST_SETTINGS, SettingsChooser, SettingsSummary } from './race-settings';
import styles from './room.module.css';
import { YourRooms } from './your-rooms';

export function RaceLanding(): ReactNode {
  const t = useTranslations();
  const [settings, setSettings] = useState(FIRST_SETTINGS);
  return (
    <PageFrame title={t('race.title')} lead={t('room.landing.lead')} wide>
      <QueuePanel />
      <Stacks
        even
        main={
          <>
            <Panel flush title={t('room.landing.friends')}>
              <SettingsChooser
                settings={settings}
                onChange={(changes) => setSettings({ ...settings, ...changes })}
              />
              <div className={styles.part}>
                <CreateRoomButton big settings={settings} />
                <p className={styles.aside}>{t('room.landing.createNote')}</p>
                <NewChallengeButton big settings={settings} />
                <p className={styles.aside}>{t('challenge.note')}</p>
              </div>
            </Panel>
            <CodeForm />
          </>
        }
        side={
          <>
            <TournamentsPanel />
            <Panel title={t('room.landing.alone')}>
              <p className="soft">{t('room.landing.aloneNote')}</p>
              <SettingsSummary {...settings} />
              <RaceBotsButton settings={settings} />
            </Panel>
            <YourRooms />
            <YourChallenges />
          </>
        }
      />
    </PageFrame>
  );
}
