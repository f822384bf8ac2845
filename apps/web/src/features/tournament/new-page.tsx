'use client';

import { type CreateTournamentInput, LIMITS } from '@under-par/protocol';
import clsx from 'clsx';
import { useRouter, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState, useSyncExternalStore } from 'react';

import { api, outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import { enter } from '@/features/players/player';
import { useOwnRooms } from '@/features/race/your-rooms';
import { PageFrame } from '@/features/shell/page-frame';

import { TournamentForm } from './tournament-form';
import styles from './tournament.module.css';

const neverChanges = (): (() => void) => () => undefined;

export function NewTournamentPage(): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const search = useSearchParams();
  const rooms = useOwnRooms();
  const [code, setCode] = useState(search.get('room') ?? '');
  // The form begins from this device's clock and time zone, which the server does not know.
  const isInBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

  async function create(terms: CreateTournamentInput): Promise<Problem | undefined> {
    const entered = await enter();
    if (!entered.ok) return entered.code;
    const made = await outcome(api.tournament.create.mutate({ ...terms, code: code || undefined }));
    if (!made.ok) return made.code;
    // So that Back does not lead to a form that would make it again.
    router.replace(`/tournament/${made.value.id}`);
    // The button stays busy until the page has gone.
    return new Promise(() => undefined);
  }

  const clubs =
    rooms.some((room) => room.code === code) || !code ? rooms : [{ code, name: null }, ...rooms];
  return (
    <PageFrame
      title={t('tournament.form.title')}
      lead={t('tournament.form.lead', { most: LIMITS.playersInTournament })}
    >
      {isInBrowser && (
        <div className={clsx('paper', styles.sheet)}>
          <TournamentForm
            firstPreset={search.has('live') ? 'live' : 'lunch'}
            action={t('tournament.form.create')}
            onSubmit={create}
          >
            {clubs.length > 0 && (
              <label className={styles.club}>
                <span className="label">{t('tournament.form.club')}</span>
                <select value={code} onChange={({ target }) => setCode(target.value)}>
                  <option value="">{t('tournament.form.noClub')}</option>
                  {clubs.map((club) => (
                    <option key={club.code} value={club.code} translate="no">
                      {club.name ?? t('leaderboard.pick.room', { code: club.code })}
                    </option>
                  ))}
                </select>
              </label>
            )}
          </TournamentForm>
        </div>
      )}
    </PageFrame>
  );
}
