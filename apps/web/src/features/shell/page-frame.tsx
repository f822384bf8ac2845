import type { ReactNode } from 'react';

import { Fairway, type FairwayProps } from './fairway';
import { Header } from './header';

/** A page that is not a table. */
export function PageFrame(props: FairwayProps): ReactNode {
  return <Fairway header={<Header />} {...props} />;
}
