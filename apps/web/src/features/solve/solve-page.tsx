'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';

import { PageFrame } from '@/features/shell/page-frame';

import { Answer } from './answer';
import { DealForm } from './deal-form';
import { draft, draftOf } from './draft';
import { keepPlace } from './places';
import { fromLink, linkTo, type Puzzle } from './puzzle';

/** Next follows the history, so this changes the page with no request. */
function go(address: string): void {
  history.pushState(null, '', address);
  scrollTo(0, 0);
}

function show(puzzle: Puzzle): void {
  go(linkTo(puzzle));
}

function showAfresh(puzzle: Puzzle): void {
  keepPlace(puzzle, '');
  show(puzzle);
}

function edit(puzzle: Puzzle): void {
  draft.set(draftOf(puzzle, draft.get()));
  go('/solve');
}

const never = () => (): void => undefined;

/** `drawnFor` is the query that the server drew the page for. */
export function SolvePage({ drawnFor }: { drawnFor: string }): ReactNode {
  const t = useTranslations('solve');
  const query = useSearchParams().toString();
  // Offline, one stored page stands in for every link, so the server may have drawn another.
  const search = useSyncExternalStore(
    never,
    () => query,
    () => drawnFor,
  );
  const linked = useMemo(() => fromLink(search), [search]);
  if (linked?.ok) return <Answer key={search} puzzle={linked.value} onSolve={show} onEdit={edit} />;
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      <DealForm key={search} linkFault={linked} onSolve={showAfresh} />
    </PageFrame>
  );
}
