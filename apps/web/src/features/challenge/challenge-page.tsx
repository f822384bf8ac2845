'use client';

import { RULES_OF_LEVEL } from '@under-par/engine';
import { type ChallengeView, FORMAT_RULES } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { api, outcome } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { ReportButton } from '@/features/moderation/report';
import { player } from '@/features/players/player';
import { useShownName } from '@/features/players/player-name';
import { OwnResult, Places } from '@/features/race/places';
import { FIRST_SETTINGS, SettingsSummary } from '@/features/race/race-settings';
import styles from '@/features/race/room.module.css';
import { freshLane, type TimedGame, timingOf } from '@/features/race/timed/timed-game';
import { TimedTable } from '@/features/race/timed/timed-table';
import { useOwnRooms } from '@/features/race/your-rooms';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { Panel, Stacks } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';
import { ShareLink } from '@/ui/share-link';

import { NewChallengeButton, useTimeOpen } from './challenge-list';
import { ChallengeSession } from './challenge-session';

/** A challenge: its table while the player's attempt runs, and its card before and after. */
export function ChallengePage({ id }: { id: string }): ReactNode {
  const [session] = useState(() => new ChallengeSession(browserTransport, id));
  const state = useStore(session.store);
  useEffect(() => session.open(), [session]);
  return (
    <>
      <Challenge session={session} />
      <ReloadBanner {...state} />
    </>
  );
}

function Challenge({ session }: { session: ChallengeSession }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const self = useStore(player);
  const state = useStore(session.store);
  const ghosts = useStore(session.ghosts);
  const { view: challenge, receivedAt, attempt, problem } = state;

  const problemText = useProblemText(state, t('room.reconnecting'));
  if (problem === 'unknown-challenge' || problem === 'bad-input') {
    return (
      <DeadEnd title={t('challenge.unknown')} lead={wordsFor('unknown-challenge')}>
        <NewChallengeButton big settings={FIRST_SETTINGS} />
      </DeadEnd>
    );
  }
  if (!challenge) {
    return (
      <PageFrame title={t('room.kind.challenge')} wide>
        <p role="status">{problemText ?? t('common.loading')}</p>
      </PageFrame>
    );
  }
  if (challenge.endsInMs === null) {
    const onStart = (): Promise<void> => session.start();
    return <ChallengeCard {...{ challenge, problemText, onStart }} playerId={self?.id} />;
  }

  const { level, format, capSeconds, undo } = challenge;
  const own = freshLane(self?.id ?? '', self?.name ?? '');
  const game: TimedGame = {
    ...timingOf(challenge, capSeconds, receivedAt),
    kind: 'challenge',
    level,
    rules: RULES_OF_LEVEL[level],
    format,
    undo,
    perfect: FORMAT_RULES[format].showsPerfect ? (challenge.attempt?.goal ?? null) : null,
    playerId: own.playerId,
    lanes: [own],
    ghosts,
  };
  return (
    <TimedTable
      game={game}
      attempt={attempt}
      problemText={problemText}
      onEnd={() => attempt && session.end(attempt)}
    />
  );
}

interface Props {
  readonly challenge: ChallengeView;
  readonly playerId: string | undefined;
  readonly problemText: string | undefined;
  readonly onStart: () => Promise<void>;
}

/** A challenge away from its table: the start button or the result, its leaderboard, and its link. */
function ChallengeCard({ challenge, playerId, problemText, onStart }: Props): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const timeOpen = useTimeOpen();
  const shown = useShownName();
  const { id, rows, level, format, capSeconds, undo, perfect, begun, invitee } = challenge;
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
            <NewChallengeButton settings={{ level, format, capSeconds, undo }} />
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
      {invitee && challenge.makerId === playerId && (
        <p>
          <Sentence>{t('challenge.sentTo', { name: isolate(shown(invitee.name)) })}</Sentence>
        </p>
      )}
      <ShareLink
        label={t('challenge.link')}
        url={challenge.inviteUrl ?? `${location.origin}/challenge/${id}`}
        message={t('challenge.message')}
      />
      <PostToRooms id={id} />
    </Panel>
  );
  return (
    <PageFrame
      title={<Sentence>{title}</Sentence>}
      lead={lead}
      wide={open}
      controls={<ReportButton of={{ playerId: challenge.makerId, name: challenge.makerName }} />}
    >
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
