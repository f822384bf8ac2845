import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useProblemWords } from '@/api/problem';
import { useStore } from '@/state/store';
import { Dialog } from '@/ui/dialog';
import { FieldForm } from '@/ui/field-form';

import { player, rename } from './player';

export function RenameDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('player');
  const wordsFor = useProblemWords();
  const name = useStore(player)?.name;
  return (
    <Dialog title={t('rename')} onClose={onClose}>
      <p className="soft">{t('renameNote')}</p>
      <FieldForm
        label={t('name')}
        action={t('save')}
        defaultValue={name}
        autoComplete="nickname"
        dir="auto"
        data-autofocus
        onFocus={(event) => event.target.select()}
        onSubmit={async (text) => {
          const result = await rename(text);
          if (result.ok) onClose();
          return result.ok ? undefined : wordsFor(result.code);
        }}
      />
    </Dialog>
  );
}
