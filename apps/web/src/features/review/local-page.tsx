'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useLayoutEffect } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { parseLink } from '@/features/solo/deal-id';
import { solo } from '@/features/solo/solo';
import { Store, useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

import { FilePanel } from './files/file-form';
import { openedFile, recallFile } from './files/opened-file';
import { type Subject, subjectOfGame } from './subject';
import { Unavailable } from './unavailable';
import { ReplayViewer } from './viewer/replay-viewer';

/** `key` changes with the subject, so that each gets a fresh viewer. */
const shown = new Store<{ subject: Subject | undefined; key: number } | undefined>(undefined);
let count = 0;

/** The review of the solo game, or of a file. It needs no server. */
export function LocalPage(): ReactNode {
  const t = useTranslations('review.local');
  const query = useSearchParams().toString();
  const file = useStore(openedFile);
  const state = useStore(shown);

  useLayoutEffect(() => {
    // Offline, one cached page serves every link, so the query must be read from `location`.
    const { search } = location;
    const key = ++count;
    const show = (subject: Subject | undefined): void => {
      if (key === count) shown.set({ subject, key });
    };
    if (new URLSearchParams(search).has('file')) show(file ?? recallFile());
    else void soloGame(search).then(show);
    return () => {
      count++;
      shown.set(undefined);
    };
  }, [query, file]);

  if (!state) return <Unavailable problem={undefined} />;
  if (state.subject)
    return <ReplayViewer key={state.key} subject={state.subject} search={location.search} />;
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      <ButtonLink href="/play" look="primary" icon="play" big>
        {t('play')}
      </ButtonLink>
      <FilePanel />
    </PageFrame>
  );
}

async function soloGame(search: string): Promise<Subject | undefined> {
  const request = parseLink(search);
  const game = request.ok ? await solo.review(request.value) : undefined;
  return game && subjectOfGame(game);
}
