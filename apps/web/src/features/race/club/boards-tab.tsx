import type { ReactNode } from 'react';

import { ClubBoards } from '@/features/boards/short-board';

import styles from '../room.module.css';

export function BoardsTab({ code }: { code: string }): ReactNode {
  return (
    <div className={styles.pair}>
      <ClubBoards code={code} />
    </div>
  );
}
