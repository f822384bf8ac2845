import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { StorageNote } from '@/features/solo/storage-note';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';

import { signOut } from './account';
import { changePassword, type Recoverable, renewRecoveryCode } from './secrets';
import { useSubmit } from './use-submit';
import { DoubtWarning, Warning } from './warning';

interface Props {
  readonly username: string;
  /** Whether the latest recovery code may never have reached the player. */
  readonly lacksCode: boolean;
  readonly onRecoveryCode: (issued: Recoverable) => void;
}

export function SignedInPanel({ username, lacksCode, onRecoveryCode }: Props): ReactNode {
  const t = useTranslations('account');
  const submit = useSubmit();
  const [open, setOpen] = useState<'change' | 'renew'>();

  function send(field: (name: string) => string): Promise<string | undefined> {
    const password = field('password');
    const pending =
      open === 'change'
        ? changePassword({ username, password }, field('new'))
        : renewRecoveryCode(password);
    return submit(pending, (issued) => {
      setOpen(undefined);
      onRecoveryCode(issued);
    });
  }

  return (
    <Panel title={t('way.title')}>
      {!open && <DoubtWarning />}
      {lacksCode && <Warning>{t('recovery.lacking')}</Warning>}
      <Button icon="again" look={lacksCode ? 'primary' : 'plain'} onClick={() => setOpen('renew')}>
        {t('renew.action')}
      </Button>
      <Button icon="pencil" onClick={() => setOpen('change')}>
        {t('change.action')}
      </Button>
      <Form look="plain" action={t('signOut')} onSubmit={() => submit(signOut())} />
      <StorageNote className="soft" />
      <p className="soft">{t('signOutNote')}</p>
      {open && (
        <Dialog title={t(`${open}.action`)} onClose={() => setOpen(undefined)}>
          <p className="soft">{t(`${open}.note`)}</p>
          <DoubtWarning />
          <Form action={t(`${open}.action`)} onSubmit={send}>
            {/* Tells a password manager which entry is meant. */}
            <input hidden readOnly autoComplete="username" value={username} />
            <Field
              name="password"
              type="password"
              label={t('password')}
              autoComplete="current-password"
              data-autofocus
            />
            {open === 'change' && (
              <Field
                name="new"
                type="password"
                label={t('newPassword')}
                note={t('passwordNote')}
                autoComplete="new-password"
              />
            )}
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
