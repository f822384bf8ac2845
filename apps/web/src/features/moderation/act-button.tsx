import type { ActKind } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { refetch } from '@/api/query';
import { Form } from '@/ui/form';

interface Props {
  readonly kind: Exclude<ActKind, 'moderator'>;
  readonly id: string;
  readonly undo: boolean;
  /** Replaces the act's own name. */
  readonly label?: string;
  readonly look?: 'plain' | 'primary';
}

/** It asks for no confirmation, because it then becomes the button that undoes it. */
export function ActButton({ kind, id, undo, label, look = 'plain' }: Props): ReactNode {
  const t = useTranslations('admin.act');
  const wordsFor = useProblemWords();
  async function act(): Promise<string | undefined> {
    const done = await outcome(
      kind === 'ban' || kind === 'dismiss'
        ? api.moderation[kind].mutate({ playerId: id, undo })
        : api.moderation.hide.mutate({ what: kind, id, undo }),
    );
    await refetch();
    return done.ok ? undefined : wordsFor(done.code);
  }
  return (
    <Form
      look={look}
      action={label ?? t(`${kind === 'result' ? 'one' : kind}.${undo ? 'undo' : 'do'}`)}
      onSubmit={act}
    />
  );
}
