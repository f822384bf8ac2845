import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

import type { Query } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { Button } from '@/ui/button';

import styles from './paged.module.css';

interface Paging {
  /** The cursors of the pages turned so far. The last is this page's. */
  readonly cursors: readonly string[];
  readonly onTurn: (cursors: readonly string[]) => void;
}

/** Where the reader is in the leaderboard at an address. Another leaderboard opens at its top. */
export function usePaging(href: string): Paging {
  const [paging, setPaging] = useState({ href, cursors: [] as readonly string[] });
  return {
    cursors: paging.href === href ? paging.cursors : [],
    onTurn: (cursors) => setPaging({ href, cursors }),
  };
}

/** A page of a leaderboard. The buttons are at its foot, so a turn brings the new page's head into view. */
export function Paged<Page extends { readonly next: string | null }>(
  props: Paging & { query: Query<Page>; children: (page: Page) => ReactNode },
): ReactNode {
  const { query: leaderboard, cursors, onTurn, children } = props;
  const t = useTranslations('leaderboard');
  const sheet = useRef<HTMLDivElement>(null);
  const isTurning = useRef(false);
  const next = leaderboard.data?.next;
  const isLoaded = leaderboard.data !== undefined;

  useLayoutEffect(() => {
    if (!isTurning.current) return;
    // The page is short until its rows come, so it is scrolled again then.
    isTurning.current = !isLoaded;
    sheet.current?.scrollIntoView({ block: 'start' });
    sheet.current?.focus({ preventScroll: true });
  }, [cursors.length, isLoaded]);

  function turn(to: readonly string[]): void {
    isTurning.current = true;
    onTurn(to);
  }

  return (
    <>
      <div ref={sheet} tabIndex={-1} className={clsx('paper', styles.sheet)}>
        {leaderboard.data ? children(leaderboard.data) : <QueryNote {...leaderboard} />}
      </div>
      {(cursors.length > 0 || next) && (
        <div className={styles.pages}>
          <Button
            icon="left"
            disabled={cursors.length === 0}
            onClick={() => turn(cursors.slice(0, -1))}
          >
            {t('higher')}
          </Button>
          <Button icon="right" disabled={!next} onClick={() => next && turn([...cursors, next])}>
            {t('lower')}
          </Button>
        </div>
      )}
    </>
  );
}
