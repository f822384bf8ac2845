import { formatScore } from '@under-par/engine';
import { makeReplayFile, type Replay } from '@under-par/engine/replay';
import { LIMITS } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useState } from 'react';

import { api, outcome } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { SKIP, useQuery } from '@/api/query';
import { enter, player } from '@/features/players/player';
import { PlayerName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { boardHref, type DealId, dealLink } from '@/features/solo/deal-id';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { FieldForm } from '@/ui/field-form';
import { saveFile } from '@/ui/save-file';
import { ShareLink } from '@/ui/share-link';
import { Switch } from '@/ui/switch';
import { formatSeconds } from '@/ui/time';

import { FileForm } from '../files/file-form';
import { Choices, Row } from '../rail';
import { holeOf, type Subject } from '../subject';
import styles from './actions.module.css';
import { bookmarkOf, useRivals } from './address';
import { type Bookmark, PERFECT, replayLink } from './link';
import type { ReviewSession } from './session';

export type DialogName = 'share' | 'compare';

interface ActionsProps {
  readonly session: ReviewSession;
  readonly subject: Subject;
  readonly dialog: DialogName | undefined;
  readonly onDialog: (dialog: DialogName | undefined) => void;
}

/** What can be done with the replay as a whole. */
export const Actions = memo(function Actions({ session, subject, dialog, onDialog }: ActionsProps) {
  const t = useTranslations('review');
  const view = subject.from === 'server' ? subject.view : undefined;
  const close = (): void => onDialog(undefined);
  const save = (): void =>
    saveFile(`under-par-${view?.id.slice(0, 8) ?? 'replay'}.txt`, makeReplayFile(subject.replay));
  return (
    <section className={styles.actions} aria-label={t('about')}>
      <Choices>
        <Button icon="swap" onClick={() => onDialog('compare')}>
          {t('compare.action')}
        </Button>
        <Button icon="share" onClick={() => onDialog('share')}>
          {t('share.action')}
        </Button>
        <Button icon="download" onClick={save}>
          {t('download')}
        </Button>
        {linksOf(subject).map(([name, href]) => (
          <ButtonLink key={name} href={href}>
            {t(`links.${name}`)}
          </ButtonLink>
        ))}
      </Choices>
      <p className={styles.keys}>{t('keys')}</p>
      {dialog === 'compare' && <CompareDialog session={session} id={view?.id} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog
          subject={subject}
          bookmark={bookmarkOf(session)}
          onDownload={save}
          onClose={close}
        />
      )}
    </section>
  );
});

type Link = readonly ['ghost' | 'forks' | 'story' | 'play' | 'resume' | 'more', string];

function linksOf(subject: Subject): Link[] {
  if (subject.from === 'solo') return [['resume', subject.link]];
  const { rules, deal } = subject.replay;
  if (subject.from === 'file') return [['play', boardHref(rules, deal)]];
  const { view } = subject;
  const hole = holeOf(view);
  return [
    ['ghost', `/race/ghost/${view.id}`],
    ...(hole ? [['forks', `/replays/forks/${hole.day}/${hole.hole}`] as const] : []),
    ...(view.contest === 'race' ? [['story', `/replays/race/${view.contestId}`] as const] : []),
    ['play', dealLink({ ...view, mode: view.number === null ? rules : (view.level ?? rules) })],
    ['more', `/replays?player=${view.playerId}`],
  ];
}

interface CompareDialogProps {
  readonly session: ReviewSession;
  /** The id of the replay on the table, if the server has it. */
  readonly id: string | undefined;
  readonly onClose: () => void;
}

/** Chooses a line on the same deal: the perfect one, another player's, a link's or a file's. */
function CompareDialog({ session, id, onClose }: CompareDialogProps): ReactNode {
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

interface Props {
  readonly subject: Subject;
  readonly bookmark: Bookmark & { readonly step: number };
  readonly onDownload: () => void;
  readonly onClose: () => void;
}

function ShareDialog({ subject, bookmark, onDownload, onClose }: Props): ReactNode {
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
            <ButtonLink href={link} icon="arrow">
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
