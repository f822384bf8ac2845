import type { ReactNode } from 'react';

import { PERFECT } from './link';
import type { Other } from './session';

/** A player's or a file's name is never translated. The perfect line's is only words. */
export function RivalName(props: { rival: Other; className?: string | undefined }): ReactNode {
  const { rival, className } = props;
  return (
    <bdi className={className} translate={rival.vs === PERFECT ? undefined : 'no'}>
      {rival.name}
    </bdi>
  );
}
