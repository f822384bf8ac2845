import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import * as v from 'valibot';

import { Banner } from '@/features/reminders/banner';
import { getSessionStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

const closed = new SavedStore(
  new Saved(getSessionStorage, 'under-par.ban-read', 1, v.boolean()),
  false,
);

/** Tells a banned player, in each tab until they close it. */
export function BanNotice(): ReactNode {
  const t = useTranslations('player');
  if (useStore(closed)) return null;
  const close = (): void => closed.set(true);
  return (
    <Banner text={t('banned')} onClose={close}>
      <ButtonLink href="/about" onClick={close}>
        {t('appeal')}
      </ButtonLink>
    </Banner>
  );
}
