import type { Replay } from '@under-par/engine/replay';
import { LIMITS } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api, outcome } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { enter } from '@/features/players/player';
import type { DealId } from '@/features/solo/deal-id';
import { Alert } from '@/ui/alert';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ShareLink } from '@/ui/share-link';
import { Switch } from '@/ui/switch';

import type { Subject } from '../subject';
import { type Bookmark, replayLink } from './link';

interface Props {
  readonly subject: Subject;
  readonly bookmark: Bookmark & { readonly step: number };
  readonly onDownload: () => void;
  readonly onClose: () => void;
}

export function ShareDialog({ subject, bookmark, onDownload, onClose }: Props): ReactNode {
  const t = useTranslations('review');
  const [id, setId] = useState(subject.from === 'server' ? subject.view.id : undefined);
  const [atMove, setAtMove] = useState(bookmark.step > 0);
  const dealId = subject.from === 'solo' ? subject.dealId : undefined;
  const link = id && replayLink(id, atMove ? bookmark : { vs: bookmark.vs });

  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      {link ? (
        <>
          <ShareLink
            label={t('share.link')}
            url={location.origin + link}
            message={t('share.message')}
          />
          {bookmark.step > 0 && (
            <Switch
              label={t('share.atMove', { number: bookmark.step + 1, view: bookmark.view })}
              checked={atMove}
              onChange={setAtMove}
            />
          )}
          {subject.from === 'solo' && (
            <ButtonLink href={link} prefetch={false} icon="arrow">
              {t('share.open')}
            </ButtonLink>
          )}
        </>
      ) : dealId ? (
        <Publish replay={subject.replay} dealId={dealId} onShared={setId} />
      ) : (
        <p>{t('share.fileOnly')}</p>
      )}
      <Button icon="download" onClick={onDownload}>
        {t('share.file')}
      </Button>
    </Dialog>
  );
}

interface PublishProps {
  readonly replay: Replay;
  readonly dealId: DealId;
  readonly onShared: (id: string) => void;
}

/** Nothing leaves the browser until the player has read what sharing means. */
function Publish({ replay, dealId, onShared }: PublishProps): ReactNode {
  const t = useTranslations('review.share');
  const wordsOf = useProblemWords();
  const [state, setState] = useState<Problem | 'sending'>();
  const { actions, times = [], helpedAt } = replay;
  const most = LIMITS.actionsInAttempt;
  if (actions.length > most) return <p>{t('tooLong', { most })}</p>;

  async function publish(): Promise<void> {
    setState('sending');
    const entered = await enter();
    const game = { ...dealId, actions, times: [...times], helpedAt };
    const shared = entered.ok ? await outcome(api.replay.share.mutate(game)) : entered;
    if (shared.ok) onShared(shared.value.id);
    else setState(shared.code);
  }

  return (
    <>
      <p>{t('lead')}</p>
      <Button
        look="primary"
        icon="share"
        disabled={state === 'sending'}
        onClick={() => void publish()}
      >
        {t('publish')}
      </Button>
      {state && state !== 'sending' && <Alert>{wordsOf(state)}</Alert>}
    </>
  );
}
