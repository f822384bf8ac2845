'use client';

import {
  DRAW,
  formatScore,
  isCleared,
  isStuck,
  lastMove,
  RULES_OF_LEVEL,
  scoreOf,
} from '@under-par/engine';
import { type Day, type HoleView, LIMITS, type RoundView } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isRefused } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { type RemoteAttempt, WARN_AT_ACTIONS_LEFT } from '@/features/attempt/remote-attempt';
import { usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { ReloadBanner, type SessionStatus, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { PageFrame } from '@/features/shell/page-frame';
import { BarTitle } from '@/features/table/bar-title';
import { FeltNote } from '@/features/table/felt-note';
import type { MenuAction } from '@/features/table/menu-action';
import { Figure, Rail, RailFoot, RailHead } from '@/features/table/rail';
import { Table } from '@/features/table/table';
import { hasMet, meet } from '@/features/welcome/firsts';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import { ClosedHole, NoRound } from './dead-ends';
import { HoleResult, SignDialog } from './hole-result';
import { HoleSession } from './hole-session';
import styles from './hole-table.module.css';
import { fieldOf, useAgainstField } from './measure';
import { isUnplayed, minutesLeft, nextStepAfter, roundHref } from './round';
import { useTurnover } from './use-round';

export function HolePage({ day, hole }: { day: Day; hole: number }): ReactNode {
  const t = useTranslations('daily');
  const [session] = useState(() => new HoleSession(browserTransport, day, hole));
  useEffect(() => session.open(), [session]);
  const round = useStore(session.round);
  const { attempt, status, problem } = useStore(session.store);
  const own = round?.holes[hole - 1];
  useTurnover(round, () => session.refreshRound());

  if (round && own && (problem === 'day-closed' || isUnplayed(own))) {
    return <ClosedHole round={round} hole={own} />;
  }
  if (isRefused(problem)) return <NoRound problem={problem} />;
  if (!round || !own || !attempt) {
    return (
      <PageFrame kicker={t('name')} title={t('hole', { hole })}>
        <QueryNote data={undefined} problem={problem} />
      </PageFrame>
    );
  }
  return (
    <>
      <HoleTable {...{ session, round, attempt, status, problem }} hole={own} />
      <ReloadBanner status={status} />
    </>
  );
}

interface HoleTableProps extends SessionStatus {
  readonly session: HoleSession;
  readonly round: RoundView;
  readonly hole: HoleView;
  readonly attempt: RemoteAttempt;
}

function HoleTable(props: HoleTableProps): ReactNode {
  const { session, round, hole, attempt } = props;
  const t = useTranslations();
  const router = useRouter();
  const problemText = useProblemText(props, t('daily.table.reconnecting'));
  const placingWords = usePlacingWords();
  const againstField = useAgainstField();
  const state = useStore(attempt.store);
  const [signing, setSigning] = useState(false);
  const { position, saved, clean, locked = false } = state;
  const { level, perfect, entry } = hole;
  const rules = RULES_OF_LEVEL[level];
  const best = state.best.score;
  const field = fieldOf(hole);
  const [isNew] = useState(() => !hasMet('hole'));
  const hasMoved = state.seq > 0;
  useEffect(() => {
    if (!hasMoved) return;
    meet('hole');
    meet('clean');
  }, [hasMoved]);
  const actionsLeft = LIMITS.actionsInAttempt - state.seq;
  const name = t(`level.name.${level}`);
  const next = nextStepAfter(round, hole.hole);
  // Only the round says whether the player or the clock ended an attempt.
  const hasResult = isCleared(position) || (saved.final && entry?.final);

  const actions = {
    backToBest: {
      label: t('solo.backToBest'),
      icon: 'star',
      disabled: locked || best >= scoreOf(position),
      run: () => attempt.ask({ line: state.best.line }),
    },
    restart: {
      label: t('table.restart'),
      icon: 'again',
      disabled: locked || position.line === '',
      run: () => attempt.ask({ line: '' }),
    },
    card: {
      label: t('daily.table.card'),
      icon: 'chart',
      run: () => router.push(roundHref(round.day)),
    },
    sign: {
      label: t('daily.sign.action'),
      icon: 'pencil',
      disabled: locked,
      run: () => setSigning(true),
    },
  } satisfies Record<string, MenuAction>;

  function message(): string | undefined {
    if (problemText) return problemText;
    if (locked) return undefined;
    if (actionsLeft <= WARN_AT_ACTIONS_LEFT)
      return t('daily.table.actionsLeft', { count: actionsLeft });
    if (isStuck(position) && entry?.placing && entry.posted === best) {
      const posted = t('daily.table.posted', {
        score: formatScore(best),
        placing: placingWords(entry.placing),
      });
      return [posted, againstField(hole, best), clean && t('daily.table.staysClean')]
        .filter(Boolean)
        .join(' ');
    }
    // This is the first moment at which a draw could be undone.
    if (clean && position.drawn === 1 && lastMove(position.line) === DRAW) {
      return t('daily.table.staysClean');
    }
    const minutes = minutesLeft(round);
    return round.day < round.today ? t('daily.table.closing', { minutes }) : undefined;
  }

  return (
    <Table
      state={state}
      rules={rules}
      onIntent={attempt.ask}
      title={<BarTitle name={t('daily.hole', { hole: hole.hole })}>{name}</BarTitle>}
      corner={
        locked ? undefined : (
          <Button look="bare" className={styles.sign} onClick={actions.sign.run}>
            {t('daily.sign.short')}
          </Button>
        )
      }
      actions={Object.values(actions)}
      message={message()}
      note={
        isNew &&
        !hasResult && (
          <FeltNote>
            <p className={message() ? styles.covered : undefined}>
              {t.rich('daily.table.firstHole', { b: (text) => <b>{text}</b> })}
            </p>
          </FeltNote>
        )
      }
      whenStuck={{
        label: t(`daily.table.${next.to}`),
        primary: true,
        run: () => router.push(next.href),
      }}
      overlay={
        hasResult && (
          <HoleResult
            {...props}
            saved={saved}
            score={saved.final ? best : scoreOf(position)}
            onRestart={actions.restart.run}
            onSign={actions.sign.run}
          />
        )
      }
    >
      <h1 className="spoken">
        {t('daily.table.kicker', { number: round.number, hole: hole.hole })}
      </h1>
      <Rail
        label={t('solo.scorecard')}
        position={position}
        head={
          <RailHead
            kicker={t('daily.table.kicker', { number: round.number, hole: hole.hole })}
            level={level}
            rules={rules}
          >
            {name}
          </RailHead>
        }
        figures={
          <>
            <Figure name={t('daily.table.best')}>
              <span data-testid="best">{formatScore(best)}</span>
            </Figure>
            <Figure name={t('daily.table.clean')}>
              <span data-testid="clean" title={t('daily.table.staysClean')}>
                {t(clean ? 'daily.table.yes' : 'daily.table.no')}
              </span>
            </Figure>
            <Figure name={t('score.perfect')}>{formatScore(perfect)}</Figure>
            <Figure name={t('daily.table.field')} only="desktop">
              {field === null ? '–' : formatScore(field)}
            </Figure>
          </>
        }
      >
        <RailFoot>
          <p className={styles.note}>{t('daily.table.note')}</p>
          <div className={styles.actions}>
            {Object.values<MenuAction>(actions).map(({ label, disabled, run }) => (
              <Button key={label} disabled={disabled} onClick={run}>
                {label}
              </Button>
            ))}
          </div>
        </RailFoot>
      </Rail>
      {signing && !saved.final && (
        <SignDialog
          best={best}
          perfect={perfect}
          problemText={problemText}
          onSign={(withdrawn) => session.sign(attempt, withdrawn)}
          onClose={() => setSigning(false)}
        />
      )}
    </Table>
  );
}
