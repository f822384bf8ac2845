import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ButtonLink } from '@/ui/button';

import { PageFrame } from './page-frame';

interface Props {
  readonly title: ReactNode;
  readonly lead: string;
  /** The most useful way on. A game of solitaire is always offered after it. */
  readonly children?: ReactNode;
}

/** Says what went wrong, and offers a way on. */
export function DeadEnd({ title, lead, children }: Props): ReactNode {
  const t = useTranslations('deadEnd');
  return (
    <PageFrame title={title} lead={lead}>
      {children}
      <ButtonLink
        href="/play"
        prefetch={false}
        big
        look={children ? 'plain' : 'primary'}
        icon="play"
      >
        {t('play')}
      </ButtonLink>
    </PageFrame>
  );
}
