'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useLayoutEffect } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { parseLink } from '@/features/solo/deal-id';
import { solo } from '@/features/solo/solo';
import { Store, useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

import { Board } from './board/board';
import { FilePanel } from './files/file-panel';
import { openedFile, recallFile } from './files/opened-file';
import { type Subject, subjectOfGame } from './subject';
import { Unavailable } from './unavailable';

/** The key tells one subject from the next, each of which has a board of its own. */
const shown = new Store<{ subject: Subject | undefined; key: number } | undefined>(undefined);
let count = 0;

/** The review of the solo game, or of a file. It needs no server. */
export function LocalPage(): ReactNode {
  const t = useTranslations('review.local');
  const query = useSearchParams().toString();
  const file = useStore(openedFile);
  const state = useStore(shown);

  useLayoutEffect(() => {
    // Offline, one stored page stands in for every link, so only the browser knows the real query.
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
    return <Board key={state.key} subject={state.subject} search={location.search} />;
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      <ButtonLink href="/play" prefetch={false} look="primary" icon="play" big>
        {t('play')}
      </ButtonLink>
      <FilePanel />
    </PageFrame>
  );
}

async function soloGame(search: string): Promise<Subject | undefined> {
  const wish = parseLink(search);
  const game = wish.ok ? await solo.review(wish.value) : undefined;
  return game && subjectOfGame(game);
}
