import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { QueryNote } from '@/api/query-note';
import { Icon } from '@/ui/icon';
import { Panel } from '@/ui/panel';

import { BoardTable } from './board-table';
import { boardHref, type Choice } from './choice';
import { useBoard } from './use-board';

const ROWS = 5;

/** The top of a board and the player's own row, with the way to the rest. */
export function ShortBoard({ title, choice }: { title: string; choice: Choice }): ReactNode {
  const t = useTranslations('board');
  const board = useBoard(choice, ROWS);
  return (
    <Panel
      flush
      title={title}
      corner={
        <Link href={boardHref(choice)} prefetch={false}>
          {t('seeAll')} <span className="spoken">{title}</span> <Icon name="right" size={16} />
        </Link>
      }
    >
      {board.data && <BoardTable choice={choice} board={board.data} />}
      <QueryNote {...board} />
    </Panel>
  );
}

/** A room's own boards, for today and this week. */
export function ClubBoards({ code }: { code: string }): ReactNode {
  const t = useTranslations('board.club');
  return (['day', 'week'] as const).map((kind) => (
    <ShortBoard key={kind} title={t(kind)} choice={{ kind, room: code }} />
  ));
}
