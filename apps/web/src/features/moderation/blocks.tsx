import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { refetch, useQuery } from '@/api/query';
import { enter } from '@/features/players/player';
import { PlayerName } from '@/features/players/player-name';
import { Form } from '@/ui/form';
import { Panel } from '@/ui/panel';

import styles from './blocks.module.css';

/** Blocks a player, or lifts that, and gives the words for a failure. */
function useBlocking(): (playerId: string, undo: boolean) => Promise<string | undefined> {
  const wordsFor = useProblemWords();
  return async (playerId, undo) => {
    const entered = await enter();
    const blocked = entered.ok
      ? await outcome(api.player.block.mutate({ playerId, undo }))
      : entered;
    if (!blocked.ok) return wordsFor(blocked.code);
    await refetch('player.blocked');
    return undefined;
  };
}

export function BlockForm({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('report.block');
  const setBlocked = useBlocking();
  const isBlocked =
    useQuery('player.blocked', undefined).data?.some(({ id }) => id === playerId) ?? false;
  return (
    <div className={styles.form}>
      <Form
        look="plain"
        action={t(isBlocked ? 'undo' : 'action')}
        onSubmit={() => setBlocked(playerId, isBlocked)}
      >
        <p className="soft" role="status">
          {t(isBlocked ? 'done' : 'note')}
        </p>
      </Form>
    </div>
  );
}

/** For the account page. With nobody blocked, it draws nothing. */
export function BlockedPanel(): ReactNode {
  const t = useTranslations('report.block');
  const setBlocked = useBlocking();
  const blocked = useQuery('player.blocked', undefined).data ?? [];
  if (blocked.length === 0) return null;
  return (
    <Panel title={t('title')}>
      {blocked.map(({ id, name }) => (
        <div key={id} className={styles.row} role="group" aria-label={name}>
          <PlayerName name={name} />
          <Form look="plain" action={t('undo')} onSubmit={() => setBlocked(id, true)} />
        </div>
      ))}
    </Panel>
  );
}
