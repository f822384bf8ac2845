'use client';

import type { ModeratedPlayer, ModerationQueue } from '@under-par/protocol';
import { useSearchParams } from 'next/navigation';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused, SKIP, useQuery } from '@/api/query';
import { QueryNote, StaleNote } from '@/api/query-note';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { FieldForm } from '@/ui/field-form';
import { LinkList } from '@/ui/link-list';
import { Panel, Stacks } from '@/ui/panel';

import styles from './admin.module.css';
import { DossierPage } from './dossier-page';
import { Glance } from './glance';
import { SiteLog } from './log';
import { dossierHref, REFRESH_MS, useNameOf } from './words';

/** The page is the same for everyone, and holds nothing. The server answers only a moderator. */
export function AdminPage(): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const playerId = useSearchParams().get('player');
  const queue = useQuery('moderation.queue', undefined, { everyMs: REFRESH_MS });
  if (isRefused(queue.problem)) {
    return (
      <DeadEnd title={t('nav.admin')} lead={wordsFor('not-moderator')}>
        {queue.problem === 'no-player' && (
          <ButtonLink href="/account" big look="primary" icon="user">
            {t('nav.signIn')}
          </ButtonLink>
        )}
      </DeadEnd>
    );
  }
  if (queue.data && playerId) return <DossierPage key={playerId} playerId={playerId} />;
  return (
    <PageFrame wide title={t('nav.admin')}>
      {queue.data ? (
        <Stacks
          even
          main={
            <>
              <Queue {...queue.data} />
              <Search />
              <SiteLog />
            </>
          }
          side={<Glance inQueue={queue.data.players} />}
        />
      ) : (
        <QueryNote {...queue} />
      )}
      <StaleNote {...queue} />
    </PageFrame>
  );
}

function Queue({ rows, players }: ModerationQueue): ReactNode {
  const t = useTranslations('admin');
  const format = useFormatter();
  const nameOf = useNameOf();
  return (
    <Panel flush title={t('queue.title')}>
      {rows.length === 0 && <p className={styles.empty}>{t('queue.empty')}</p>}
      <LinkList
        items={rows.map((row) => ({
          href: dossierHref(row.playerId),
          title: nameOf(row),
          detail: format.list(
            row.reasons.map((reason) => t(`reason.${reason}`)),
            { type: 'unit', style: 'short' },
          ),
          news: row.reports > 0 && t('queue.reports', { count: row.reports }),
        }))}
      />
      {players > rows.length && (
        <p className={styles.empty}>{t('queue.more', { count: players - rows.length })}</p>
      )}
    </Panel>
  );
}

function Search(): ReactNode {
  const t = useTranslations('admin');
  const nameOf = useNameOf();
  const [text, setText] = useState('');
  const found = useQuery('moderation.find', text ? { text } : SKIP);
  const itemOf = (one: ModeratedPlayer) => ({
    href: dossierHref(one.playerId),
    title: nameOf(one),
    detail: one.playerId,
    news: one.banned && t('banned'),
  });
  return (
    <Panel flush title={t('search.title')}>
      <div className={styles.empty}>
        <FieldForm
          label={t('search.label')}
          action={t('search.action')}
          maxLength={100}
          onSubmit={(typed) => {
            setText(typed.trim());
            return undefined;
          }}
        />
        {text && <QueryNote {...found} />}
        <p role="status">{found.data?.length === 0 && t('search.none')}</p>
      </div>
      <LinkList items={found.data?.map(itemOf) ?? []} />
    </Panel>
  );
}
