import type { TournamentHole, TournamentNews, TournamentView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { InviteLink } from '@/features/race/invite';
import { Alert } from '@/ui/alert';
import { Button, ButtonLink } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Panel } from '@/ui/panel';
import { saveFile } from '@/ui/save-file';

import styles from './tournament.module.css';
import { useLocalTime } from './words';

export function inviteUrlOf({ id, inviteUrl }: TournamentNews): string {
  return inviteUrl ?? `${location.origin}/tournament/${id}`;
}

/** The ways to pass a tournament on: its link and code, a calendar file, and a screen for a room. */
export function Invitation({ tournament }: { tournament: TournamentView }): ReactNode {
  const t = useTranslations('tournament');
  const wordsFor = useProblemWords();
  const [hasFailed, setFailed] = useState(false);
  const { id, isOrganiser, weekly } = tournament;
  const name = weekly ? t('open') : tournament.name;
  const url = inviteUrlOf(tournament);

  async function saveCalendar(): Promise<void> {
    const code = await import('./calendar').catch(() => undefined);
    setFailed(!code);
    const titleOfHole = (hole: number): string => t('invite.event', { name, hole });
    const text = code?.calendarOf(tournament, { title: name, titleOfHole, url });
    if (text) saveFile(`under-par-${id}.ics`, text, 'text/calendar');
  }

  return (
    <section className="paper" aria-label={t('invite.title')}>
      <InviteLink
        code={id}
        url={url}
        message={t('invite.message', { name })}
        isHost={isOrganiser}
      />
      <div className={styles.actions}>
        <Button icon="calendar" onClick={() => void saveCalendar()}>
          {t('invite.calendar')}
        </Button>
        <ButtonLink href={`/tournament/${id}/screen`} target="_blank" icon="chart">
          {t('invite.screen')}
        </ButtonLink>
        {hasFailed && <Alert>{wordsFor('unreachable')}</Alert>}
      </div>
    </section>
  );
}

interface Props {
  readonly tournament: TournamentView;
  readonly sinceMs: number;
  readonly onPlay: (hole: number) => void;
}

/** Every hole with its window, in the viewer's own time. Any that is open can be played from here. */
export function HoleList({ tournament, sinceMs, onPlay }: Props): ReactNode {
  const t = useTranslations('tournament');
  const timeOf = useLocalTime();
  const { holes, entries, role } = tournament;

  function noteOf({ opensAt, closesAt, closesInMs, played, void: why }: TournamentHole): string {
    if (why) return t(`holes.${why}`);
    if (closesInMs <= sinceMs) return t('holes.played', { count: played });
    const isOneDay = new Date(opensAt).toDateString() === new Date(closesAt).toDateString();
    const closes = timeOf(closesAt, isOneDay ? 'clock' : undefined);
    return t('holes.window', { opens: timeOf(opensAt), closes });
  }

  return (
    <Panel flush title={t('holes.title')}>
      <ol className={styles.holes} data-testid="holes">
        {holes.map((one) => {
          const { hole, opensInMs, closesInMs } = one;
          const isOpen = !one.void && opensInMs <= sinceMs && sinceMs < closesInMs;
          const isDone = entries.some((entry) => entry.hole === hole && entry.final);
          return (
            <li key={hole}>
              <span>
                <b>{t('hole', { hole })}</b> <small>{noteOf(one)}</small>
              </span>
              {isDone && <Icon name="check" />}
              {isOpen && !isDone && role === 'player' && (
                <Button look="bare" icon="play" iconOnly onClick={() => onPlay(hole)}>
                  {t('holes.open', { hole })}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
