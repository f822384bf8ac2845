import type { ChallengeView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api, outcome } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { useShownName } from '@/features/players/player-name';
import { OwnResult, Places } from '@/features/race/places';
import { SettingsSummary } from '@/features/race/race-settings';
import styles from '@/features/race/room.module.css';
import { useOwnRooms } from '@/features/race/your-rooms';
import { PageFrame } from '@/features/shell/page-frame';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { Panel, Stacks } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';
import { ShareLink } from '@/ui/share-link';

import { NewChallengeButton, useTimeOpen } from './challenge-list';

interface Props {
  readonly challenge: ChallengeView;
  readonly playerId: string | undefined;
  readonly problemText: string | undefined;
  readonly onStart: () => Promise<void>;
}

/** A challenge away from its table: the start button or the result, its leaderboard, and its link. */
export function ChallengeCard({ challenge, playerId, problemText, onStart }: Props): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const timeOpen = useTimeOpen();
  const shown = useShownName();
  const { id, rows, level, format, capSeconds, perfect, begun } = challenge;
  const open = challenge.closesInMs !== null;
  const places = { rows, format, perfect, playerId };
  const title =
    challenge.makerId === playerId
      ? t('challenge.yours')
      : t('challenge.title', { name: isolate(shown(challenge.makerName)) });
  const lead = `${t('challenge.players', { count: challenge.players })} · ${timeOpen(challenge)}`;

  const main = (
    <>
      <div className="paper">
        <OwnResult {...places} score={challenge.attempt?.score} />
        <div className={styles.part}>
          {challenge.timedOut && <p>{t('room.endedBy.cap')}</p>}
          <SettingsSummary {...challenge} />
          {!begun && <p>{open ? t('challenge.rules') : wordsFor('challenge-expired')}</p>}
          {!begun && open ? (
            <Button look="primary" big icon="flag" onClick={() => void onStart()}>
              {t('challenge.go')}
            </Button>
          ) : (
            <NewChallengeButton settings={{ level, format, capSeconds }} />
          )}
          {problemText && <Alert className={styles.problem}>{problemText}</Alert>}
        </div>
      </div>
      {rows.length > 0 && (
        <Panel flush title={t('challenge.board')}>
          <Places {...places} />
        </Panel>
      )}
    </>
  );
  const side = open && (
    <Panel title={t('challenge.pass')}>
      <ShareLink
        label={t('challenge.link')}
        url={challenge.inviteUrl ?? `${location.origin}/challenge/${id}`}
        message={t('challenge.message')}
      />
      <PostToRooms id={id} />
    </Panel>
  );
  return (
    <PageFrame title={<Sentence>{title}</Sentence>} lead={lead} wide={open}>
      {side ? <Stacks main={main} side={side} /> : main}
    </PageFrame>
  );
}

function PostToRooms({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const rooms = useOwnRooms();
  const [posted, setPosted] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<Problem>();

  async function post(code: string): Promise<void> {
    const result = await outcome(api.challenge.post.mutate({ id, code }));
    setProblem(result.ok ? undefined : result.code);
    if (result.ok) setPosted((codes) => [...codes, code]);
  }

  return (
    <>
      {rooms.map(({ code, name }) => {
        const done = posted.includes(code);
        const room = isolate(name ?? t('club.unnamed', { code }));
        return (
          <Button key={code} icon={done ? 'check' : 'plus'} onClick={() => void post(code)}>
            <Sentence>{t(done ? 'challenge.posted' : 'challenge.post', { room })}</Sentence>
          </Button>
        );
      })}
      {problem && <Alert className={styles.problem}>{wordsFor(problem)}</Alert>}
    </>
  );
}
