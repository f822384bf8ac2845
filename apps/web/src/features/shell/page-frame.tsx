import type { ReactNode } from 'react';

import { Header } from './header';
import { PageLayout, type PageLayoutProps } from './page-layout';

/** A page that is not a table. */
export function PageFrame(props: PageLayoutProps): ReactNode {
  return <PageLayout header={<Header />} {...props} />;
}
