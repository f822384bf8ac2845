import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';
import { Segments } from '@/ui/segments';

import { type Consent, signIn } from './account';
import { passwordInDoubt, recover, type Recoverable, register } from './secrets';
import { useSubmit } from './use-submit';
import { DoubtWarning } from './warning';

const MODES = ['register', 'signIn', 'recover'] as const;

interface Props {
  readonly isGuest: boolean;
  readonly consent: Consent;
  readonly onRecoveryCode: (issued: Recoverable) => void;
}

/** The three ways to an account. */
export function SignInPanel({ isGuest, consent, onRecoveryCode }: Props): ReactNode {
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
