'use client';

import { isFaceDown } from '@under-par/engine';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';

import { PageFrame } from '@/features/shell/page-frame';

import { Answer } from './answer';
import { DealForm } from './deal-form';
import { FaceDown } from './face-down';
import { draft, draftOf, fromLink, linkTo, type SolverInput } from './solver-input';
import { saveLine } from './walkthrough';

/** Next's router watches `pushState`, so this changes the page without a request. */
function go(address: string): void {
  history.pushState(null, '', address);
  scrollTo(0, 0);
}

function show(input: SolverInput): void {
  go(linkTo(input));
}

function showAfresh(input: SolverInput): void {
  saveLine(input, '');
  show(input);
}

function edit(input: SolverInput): void {
  draft.set(draftOf(input, draft.get()));
  go('/solve');
}

const never = () => (): void => undefined;

/** `drawnFor` is the query that the server rendered the page with. */
export function SolvePage({ drawnFor }: { drawnFor: string }): ReactNode {
  const t = useTranslations('solve');
  const query = useSearchParams().toString();
  // Offline, one cached page serves every link, so it may have been rendered for another query.
  const search = useSyncExternalStore(
    never,
    () => query,
    () => drawnFor,
  );
  const linked = useMemo(() => fromLink(search), [search]);
  if (linked?.ok && isFaceDown(linked.value.deal)) {
    return <FaceDown key={search} input={linked.value} onEdit={edit} />;
  }
  if (linked?.ok) return <Answer key={search} input={linked.value} onSolve={show} onEdit={edit} />;
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      <DealForm key={search} linkFault={linked} onSolve={showAfresh} />
    </PageFrame>
  );
}
