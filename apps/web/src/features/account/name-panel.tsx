import type { SelfView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { rename } from '@/features/players/player';
import { ButtonLink } from '@/ui/button';
import { FieldForm } from '@/ui/field-form';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';

import { useSubmit } from './use-submit';

export function NamePanel({ self }: { self: SelfView }): ReactNode {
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
      <ButtonLink href={`/players/${self.id}`} prefetch={false} icon="chart">
        <Sentence>{t('account.name.profile', { name: isolate(self.name) })}</Sentence>
      </ButtonLink>
    </Panel>
  );
}
