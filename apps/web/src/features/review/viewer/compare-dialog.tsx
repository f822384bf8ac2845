import { formatScore } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { SKIP, useQuery } from '@/api/query';
import { player } from '@/features/players/player';
import { PlayerName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { FieldForm } from '@/ui/field-form';
import { formatSeconds } from '@/ui/time';

import { FileForm } from '../files/file-form';
import { Row } from '../rail';
import { PERFECT } from './link';
import { useRivals } from './rivals';
import type { ReviewSession } from './session';

interface Props {
  readonly session: ReviewSession;
  /** The id of the replay on the table, if the server has it. */
  readonly id: string | undefined;
  readonly onClose: () => void;
}

/** Chooses a line on the same deal: the perfect one, another player's, a link's or a file's. */
export function CompareDialog({ session, id, onClose }: Props): ReactNode {
  const t = useTranslations('review.compare');
  const rivals = useRivals(session);
  const me = useStore(player);
  const [problem, setProblem] = useState<string>();
  const { data: rows = [] } = useQuery('replay.rivals', id === undefined ? SKIP : { id });
  const tagOf = tagsAmong(rows);

  function closeUnless(refusal: string | undefined): string | undefined {
    if (refusal === undefined) onClose();
    return refusal;
  }
  const choose = (vs: string): void => void rivals.byId(vs).then(closeUnless).then(setProblem);

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Button look="primary" icon="star" onClick={() => choose(PERFECT)}>
        {t('perfect')}
      </Button>
      {rows.length > 0 && (
        <ul aria-label={t('others')}>
          {rows.map((row) => (
            <Row
              key={row.id}
              onClick={() => choose(row.id)}
              aside={`${formatScore(row.score)} · ${formatSeconds(row.timeMs / 1000)}`}
            >
              <PlayerName name={row.name} own={row.playerId === me?.id} tag={tagOf(row)} />
            </Row>
          ))}
        </ul>
      )}
      {problem && <Alert>{problem}</Alert>}
      <FieldForm
        label={t('link')}
        action={t('action')}
        onSubmit={(text) => {
          const vs = /\/replay\/([\w-]{1,64})/.exec(text)?.[1];
          return vs === undefined ? t('notLink') : rivals.byId(vs).then(closeUnless);
        }}
      />
      <FileForm receive={(replay, name) => closeUnless(rivals.byFile(replay, name))} />
    </Dialog>
  );
}
