'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { player, recallPlayer, rename } from '@/features/players/player';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { FieldForm } from '@/ui/field-form';
import { isolate } from '@/ui/isolate';
import { Panel, Stacks } from '@/ui/panel';

import { DataPanel } from './data-panel';
import { HandoverPanel } from './handover-panel';
import { RecoveryDialog } from './recovery-dialog';
import { SignInPanel } from './sign-in-panel';
import { SignedInPanel } from './signed-in-panel';
import { useSubmit } from './use-submit';

export function AccountPage(): ReactNode {
  const t = useTranslations();
  const submit = useSubmit();
  const self = useStore(player);
  const [known, setKnown] = useState(false);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  const [erased, setErased] = useState(false);
  useEffect(() => void recallPlayer().then(() => setKnown(true)), []);
  const username = self?.username;

  function lead(): string {
    if (username) return t('account.signedIn', { username });
    return t(erased && !self ? 'account.data.deleted' : 'account.lead');
  }

  return (
    <PageFrame wide title={t('nav.account')} lead={known ? lead() : undefined}>
      {known && (
        <Stacks
          even
          main={
            <>
              {self && (
                <Panel title={t('account.name.title')}>
                  <p className="soft">{t('account.name.note')}</p>
                  <FieldForm
                    key={self.id}
                    label={t('player.name')}
                    action={t('player.save')}
                    defaultValue={self.name}
                    autoComplete="nickname"
                    dir="auto"
                    onSubmit={(name) => submit(rename(name))}
                  />
                  <ButtonLink href={`/players/${self.id}`} prefetch={false} icon="chart">
                    {t('account.name.profile', { name: isolate(self.name) })}
                  </ButtonLink>
                </Panel>
              )}
              {username ? (
                <SignedInPanel username={username} onRecoveryCode={setRecoveryCode} />
              ) : (
                <SignInPanel isGuest={self !== null} onRecoveryCode={setRecoveryCode} />
              )}
            </>
          }
          side={
            <>
              <HandoverPanel canAccept={!username} />
              {self && (
                <DataPanel hasPassword={Boolean(username)} onErased={() => setErased(true)} />
              )}
            </>
          }
        />
      )}
      {recoveryCode && (
        <RecoveryDialog code={recoveryCode} onClose={() => setRecoveryCode(undefined)} />
      )}
    </PageFrame>
  );
}
