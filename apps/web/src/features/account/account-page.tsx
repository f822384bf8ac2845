'use client';

import { useTranslations } from 'next-intl';
import { type Dispatch, type ReactNode, type SetStateAction, useEffect, useState } from 'react';

import { noPlayerReason, onPlayerChange, player, refreshPlayer } from '@/features/players/player';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Stacks } from '@/ui/panel';

import type { Offer } from './account';
import { RecoveryDialog } from './code';
import { DataPanel } from './data-panel';
import { HandoverPanel } from './handover-panel';
import { useConsent } from './merge-dialog';
import { NamePanel } from './name-panel';
import { confirmRecoveryCode, type Recoverable } from './secrets';
import { SignInPanel } from './sign-in-panel';
import { SignedInPanel } from './signed-in-panel';
import { useCodes } from './use-codes';

/** The result of the last action on this page. It is cleared when the player changes. */
interface Shown {
  readonly recoveryCode?: string;
  /** The player has seen the recovery code, but the server may not know that yet. */
  readonly seenCode?: boolean;
  readonly offer?: Offer;
  readonly accepted?: boolean;
  readonly erased?: boolean;
}

export function AccountPage(): ReactNode {
  const t = useTranslations();
  const self = useStore(player);
  const why = useStore(noPlayerReason);
  const [known, setKnown] = useState(false);
  const [{ recoveryCode, seenCode, offer, accepted = false, erased }, show] = useShown();
  const [consent, mergeDialog] = useConsent();
  const codes = useCodes(self, offer);
  useEffect(() => void refreshPlayer().then(() => setKnown(true)), []);
  const username = self?.username;
  const showCode = (issued: Recoverable): void => show({ recoveryCode: issued.recoveryCode });

  function closeRecoveryDialog(): void {
    show({ seenCode: true });
    void confirmRecoveryCode().then(() => show((now) => ({ ...now, seenCode: false })));
  }

  function lead(): ReactNode {
    if (username) return t.rich('account.signedIn', { username, name: untranslated });
    if (erased) return t('account.data.deleted');
    return t(why ? `account.absence.${why}` : 'account.lead');
  }

  return (
    <PageFrame wide title={t('nav.account')} lead={known ? lead() : undefined}>
      {known && (
        <Stacks
          even
          main={
            <>
              {self && <NamePanel key={`name ${self.id}`} self={self} />}
              {username ? (
                <SignedInPanel
                  key={self.id}
                  username={username}
                  lacksCode={codes?.recoveryConfirmed === false && !recoveryCode && !seenCode}
                  onRecoveryCode={showCode}
                />
              ) : (
                <SignInPanel isGuest={self !== null} consent={consent} onRecoveryCode={showCode} />
              )}
            </>
          }
          side={
            <>
              <HandoverPanel
                offer={offer}
                hasEnded={codes !== undefined && codes.offerExpiresAt !== offer?.expiresAt}
                accepted={accepted}
                canAccept={!username}
                consent={consent}
                onOffer={(made) => show({ offer: made })}
                onAccepted={() => show({ accepted: true })}
              />
              {self && (
                <DataPanel
                  key={self.id}
                  hasPassword={Boolean(username)}
                  onErased={() => show({ erased: true })}
                />
              )}
            </>
          }
        />
      )}
      {mergeDialog}
      {recoveryCode && <RecoveryDialog code={recoveryCode} onClose={closeRecoveryDialog} />}
    </PageFrame>
  );
}

function useShown(): [Shown, Dispatch<SetStateAction<Shown>>] {
  const [shown, show] = useState<Shown>({});
  useEffect(() => {
    const clear = (): void => show({});
    const stop = onPlayerChange((before, after) => before?.id !== after?.id && clear());
    // Otherwise Back would restore the page from the browser's cache, with its codes, for anyone.
    addEventListener('pagehide', clear);
    return () => {
      stop();
      removeEventListener('pagehide', clear);
    };
  }, []);
  return [shown, show];
}

function untranslated(text: ReactNode): ReactNode {
  return <span translate="no">{text}</span>;
}
