import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useProblemWords } from '@/api/problem';
import { player } from '@/features/players/player';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { Field, Form } from '@/ui/form';

import { Countdown } from './countdown';
import { Podium } from './podium';
import { closingOf, type Deadline, endOf, nextDeadline, openingOf, stepOf } from './step';
import type { TournamentSession, TournamentState } from './tournament-session';
import styles from './tournament.module.css';

interface Props {
  readonly session: TournamentSession;
  readonly view: TournamentState;
  readonly sinceMs: number;
  readonly onPlay: (hole: number) => void;
}

/** The one thing to do: join, wait, play the next hole, or see who won. */
export function NextStep({ session, view, sinceMs, onPlay }: Props): ReactNode {
  const t = useTranslations('tournament');
  const wordsFor = useProblemWords();
  const { tournament, at } = view;
  const step = stepOf(tournament, sinceMs);
  const missed = tournament.holes.filter((hole) => hole.void === 'missed').length;
  const clock = (deadline: Deadline | undefined): ReactNode =>
    deadline && <Countdown deadline={deadline} at={at} />;

  function content(): ReactNode {
    switch (step.to) {
      case 'join':
        return (
          <>
            {clock(nextDeadline(tournament, sinceMs))}
            <JoinForm session={session} />
          </>
        );
      case 'wait':
        return (
          <>
            {clock(openingOf(tournament, step.hole))}
            {tournament.plan?.preset === 'live' && <p>{t('step.byItself')}</p>}
          </>
        );
      case 'play':
      case 'resume':
        return (
          <>
            <Button big look="primary" icon="flag" onClick={() => onPlay(step.hole.hole)}>
              {t(`step.${step.to}`, { hole: step.hole.hole })}
            </Button>
            {clock(closingOf(tournament, step.hole))}
          </>
        );
      case 'awaitEnd':
        return (
          <>
            <p>
              {tournament.role === 'removed' ? wordsFor('removed-from-tournament') : t('step.done')}
            </p>
            {clock(endOf(tournament, sinceMs))}
          </>
        );
      case 'nothing':
        return <Podium tournament={tournament} />;
    }
  }

  return (
    <section className={clsx('paper', styles.step)} data-testid="step" data-step={step.to}>
      {content()}
      {missed > 0 && <p className="soft">{t('holes.someMissed', { count: missed })}</p>}
      {tournament.nextId && (
        <ButtonLink href={`/tournament/${tournament.nextId}`} icon="right">
          {t('step.next')}
        </ButtonLink>
      )}
    </section>
  );
}

function JoinForm({ session }: { session: TournamentSession }): ReactNode {
  const t = useTranslations('tournament.step');
  const wordsFor = useProblemWords();
  const self = useStore(player);
  async function join(field: (name: string) => string): Promise<string | undefined> {
    const problem = await session.join(field('name').trim() || undefined);
    return problem && wordsFor(problem);
  }
  return (
    <div className={styles.join}>
      <Form action={t('join')} onSubmit={join}>
        <Field
          name="name"
          label={t('yourName')}
          note={t(self ? 'renameNote' : 'joinNote')}
          placeholder={self?.name}
          required={false}
          autoCapitalize="words"
          autoComplete="nickname"
        />
      </Form>
    </div>
  );
}
