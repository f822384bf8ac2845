'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

import { PageFrame } from '@/features/shell/page-frame';

import { Answer } from './answer';
import { DealForm } from './deal-form';
import { draft, draftOf } from './draft';
import { fromLink, linkTo, type Puzzle } from './puzzle';

/** Next follows the history, so this changes the page with no request. */
function go(address: string): void {
  history.pushState(null, '', address);
  scrollTo(0, 0);
}

function show(puzzle: Puzzle): void {
  go(linkTo(puzzle));
}

function edit(puzzle: Puzzle): void {
  draft.set(draftOf(puzzle, draft.get()));
  go('/solve');
}

export function SolvePage(): ReactNode {
  const t = useTranslations('solve');
  const search = useSearchParams().toString();
  const linked = useMemo(() => fromLink(search), [search]);
  if (linked?.ok) return <Answer key={search} puzzle={linked.value} onSolve={show} onEdit={edit} />;
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      <DealForm key={search} linkFault={linked} onSolve={show} />
    </PageFrame>
  );
}
