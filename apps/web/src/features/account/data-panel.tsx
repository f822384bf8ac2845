import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';
import { saveFile } from '@/ui/save-file';

import { erase, exportData } from './account';
import { useSubmit } from './use-submit';

interface Props {
  readonly hasPassword: boolean;
  readonly onErased: () => void;
}

export function DataPanel({ hasPassword, onErased }: Props): ReactNode {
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
