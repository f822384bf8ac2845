'use client';

import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode, useEffect, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { DeadEnd } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';

import { noPlayerReason, onPlayerChange } from './player';

/**
 * Wraps a page that plays as somebody. The page begins afresh when the browser becomes another
 * player, and gives way to a notice when it becomes nobody or keeps no cookie.
 */
export function PlayerGate({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const isBlocked = useStore(noPlayerReason) === 'cookies-blocked';
  const [generation, setGeneration] = useState(0);
  const [isSignedOut, setSignedOut] = useState(false);
  useEffect(
    () =>
      onPlayerChange((before, after) => {
        setSignedOut(after === null);
        if (before && before.id !== after?.id) setGeneration((count) => count + 1);
      }),
    [],
  );

  if (isBlocked) return <DeadEnd title={t('player.blocked')} lead={wordsFor('cookies-blocked')} />;
  if (!isSignedOut) return <Fragment key={generation}>{children}</Fragment>;
  return (
    <DeadEnd title={t('player.signedOut')} lead={t('player.signedOutWhy')}>
      <ButtonLink href="/account" big look="primary" icon="user">
        {t('nav.signIn')}
      </ButtonLink>
      <Button big onClick={() => setSignedOut(false)}>
        {t('player.asGuest')}
      </Button>
    </DeadEnd>
  );
}
