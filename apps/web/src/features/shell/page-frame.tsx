import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ButtonLink } from '@/ui/button';

import { Header } from './header';
import { PageLayout, type PageLayoutProps } from './page-layout';
import { SmallPrint } from './small-print';

/** A page that is not a table. */
export function PageFrame({ children, ...props }: PageLayoutProps): ReactNode {
  return (
    <PageLayout header={<Header />} {...props}>
      {children}
      <SmallPrint />
    </PageLayout>
  );
}

interface Props {
  readonly title: ReactNode;
  readonly lead: string;
  /** The most useful next step. A link to solo play always follows it. */
  readonly children?: ReactNode;
}

/** Says what went wrong, and offers somewhere to go. */
export function DeadEnd({ title, lead, children }: Props): ReactNode {
  const t = useTranslations('deadEnd');
  return (
    <PageFrame title={title} lead={lead}>
      {children}
      <ButtonLink href="/play" big look={children ? 'plain' : 'primary'} icon="play">
        {t('play')}
      </ButtonLink>
    </PageFrame>
  );
}
