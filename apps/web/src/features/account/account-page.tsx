'use client';

import type { SelfView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type Dispatch, type ReactNode, type SetStateAction, useEffect, useState } from 'react';

import { SKIP, useQuery } from '@/api/query';
import { BlockedPanel } from '@/features/moderation/blocks';
import {
  noPlayerReason,
  onPlayerChange,
  player,
  refreshPlayer,
  rename,
} from '@/features/players/player';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { FieldForm } from '@/ui/field-form';
import { Field, Form } from '@/ui/form';
import { isolate } from '@/ui/isolate';
import { Panel, Stacks } from '@/ui/panel';
import { saveFile } from '@/ui/save-file';
import { Sentence } from '@/ui/sentence';

import {
  confirmRecoveryCode,
  erase,
  exportData,
  type Offer,
  type Recoverable,
  useSubmit,
} from './account';
import { HandoverPanel, RecoveryDialog } from './handover-panel';
import { useConsent } from './merge-dialog';
import { SignedInPanel, SignInPanel } from './sign-in-panels';

/** Often enough that a sign-out from another device is soon noticed, and a used code sooner. */
const EVERY_MS = 10_000;
const WHILE_OFFERED_MS = 3000;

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
  const codes = useQuery('account.codes', self ? undefined : SKIP, {
    everyMs: offer ? WHILE_OFFERED_MS : EVERY_MS,
    scope: [self?.id, offer?.expiresAt],
  }).data;
  useEffect(() => void refreshPlayer().then(() => setKnown(true)), []);
  const username = self?.username;
  const showCode = (issued: Recoverable): void => show({ recoveryCode: issued.recoveryCode });

  function closeRecoveryDialog(): void {
    show({ seenCode: true });
    void confirmRecoveryCode().then(() => show((now) => ({ ...now, seenCode: false })));
  }

  function lead(): ReactNode {
    if (self?.banned) return t('player.banned');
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
              <BlockedPanel />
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

function NamePanel({ self }: { self: SelfView }): ReactNode {
  const t = useTranslations();
  const submit = useSubmit();
  // With nothing typed, the field follows a rename that is made elsewhere.
  const [typed, setTyped] = useState<string>();
  return (
    <Panel title={t('account.name.title')}>
      <p className="soft">{t('account.name.note')}</p>
      <FieldForm
        label={t('player.name')}
        action={t('player.save')}
        value={typed ?? self.name}
        autoComplete="nickname"
        dir="auto"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onSubmit={(name) => submit(rename(name), () => setTyped(undefined))}
      />
      <ButtonLink href={`/players/${self.id}`} icon="chart">
        <Sentence>{t('account.name.profile', { name: isolate(self.name) })}</Sentence>
      </ButtonLink>
    </Panel>
  );
}

interface DataPanelProps {
  readonly hasPassword: boolean;
  readonly onErased: () => void;
}

function DataPanel({ hasPassword, onErased }: DataPanelProps): ReactNode {
  const t = useTranslations('account');
  const submit = useSubmit();
  const [erasing, setErasing] = useState(false);
  return (
    <Panel title={t('data.title')}>
      <p className="soft">{t('data.note')}</p>
      <Form
        look="plain"
        action={t('data.export')}
        onSubmit={() => submit(exportData(), (text) => saveFile('under-par.json', text))}
      />
      <Button onClick={() => setErasing(true)}>{t('data.delete')}</Button>
      {erasing && (
        <Dialog title={t('data.confirm')} onClose={() => setErasing(false)}>
          <p>{t('data.warning')}</p>
          <Form
            action={t('data.forGood')}
            onSubmit={(field) =>
              submit(erase(hasPassword ? field('password') : undefined), onErased)
            }
          >
            {hasPassword && (
              <Field
                name="password"
                type="password"
                label={t('password')}
                autoComplete="current-password"
              />
            )}
          </Form>
          <Button onClick={() => setErasing(false)}>{t('data.keep')}</Button>
        </Dialog>
      )}
    </Panel>
  );
}
