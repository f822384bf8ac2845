import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { StorageNote } from '@/features/solo/storage-note';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';
import { Segments } from '@/ui/segments';

import {
  changePassword,
  type Consent,
  passwordInDoubt,
  recover,
  type Recoverable,
  register,
  renewRecoveryCode,
  signIn,
  signOut,
  useSubmit,
} from './account';
import styles from './sign-in-panels.module.css';

function Warning({ children }: { children: string }): ReactNode {
  return <Alert className={styles.warning}>{children}</Alert>;
}

/** Says that a new password may have been set, for as long as that is not known. */
function DoubtWarning(): ReactNode {
  const t = useTranslations('account');
  return useStore(passwordInDoubt) && <Warning>{t('change.inDoubt')}</Warning>;
}

const MODES = ['register', 'signIn', 'recover'] as const;

interface SignInPanelProps {
  readonly isGuest: boolean;
  readonly consent: Consent;
  readonly onRecoveryCode: (issued: Recoverable) => void;
}

/** The three ways to an account. */
export function SignInPanel({ isGuest, consent, onRecoveryCode }: SignInPanelProps): ReactNode {
  const t = useTranslations('account');
  const submit = useSubmit();
  const [mode, setMode] = useState<(typeof MODES)[number]>(isGuest ? 'register' : 'signIn');

  function send(field: (name: string) => string): Promise<string | undefined> {
    const credentials = { username: field('username'), password: field('password') };
    if (mode === 'signIn')
      return submit(signIn(credentials, consent), () => passwordInDoubt.set(false));
    if (mode === 'register') return submit(register(credentials), onRecoveryCode);
    return submit(
      recover({ ...credentials, recoveryCode: field('code') }, consent),
      onRecoveryCode,
    );
  }

  return (
    <Panel title={t('way.title')}>
      <DoubtWarning />
      <Segments
        label={t('way.label')}
        options={MODES}
        value={mode}
        nameOf={(option) => t(`${option}.tab`)}
        onChange={setMode}
      />
      <p className="soft">{t(`${mode}.note`)}</p>
      <Form action={t(`${mode}.action`)} onSubmit={send}>
        <Field
          name="username"
          label={t('username')}
          note={mode === 'register' ? t('usernameNote') : undefined}
          autoComplete="username"
        />
        {mode === 'recover' && <Field name="code" label={t('recovery.title')} autoComplete="off" />}
        <Field
          name="password"
          type="password"
          label={t(mode === 'recover' ? 'newPassword' : 'password')}
          note={mode === 'signIn' ? undefined : t('passwordNote')}
          autoComplete={mode === 'signIn' ? 'current-password' : 'new-password'}
        />
      </Form>
    </Panel>
  );
}

interface SignedInPanelProps {
  readonly username: string;
  /** Whether the latest recovery code may never have reached the player. */
  readonly lacksCode: boolean;
  readonly onRecoveryCode: (issued: Recoverable) => void;
}

export function SignedInPanel({
  username,
  lacksCode,
  onRecoveryCode,
}: SignedInPanelProps): ReactNode {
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
