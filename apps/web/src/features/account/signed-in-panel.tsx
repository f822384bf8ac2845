import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';

import { changePassword, signOut } from './account';
import { useSubmit } from './use-submit';

interface Props {
  readonly username: string;
  readonly onRecoveryCode: (code: string) => void;
}

export function SignedInPanel({ username, onRecoveryCode }: Props): ReactNode {
  const t = useTranslations('account');
  const submit = useSubmit();
  const [changing, setChanging] = useState(false);
  return (
    <Panel title={t('way.title')}>
      <Button icon="pencil" onClick={() => setChanging(true)}>
        {t('change.action')}
      </Button>
      <Form look="plain" action={t('signOut')} onSubmit={() => submit(signOut())} />
      {changing && (
        <Dialog title={t('change.action')} onClose={() => setChanging(false)}>
          <p className="soft">{t('change.note')}</p>
          <Form
            action={t('change.action')}
            onSubmit={(field) =>
              submit(changePassword(field('password'), field('new')), ({ recoveryCode }) => {
                setChanging(false);
                onRecoveryCode(recoveryCode);
              })
            }
          >
            {/* Tells a password manager which entry changes. */}
            <input hidden readOnly autoComplete="username" value={username} />
            <Field
              name="password"
              type="password"
              label={t('password')}
              autoComplete="current-password"
              data-autofocus
            />
            <Field
              name="new"
              type="password"
              label={t('newPassword')}
              note={t('passwordNote')}
              autoComplete="new-password"
            />
          </Form>
        </Dialog>
      )}
    </Panel>
  );
}
