'use client';

import { isCleared, scoreOf, stockLeft } from '@under-par/engine';
import type { Day, MedalView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { roundHref } from '@/features/daily/round';
import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { BarTitle } from '@/features/table/bar-title';
import { NoUndoTable } from '@/features/table/no-undo/no-undo-table';
import { Figure, Rail, RailFoot, RailHead } from '@/features/table/rail';
import { ComeBackOffer } from '@/features/welcome/come-back';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';

import { medalBoardHref } from './medal';
import { MedalSession } from './medal-session';
import styles from './medal.module.css';
import { Outcome } from './outcome';

export function MedalPage({ day }: { day: Day | undefined }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const [session] = useState(() => new MedalSession(browserTransport, day));
  useEffect(() => session.open(), [session]);
  const state = useStore(session.store);
  const problemText = useProblemText(state, t('daily.table.reconnecting'));
  const { view, attempt, problem } = state;

  if (view && attempt) {
    return (
      <>
        <MedalTable medal={view.medal} attempt={attempt} problemText={problemText} />
        <ReloadBanner {...state} />
      </>
    );
  }
  if (view ?? isRefused(problem)) {
    const lead = view || !problem ? t('medal.missed') : wordsFor(problem);
    return (
      <DeadEnd title={t(view ? 'medal.name' : 'medal.unknown')} lead={lead}>
        <ButtonLink href="/daily" big look="primary" icon="flag">
          {t('medal.today')}
        </ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <PageFrame title={t('medal.name')} lead={t('medal.lead')}>
      <QueryNote data={undefined} problem={problem} />
    </PageFrame>
  );
}

interface Props {
  readonly medal: MedalView;
  readonly attempt: RemoteAttempt;
  readonly problemText: string | undefined;
}

function MedalTable({ medal, attempt, problemText }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useDayName();
  const state = useStore(attempt.store);
  const { position, locked, saved } = state;
  const { day, today, closesInMs, entry } = medal;

  function message(): string | undefined {
    if (problemText ?? locked) return problemText;
    if (day < today) return t('medal.closing', { minutes: Math.ceil((closesInMs ?? 0) / 60_000) });
    return position.line === '' ? t('medal.opening') : undefined;
  }

  return (
    <NoUndoTable
      state={state}
      rules={saved.rules}
      onIntent={attempt.ask}
      title={<BarTitle name={t('medal.short')}>{nameOf(day, 'short')}</BarTitle>}
      message={message()}
      overlay={
        locked && (
          <div
            className={clsx('paper', styles.ending)}
            data-testid={isCleared(position) ? 'result' : undefined}
          >
            <Outcome day={day} score={scoreOf(position)} entry={entry}>
              <ButtonLink href={medalBoardHref({ day })} look="bare">
                {t('medal.board')}
              </ButtonLink>
              <ButtonLink href={`${roundHref(today)}#round`} look="bare">
                {t('medal.toRound')}
              </ButtonLink>
            </Outcome>
            {entry?.result && day === today && <ComeBackOffer streak={entry.result.streak} />}
          </div>
        )
      }
    >
      <h1 className="spoken">{t('medal.name')}</h1>
      <Rail
        label={t('solo.scorecard')}
        position={position}
        head={
          <RailHead kicker={nameOf(day, 'long')} level={undefined} rules={saved.rules}>
            {t('medal.name')}
          </RailHead>
        }
        figures={
          <>
            <Figure name={t('medal.stock')}>{stockLeft(position)}</Figure>
            <Figure name={t('medal.undo')}>{t('daily.table.no')}</Figure>
          </>
        }
      >
        <RailFoot>
          <p className={styles.note}>{t('medal.note')}</p>
        </RailFoot>
      </Rail>
    </NoUndoTable>
  );
}
